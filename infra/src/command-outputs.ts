import { CfnOutput } from 'aws-cdk-lib';
import { Construct } from 'constructs';
import type { Boardwright } from './boardwright.ts';

/** What `--stack` and a workflow look for, in someone else's stack. CDK puts the construct's path in each name. */
export function addCommandOutputs(service: Boardwright): void {
  const scope = new Construct(service, 'Outputs');
  const outputs = {
    UploadsBucket: service.uploadsBucket.bucketName,
    SiteBucket: service.siteBucket.bucketName,
    SiteUrl: service.siteUrl,
    RerunStateMachineArn: service.rerun.stateMachine.stateMachineArn,
    SubmitRoleArn: service.githubRoles?.submitRole.roleArn,
    PreviewRoleArn: service.githubRoles?.previewRole.roleArn,
  };
  for (const [name, value] of Object.entries(outputs)) if (value) new CfnOutput(scope, name, { value });
}
