import { isPreview, publish, publishFailure, ResultKeptError, type Pipeline } from '@boardwright/pipeline';
import { renderer } from '@boardwright/pipeline/built';
import { createS3Client, S3Store } from '@boardwright/pipeline/s3';
import type { Context, SQSBatchResponse, SQSEvent } from 'aws-lambda';
import { eachMessage } from './batch.ts';
import { CatalogQueue } from './catalog-queue.ts';
import { requireEnv } from './environment.ts';
import { beginRequest, logHistoryRebuilt, logInfo, logMetric } from './log.ts';
import { parseBucketEvent } from './messages.ts';
import { analyzeWithTimeout } from './timed-analysis.ts';

interface Services {
  pipeline: Pipeline;
  catalog: CatalogQueue;
}

/** One lost delivery may be bad luck. After two, the file itself is suspected of killing the process. */
const SUSPECT_FROM_DELIVERY = 3;
const SUSPECT_REASON = 'the service stopped more than once while working on this file';

const METRIC_BY_STATUS = { ok: 'Published', invalid: 'Invalid' } as const;

// Made on first use and kept, so that warm invocations reuse their connections.
let services: Services | undefined;

function connect(): Services {
  const s3 = createS3Client();
  const uploads = new S3Store(s3, requireEnv('UPLOADS_BUCKET'));
  const site = new S3Store(s3, requireEnv('SITE_BUCKET'));
  return {
    pipeline: { uploads, site, analyze: analyzeWithTimeout, renderer, onHistoryRebuilt: logHistoryRebuilt },
    catalog: new CatalogQueue(requireEnv('CATALOG_QUEUE_URL')),
  };
}

/** Publishes the uploads that a batch of bucket events names. */
export async function handler(event: SQSEvent, context: Context): Promise<SQSBatchResponse> {
  beginRequest(context);
  const connected = (services ??= connect());
  return eachMessage(event, async (body, { attributes }) => {
    for (const key of parseBucketEvent(body)) {
      if (Number(attributes.ApproximateReceiveCount) >= SUSPECT_FROM_DELIVERY)
        await failInAdvance(connected, key);
      await attempt(connected, key);
    }
  });
}

/** A crashed process cannot publish its failure, so that is published first. An attempt that succeeds replaces it. */
async function failInAdvance({ pipeline, catalog }: Services, key: string): Promise<void> {
  if (!(await publishFailure(pipeline, key, SUSPECT_REASON))) return;
  logMetric('Failed', 1, { key });
  if (!isPreview(key)) await catalog.announce(key);
}

/** Throws if the analysis failed, so that the message is tried again and ends in the dead letters. */
async function attempt({ pipeline, catalog }: Services, key: string): Promise<void> {
  const started = Date.now();
  const { id, action, result } = await publish(pipeline, key).catch((error: unknown) => {
    if (error instanceof ResultKeptError) logMetric('Failed', 1, { key });
    throw error;
  });
  if (result?.status === 'failed') logMetric('Failed', 1, { key });
  else if (action === 'published') logMetric(METRIC_BY_STATUS[result.status], 1, { key });

  // Even if nothing changed: the run that published it may have died before saying so.
  if (action !== 'ignored' && !isPreview(key)) await catalog.announce(key);
  logInfo('upload handled', {
    key,
    id,
    outcome: action,
    status: result?.status,
    milliseconds: Date.now() - started,
  });
  if (result?.status === 'failed') throw new Error(`${key}: ${result.diagnostics[0].message}`);
}
