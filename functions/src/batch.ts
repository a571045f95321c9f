import type { SQSBatchResponse, SQSEvent, SQSRecord } from 'aws-lambda';
import { logError } from './log.ts';

/** Handles each message in turn. One that fails is reported alone, and only it is delivered again. */
export async function eachMessage(
  { Records }: SQSEvent,
  handle: (body: string, record: SQSRecord) => void | Promise<void>,
): Promise<SQSBatchResponse> {
  const batchItemFailures = [];
  for (const record of Records) {
    const { messageId, body } = record;
    try {
      await handle(body, record);
    } catch (error) {
      logError('message failed', error, { messageId, body });
      batchItemFailures.push({ itemIdentifier: messageId });
    }
  }
  return { batchItemFailures };
}
