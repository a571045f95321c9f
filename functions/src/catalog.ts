import { updateCatalog } from '@boardwright/pipeline';
import { renderer } from '@boardwright/pipeline/built';
import type { Context, SQSBatchResponse, SQSEvent } from 'aws-lambda';
import { openBucket } from './buckets.ts';
import { logger, processMessages } from './log.ts';
import { parseChange } from './messages.ts';

/** Lists a batch of changed uploads in one write. A message only says where to look, so order does not matter. */
export async function handler(event: SQSEvent, context: Context): Promise<SQSBatchResponse> {
  const started = Date.now();
  const site = openBucket('SITE_BUCKET');
  const keys: string[] = [];
  const response = await processMessages(event, context, async ({ body }) => keys.push(parseChange(body)));
  try {
    const { reports } = await updateCatalog({ site, renderer }, keys);
    logger.info('catalog updated', { keys, reports: reports.length, milliseconds: Date.now() - started });
    return response;
  } catch (error) {
    logger.error('catalog not updated', { keys, error });
    return { batchItemFailures: event.Records.map(({ messageId }) => ({ itemIdentifier: messageId })) };
  }
}
