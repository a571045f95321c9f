import {
  DeleteRuleCommand,
  EventBridgeClient,
  PutRuleCommand,
  PutTargetsCommand,
  RemoveTargetsCommand,
} from '@aws-sdk/client-eventbridge';
import { CreateQueueCommand, ReceiveMessageCommand } from '@aws-sdk/client-sqs';
import { onTestFinished } from 'vitest';
import { endpoint, freshName, sqs } from './aws.ts';

/** Adds a rule to the default bus, with a queue as its target. Gives a function that takes the new events' details. */
export async function listen(pattern: object) {
  const events = new EventBridgeClient({ endpoint });
  const name = freshName();
  const { QueueUrl } = await sqs.send(new CreateQueueCommand({ QueueName: name }));
  await events.send(new PutRuleCommand({ Name: name, EventPattern: JSON.stringify(pattern) }));
  const Arn = `arn:aws:sqs:us-east-1:123456789012:${name}`;
  await events.send(new PutTargetsCommand({ Rule: name, Targets: [{ Id: name, Arn }] }));
  onTestFinished(async () => {
    await events.send(new RemoveTargetsCommand({ Rule: name, Ids: [name] }));
    await events.send(new DeleteRuleCommand({ Name: name }));
  });
  return async () => {
    const command = new ReceiveMessageCommand({ QueueUrl, MaxNumberOfMessages: 10, VisibilityTimeout: 3600 });
    const { Messages = [] } = await sqs.send(command);
    return Messages.map(({ Body }) => JSON.parse(String(Body)).detail);
  };
}

/** Listens for the reports of one stack, which its site bucket tells from those of tests that share the server. */
export function listenForReports(siteBucket: string) {
  return listen({
    source: ['boardwright'],
    'detail-type': ['Report Published'],
    detail: { siteBucket: [siteBucket] },
  });
}
