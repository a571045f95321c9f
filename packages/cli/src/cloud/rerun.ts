// Loads the AWS SDK, so the command imports this only once it runs.
import { setTimeout } from 'node:timers/promises';
import { printable } from '@boardwright/engine';
import { CommandError, EXIT, type Terminal } from '../terminal.ts';
import { serviceError } from './errors.ts';
import { startExecution, type Execution } from './rerun-execution.ts';
import { Tally } from './rerun-tally.ts';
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
  const tally = new Tally();
  const fault = await follow(execution, tally, terminal);

  for (const { key, outcome, reason = 'no reason given' } of tally.problems()) {
    terminal.tell(printable(`${key}: ${outcome}: ${reason}`));
    terminal.fail(outcome === 'invalid' ? EXIT.badInput : EXIT.serviceFailed);
  }
  terminal.print(tally.summary());
  if (fault) throw serviceError(`the run stopped early (${printable(fault)}); it is safe to run it again`);
  if (prefix && tally.isEmpty) {
    throw new CommandError(`no key begins with ${printable(prefix)}; check the prefix, whose case matters`);
  }
}

/** Gives the run's fault, if it ends with one. */
async function follow(execution: Execution, tally: Tally, terminal: Terminal): Promise<string | undefined> {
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
      const { pages, running, fault } = await execution.look();
      for (const page of pages) tally.add(page);
      if (!running) return fault;
      if (pages.length > 0) terminal.tell(tally.progress());
      await setTimeout(pause);
    }
  } catch (error) {
    sayItGoesOn();
    throw error;
  } finally {
    process.off('SIGINT', onInterrupt);
  }
}
