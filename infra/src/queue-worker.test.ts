import { describe, expect, test } from 'vitest';
import { spell, stack } from '../test/template.ts';

const { resources, named, grants } = stack();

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
    ['s3:LifecycleExpiration:*', 'AnalysisWorkerQueue'],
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

  test('knows the stack that its metrics belong to', () => {
    expect(handler.Environment.Variables.STACK_NAME).toBe('Test');
  });

  test('has no managed policy', () => {
    expect(named('AWS::IAM::Role', worker).ManagedPolicyArns).toBeUndefined();
  });
});

const CONSUME =
  'sqs:ChangeMessageVisibility sqs:DeleteMessage sqs:GetQueueAttributes sqs:GetQueueUrl sqs:ReceiveMessage';

test('the analysis may read uploads and write reports, and no more', () => {
  expect(grants('AnalysisWorkerRole')).toEqual([
    'AnalysisWorkerLog logs:CreateLogStream logs:PutLogEvents',
    `AnalysisWorkerQueue ${CONSUME}`,
    'CatalogWorkerQueue sqs:SendMessage',
    'RerunJournal s3:ListBucket',
    'RerunJournal/attempts/* s3:DeleteObject s3:GetObject s3:PutObject',
    'Site s3:ListBucket',
    'Site/history/* s3:DeleteObject s3:GetObject s3:PutObject',
    'Site/reports/* s3:DeleteObject s3:GetObject s3:PutObject',
    'Site/results/* s3:DeleteObject s3:GetObject s3:PutObject',
    'Uploads s3:ListBucket',
    'Uploads/* s3:GetObject',
    'arn:AWS::Partition:events:AWS::Region:AWS::AccountId:event-bus/default events:PutEvents',
  ]);
});

test('the catalog may read results and write the index, and no more', () => {
  expect(grants('CatalogWorkerRole')).toEqual([
    'CatalogWorkerLog logs:CreateLogStream logs:PutLogEvents',
    `CatalogWorkerQueue ${CONSUME}`,
    'Site s3:ListBucket',
    'Site/catalog.json s3:GetObject s3:PutObject',
    'Site/index.html s3:GetObject s3:PutObject',
    'Site/results/* s3:GetObject',
  ]);
});

test.each(['Analysis', 'Rerun'])(
  "the %s function may send only Boardwright's events, and knows the site",
  (name) => {
    const { Statement } = named('AWS::IAM::Policy', name).PolicyDocument;
    expect(Statement.find(({ Action }) => Action === 'events:PutEvents').Condition).toEqual({
      StringEquals: { 'events:source': 'boardwright' },
    });
    const getSiteUrl = (variant) =>
      stack(variant).named('AWS::Lambda::Function', name).Environment.Variables.SITE_URL;
    expect(spell(getSiteUrl('default'))).toBe('https://CdnDistribution/');
    expect(['everyOption', 'newAccount'].map(getSiteUrl)).toEqual([
      'https://boards.studio.invalid/',
      undefined,
    ]);
  },
);
