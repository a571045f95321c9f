// Loads the AWS SDK, so the command imports this only once it runs.
import { randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { S3Client } from '@aws-sdk/client-s3';
import {
  DescribeExecutionCommand,
  ListTagsForResourceCommand,
  SFNClient,
  StartExecutionCommand,
} from '@aws-sdk/client-sfn';
import { formatInteger, printable } from '@boardwright/engine';
import { Journal, type JournalPage, type Note, type Scope } from '@boardwright/pipeline';
import { S3Store } from '@boardwright/pipeline/s3';
import { CommandError, EXIT, type Terminal } from '../terminal.ts';
import { callAws, clientConfig, serviceError } from './aws.ts';
import { readStack } from './stack.ts';

export interface RerunOptions {
  stack: string;
  region?: string;
  purge?: boolean;
}

const FIRST_PAUSE_MS = 100;
const LONGEST_PAUSE_MS = 5_000;

export async function rerun(
  prefix: string,
  { stack, region, purge = false }: RerunOptions,
  terminal: Terminal,
): Promise<void> {
  const { rerunStateMachineArn } = await readStack(stack, region);
  if (!rerunStateMachineArn) {
    throw serviceError(
      `the stack ${printable(stack)} has no RerunStateMachineArn output; deploy this version first`,
    );
  }
  const execution = await startExecution(rerunStateMachineArn, { prefix, purge }, region);
  const totals = new RerunTotals();
  const fault = await follow(execution, totals, terminal);

  for (const { key, outcome, reason = 'no reason given' } of totals.problems()) {
    terminal.tell(printable(`${key}: ${outcome}: ${reason}`));
    terminal.fail(outcome === 'invalid' ? EXIT.badInput : EXIT.serviceFailed);
  }
  terminal.print(totals.summary());
  if (fault) throw serviceError(`the run stopped early (${printable(fault)}); it is safe to run it again`);
  if (prefix && totals.isEmpty) {
    throw new CommandError(`no key begins with ${printable(prefix)}; check the prefix, whose case matters`);
  }
}

/** Gives the run's fault, if it ends with one. */
async function follow(
  execution: Execution,
  totals: RerunTotals,
  terminal: Terminal,
): Promise<string | undefined> {
  const sayItGoesOn = (): void => {
    terminal.tell('No longer following, but the run goes on. To stop it:');
    terminal.tell(`  aws stepfunctions stop-execution --execution-arn ${execution.arn}`);
  };
  const onInterrupt = (): void => {
    sayItGoesOn();
    // With the listener gone, the signal ends the program in the way that a shell expects.
    process.kill(process.pid, 'SIGINT');
  };
  process.once('SIGINT', onInterrupt);
  terminal.tell(`Started ${execution.arn}`);
  try {
    for (let pause = FIRST_PAUSE_MS; ; pause = Math.min(1.5 * pause, LONGEST_PAUSE_MS)) {
      const { pages, running, fault } = await execution.poll();
      for (const page of pages) totals.add(page);
      if (!running) return fault;
      if (pages.length > 0) terminal.tell(totals.progress());
      await setTimeout(pause);
    }
  } catch (error) {
    sayItGoesOn();
    throw error;
  } finally {
    process.off('SIGINT', onInterrupt);
  }
}

const JOURNAL_TAG = 'boardwright:journal';

interface Execution {
  arn: string;
  /** Gives the pages written since the last poll. `fault` says why the run ended before its work was done. */
  poll(): Promise<{ pages: JournalPage[]; running: boolean; fault?: string }>;
}

async function startExecution(stateMachineArn: string, scope: Scope, region?: string): Promise<Execution> {
  // A run can last hours, and a brief network failure should not stop the polling.
  const settings = { ...clientConfig(region), maxAttempts: 8 };
  const sfn = new SFNClient(settings);
  const s3 = new S3Client(settings);

  const { tags } = await callAws(
    'read the state machine',
    sfn.send(new ListTagsForResourceCommand({ resourceArn: stateMachineArn })),
  );
  const bucket = tags?.find(({ key }) => key === JOURNAL_TAG)?.value;
  if (!bucket)
    throw serviceError(
      `the state machine has lost its tag ${JOURNAL_TAG}; set it to the name of the journal bucket`,
    );

  // A request that is sent twice under one name starts one run.
  const name = `${new Date().toISOString().slice(0, 19).replaceAll(':', '-')}-${randomUUID().slice(0, 8)}`;
  const { executionArn = '' } = await callAws(
    'start the run',
    sfn.send(new StartExecutionCommand({ stateMachineArn, name, input: JSON.stringify(scope) })),
  );
  const journal = new Journal(new S3Store(s3, bucket), name);

  return {
    arn: executionArn,
    async poll() {
      const request = sfn.send(new DescribeExecutionCommand({ executionArn }));
      const { status = 'RUNNING', error, cause } = await callAws('follow the run', request);
      // Read second, so that the journal of a run that has ended is whole.
      const pages = await callAws("read the run's journal", journal.readNewPages());
      const running = status === 'RUNNING';
      if (running || status === 'SUCCEEDED') return { pages, running };
      return { pages, running, fault: [status, error, cause?.slice(0, 500)].filter(Boolean).join(': ') };
    },
  };
}

const OUTCOMES: Note['outcome'][] = ['published', 'unchanged', 'invalid', 'failed', 'withdrawn', 'purged'];

/** Adds up a run's journal. */
class RerunTotals {
  #expected = 0;
  #swept: Note[] = [];
  /** By key, since a batch that died after writing its page is run again. */
  readonly #uploads = new Map<string, Note>();

  add({ notes, uploads }: JournalPage): void {
    if (uploads === undefined) for (const note of notes) this.#uploads.set(note.key, note);
    else [this.#expected, this.#swept] = [uploads, notes];
  }

  get isEmpty(): boolean {
    return this.#notes().length === 0;
  }

  problems(): Note[] {
    return this.#notes()
      .filter(({ outcome }) => outcome === 'invalid' || outcome === 'failed')
      .sort((a, b) => (a.key < b.key ? -1 : 1));
  }

  progress(): string {
    const done = this.#uploads.size;
    const total = Math.max(done, this.#expected);
    return `${formatInteger(done)} of ${formatInteger(total)} ${total === 1 ? 'upload' : 'uploads'}`;
  }

  summary(): string {
    const notes = this.#notes();
    const counts = OUTCOMES.flatMap((outcome) => {
      const count = notes.filter((note) => note.outcome === outcome).length;
      return count === 0 ? [] : `${formatInteger(count)} ${outcome}`;
    });
    return counts.length === 0 ? this.progress() : `${this.progress()}: ${counts.join(', ')}`;
  }

  #notes(): Note[] {
    return [...this.#swept, ...this.#uploads.values()];
  }
}
