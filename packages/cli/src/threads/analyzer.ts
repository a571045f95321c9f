import {
  analyzeWithExecutor,
  oversizeResult,
  type Executor,
  type Flags,
  type Result,
} from '@boardwright/engine';
import { InvalidArgumentError, Option } from 'commander';
import type { Input } from '../inputs.ts';
import type { Terminal } from '../terminal.ts';

export interface ThreadOptions {
  threads?: number;
}

export type Analyzer = (input: Input) => Promise<Result>;

const MOST_THREADS = 256;

/** Fewer rolls than this are played in about the time that a thread takes to start. */
const ROLLS_WORTH_A_THREAD = 2.5e7;

export function threadsOption(): Option {
  return new Option('--threads <count>', "how many threads may play a board's games (default: one a core)")
    .helpGroup('Analysis:')
    .argParser((text) => {
      if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= MOST_THREADS) return Number(text);
      throw new InvalidArgumentError(`Give a whole number from 1 to ${MOST_THREADS}.`);
    });
}

/** Analyses a file, on other threads if it asks for enough games. */
export function analyzerOf(flags: Flags, { threads }: ThreadOptions, terminal: Terminal): Analyzer {
  const share: Executor = async (job) => {
    const worthwhile = Math.floor(job.rolls / ROLLS_WORTH_A_THREAD);
    if (worthwhile < 2) return false;
    const [{ availableParallelism }, { playLongRun }] = await Promise.all([
      import('node:os'),
      import('./long-run.ts'),
    ]);
    await playLongRun(job, Math.min(worthwhile, threads ?? availableParallelism()), terminal);
    return true;
  };
  return async ({ key, bytes }) =>
    bytes ? analyzeWithExecutor(bytes, { key, flags }, share) : oversizeResult(key);
}
