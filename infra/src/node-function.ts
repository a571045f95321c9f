import { Validations } from 'aws-cdk-lib';
import { Role, ServicePrincipal } from 'aws-cdk-lib/aws-iam';
import {
  Architecture,
  Function as LambdaFunction,
  Runtime,
  type Code,
  type FunctionOptions,
} from 'aws-cdk-lib/aws-lambda';
import type { ILogGroup } from 'aws-cdk-lib/aws-logs';
import type { Construct } from 'constructs';

/** The least memory with which Lambda gives a function a whole core. */
export const ONE_CORE_MB = 1769;

export interface NodeFunctionProps extends Pick<FunctionOptions, 'environment' | 'memorySize' | 'timeout'> {
  /** Its `index` exports `handler`. */
  readonly code: Code;
  readonly logGroup: ILogGroup;
}

/** Adds `Function` and `Role` to the scope. The role starts with nothing but the log. */
export function addNodeFunction(scope: Construct, props: NodeFunctionProps): LambdaFunction {
  const role = new Role(scope, 'Role', { assumedBy: new ServicePrincipal('lambda.amazonaws.com') });
  props.logGroup.grantWrite(role);
  const handler = new LambdaFunction(scope, 'Function', {
    ...props,
    runtime: Runtime.NODEJS_24_X,
    architecture: Architecture.ARM_64,
    handler: 'index.handler',
    role,
  });
  Validations.of(handler).acknowledge({
    id: 'AwsSolutions-L1',
    reason: 'The code is built for Node 24 and tested on it, and moves to a newer one with its tests.',
  });
  return handler;
}
