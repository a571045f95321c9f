// The stack's two queues, each with its trigger, its function and its dead letters. Nothing here receives a message.
import {
  GetFunctionConcurrencyCommand,
  LambdaClient,
  ListEventSourceMappingsCommand,
} from '@aws-sdk/client-lambda';
import { GetQueueAttributesCommand, SQSClient, type QueueAttributeName } from '@aws-sdk/client-sqs';
import { pluralize } from '@boardwright/engine';
import { clientConfig, serviceError } from '../aws.ts';
import { ask, ifAnswered, ignore, ok, poll, type Finding, type Wait } from './checks.ts';
import type { Stack } from './stack.ts';

type Role = 'Analysis' | 'Catalog';
type Part = 'Queue' | 'DeadLetters' | 'Function' | 'Log';

/** SQS's counts are approximate, and may lag by a minute. */
interface Counts {
  waiting: number;
  inFlight: number;
}

const UNTESTED = "A preview never reaches the index, so the catalog's function was not run";

export class Worker {
  readonly #stack: Stack;
  readonly #role: Role;
  readonly #sqs: SQSClient;
  readonly #lambda: LambdaClient;

  constructor(stack: Stack, role: Role) {
    this.#stack = stack;
    this.#role = role;
    this.#sqs = new SQSClient({ ...clientConfig(stack.region), useQueueUrlAsEndpoint: false });
    this.#lambda = new LambdaClient(clientConfig(stack.region));
  }

  async findQueueArn(part: Part = 'Queue'): Promise<string> {
    const url = await this.#find(part);
    return this.#stack.formatArn('sqs', url.slice(url.lastIndexOf('/') + 1));
  }

  /** Whether Lambda is set to feed the queue to the function. */
  async checkTrigger(): Promise<Finding> {
    const [FunctionName, EventSourceArn] = [await this.#find('Function'), await this.findQueueArn()];
    const subject = `the ${this.#role.toLowerCase()} function`;
    const broken = (seen: string, cure: string, ...commands: string[]): Finding => {
      const cause = 'It was changed outside CloudFormation, which a deploy does not undo.';
      return { status: 'broken', seen, cause, cure, commands };
    };
    const lambdaCommand = (line: string): string => this.#stack.awsCommand(`lambda ${line}`);

    const request = this.#lambda.send(new ListEventSourceMappingsCommand({ EventSourceArn }));
    const listed = await ask("list the queue's triggers", 'lambda:ListEventSourceMappings', request);
    const trigger = listed.EventSourceMappings?.find(
      (each) => each.FunctionArn?.split(':')[6] === FunctionName,
    );
    if (!trigger) {
      const seen = `no trigger joins ${EventSourceArn} to ${subject}, ${FunctionName}`;
      return broken(seen, 'See what the trigger was, and make it again:', ...this.#stack.driftCommands());
    }
    if (trigger.State?.startsWith('Disabl')) {
      const enable = lambdaCommand(`update-event-source-mapping --uuid ${trigger.UUID} --enabled`);
      return broken(`the trigger of ${subject} is ${trigger.State}`, 'Enable it:', enable);
    }

    const limit = this.#lambda.send(new GetFunctionConcurrencyCommand({ FunctionName }));
    const concurrency = await ifAnswered(ask('read its concurrency', 'lambda:GetFunctionConcurrency', limit));
    if (concurrency?.ReservedConcurrentExecutions === 0) {
      const lift = lambdaCommand(`delete-function-concurrency --function-name ${FunctionName}`);
      return broken(`${subject} cannot run: its reserved concurrency is 0`, 'Lift the limit:', lift);
    }
    return ok(`the trigger of ${subject} is ${trigger.State}`);
  }

  /** Whether earlier messages were given up on. */
  async checkDeadLetters(): Promise<Finding> {
    const { waiting } = await this.count('DeadLetters');
    if (waiting === 0) return ok('none');
    const harm = {
      Analysis: 'Those uploads may have no report.',
      Catalog: 'The index has missed those changes.',
    };
    const redrive = `sqs start-message-move-task --source-arn ${await this.findQueueArn('DeadLetters')}`;
    return {
      status: 'warning',
      seen: `${pluralize(waiting, 'earlier message')} failed every try`,
      cause: `The function kept failing at some time in the last 14 days. ${harm[this.#role]}`,
      cure: 'Read its log, mend the cause, and send them round again:',
      commands: [...(await this.listLogCommands('14d')), this.#stack.awsCommand(redrive)],
    };
  }

  async count(part: Part = 'Queue'): Promise<Counts> {
    const attributes = await this.#readAttributes(part);
    return {
      waiting: Number(attributes.ApproximateNumberOfMessages),
      inFlight: Number(attributes.ApproximateNumberOfMessagesNotVisible),
    };
  }

  /** Whether the queue's policy mentions S3 at all. It is not evaluated. */
  async admitsS3(): Promise<boolean> {
    return Boolean((await this.#readAttributes('Queue')).Policy?.includes('s3.amazonaws.com'));
  }

  /** None if the caller may not learn the log's name. */
  async listLogCommands(since = '15m'): Promise<string[]> {
    const log = await ifAnswered(this.#find('Log'));
    return log ? [this.#stack.awsCommand(`logs tail ${log} --since ${since}`)] : [];
  }

  async #readAttributes(part: Part): Promise<Partial<Record<QueueAttributeName, string>>> {
    const QueueUrl = await this.#find(part);
    const request = this.#sqs.send(new GetQueueAttributesCommand({ QueueUrl, AttributeNames: ['All'] }));
    const answer = await ask(
      'read the queue',
      'sqs:GetQueueAttributes',
      request.catch(ignore('QueueDoesNotExist')),
    );
    // SQS can give this answer to a caller without access, too.
    if (!answer) throw serviceError(`the queue ${QueueUrl} has been deleted, or is hidden from you`);
    return answer.Attributes ?? {};
  }

  async #find(part: Part): Promise<string> {
    const path = `${this.#role}Worker${part}`;
    const name = await this.#stack.findResource(path);
    if (!name) throw serviceError(`the stack lists no resource like ${path}`);
    return name;
  }
}

function describeCounts({ waiting, inFlight }: Counts): string {
  return `${pluralize(waiting, 'message')} waiting and ${inFlight} in flight`;
}

export interface Silence {
  /** What did not happen. */
  seen: string;
  /** How many events the test board has caused. */
  events: number;
  /** How many dead letters there were before those, if that is known. */
  earlierDeadLetters?: number;
}

/** Tells from the analysis queue where an event got to, when nothing has come of it. */
export async function explainSilence(analysis: Worker, stack: Stack, silence: Silence): Promise<Finding> {
  const commands = await analysis.listLogCommands();
  const counts = await analysis.count().catch((error: Error) => error);
  if (counts instanceof Error) {
    return {
      status: 'broken',
      seen: silence.seen,
      cause: `The notification, the queue or the function, or a long queue. Which is unknown, since ${counts.message}.`,
      cure: "Run doctor as the role that deployed the stack, or read the analysis function's log.",
      commands,
    };
  }
  const seen = `${silence.seen}; the queue has ${describeCounts(counts)}`;
  const dead = (await ifAnswered(analysis.count('DeadLetters')))?.waiting ?? 0;
  const newlyDead = dead - (silence.earlierDeadLetters ?? dead);
  if (counts.inFlight > 0 && counts.waiting > silence.events) {
    const cause = 'Other uploads are ahead of the test board, and the function is taking them.';
    const cure =
      'Run doctor when the queue is shorter, or raise --timeout. If it never shortens, read the log.';
    return { status: 'stopped', link: 'Queue', seen, cause, cure, commands };
  }
  if (counts.inFlight > 0 || newlyDead > 0) {
    return {
      status: 'broken',
      link: 'Function',
      seen: newlyDead > 0 ? `${seen}, and ${pluralize(newlyDead, 'new dead letter')}` : seen,
      cause:
        'The function is given the event, and does not finish: it crashes, is denied a bucket, or is throttled.',
      cure: "Its log has the error. If the log is empty, look at its Throttles, and at the account's concurrency:",
      commands: [...commands, stack.awsCommand('lambda get-account-settings')],
    };
  }
  if (counts.waiting > 0) {
    return {
      status: 'broken',
      link: 'Trigger',
      seen,
      cause:
        "Nothing reads the queue: the trigger is off or has only just been made, or the function's role has lost its access to the queue.",
      cure: 'If the deploy has just ended, try again in a minute. Otherwise, see what was changed:',
      commands: stack.driftCommands(),
    };
  }
  if ((await ifAnswered(analysis.admitsS3())) === false) {
    const cause = "The queue's policy does not let S3 send to it, so the bucket's events are dropped.";
    const cure = "Give the queue the policy that the stack's template has for it:";
    const template = stack.awsCommand(`cloudformation get-template --stack-name ${stack.name}`);
    return { status: 'broken', link: 'Queue', seen, cause, cure, commands: [template] };
  }
  return {
    status: 'broken',
    link: 'Notification',
    seen,
    cause:
      "S3's event has not reached the queue. A new notification can take about five minutes to start working.",
    cure: 'Try again in five minutes. If the log names the test board, the event did arrive, and the log says what became of it.',
    commands,
  };
}

/** All that can be learnt of the catalog without changing the index. */
export async function checkCatalog(catalog: Worker, wait: Wait): Promise<Finding> {
  const trigger = await ifAnswered(catalog.checkTrigger());
  if (trigger?.status === 'broken') return { ...trigger, isPassable: true };

  let counts: Counts = { waiting: 0, inFlight: 0 };
  const progress = await poll(wait, async () => {
    const before = counts.waiting + counts.inFlight;
    counts = await catalog.count();
    const now = counts.waiting + counts.inFlight;
    return now === 0 ? 'empty' : now < before && 'moving';
  });
  if (!progress) {
    return {
      status: 'broken',
      seen: `its queue has ${describeCounts(counts)}, and got no shorter in ${wait.seconds} s`,
      cause:
        'Unless uploads are pouring in, its function is failing. The queue is in order, so one message holds up the rest. Reports are unharmed, but the index is behind.',
      cure: "Read the catalog function's log, and mend the cause.",
      commands: await catalog.listLogCommands('1h'),
      isPassable: true,
    };
  }
  const deadLetters = await catalog.checkDeadLetters();
  return deadLetters.status === 'ok' ? ok(`its queue is ${progress}. ${UNTESTED}`) : deadLetters;
}
