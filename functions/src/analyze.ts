import {
  isPreview,
  publish,
  publishFailure,
  ResultKeptError,
  type CloudPipeline,
} from '@boardwright/pipeline';
import type { Context, SQSBatchResponse, SQSEvent } from 'aws-lambda';
import { logger, logMetric, processMessages } from './log.ts';
import { parseBucketEvent } from './messages.ts';
import { openPipeline } from './services.ts';

/** One lost delivery may be bad luck. After two, the file itself is suspected of killing the process. */
const SUSPECT_FROM_DELIVERY = 3;
const SUSPECT_REASON = 'the service stopped more than once while working on this file';

const METRIC_BY_STATUS = { ok: 'Published', invalid: 'Invalid' } as const;

/** Publishes the uploads that a batch of bucket events names. */
export async function handler(event: SQSEvent, context: Context): Promise<SQSBatchResponse> {
  const pipeline = openPipeline();
  return processMessages(event, context, async ({ body, attributes }) => {
    for (const key of parseBucketEvent(body)) {
      if (Number(attributes.ApproximateReceiveCount) >= SUSPECT_FROM_DELIVERY)
        await failInAdvance(pipeline, key);
      await attempt(pipeline, key);
    }
  });
}

/** A crashed process cannot publish its failure, so that is published first. An attempt that succeeds replaces it. */
async function failInAdvance(pipeline: CloudPipeline, key: string): Promise<void> {
  if (!(await publishFailure(pipeline, key, SUSPECT_REASON))) return;
  logMetric('Failed', 1, key);
  if (!isPreview(key)) await pipeline.announce(key);
}

/** Throws if the analysis failed, so that the message is tried again and ends in the dead letters. */
async function attempt(pipeline: CloudPipeline, key: string): Promise<void> {
  const started = Date.now();
  const { id, action, result } = await publish(pipeline, key).catch((error: unknown) => {
    if (error instanceof ResultKeptError) logMetric('Failed', 1, key);
    throw error;
  });
  if (result?.status === 'failed') logMetric('Failed', 1, key);
  else if (action === 'published') logMetric(METRIC_BY_STATUS[result.status], 1, key);

  // Even if nothing changed: the run that published it may have died before saying so.
  if (action !== 'ignored' && !isPreview(key)) await pipeline.announce(key);
  const milliseconds = Date.now() - started;
  logger.info('upload handled', { key, id, outcome: action, status: result?.status, milliseconds });
  if (result?.status === 'failed') throw new Error(`${key}: ${result.diagnostics[0].message}`);
}
