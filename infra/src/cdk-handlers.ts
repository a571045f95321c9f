import { CfnResource, Stack, Validations } from 'aws-cdk-lib';
import type { ILogGroup } from 'aws-cdk-lib/aws-logs';
import type { Construct } from 'constructs';

// The CDK adds one function of each kind to a stack, under a fixed id, for its own custom resources.
const HANDLER_ID =
  /^(BucketNotificationsHandler|Custom::CDKBucketDeployment|AWS679f53fac002430cb0da5b7982bd2287)/;

const EXCEPTIONS = {
  'AwsSolutions-IAM4': "The CDK gives its deploy-time functions Lambda's basic logging policy.",
  'AwsSolutions-IAM5':
    'The CDK writes this policy, to copy any file from its asset bucket to the site in a deploy.',
  'AwsSolutions-L1': 'The CDK chooses the runtime of its deploy-time functions.',
};

/** Gives the CDK's own functions a log that expires, where they have none, and acknowledges their cdk-nag findings. */
export function adoptCdkHandlers(scope: Construct, logGroup: ILogGroup): void {
  const handlers = Stack.of(scope).node.children.filter(({ node }) => HANDLER_ID.test(node.id));
  for (const handler of handlers) {
    for (const [id, reason] of Object.entries(EXCEPTIONS))
      Validations.of(handler).acknowledge({ id, reason });

    // The others take a log group as a property.
    const resource = handler.node.defaultChild;
    if (handler.node.id.startsWith('BucketNotifications') && CfnResource.isCfnResource(resource)) {
      resource.addPropertyOverride('LoggingConfig.LogGroup', logGroup.logGroupName);
    }
  }
}
