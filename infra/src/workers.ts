import { Duration, Stack, Validations } from 'aws-cdk-lib';
import { PolicyStatement } from 'aws-cdk-lib/aws-iam';
import { Code, type Function as LambdaFunction } from 'aws-cdk-lib/aws-lambda';
import { SqsEventSource } from 'aws-cdk-lib/aws-lambda-event-sources';
import { EventType, type IBucket } from 'aws-cdk-lib/aws-s3';
import { SqsDestination } from 'aws-cdk-lib/aws-s3-notifications';
import { Queue, QueueEncryption, type IQueue } from 'aws-cdk-lib/aws-sqs';
import { Construct } from 'constructs';
import type { Capacity } from './capacity.ts';
import { addNodeFunction, allow, PUBLISHED_KEYS } from './functions.ts';

export interface QueueWorkerProps {
  /** A folder whose `index.mjs` exports `handler`. */
  readonly bundle: string;
  readonly environment: Record<string, string>;
  readonly memorySize: number;
  readonly timeout: Duration;
  readonly batchSize: number;
  readonly maxConcurrency?: number;
  readonly fifo?: true;
}

type ObjectAction = `s3:${'Get' | 'Put' | 'Delete'}Object`;

// Lambda's guidance for SQS, which leaves a throttled batch room to be tried again.
const TIMEOUTS_PER_VISIBILITY = 6;
const MAX_RECEIVE_COUNT = 5;

/** A queue, its dead letters and the function that drains it. The role starts with only that queue and its log. */
export class QueueWorker extends Construct {
  readonly queue: Queue;
  readonly deadLetters: Queue;
  readonly handler: LambdaFunction;

  constructor(scope: Construct, id: string, props: QueueWorkerProps) {
    super(scope, id);
    const { bundle, environment, memorySize, timeout, batchSize, maxConcurrency, fifo } = props;

    // S3 cannot send to a queue under the AWS-managed KMS key, so SQS holds the key itself.
    const settings = { fifo, encryption: QueueEncryption.SQS_MANAGED, enforceSSL: true };
    this.deadLetters = new Queue(this, 'DeadLetters', { ...settings, retentionPeriod: Duration.days(14) });
    this.queue = new Queue(this, 'Queue', {
      ...settings,
      visibilityTimeout: Duration.seconds(TIMEOUTS_PER_VISIBILITY * timeout.toSeconds()),
      deadLetterQueue: { queue: this.deadLetters, maxReceiveCount: MAX_RECEIVE_COUNT },
    });

    this.handler = addNodeFunction(this, {
      code: Code.fromAsset(bundle),
      environment: { ...environment, STACK_NAME: Stack.of(this).stackName },
      memorySize,
      timeout,
    });
    // No batching window: even a short one can keep a lone message waiting for 20 seconds.
    this.handler.addEventSource(
      new SqsEventSource(this.queue, { batchSize, maxConcurrency, reportBatchItemFailures: true }),
    );
  }

  /** Also allows listing the bucket, without which S3 reports a missing key as a denial. */
  allowObjects(bucket: IBucket, actions: ObjectAction[], keys: string[]): void {
    allow(this.handler, ['s3:ListBucket'], [bucket.bucketArn]);
    const objects = keys.map((key) => bucket.arnForObjects(key));
    allow(this.handler, actions, objects);
    Validations.of(this).acknowledge({
      id: 'AwsSolutions-IAM5',
      reason: 'Users choose the keys, so objects are granted by prefix. Every action is named.',
    });
  }
}

/** For a function that turns uploads into reports. */
export interface PublisherProps {
  readonly uploads: IBucket;
  readonly site: IBucket;
  readonly catalogQueue: IQueue;
  readonly bundle: string;
  readonly capacity: Capacity;
  /** With its last slash. Absent if no CDN serves the site. */
  readonly siteUrl?: string;
}

/** On a whole core: half as much again as the slowest analysis. */
const ANALYSIS_SECONDS = 30;

export function getPublisherEnvironment(props: PublisherProps): Record<string, string> {
  const { uploads, site, catalogQueue, capacity, siteUrl } = props;
  return {
    UPLOADS_BUCKET: uploads.bucketName,
    SITE_BUCKET: site.bucketName,
    CATALOG_QUEUE_URL: catalogQueue.queueUrl,
    BOARDWRIGHT_ANALYSIS_TIMEOUT_MS: String(capacity.allowSeconds(ANALYSIS_SECONDS).toMilliseconds()),
    ...(siteUrl && { SITE_URL: siteUrl }),
  };
}

/** Lets a function tell the catalog and EventBridge of a report. */
export function allowAnnouncing(handler: LambdaFunction, catalogQueue: IQueue): void {
  allow(handler, ['sqs:SendMessage'], [catalogQueue.queueArn]);
  const bus = Stack.of(handler).formatArn({
    service: 'events',
    resource: 'event-bus',
    resourceName: 'default',
  });
  handler.addToRolePolicy(
    new PolicyStatement({
      actions: ['events:PutEvents'],
      resources: [bus],
      conditions: { StringEquals: { 'events:source': 'boardwright' } },
    }),
  );
}

/** Turns each change in the uploads bucket into a result and a report. */
export function addAnalysis(scope: Construct, props: PublisherProps): QueueWorker {
  const { uploads, site, catalogQueue, bundle, capacity } = props;
  const worker = new QueueWorker(new Construct(scope, 'Analysis'), 'Worker', {
    bundle,
    environment: getPublisherEnvironment(props),
    memorySize: capacity.memorySize,
    // The handler stops an analysis itself, and needs the rest to say so.
    timeout: capacity.allowSeconds(ANALYSIS_SECONDS + 10),
    // A file that kills the process fails its whole batch, so each batch is one file.
    batchSize: 1,
    maxConcurrency: capacity.analysesAtOnce,
  });

  worker.allowObjects(uploads, ['s3:GetObject'], ['*']);
  worker.allowObjects(site, ['s3:GetObject', 's3:PutObject', 's3:DeleteObject'], PUBLISHED_KEYS);
  allowAnnouncing(worker.handler, catalogQueue);

  // An object that a lifecycle rule expires sends no ObjectRemoved.
  const events = [EventType.OBJECT_CREATED, EventType.OBJECT_REMOVED, EventType.LIFECYCLE_EXPIRATION];
  for (const event of events) uploads.addEventNotification(event, new SqsDestination(worker.queue));
  return worker;
}

/** The one writer of the index. Its FIFO queue has a single message group, so batches never overlap. */
export function addCatalog(
  scope: Construct,
  { site, bundle, capacity }: Pick<PublisherProps, 'site' | 'bundle' | 'capacity'>,
): QueueWorker {
  const worker = new QueueWorker(new Construct(scope, 'Catalog'), 'Worker', {
    bundle,
    environment: { SITE_BUCKET: site.bucketName },
    memorySize: capacity.memorySize,
    // Enough to read 10,000 results when the catalog has to be rebuilt.
    timeout: capacity.allowSeconds(90),
    batchSize: 10,
    // Deduplication by content stays off: it would swallow a key's second change.
    fifo: true,
  });

  worker.allowObjects(site, ['s3:GetObject'], ['results/*']);
  worker.allowObjects(site, ['s3:GetObject', 's3:PutObject'], ['index.html', 'catalog.json']);
  return worker;
}
