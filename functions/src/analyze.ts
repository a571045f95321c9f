import {
  isPreview,
  publish,
  publishFailure,
  ResultKeptError,
  type CloudPipeline,
} from '@boardwright/pipeline';
import type { Context, SQSBatchResponse, SQSEvent } from 'aws-lambda';
import { Attempt } from './attempt.ts';
import { openBucket } from './buckets.ts';
import { logger, logMetric, processMessages } from './log.ts';
import { parseBucketEvent } from './messages.ts';
import { openPipeline } from './services.ts';

const CRASH_REASON = 'the service ran out of memory or time, or crashed, while working on this file';

const METRIC_BY_STATUS = { ok: 'Published', invalid: 'Invalid' } as const;

/** Publishes the uploads that a batch of bucket events names. */
export async function handler(event: SQSEvent, context: Context): Promise<SQSBatchResponse> {
  const pipeline = openPipeline('upload');
  return processMessages(event, context, async ({ messageId, body, attributes }) => {
    for (const key of parseBucketEvent(body)) {
      // Nearly every first delivery is also the last, so it does not pay for a mark.
      if (Number(attributes.ApproximateReceiveCount) === 1) {
        await handleUpload(pipeline, key, { isRetry: false });
      } else {
        const deadline = Date.now() + context.getRemainingTimeInMillis();
        const attempt = new Attempt(openBucket('ATTEMPTS_BUCKET'), `${messageId} ${key}`, deadline);
        await retryUpload(pipeline, key, attempt);
      }
    }
  });
}

async function retryUpload(pipeline: CloudPipeline, key: string, attempt: Attempt): Promise<void> {
  const sha256 = await attempt.findFatalBytes();
  if (sha256) await failInAdvance(pipeline, key, sha256);
  try {
    await handleUpload({ ...pipeline, analyze: attempt.marking(pipeline.analyze) }, key, { isRetry: true });
  } finally {
    await attempt.end();
  }
}

/** A crashed process cannot publish its failure, so that is published first. An attempt that succeeds replaces it. */
async function failInAdvance(pipeline: CloudPipeline, key: string, sha256: string): Promise<void> {
  const failure = await publishFailure(pipeline, { key, sha256 }, CRASH_REASON);
  if (!failure) return;
  logMetric('Failed', 1, key);
  if (failure.action === 'published') await pipeline.notify(failure.result);
  if (!isPreview(key)) await pipeline.announce(key);
}

/** Throws if the analysis failed, so that the message is tried again and ends in the dead letters. */
async function handleUpload(
  pipeline: CloudPipeline,
  key: string,
  { isRetry }: { isRetry: boolean },
): Promise<void> {
  const started = Date.now();
  const { id, action, result } = await publish(pipeline, key).catch((error: unknown) => {
    if (error instanceof ResultKeptError) logMetric('Failed', 1, key);
    throw error;
  });
  if (result?.status === 'failed') logMetric('Failed', 1, key);
  else if (action === 'published') logMetric(METRIC_BY_STATUS[result.status], 1, key);

  // An earlier try may have published it and died before saying so. A failure is retried anyway, and is told once.
  const mayBeUntold = isRetry && action === 'unchanged' && result.status !== 'failed';
  if (action === 'published' || mayBeUntold) await pipeline.notify(result);
  // The catalog ignores a repeat, so it is told even if nothing changed.
  if (action !== 'ignored' && !isPreview(key)) await pipeline.announce(key);
  const milliseconds = Date.now() - started;
  logger.info('upload handled', { key, id, outcome: action, status: result?.status, milliseconds });
  if (result?.status === 'failed') throw new Error(`${key}: ${result.diagnostics[0].message}`);
}
