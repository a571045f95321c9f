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
import { formatInteger, pluralize, printable } from '@boardwright/engine';
import { Journal, type JournalPage, type Note, type Scope } from '@boardwright/pipeline';
import { S3Store } from '@boardwright/pipeline/s3';
import { CommandError, EXIT, type Terminal } from '../terminal.ts';
import { callAws, clientConfig, readStack, serviceError } from './aws.ts';

export interface RerunOptions {
  stack: string;
  region?: string;
  purge?: boolean;
}

const OUTCOMES: Note['outcome'][] = ['published', 'unchanged', 'invalid', 'failed', 'withdrawn', 'purged'];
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
  const { notes, progress, fault } = await follow(execution, terminal);

  const problems = notes.filter(({ outcome }) => outcome === 'invalid' || outcome === 'failed');
  problems.sort((a, b) => (a.key < b.key ? -1 : 1));
  for (const { key, outcome, reason = 'no reason given' } of problems) {
    terminal.tell(printable(`${key}: ${outcome}: ${reason}`));
    terminal.fail(outcome === 'invalid' ? EXIT.badInput : EXIT.serviceFailed);
  }
  const counts = OUTCOMES.flatMap((outcome) => {
    const count = notes.filter((note) => note.outcome === outcome).length;
    return count === 0 ? [] : `${formatInteger(count)} ${outcome}`;
  });
  terminal.print(counts.length === 0 ? progress : `${progress}: ${counts.join(', ')}`);
  if (fault) throw serviceError(`the run stopped early (${printable(fault)}); it is safe to run it again`);
  if (prefix && notes.length === 0) {
    throw new CommandError(`no key begins with ${printable(prefix)}; check the prefix, whose case matters`);
  }
}

/** Adds up the run's journal until the run ends. */
async function follow(
  execution: Execution,
  terminal: Terminal,
): Promise<{ notes: Note[]; progress: string; fault?: string }> {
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
  let sweep: Required<JournalPage> = { notes: [], uploads: 0 };
  // By key, since a batch that died after writing its page is run again.
  const done = new Map<string, Note>();
  try {
    for (let pause = FIRST_PAUSE_MS; ; pause = Math.min(1.5 * pause, LONGEST_PAUSE_MS)) {
      const { pages, running, fault } = await execution.poll();
      for (const { notes, uploads } of pages) {
        if (uploads === undefined) for (const note of notes) done.set(note.key, note);
        else sweep = { notes, uploads };
      }
      const progress = `${formatInteger(done.size)} of ${pluralize(Math.max(done.size, sweep.uploads), 'upload')}`;
      if (!running) return { notes: [...sweep.notes, ...done.values()], progress, fault };
      if (pages.length > 0) terminal.tell(progress);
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
