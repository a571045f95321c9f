import * as sfn from 'aws-cdk-lib/aws-stepfunctions';
import { Aws, Duration, Tags, Validations } from 'aws-cdk-lib';
import type { IGrantable } from 'aws-cdk-lib/aws-iam';
import { Code, type Function as LambdaFunction, type IFunction } from 'aws-cdk-lib/aws-lambda';
import type { IBucket } from 'aws-cdk-lib/aws-s3';
import { LambdaInvoke } from 'aws-cdk-lib/aws-stepfunctions-tasks';
import { Construct } from 'constructs';
import { addNodeFunction, allow, PUBLISHED_KEYS } from './functions.ts';
import { grantOutputs } from './grants.ts';
import { PrivateBucket } from './private-bucket.ts';
import { allowAnnouncing, getPublisherEnvironment, type PublisherProps } from './workers.ts';

const EXCEPTIONS = {
  'AwsSolutions-IAM5':
    "Users choose the keys, and Step Functions names a map's executions. Every action is named.",
  'AwsSolutions-SF1':
    'A standard workflow keeps its own history for 90 days, and the function logs every key.',
  'AwsSolutions-SF2': 'The machine calls one function, so a trace would add nothing to its history.',
};

/** Publishes a whole bucket again, and removes what its deleted uploads left on the site. */
export class Rerun extends Construct {
  readonly stateMachine: sfn.StateMachine;
  readonly handler: LambdaFunction;
  /** What became of each key, by run. Kept out of the machine's state, which holds 256 KiB at most. */
  readonly journal: IBucket;

  constructor(scope: Construct, id: string, props: PublisherProps) {
    super(scope, id);
    const { uploads, site, catalogQueue, bundle, capacity } = props;
    const journal = new PrivateBucket(this, 'Journal');
    journal.addLifecycleRule({ expiration: Duration.days(30) });
    this.journal = journal;

    this.handler = addNodeFunction(this, {
      code: Code.fromAsset(bundle),
      environment: {
        ...getPublisherEnvironment(props),
        JOURNAL_BUCKET: journal.bucketName,
        STACK_NAME: Aws.STACK_NAME,
      },
      memorySize: capacity.memorySize,
      timeout: Duration.minutes(15),
    });
    allow(this.handler, ['s3:ListBucket'], [uploads.bucketArn, site.bucketArn]);
    allow(this.handler, ['s3:GetObject'], [uploads.arnForObjects('*'), site.arnForObjects('catalog.json')]);
    allow(
      this.handler,
      ['s3:GetObject', 's3:PutObject', 's3:DeleteObject'],
      PUBLISHED_KEYS.map((keys) => site.arnForObjects(keys)),
    );
    allow(this.handler, ['s3:PutObject'], [journal.arnForObjects('*')]);
    allowAnnouncing(this.handler, catalogQueue);

    this.stateMachine = new sfn.StateMachine(this, 'Machine', {
      definitionBody: sfn.DefinitionBody.fromChainable(rerunSteps(this, this.handler, props)),
    });
    // How the command, given only the machine, finds the journal.
    Tags.of(this.stateMachine).add('boardwright:journal', journal.bucketName);
    for (const [id, reason] of Object.entries(EXCEPTIONS)) Validations.of(this).acknowledge({ id, reason });
  }

  /** Allows what `boardwright rerun` does: find the machine, start it, and follow the run. */
  grantRun(grantee: IGrantable): void {
    grantOutputs(grantee, this.journal);
    allow(
      grantee,
      ['states:StartExecution', 'states:ListTagsForResource'],
      [this.stateMachine.stateMachineArn],
    );
    this.stateMachine.grantExecution(grantee, 'states:DescribeExecution');
    allow(grantee, ['s3:ListBucket'], [this.journal.bucketArn]);
    allow(grantee, ['s3:GetObject'], [this.journal.arnForObjects('*')]);
  }
}

/** On a whole core, twenty analyses at their limit take two thirds of the longest timeout that a function can have. */
const BATCH_SIZE = 20;

/** Retries for long enough to outlast a burst of uploads that takes every function for half an hour. */
const WHEN_LAMBDA_IS_BUSY: sfn.RetryProps = {
  errors: [
    'Lambda.TooManyRequestsException',
    'Lambda.ServiceException',
    'Lambda.AWSLambdaException',
    'Lambda.SdkClientException',
    'Lambda.ClientExecutionTimeoutException',
  ],
  interval: Duration.seconds(2),
  maxDelay: Duration.minutes(2),
  maxAttempts: 40,
  jitterStrategy: sfn.JitterType.FULL,
};

/** The states of a rerun. The payloads are the `Task`s of functions/src/rerun.ts. */
function rerunSteps(
  scope: Construct,
  handler: IFunction,
  { uploads, capacity }: PublisherProps,
): sfn.IChainable {
  const call = (name: string, payload: Record<string, string>, resultPath = sfn.JsonPath.DISCARD) =>
    new LambdaInvoke(scope, name, {
      lambdaFunction: handler,
      payload: sfn.TaskInput.fromObject(payload),
      payloadResponseOnly: true,
      retryOnServiceExceptions: false,
      resultPath,
    }).addRetry(WHEN_LAMBDA_IS_BUSY);

  // A sweep that times out keeps its progress, so a retry has less to do.
  const sweep = call('Sweep', { task: 'sweep', 'run.$': '$$.Execution.Name', 'request.$': '$' }, '$');
  sweep.addRetry({ maxAttempts: 3 });

  // A crash or a timeout does not say which file caused it, so the batch is retried one file at a time.
  const giveUp = call('Give up', {
    task: 'give-up',
    'run.$': '$.run',
    'item.$': '$.item',
    'error.$': '$.error',
  });
  const publishOne = call('Publish one', {
    task: 'publish',
    'run.$': '$.run',
    'items.$': 'States.Array($.item)',
  });
  const singly = new sfn.Map(scope, 'Each upload', {
    itemsPath: '$.Items',
    itemSelector: { 'run.$': '$.BatchInput.run', 'item.$': '$$.Map.Item.Value' },
    maxConcurrency: 1,
    resultPath: sfn.JsonPath.DISCARD,
  }).itemProcessor(
    publishOne.addCatch(giveUp.addRetry({ maxAttempts: 3 }).next(discardOutput(scope, 'Upload given up')), {
      resultPath: '$.error',
    }),
  );
  const batchDone = discardOutput(scope, 'Batch done');
  const publishBatch = call('Publish batch', {
    task: 'publish',
    'run.$': '$.BatchInput.run',
    'items.$': '$.Items',
  })
    .addCatch(singly.next(batchDone), { resultPath: sfn.JsonPath.DISCARD })
    .next(batchDone);

  const batches = new sfn.DistributedMap(scope, 'Each batch', {
    itemReader: new sfn.S3ObjectsItemReader({ bucket: uploads, prefix: sfn.JsonPath.stringAt('$.prefix') }),
    itemBatcher: new sfn.ItemBatcher({
      maxItemsPerBatch: Math.floor(BATCH_SIZE / capacity.slowdown),
      batchInput: { 'run.$': '$.run' },
    }),
    maxConcurrency: capacity.rerunBatchesAtOnce,
    resultPath: sfn.JsonPath.DISCARD,
  }).itemProcessor(publishBatch);

  const done = new sfn.Succeed(scope, 'Done');
  return sweep.next(
    new sfn.Choice(scope, 'Any uploads?')
      .when(sfn.Condition.numberEquals('$.uploads', 0), done)
      .otherwise(batches.next(done)),
  );
}

/** A map collects the output of every iteration, and fails once that passes 256 KiB. */
function discardOutput(scope: Construct, name: string): sfn.Pass {
  return new sfn.Pass(scope, name, { result: sfn.Result.fromObject({}) });
}
