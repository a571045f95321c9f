import { CfnOutput, Stack, type StackProps } from 'aws-cdk-lib';
import type { Construct } from 'constructs';
import { Boardwright, type BoardwrightProps } from './boardwright.ts';

export interface BoardwrightStackProps extends StackProps, Omit<BoardwrightProps, 'outputs'> {}

/** The service in a stack of its own, with outputs that say where to upload and where to browse. */
export class BoardwrightStack extends Stack {
  constructor(scope: Construct, id: string, props: BoardwrightStackProps = {}) {
    super(scope, id, { description: 'Boardwright: upload a board, get a published report.', ...props });
    // The outputs below take the place of the construct's own, under plain names.
    const service = new Boardwright(this, 'Service', { ...props, outputs: false });
    const outputs = {
      UploadsBucket: [service.uploadsBucket.bucketName, 'Upload boards here'],
      SiteBucket: [service.siteBucket.bucketName, 'Holds results and pages'],
      SiteUrl: [service.siteUrl, 'Browse reports here'],
      AlarmTopic: [service.alarmTopic.topicArn, 'Subscribe to hear of trouble'],
      PasswordSecret: [service.passwordSecret?.secretArn, "Holds the site's password"],
      RerunStateMachineArn: [service.rerun.stateMachine.stateMachineArn, 'What boardwright rerun starts'],
      SubmitRoleArn: [service.githubRoles?.submitRole.roleArn, 'For the workflow that publishes'],
      PreviewRoleArn: [service.githubRoles?.previewRole.roleArn, 'For pull requests'],
    };
    for (const [name, [value, description]] of Object.entries(outputs))
      if (value) new CfnOutput(this, name, { value, description });
  }
}
