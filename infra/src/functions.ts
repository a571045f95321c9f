import * as lambda from 'aws-cdk-lib/aws-lambda';
import { CfnResource, RemovalPolicy, Stack, Validations } from 'aws-cdk-lib';
import { Effect, Grant, PolicyDocument, PolicyStatement, Role, ServicePrincipal } from 'aws-cdk-lib/aws-iam';
import type { CfnRole, IGrantable } from 'aws-cdk-lib/aws-iam';
import { LogGroup, RetentionDays, type ILogGroup } from 'aws-cdk-lib/aws-logs';
import type { Construct } from 'constructs';

/** What is made from uploads, in the site bucket. */
export const PUBLISHED_KEYS = ['results/*', 'reports/*', 'history/*'];

interface NodeFunctionProps extends Pick<lambda.FunctionOptions, 'environment' | 'memorySize' | 'timeout'> {
  /** Its `index` exports `handler`. */
  readonly code: lambda.Code;
  /** Defaults to one of its own, which is added to the scope as `Log`. */
  readonly logGroup?: ILogGroup;
}

/** It goes with the stack, so that neither a failed deploy nor a teardown leaves it behind. */
export function addLog(scope: Construct, id: string): LogGroup {
  return new LogGroup(scope, id, {
    retention: RetentionDays.ONE_MONTH,
    removalPolicy: RemovalPolicy.DESTROY,
  });
}

/** Adds `Function` and `Role` to the scope. The role starts with nothing but the log. */
export function addNodeFunction(scope: Construct, props: NodeFunctionProps): lambda.Function {
  const { logGroup = addLog(scope, 'Log') } = props;
  const role = new Role(scope, 'Role', { assumedBy: new ServicePrincipal('lambda.amazonaws.com') });
  logGroup.grantWrite(role);
  const handler = new lambda.Function(scope, 'Function', {
    ...props,
    runtime: lambda.Runtime.NODEJS_24_X,
    architecture: lambda.Architecture.ARM_64,
    handler: 'index.handler',
    role,
    logGroup,
  });
  Validations.of(handler).acknowledge({
    id: 'AwsSolutions-L1',
    reason: 'The code is built for Node 24 and tested on it, and moves to a newer one with its tests.',
  });
  return handler;
}

export function allow(grantee: IGrantable, actions: string[], resourceArns: string[]): void {
  Grant.addToPrincipal({ grantee, actions, resourceArns });
}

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

    // Lines that arrive after the log is deleted would otherwise make it again, with no expiry.
    for (const role of handler.node.findAll().filter((each) => each instanceof Role)) {
      const denial = new PolicyStatement({
        effect: Effect.DENY,
        actions: ['logs:CreateLogGroup'],
        resources: [logGroup.logGroupArn],
      });
      (role.node.defaultChild as CfnRole).policies = [
        { policyName: 'KeepToTheDeployLog', policyDocument: new PolicyDocument({ statements: [denial] }) },
      ];
    }

    // The others take a log group as a property.
    const resource = handler.node.defaultChild;
    if (handler.node.id.startsWith('BucketNotifications') && CfnResource.isCfnResource(resource)) {
      resource.addPropertyOverride('LoggingConfig.LogGroup', logGroup.logGroupName);
    }
  }
}
