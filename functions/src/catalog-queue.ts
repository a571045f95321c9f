import { randomUUID } from 'node:crypto';
import { SendMessageCommand, SQSClient } from '@aws-sdk/client-sqs';
import { REQUEST_TIMEOUTS } from '@boardwright/pipeline/s3';
import { formatChange } from './messages.ts';

/** Tells the catalog's one writer which uploads to look at. */
export class CatalogQueue {
  readonly #url: string;
  readonly #client = new SQSClient({
    endpoint: process.env.AWS_ENDPOINT_URL || undefined,
    useQueueUrlAsEndpoint: false,
    requestHandler: REQUEST_TIMEOUTS,
  });

  constructor(url: string) {
    this.#url = url;
  }

  async announce(key: string): Promise<void> {
    await this.#client.send(
      new SendMessageCommand({
        QueueUrl: this.#url,
        MessageBody: formatChange(key),
        // One group means one batch in flight, and so one writer.
        MessageGroupId: 'catalog',
        // Never derived from the key: a second change within five minutes would be dropped.
        MessageDeduplicationId: randomUUID(),
      }),
    );
  }
}
