import { readdir, readFile } from 'node:fs/promises';
import { extname, join, matchesGlob, relative } from 'node:path';
import {
  CloudFormationClient,
  CreateStackCommand,
  DescribeStacksCommand,
} from '@aws-sdk/client-cloudformation';
import { PutBucketNotificationConfigurationCommand, PutObjectCommand, S3Client } from '@aws-sdk/client-s3';
import { assetFolder, resourcesOfType, type Assembly, type Resource } from './assembly.ts';
import { endpoint as sharedEndpoint, freshName } from './aws.ts';
import { deliverAll, type LocalFunction } from './local-function.ts';

/** The synthesised stack, as far as moto can run it. */
export interface Deployment {
  uploadsBucket: string;
  siteBucket: string;
  stackName: string;
  functions: LocalFunction[];
  resolve: Resolve;
  /** Feeds the functions from their queues until all are empty. */
  drain(): Promise<void>;
}

/** Stands for CloudFront's, and is never looked up. */
export const DISTRIBUTION_DOMAIN = 'distribution.invalid';

// moto cannot run functions or custom resources without Docker, so this file does their part.
const CREATED_BY_MOTO = ['AWS::S3::Bucket', 'AWS::SQS::Queue'];
const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.css': 'text/css',
  '.js': 'text/javascript',
  '.svg': 'image/svg+xml',
};

export async function deploy(assembly: Assembly, endpoint = sharedEndpoint): Promise<Deployment> {
  const s3 = new S3Client({ endpoint, forcePathStyle: true });
  const resolve = await createStack(assembly, endpoint);
  for (const properties of resourcesOfType(assembly, 'Custom::S3BucketNotifications')) {
    const { BucketName: Bucket, NotificationConfiguration } = resolve(properties);
    await s3.send(new PutBucketNotificationConfigurationCommand({ Bucket, NotificationConfiguration }));
  }
  await copySiteFiles(s3, assembly, resolve);

  const functions = resourcesOfType(assembly, 'AWS::Lambda::EventSourceMapping').map((source) => {
    const { Code, Handler, Environment, Role } = assembly.resources[source.FunctionName.Ref].Properties;
    const queueId = source.EventSourceArn['Fn::GetAtt'][0];
    const queue = assembly.resources[queueId].Properties;
    return {
      folder: assetFolder(assembly, Code.S3Key),
      handler: Handler,
      role: Role['Fn::GetAtt'][0],
      endpoint,
      environment: resolveEnvironment(Environment.Variables, resolve),
      queueUrl: resolve({ Ref: queueId }),
      deadLettersUrl: resolve({ Ref: queue.RedrivePolicy.deadLetterTargetArn['Fn::GetAtt'][0] }),
      batchSize: source.BatchSize,
    };
  });
  return {
    uploadsBucket: resolve(assembly.outputs.UploadsBucket.Value),
    siteBucket: resolve(assembly.outputs.SiteBucket.Value),
    stackName: resolve({ Ref: 'AWS::StackName' }),
    functions,
    resolve,
    drain: () => drain(functions),
  };
}

/** A function's variables, as text. */
export function resolveEnvironment(variables: unknown, resolve: Resolve): Record<string, string> {
  const entries = Object.entries<string | { 'Fn::Join': [string, string[]] }>(resolve(variables));
  return Object.fromEntries(
    entries.map(([name, value]) => [name, typeof value === 'string' ? value : value['Fn::Join'][1].join('')]),
  );
}

/** Replaces references to the created resources by their values. */
type Resolve = (value: unknown) => ReturnType<typeof JSON.parse>;

async function createStack({ resources }: Assembly, endpoint: string): Promise<Resolve> {
  const kept = Object.entries(resources).filter(([, { Type }]) => CREATED_BY_MOTO.includes(Type));
  const references = kept.flatMap(([id]) => [{ Ref: id }, { 'Fn::GetAtt': [id, 'Arn'] }]);
  const TemplateBody = JSON.stringify({
    Resources: Object.fromEntries(kept.map(([id, resource]) => [id, withFifoName(resource)])),
    Outputs: Object.fromEntries(references.map((Value, index) => [index, { Value }])),
  });

  const cloudFormation = new CloudFormationClient({ endpoint });
  const StackName = freshName();
  await cloudFormation.send(new CreateStackCommand({ StackName, TemplateBody }));
  const { Stacks } = await cloudFormation.send(new DescribeStacksCommand({ StackName }));
  const values = new Map(
    Stacks?.[0].Outputs?.map(({ OutputKey, OutputValue }) => [
      JSON.stringify(references[Number(OutputKey)]),
      // moto gives queues their real AWS addresses.
      OutputValue?.replace(/^https:\/\/[^/]+/, endpoint),
    ]),
  );
  for (const [id, { Type }] of Object.entries(resources))
    if (Type === 'AWS::CloudFront::Distribution')
      values.set(JSON.stringify({ 'Fn::GetAtt': [id, 'DomainName'] }), DISTRIBUTION_DOMAIN);
  const pseudo = { StackName, Partition: 'aws', Region: 'us-east-1', AccountId: '123456789012' };
  for (const [name, value] of Object.entries(pseudo))
    values.set(JSON.stringify({ Ref: `AWS::${name}` }), value);
  return (value) => JSON.parse(JSON.stringify(value), (_, part) => values.get(JSON.stringify(part)) ?? part);
}

/** CloudFormation ends the name that it makes up for a FIFO queue in `.fifo`, and moto does not. */
function withFifoName(resource: Resource): Resource {
  if (!resource.Properties.FifoQueue) return resource;
  return { ...resource, Properties: { ...resource.Properties, QueueName: `${freshName()}.fifo` } };
}

async function copySiteFiles(s3: S3Client, assembly: Assembly, resolve: Resolve): Promise<void> {
  for (const copy of resourcesOfType(assembly, 'Custom::CDKBucketDeployment').map(resolve)) {
    const folder = assetFolder(assembly, copy.SourceObjectKeys[0]);
    for (const entry of await readdir(folder, { recursive: true, withFileTypes: true })) {
      const path = join(entry.parentPath, entry.name);
      const Key = relative(folder, path);
      // In the AWS CLI's filters a star also matches slashes.
      const matches = (filters: string[] = []) =>
        filters.some((filter) => matchesGlob(Key, filter.replace('*', '**')));
      if (!entry.isFile() || (matches(copy.Exclude) && !matches(copy.Include))) continue;
      await s3.send(
        new PutObjectCommand({
          Bucket: copy.DestinationBucketName,
          Key,
          Body: await readFile(path),
          ContentType: CONTENT_TYPES[extname(Key)],
          CacheControl: copy.SystemMetadata['cache-control'],
        }),
      );
    }
  }
  for (const { Create } of resourcesOfType(assembly, 'Custom::AWS').map(resolve)) {
    await s3.send(new PutObjectCommand(JSON.parse(Create['Fn::Join'][1].join('')).parameters));
  }
}

async function drain(functions: LocalFunction[]): Promise<void> {
  let delivered;
  do {
    delivered = 0;
    for (const target of functions) delivered += await deliverAll(target);
  } while (delivered > 0);
}
