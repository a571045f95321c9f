import { Aws, Validations } from 'aws-cdk-lib';
import { Effect, PolicyStatement } from 'aws-cdk-lib/aws-iam';
import type { ILogGroup } from 'aws-cdk-lib/aws-logs';
import type { IBucket } from 'aws-cdk-lib/aws-s3';
import { Construct } from 'constructs';
import { addInlineResource } from './custom-resource.ts';
import { allow, PUBLISHED_KEYS } from './functions.ts';

// Only a stack that was never created has the status ROLLBACK_IN_PROGRESS. An error must not stop an ordinary
// deletion, which needs nothing from this.
const EMPTY_SITE = `const { CloudFormationClient, DescribeStacksCommand } = require('@aws-sdk/client-cloudformation');
const { DeleteObjectCommand, paginateListObjectsV2, S3Client } = require('@aws-sdk/client-s3');

async function run({ RequestType, StackId, ResourceProperties: { Bucket } }) {
  if (RequestType !== 'Delete') return;
  const described = await new CloudFormationClient()
    .send(new DescribeStacksCommand({ StackName: StackId }))
    .catch(console.error);
  if (described?.Stacks[0].StackStatus !== 'ROLLBACK_IN_PROGRESS') return;

  const client = new S3Client();
  const keys = [];
  for await (const { Contents = [] } of paginateListObjectsV2({ client }, { Bucket }))
    keys.push(...Contents.map(({ Key }) => Key));
  if (keys.some((key) => /^(${PUBLISHED_KEYS.map((keys) => keys.split('/')[0]).join('|')})\\//.test(key))) return;
  for (const Key of keys) await client.send(new DeleteObjectCommand({ Bucket, Key }));
}`;

/**
 * CloudFormation can delete only an empty bucket. So when a first deploy rolls back, this takes out what that deploy
 * copied to the site. Whatever fills the bucket must depend on it.
 */
export class RollbackCleanup extends Construct {
  constructor(scope: Construct, id: string, { site, logGroup }: { site: IBucket; logGroup: ILogGroup }) {
    super(scope, id);
    const { handler } = addInlineResource(this, 'EmptySite', {
      resourceType: 'Custom::RollbackCleanup',
      physicalId: 'rollback-cleanup',
      code: EMPTY_SITE,
      failure: 'The site bucket could not be emptied',
      properties: { Bucket: site.bucketName },
      logGroup,
    });
    allow(handler, ['cloudformation:DescribeStacks'], [Aws.STACK_ID]);
    allow(handler, ['s3:ListBucket'], [site.bucketArn]);
    allow(handler, ['s3:DeleteObject'], [site.arnForObjects('*')]);
    handler.addToRolePolicy(
      new PolicyStatement({
        effect: Effect.DENY,
        actions: ['s3:DeleteObject'],
        resources: PUBLISHED_KEYS.map((keys) => site.arnForObjects(keys)),
      }),
    );
    Validations.of(this).acknowledge({
      id: 'AwsSolutions-IAM5',
      reason: "The site's own files have hashed names. Results, reports and history are denied.",
    });
  }
}
