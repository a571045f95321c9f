import { fork, type ChildProcess } from 'node:child_process';
import { join } from 'node:path';
import type { Message } from '@aws-sdk/client-sqs';
import type { SQSBatchResponse } from 'aws-lambda';

export interface Bundle {
  folder: string;
  handler: string;
  /** The server that the function talks to. */
  endpoint: string;
  environment: Record<string, string>;
}

/** A bundle in a process of its own. As on Lambda, it stays warm, and starts afresh after it has died. */
export class FunctionProcess {
  /** Everything that it has written. */
  log = '';
  readonly #bundle: Bundle;
  #running?: { child: ChildProcess; closed: Promise<undefined> };

  constructor(bundle: Bundle) {
    this.#bundle = bundle;
  }

  /** Gives `undefined` if the process dies. */
  invoke(messages: Message[]): Promise<SQSBatchResponse | undefined> {
    const Records = messages.map((message) => ({
      eventSource: 'aws:sqs',
      messageId: message.MessageId,
      receiptHandle: message.ReceiptHandle,
      body: message.Body,
      attributes: { ApproximateReceiveCount: '1', ...message.Attributes },
      messageAttributes: {},
    }));
    return this.call({ Records });
  }

  /** With any event. */
  call<Answer>(event: object): Promise<Answer | undefined> {
    const { child, closed } = (this.#running ??= this.#start());
    const [module, name] = this.#bundle.handler.split('.');
    const file = join(this.#bundle.folder, `${module}.mjs`);
    // Sending fails only to a process that has died, which `closed` reports.
    child.send({ file, name, event }, () => undefined);
    return Promise.race([closed, new Promise<Answer>((done) => child.once('message', done))]);
  }

  async kill(): Promise<void> {
    this.#running?.child.kill('SIGKILL');
    await this.#running?.closed;
  }

  #start(): { child: ChildProcess; closed: Promise<undefined> } {
    const { folder, endpoint, environment } = this.#bundle;
    const child = fork(join(import.meta.dirname, 'invoke.js'), {
      cwd: folder,
      env: { ...process.env, AWS_ENDPOINT_URL: endpoint, ...environment },
      execArgv: [],
      silent: true,
    });
    for (const stream of [child.stdout, child.stderr]) stream?.on('data', (text) => (this.log += text));
    const closed = new Promise<undefined>((done) =>
      child.on('close', () => done((this.#running = undefined))),
    );
    return { child, closed };
  }
}
