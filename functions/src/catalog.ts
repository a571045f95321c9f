import { updateCatalog, type Store } from '@boardwright/pipeline';
import { renderer } from '@boardwright/pipeline/built';
import { createS3Client, S3Store } from '@boardwright/pipeline/s3';
import type { Context, SQSBatchResponse, SQSEvent } from 'aws-lambda';
import { eachMessage } from './batch.ts';
import { requireEnv } from './environment.ts';
import { beginRequest, logError, logInfo } from './log.ts';
import { parseChange } from './messages.ts';

let site: Store | undefined;

/** Lists a batch of changed uploads in one write. A message only says where to look, so order does not matter. */
export async function handler(event: SQSEvent, context: Context): Promise<SQSBatchResponse> {
  beginRequest(context);
  const started = Date.now();
  site ??= new S3Store(createS3Client(), requireEnv('SITE_BUCKET'));
  const keys: string[] = [];
  const response = await eachMessage(event, (body) => void keys.push(parseChange(body)));
  try {
    const { reports } = await updateCatalog({ site, renderer }, keys);
    logInfo('catalog updated', { keys, reports: reports.length, milliseconds: Date.now() - started });
    return response;
  } catch (error) {
    logError('catalog not updated', error, { keys });
    return { batchItemFailures: event.Records.map(({ messageId }) => ({ itemIdentifier: messageId })) };
  }
}
