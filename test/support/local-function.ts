import { fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { DeleteMessageCommand, ReceiveMessageCommand, type Message } from '@aws-sdk/client-sqs';
import type { SQSBatchResponse } from 'aws-lambda';
import { sqs } from './aws.ts';

/** A function of the stack, with the queue that triggers it. */
export interface LocalFunction {
  folder: string;
  handler: string;
  environment: Record<string, string>;
  queueUrl: string;
  batchSize: number;
}

/** Runs the bundle in a process of its own, as a cold start. */
export async function invoke(
  { folder, handler, environment }: LocalFunction,
  messages: Message[],
): Promise<SQSBatchResponse & { log: string }> {
  const child = fork(join(import.meta.dirname, 'invoke.js'), {
    cwd: folder,
    env: { ...process.env, ...environment },
    execArgv: [],
    silent: true,
  });
  let log = '';
  let response: SQSBatchResponse | undefined;
  for (const stream of [child.stdout, child.stderr]) stream?.on('data', (text) => (log += text));
  child.on('message', (message: SQSBatchResponse) => (response = message));

  const [module, name] = handler.split('.');
  const Records = messages.map((message) => ({
    eventSource: 'aws:sqs',
    messageId: message.MessageId,
    receiptHandle: message.ReceiptHandle,
    body: message.Body,
    attributes: message.Attributes,
    messageAttributes: {},
  }));
  child.send({ file: join(folder, `${module}.mjs`), name, event: { Records } });
  await once(child, 'close');
  if (!response) throw new Error(`The function crashed:\n${log}`);
  return { ...response, log };
}

/** Does the event source mapping's work for one batch, and returns its size. A failed message fails the test. */
export async function deliverBatch(target: LocalFunction): Promise<number> {
  const QueueUrl = target.queueUrl;
  const { Messages = [] } = await sqs.send(
    new ReceiveMessageCommand({
      QueueUrl,
      MaxNumberOfMessages: target.batchSize,
      MessageSystemAttributeNames: ['All'],
    }),
  );
  if (Messages.length === 0) return 0;
  const { batchItemFailures, log } = await invoke(target, Messages);
  if (batchItemFailures.length > 0) throw new Error(`The function failed a message:\n${log}`);
  for (const { ReceiptHandle } of Messages)
    await sqs.send(new DeleteMessageCommand({ QueueUrl, ReceiptHandle }));
  return Messages.length;
}
