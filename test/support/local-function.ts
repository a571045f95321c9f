import { DeleteMessageCommand, ReceiveMessageCommand, SQSClient, type Message } from '@aws-sdk/client-sqs';
import type { SQSBatchResponse } from 'aws-lambda';
import { FunctionProcess, type Bundle } from './function-process.ts';

/** A function of the stack, with the queue that triggers it. */
export interface LocalFunction extends Bundle {
  /** Its role's logical ID. */
  role: string;
  queueUrl: string;
  deadLettersUrl: string;
  batchSize: number;
}

/** Runs the bundle in a process of its own, as a cold start. */
export async function invoke(
  bundle: Bundle,
  messages: Message[],
): Promise<SQSBatchResponse & { log: string }> {
  const instance = new FunctionProcess(bundle);
  const response = await instance.invoke(messages);
  await instance.kill();
  if (!response) throw new Error(`The function crashed:\n${instance.log}`);
  return { ...response, log: instance.log };
}

/** The process that each bundle last ran in, with its settings. It ends when this process does. */
const idle = new Map<string, { settings: string; instance: FunctionProcess }>();

/** A cold start costs more than most tests' work, so the last process is used again if its settings are the same. */
async function takeProcess({ folder }: Bundle, settings: string): Promise<FunctionProcess | undefined> {
  const last = idle.get(folder);
  idle.delete(folder);
  if (last?.settings === settings) return last.instance;
  await last?.instance.kill();
}

/**
 * Does the event source mapping's work until the queue is empty, under the function's own keys if it has any.
 * Returns the number of messages. A failed one fails the test.
 */
export async function deliverAll(target: LocalFunction): Promise<number> {
  const { queueUrl: QueueUrl, endpoint, environment, batchSize } = target;
  const { AWS_ACCESS_KEY_ID: accessKeyId, AWS_SECRET_ACCESS_KEY: secretAccessKey } = environment;
  const credentials = accessKeyId
    ? { accessKeyId, secretAccessKey, sessionToken: environment.AWS_SESSION_TOKEN }
    : undefined;
  const sqs = new SQSClient({ endpoint, credentials, useQueueUrlAsEndpoint: false });
  const settings = JSON.stringify(target);
  const instance = (await takeProcess(target, settings)) ?? new FunctionProcess(target);
  try {
    for (let delivered = 0; ;) {
      const { Messages = [] } = await sqs.send(
        new ReceiveMessageCommand({
          QueueUrl,
          MaxNumberOfMessages: batchSize,
          MessageSystemAttributeNames: ['All'],
        }),
      );
      if (Messages.length === 0) return delivered;
      const response = await instance.invoke(Messages);
      if (response?.batchItemFailures.length !== 0) {
        await instance.kill();
        throw new Error(`The function failed a message:\n${instance.log}`);
      }
      for (const { ReceiptHandle } of Messages)
        await sqs.send(new DeleteMessageCommand({ QueueUrl, ReceiptHandle }));
      delivered += Messages.length;
    }
  } finally {
    if (idle.has(target.folder)) await instance.kill();
    else idle.set(target.folder, { settings, instance });
  }
}
