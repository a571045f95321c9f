import {
  analyzeWithExecutor,
  failedResult,
  oversizeResult,
  sha256,
  type Executor,
  type Flags,
  type Result,
} from '@boardwright/engine';
import { pMapIterable } from 'p-map';
import { hasManyFiles, readInputs, type Input, type ReadSettings } from '../inputs.ts';
import type { Terminal } from '../terminal.ts';
import type { WithoutResult } from '../verdicts/judged.ts';
import { Pool } from './pool.ts';

export interface AnalysisSettings extends ReadSettings {
  flags: Flags;
  threads?: number;
}

/** Fewer rolls than this are played in about the time that a thread takes to start. */
const ROLLS_WORTH_A_THREAD = 2.5e7;
/** Bounds memory, and lets the other threads carry on behind a slow file. */
const FILES_AHEAD_PER_THREAD = 8;

/** Analyses the files that these paths name. Results and notes come in the order of the files. */
export async function* analyzeFiles(
  paths: readonly string[],
  settings: AnalysisSettings,
  terminal: Terminal,
): AsyncGenerator<{ path: string; result: Result } | WithoutResult> {
  const files = readInputs(paths, terminal, settings);
  const batch = { items: files, isMany: await hasManyFiles(paths) };
  const analysed = analyzeInOrder(batch, (file) => ('bytes' in file ? [file] : []), settings, terminal);
  for await (const [file, [result]] of analysed) {
    if ('note' in file) terminal.tell(file.note);
    else yield 'reason' in file ? file : { path: file.path, result };
  }
}

/**
 * Gives each item, in order, with the results of its inputs. Many files are analysed ahead, each on a thread. A lone
 * file, or a long run, is analysed on this thread when its turn comes, and only its games are spread.
 */
export async function* analyzeInOrder<Item>(
  { items, isMany }: { items: Iterable<Item> | AsyncIterable<Item>; isMany: boolean },
  getInputs: (item: Item) => Input[],
  { flags, threads }: AnalysisSettings,
  terminal: Terminal,
): AsyncGenerator<[Item, Result[]]> {
  const pool = new Pool(threads, isMany ? 'analyses' : 'games');
  // A quick analysis of the usual number of games is over sooner than a thread starts.
  const isSpread = isMany && pool.size > 1 && !(flags.quick && flags.games === undefined);

  async function analyzeAhead({ key, bytes }: Input): Promise<Result | undefined> {
    if (!isSpread || !bytes) return undefined;
    return pool
      .run('analyzeUnlessLong', { bytes, key, flags })
      .catch((error: Error) => failedResult({ key, sha256: sha256(bytes) }, error.message));
  }
  const spreadGames: Executor = async (job) => {
    const worthwhile = Math.floor(job.rolls / ROLLS_WORTH_A_THREAD);
    if (worthwhile < 2) return false;
    const { playLongRun } = await import('./long-run.ts');
    await playLongRun(job, pool, Math.min(worthwhile, pool.size), terminal);
    return true;
  };
  const analyzeHere = async ({ key, bytes }: Input): Promise<Result> =>
    bytes ? analyzeWithExecutor(bytes, { key, flags }, spreadGames) : oversizeResult(key);

  const start = async (item: Item) => [item, await Promise.all(getInputs(item).map(analyzeAhead))] as const;
  const concurrency = isSpread ? FILES_AHEAD_PER_THREAD * pool.size : 1;
  try {
    for await (const [item, ahead] of pMapIterable(items, start, { concurrency })) {
      const results = [];
      for (const [index, input] of getInputs(item).entries())
        results.push(ahead[index] ?? (await analyzeHere(input)));
      yield [item, results];
    }
  } finally {
    await pool.close();
  }
}
