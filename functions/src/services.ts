// The pipeline's dependencies in Lambda, from the function's environment.
import { randomUUID } from 'node:crypto';
import { runInNewContext } from 'node:vm';
import { SendMessageCommand, SQSClient } from '@aws-sdk/client-sqs';
import type { Analyze, CloudPipeline } from '@boardwright/pipeline';
import { analyze, renderer } from '@boardwright/pipeline/built';
import { REQUEST_TIMEOUTS } from '@boardwright/pipeline/s3';
import { openBucket, requireEnv } from './buckets.ts';
import { logger, logMetric } from './log.ts';
import { formatChange } from './messages.ts';
import { notify, type Trigger } from './notify.ts';

/** The stack sets it by the function's memory. The default is half as much again as the slowest analysis on a whole core. */
const ANALYSIS_LIMIT_MS = Number(process.env.BOARDWRIGHT_ANALYSIS_TIMEOUT_MS) || 30_000;

// Made on first use and kept, so that warm invocations reuse their connections.
let sqs: SQSClient | undefined;

export function openPipeline(trigger: Trigger): CloudPipeline {
  return {
    uploads: openBucket('UPLOADS_BUCKET'),
    site: openBucket('SITE_BUCKET'),
    analyze: analyzeWithTimeout,
    renderer,
    announce,
    notify: (result) => notify(result, trigger),
    onHistoryRebuilt: (key, recovered) => logger.warn('history rebuilt', { key, recovered }),
  };
}

async function announce(key: string): Promise<void> {
  const endpoint = process.env.AWS_ENDPOINT_URL || undefined;
  sqs ??= new SQSClient({ endpoint, useQueueUrlAsEndpoint: false, requestHandler: REQUEST_TIMEOUTS });
  await sqs.send(
    new SendMessageCommand({
      QueueUrl: requireEnv('CATALOG_QUEUE_URL'),
      MessageBody: formatChange(key),
      // One group means one batch in flight, and so one writer.
      MessageGroupId: 'catalog',
      // Never derived from the key: a second change within five minutes would be dropped.
      MessageDeduplicationId: randomUUID(),
    }),
  );
}

/** Stops the engine while there is still time to publish the failure. */
const analyzeWithTimeout: Analyze = (bytes, options) => {
  const started = performance.now();
  try {
    // The engine never yields to a timer, and this is Node's one way to interrupt such code in place.
    return runInNewContext('run()', { run: () => analyze(bytes, options) }, { timeout: ANALYSIS_LIMIT_MS });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    throw new Error(`the analysis was stopped after ${ANALYSIS_LIMIT_MS / 1000} seconds`, { cause: error });
  } finally {
    logMetric('AnalysisSeconds', Math.round(performance.now() - started) / 1000, options.key);
  }
};
