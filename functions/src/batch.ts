import type { SQSBatchResponse, SQSEvent } from 'aws-lambda';
import { logError } from './log.ts';

/** Handles each message in turn. One that fails is reported alone, and only it is delivered again. */
export async function eachMessage(
  { Records }: SQSEvent,
  handle: (body: string) => void | Promise<void>,
): Promise<SQSBatchResponse> {
  const batchItemFailures = [];
  for (const { messageId, body } of Records) {
    try {
      await handle(body);
    } catch (error) {
      logError('message failed', error, { messageId, body });
      batchItemFailures.push({ itemIdentifier: messageId });
    }
  }
  return { batchItemFailures };
}
