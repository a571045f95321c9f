import { BatchProcessor, EventType, processPartialResponse } from '@aws-lambda-powertools/batch';
import { Logger } from '@aws-lambda-powertools/logger';
import { Metrics } from '@aws-lambda-powertools/metrics';
import type { Context, SQSBatchResponse, SQSEvent, SQSRecord } from 'aws-lambda';

const UNITS = { Published: 'Count', Invalid: 'Count', Failed: 'Count', AnalysisSeconds: 'Seconds' } as const;

export const STACK_NAME = process.env.STACK_NAME || 'local';

export const logger = new Logger({ serviceName: 'boardwright' });

const metrics = new Metrics({ namespace: 'Boardwright', singleMetric: true });
// The alarms match on `Stack` alone, so the default dimension, `service`, must go.
metrics.clearDefaultDimensions();
metrics.setDefaultDimensions({ Stack: STACK_NAME });

export function logMetric(name: keyof typeof UNITS, value: number, key: string): void {
  metrics.addMetadata('key', key).addMetric(name, UNITS[name], value);
}

/** Handles each message in turn. One that fails is logged, and only it is delivered again. */
export function processMessages(
  event: SQSEvent,
  { awsRequestId }: Context,
  handle: (record: SQSRecord) => Promise<unknown>,
): Promise<SQSBatchResponse> {
  logger.appendKeys({ requestId: awsRequestId });
  const handleOrLog = (record: SQSRecord): Promise<unknown> =>
    handle(record).catch((error: unknown) => {
      logger.error('message failed', { messageId: record.messageId, body: record.body, error });
      throw error;
    });
  const options = { processInParallel: false, throwOnFullBatchFailure: false };
  return processPartialResponse(event, handleOrLog, new BatchProcessor(EventType.SQS), options);
}
