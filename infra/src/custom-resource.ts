import { CustomResource, Duration } from 'aws-cdk-lib';
import { Code, type Function as LambdaFunction } from 'aws-cdk-lib/aws-lambda';
import type { ILogGroup } from 'aws-cdk-lib/aws-logs';
import type { Construct } from 'constructs';
import { addNodeFunction } from './functions.ts';

export interface InlineResourceProps {
  readonly resourceType: string;
  readonly physicalId: string;
  /** CommonJS that defines `async function run(event)`, which may return the resource's attributes. */
  readonly code: string;
  /** What the stack's events say before the error's own message. */
  readonly failure: string;
  readonly properties: Record<string, string>;
  readonly logGroup: ILogGroup;
}

/** Adds a custom resource to the scope, with the `Function` and `Role` behind it. */
export function addInlineResource(
  scope: Construct,
  id: string,
  { resourceType, physicalId, code, failure, properties, logGroup }: InlineResourceProps,
): { resource: CustomResource; handler: LambdaFunction } {
  // CloudFormation waits an hour for an answer, so an error is answered too. The answer's address is
  // signed for a request without a content type, and fetch adds none to bytes.
  const answering = `exports.handler = async (event) => {
  const { StackId, RequestId, LogicalResourceId } = event;
  const answer = { StackId, RequestId, LogicalResourceId, PhysicalResourceId: '${physicalId}', Status: 'SUCCESS' };
  try {
    answer.Data = await run(event);
  } catch (error) {
    answer.Status = 'FAILED';
    answer.Reason = ${JSON.stringify(`${failure}: `)} + error.message;
  }
  const reply = await fetch(event.ResponseURL, { method: 'PUT', body: Buffer.from(JSON.stringify(answer)) });
  if (!reply.ok) throw new Error('CloudFormation refused the answer with status ' + reply.status);
};`;
  const handler = addNodeFunction(scope, {
    code: Code.fromInline(`${code}\n\n${answering}`),
    timeout: Duration.minutes(1),
    logGroup,
  });
  const resource = new CustomResource(scope, id, {
    resourceType,
    serviceToken: handler.functionArn,
    serviceTimeout: Duration.minutes(5),
    properties,
  });
  return { resource, handler };
}
