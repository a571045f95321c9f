import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { App } from 'aws-cdk-lib';
import { Template } from 'aws-cdk-lib/assertions';
import { afterAll, describe, expect, test } from 'vitest';
import { BoardwrightStack } from './stack.ts';

const dist = mkdtempSync(join(tmpdir(), 'boardwright-stack-'));
afterAll(() => rmSync(dist, { recursive: true }));
for (const file of [
  'functions/analyze/index.mjs',
  'functions/catalog/index.mjs',
  'site/public/404.html',
  'site/empty/index.html',
  'site/empty/catalog.json',
]) {
  mkdirSync(dirname(join(dist, file)), { recursive: true });
  writeFileSync(join(dist, file), file);
}
const app = new App({ outdir: join(dist, 'cdk.out') });
const template = Template.fromStack(new BoardwrightStack(app, 'Test', { dist }));

/** A value with each reference spelled as its logical id, less the common prefix and the hash. */
function spell(value) {
  if (typeof value === 'string') return value;
  if (value['Fn::Join']) return value['Fn::Join'][1].map(spell).join('');
  return (value.Ref ?? value['Fn::GetAtt'][0]).replace(/^Service|[0-9A-F]{8}$/g, '');
}
const resources = (type) =>
  Object.entries(template.findResources(type)).map(([id, resource]) => ({
    id,
    name: spell({ Ref: id }),
    dependsOn: resource.DependsOn,
    ...resource.Properties,
  }));
const named = (type, prefix) => resources(type).find(({ name }) => name.startsWith(prefix));
const grants = (worker) =>
  named('AWS::IAM::Policy', `${worker}WorkerRole`).PolicyDocument.Statement.flatMap(({ Action, Resource }) =>
    [Resource].flat().map((resource) => `${spell(resource)} ${[Action].flat().sort().join(' ')}`),
  );

test('the outputs say where to upload and where to browse', () => {
  const outputs = Object.entries(template.findOutputs('*')).map(([name, { Value }]) => [name, spell(Value)]);
  expect(Object.fromEntries(outputs)).toEqual({
    UploadsBucket: 'Uploads',
    SiteBucket: 'Site',
    SiteUrl: 'https://CdnDistribution/',
  });
});

test('both buckets are private and outlive the stack', () => {
  template.resourceCountIs('AWS::S3::Bucket', 2);
  const closed = {
    BlockPublicAcls: true,
    BlockPublicPolicy: true,
    IgnorePublicAcls: true,
    RestrictPublicBuckets: true,
  };
  template.allResources('AWS::S3::Bucket', {
    DeletionPolicy: 'Retain',
    Properties: { PublicAccessBlockConfiguration: closed },
  });
});

test('every creation and removal of an upload goes to a queue that S3 can send to', () => {
  const [notifications, ...others] = resources('Custom::S3BucketNotifications');
  expect(others).toEqual([]);
  expect(spell(notifications.BucketName)).toBe('Uploads');
  expect(
    notifications.NotificationConfiguration.QueueConfigurations.map(({ Events, QueueArn }) => [
      ...Events,
      spell(QueueArn),
    ]),
  ).toEqual([
    ['s3:ObjectCreated:*', 'AnalysisWorkerQueue'],
    ['s3:ObjectRemoved:*', 'AnalysisWorkerQueue'],
  ]);
  const queue = named('AWS::SQS::Queue', 'AnalysisWorkerQueue');
  expect([queue.FifoQueue, queue.KmsMasterKeyId]).toEqual([undefined, undefined]);
  const policy = named('AWS::SQS::QueuePolicy', 'AnalysisWorkerQueue');
  const sender = policy.PolicyDocument.Statement.find(({ Effect }) => Effect === 'Allow');
  expect(sender.Principal).toEqual({ Service: 's3.amazonaws.com' });
  expect(spell(sender.Condition.ArnLike['aws:SourceArn'])).toBe('Uploads');
  expect(notifications.dependsOn).toContain(policy.id);
});

test("the catalog's queue is in order and keeps a key's second change", () => {
  const queue = named('AWS::SQS::Queue', 'CatalogWorkerQueue');
  expect(queue.FifoQueue).toBe(true);
  expect(queue.ContentBasedDeduplication).toBeFalsy();
  expect(named('AWS::SQS::Queue', 'CatalogWorkerDeadLetters').FifoQueue).toBe(true);
});

describe.each(['Analysis', 'Catalog'])('the %s function', (worker) => {
  const handler = named('AWS::Lambda::Function', worker);
  const queue = named('AWS::SQS::Queue', `${worker}WorkerQueue`);

  test("runs on Node 24 and arm64, within a new account's limits", () => {
    expect(handler).toMatchObject({ Runtime: 'nodejs24.x', Architectures: ['arm64'] });
    expect(handler.MemorySize).toBeLessThanOrEqual(3008);
    expect(handler.ReservedConcurrentExecutions).toBeUndefined();
  });

  test('has six timeouts for a message, and five tries before the dead letters', () => {
    expect(queue.VisibilityTimeout).toBeGreaterThanOrEqual(6 * handler.Timeout);
    expect(queue.RedrivePolicy.maxReceiveCount).toBeGreaterThanOrEqual(5);
    expect(spell(queue.RedrivePolicy.deadLetterTargetArn)).toBe(`${worker}WorkerDeadLetters`);
  });

  test('takes messages without waiting, and fails them one by one', () => {
    const source = named('AWS::Lambda::EventSourceMapping', worker);
    expect(spell(source.EventSourceArn)).toBe(queue.name);
    expect(source.FunctionResponseTypes).toEqual(['ReportBatchItemFailures']);
    expect(source.MaximumBatchingWindowInSeconds).toBeUndefined();
  });

  test("is deployed after the site's files", () => {
    const files = [...resources('Custom::CDKBucketDeployment'), ...resources('Custom::AWS')];
    expect(files).toHaveLength(4);
    expect(handler.dependsOn).toEqual(expect.arrayContaining(files.map(({ id }) => id)));
  });

  test('has no managed policy', () => {
    expect(named('AWS::IAM::Role', worker).ManagedPolicyArns).toBeUndefined();
  });
});

const CONSUME =
  'sqs:ChangeMessageVisibility sqs:DeleteMessage sqs:GetQueueAttributes sqs:GetQueueUrl sqs:ReceiveMessage';

test('the analysis may read uploads and write reports, and no more', () => {
  expect(grants('Analysis').sort()).toEqual([
    'AnalysisWorkerLog logs:CreateLogStream logs:PutLogEvents',
    `AnalysisWorkerQueue ${CONSUME}`,
    'CatalogWorkerQueue sqs:SendMessage',
    'Site s3:ListBucket',
    'Site/history/* s3:DeleteObject s3:GetObject s3:PutObject',
    'Site/reports/* s3:DeleteObject s3:GetObject s3:PutObject',
    'Site/results/* s3:DeleteObject s3:GetObject s3:PutObject',
    'Uploads s3:ListBucket',
    'Uploads/* s3:GetObject',
  ]);
});

test('the catalog may read results and write the index, and no more', () => {
  expect(grants('Catalog').sort()).toEqual([
    'CatalogWorkerLog logs:CreateLogStream logs:PutLogEvents',
    `CatalogWorkerQueue ${CONSUME}`,
    'Site s3:ListBucket',
    'Site/catalog.json s3:GetObject s3:PutObject',
    'Site/index.html s3:GetObject s3:PutObject',
    'Site/results/* s3:GetObject',
  ]);
});

test('a deploy removes no report, and only assets are cached for long', () => {
  expect(resources('Custom::CDKBucketDeployment')).toMatchObject([
    {
      Prune: false,
      Exclude: ['*'],
      Include: ['assets/*'],
      SystemMetadata: { 'cache-control': expect.stringContaining('immutable') },
    },
    { Prune: false, Exclude: ['assets/*'], SystemMetadata: { 'cache-control': 'no-cache' } },
  ]);
});

test('the empty index and catalog never replace live ones', () => {
  const calls = resources('Custom::AWS').flatMap(({ Create, Update }) => [Create, Update]);
  expect(calls.map((call) => JSON.parse(spell(call)))).toMatchObject(
    ['index.html', 'index.html', 'catalog.json', 'catalog.json'].map((Key) => ({
      parameters: { Key, IfNoneMatch: '*', CacheControl: 'no-cache' },
      ignoreErrorCodesMatching: expect.stringContaining('PreconditionFailed'),
    })),
  );
});

describe('CloudFront', () => {
  const [{ DistributionConfig: config }] = resources('AWS::CloudFront::Distribution');
  const [rewrite] = resources('AWS::CloudFront::Function');
  const visit = (uri) => runInNewContext(`${rewrite.FunctionCode}; handler`)({ request: { uri } });

  test('alone may read the site bucket, through origin access control', () => {
    expect(spell(config.Origins[0].OriginAccessControlId)).toContain('OriginAccessControl');
    const { Statement } = named('AWS::S3::BucketPolicy', 'Site').PolicyDocument;
    const readers = Statement.filter(({ Effect }) => Effect === 'Allow');
    expect(readers).toMatchObject([
      { Action: 's3:GetObject', Principal: { Service: 'cloudfront.amazonaws.com' } },
    ]);
    expect(spell(readers[0].Condition.StringEquals['AWS:SourceArn'])).toMatch(
      /distribution\/CdnDistribution$/,
    );
  });

  test('answers a missing key with the 404 page', () => {
    expect(config.CustomErrorResponses).toContainEqual({
      ErrorCode: 403,
      ResponseCode: 404,
      ResponsePagePath: '/404.html',
      ErrorCachingMinTTL: 0,
    });
  });

  test('keeps an object no longer than it asks', () => {
    const [policy] = resources('AWS::CloudFront::CachePolicy');
    expect(config.DefaultCacheBehavior.CachePolicyId).toEqual({ Ref: policy.id });
    expect(policy.CachePolicyConfig).toMatchObject({ MinTTL: 0, DefaultTTL: 0 });
  });

  test("serves a folder's index, and a file as it is", () => {
    expect(config.DefaultCacheBehavior.FunctionAssociations).toMatchObject([{ EventType: 'viewer-request' }]);
    expect(visit('/').uri).toBe('/index.html');
    expect(visit('/reports/winter/').uri).toBe('/reports/winter/index.html');
    expect(visit('/results/winter.json').uri).toBe('/results/winter.json');
  });

  test("adds a folder's missing slash without leaving the site", () => {
    expect(visit('/reports/winter.txt').headers.location.value).toBe('./winter.txt/');
    expect(visit('//elsewhere.invalid/page').headers.location.value).toBe('./page/');
  });
});
