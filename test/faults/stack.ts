import { createHash } from 'node:crypto';
import {
  DeleteMessageCommand,
  ChangeMessageVisibilityCommand,
  ReceiveMessageCommand,
} from '@aws-sdk/client-sqs';
import { reportKey, resultKey } from '@boardwright/pipeline';
import { S3Store } from '@boardwright/pipeline/s3';
import { inject, onTestFinished } from 'vitest';
import { s3, sqs } from '../support/aws.ts';
import { bucketEvent } from '../support/bucket-event.ts';
import { deploy } from '../support/deployment.ts';
import { FunctionProcess } from '../support/function-process.ts';

const assembly = inject('assembly');
/** These tests open no page, and copying the styles and scripts is most of a deploy. */
const resources = Object.fromEntries(
  Object.entries(assembly.resources).filter(([, { Type }]) => Type !== 'Custom::CDKBucketDeployment'),
);

export const tinyBoard = (name: string) =>
  JSON.stringify({ name, squares: 6, players: 1, rules: { capture: 'none' } });
export const sha256 = (text: string) => createHash('sha256').update(text).digest('hex');

/** A fresh copy of the stack on the shared server. */
export async function freshStack() {
  const stack = await deploy({ ...assembly, resources });
  const site = new S3Store(s3, stack.siteBucket);
  const text = async (key: string) => (await site.get(key))?.bytes?.toString();
  const json = async (key: string) => JSON.parse((await text(key)) ?? 'null');
  return {
    ...stack,
    site,
    uploads: new S3Store(s3, stack.uploadsBucket),
    analysis: stack.functions.find(({ role }) => role.includes('Analysis')),
    catalog: stack.functions.find(({ role }) => role.includes('Catalog')),
    text,
    result: (id: string) => json(resultKey(id)),
    page: (id: string) => text(reportKey(id)),
    listed: async () => (await json('catalog.json')).reports,
  };
}

/** The function in a process that lasts until the test ends, with these variables added. */
export function warm(target, environment = {}) {
  const instance = new FunctionProcess({ ...target, environment: { ...target.environment, ...environment } });
  onTestFinished(() => instance.kill());
  return instance;
}

/** The message that names `key`, as it is received for the `count`th time. */
export function delivery(key: string, count = 1) {
  return { MessageId: key, Body: bucketEvent(key), Attributes: { ApproximateReceiveCount: String(count) } };
}

export function parseLog(log: string) {
  return log
    .split('\n')
    .filter((line) => line.startsWith('{'))
    .map((line) => JSON.parse(line));
}

export async function receive(QueueUrl: string, MaxNumberOfMessages = 10) {
  const command = new ReceiveMessageCommand({
    QueueUrl,
    MaxNumberOfMessages,
    MessageSystemAttributeNames: ['All'],
  });
  return (await sqs.send(command)).Messages ?? [];
}

export function hasFailed(response, { MessageId }): boolean {
  return response?.batchItemFailures.some(({ itemIdentifier }) => itemIdentifier === MessageId) ?? true;
}

/** Delivers a batch as Lambda would, but a failed message is visible again at once. Returns the batch's size. */
export async function deliver({ queueUrl: QueueUrl, batchSize }, instance): Promise<number> {
  const messages = await receive(QueueUrl, batchSize);
  const response = messages.length > 0 ? await instance.invoke(messages) : undefined;
  for (const message of messages) {
    const address = { QueueUrl, ReceiptHandle: message.ReceiptHandle };
    if (hasFailed(response, message))
      await sqs.send(new ChangeMessageVisibilityCommand({ ...address, VisibilityTimeout: 0 }));
    else await sqs.send(new DeleteMessageCommand(address));
  }
  return messages.length;
}
