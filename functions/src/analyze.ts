import { isPreview, publish, type Pipeline } from '@boardwright/pipeline';
import { analyze, renderer } from '@boardwright/pipeline/built';
import { createS3Client, S3Store } from '@boardwright/pipeline/s3';
import type { SQSBatchResponse, SQSEvent } from 'aws-lambda';
import { eachMessage } from './batch.ts';
import { CatalogQueue } from './catalog-queue.ts';
import { setting } from './environment.ts';
import { logInfo } from './log.ts';
import { keysInBucketEvent } from './messages.ts';

// Made on first use and kept, so that warm invocations reuse their connections.
let services: { pipeline: Pipeline; catalog: CatalogQueue } | undefined;

function connect(): NonNullable<typeof services> {
  const s3 = createS3Client();
  const uploads = new S3Store(s3, setting('UPLOADS_BUCKET'));
  const site = new S3Store(s3, setting('SITE_BUCKET'));
  return {
    pipeline: { uploads, site, analyze, renderer },
    catalog: new CatalogQueue(setting('CATALOG_QUEUE_URL')),
  };
}

/** Publishes the uploads that a batch of bucket events names. */
export async function handler(event: SQSEvent): Promise<SQSBatchResponse> {
  const { pipeline, catalog } = (services ??= connect());
  return eachMessage(event, async (body) => {
    for (const key of keysInBucketEvent(body)) {
      const started = Date.now();
      const { id, action, result } = await publish(pipeline, key);
      // Even if nothing changed: the run that published it may have died before saying so.
      if (action !== 'ignored' && !isPreview(key)) await catalog.announce(key);
      logInfo(action, { key, id, status: result?.status, milliseconds: Date.now() - started });
    }
  });
}
