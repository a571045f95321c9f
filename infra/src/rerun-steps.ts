import * as sfn from 'aws-cdk-lib/aws-stepfunctions';
import { Duration } from 'aws-cdk-lib';
import type { IFunction } from 'aws-cdk-lib/aws-lambda';
import type { IBucket } from 'aws-cdk-lib/aws-s3';
import { LambdaInvoke } from 'aws-cdk-lib/aws-stepfunctions-tasks';
import type { Construct } from 'constructs';

/** Twenty analyses at their limit of 30 seconds take two thirds of the function's timeout. */
const BATCH_SIZE = 20;
/** A new account runs ten functions at once, and new uploads must still be served. */
const BATCHES_AT_ONCE = 4;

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
export function rerunSteps(scope: Construct, handler: IFunction, uploads: IBucket): sfn.IChainable {
  const call = (name: string, payload: Record<string, string>, resultPath = sfn.JsonPath.DISCARD) =>
    new LambdaInvoke(scope, name, {
      lambdaFunction: handler,
      payload: sfn.TaskInput.fromObject(payload),
      payloadResponseOnly: true,
      retryOnServiceExceptions: false,
      resultPath,
    }).addRetry(WHEN_LAMBDA_IS_BUSY);

  // A sweep that times out keeps its progress, so a retry has less to do.
  const sweep = call(
    'Sweep',
    { task: 'sweep', 'run.$': '$$.Execution.Name', 'request.$': '$' },
    '$',
  ).addRetry({
    maxAttempts: 3,
  });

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
    itemBatcher: new sfn.ItemBatcher({ maxItemsPerBatch: BATCH_SIZE, batchInput: { 'run.$': '$.run' } }),
    maxConcurrency: BATCHES_AT_ONCE,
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
