import { CfnOutput, Stack, type StackProps } from 'aws-cdk-lib';
import type { Construct } from 'constructs';
import { Boardwright, type BoardwrightProps } from './boardwright.ts';

export interface BoardwrightStackProps extends StackProps, Omit<BoardwrightProps, 'outputs'> {}

/** The service in a stack of its own, with outputs that say where to upload and where to browse. */
export class BoardwrightStack extends Stack {
  constructor(scope: Construct, id: string, props: BoardwrightStackProps = {}) {
    super(scope, id, { description: 'Boardwright: upload a board, get a published report.', ...props });
    const { uploadsBucket, siteBucket, siteUrl, passwordSecret, alarmTopic, rerun, githubRoles } =
      new Boardwright(
        this,
        'Service',
        // The outputs below take their place, under plain names.
        { ...props, outputs: false },
      );

    new CfnOutput(this, 'UploadsBucket', {
      value: uploadsBucket.bucketName,
      description: 'Upload boards here',
    });
    new CfnOutput(this, 'SiteBucket', {
      value: siteBucket.bucketName,
      description: 'Holds results and pages',
    });
    new CfnOutput(this, 'SiteUrl', { value: siteUrl, description: 'Browse reports here' });
    new CfnOutput(this, 'AlarmTopic', {
      value: alarmTopic.topicArn,
      description: 'Subscribe to hear of trouble',
    });
    if (passwordSecret) {
      new CfnOutput(this, 'PasswordSecret', {
        value: passwordSecret.secretArn,
        description: "Holds the site's password",
      });
    }
    new CfnOutput(this, 'RerunStateMachineArn', {
      value: rerun.stateMachine.stateMachineArn,
      description: 'What boardwright rerun starts',
    });
    if (githubRoles) {
      new CfnOutput(this, 'SubmitRoleArn', {
        value: githubRoles.submitRole.roleArn,
        description: 'For the workflow that publishes',
      });
      new CfnOutput(this, 'PreviewRoleArn', {
        value: githubRoles.previewRole.roleArn,
        description: 'For pull requests',
      });
    }
  }
}
