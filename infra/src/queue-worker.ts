import { Duration, Stack, Validations } from 'aws-cdk-lib';
import { PolicyStatement } from 'aws-cdk-lib/aws-iam';
import { Code, type Function as LambdaFunction } from 'aws-cdk-lib/aws-lambda';
import { SqsEventSource } from 'aws-cdk-lib/aws-lambda-event-sources';
import { LogGroup, RetentionDays } from 'aws-cdk-lib/aws-logs';
import type { IBucket } from 'aws-cdk-lib/aws-s3';
import { Queue, QueueEncryption } from 'aws-cdk-lib/aws-sqs';
import { Construct } from 'constructs';
import { addNodeFunction } from './node-function.ts';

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

type ObjectAction = 'GetObject' | 'PutObject' | 'DeleteObject';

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
      logGroup: new LogGroup(this, 'Log', { retention: RetentionDays.ONE_MONTH }),
    });
    // No batching window: even a short one can keep a lone message waiting for 20 seconds.
    this.handler.addEventSource(
      new SqsEventSource(this.queue, { batchSize, maxConcurrency, reportBatchItemFailures: true }),
    );
  }

  allow(actions: string[], resources: string[]): void {
    this.handler.addToRolePolicy(new PolicyStatement({ actions, resources }));
  }

  /** Also allows listing the bucket, without which S3 reports a missing key as a denial. */
  allowObjects(bucket: IBucket, actions: ObjectAction[], keys: string[]): void {
    this.allow(['s3:ListBucket'], [bucket.bucketArn]);
    this.allow(
      actions.map((action) => `s3:${action}`),
      keys.map((key) => bucket.arnForObjects(key)),
    );
    Validations.of(this).acknowledge({
      id: 'AwsSolutions-IAM5',
      reason: 'Users choose the keys, so objects are granted by prefix. Every action is named.',
    });
  }
}
