// The tasks of the thread pool. Each takes one argument, and both that and its result are plain data.
import * as engine from '@boardwright/engine';
import type { MessagePort } from 'node:worker_threads';
import type { Block, Design, Executor, Flags, Result, Simulation, Tally, Tuning } from '@boardwright/engine';

type Upload = { bytes: Uint8Array; key: string; flags?: Flags };
type Batch = { runId: number; simulation: Simulation; blocks: Block[] };
export type Search = { design: Design; locked: number[]; maxChanges?: number };

/** About two seconds of one core. */
const LONG_RUN_ROLLS = 1e9;

export function analyze({ bytes, ...options }: Upload): Result {
  return engine.analyze(bytes, options);
}

/** Gives undefined for a long run, which deserves all the threads and a progress bar. */
export function analyzeUnlessLong({ bytes, ...options }: Upload): Promise<Result | undefined> {
  const tooLong = new Error();
  const refuseLongRun: Executor = async ({ rolls }) => rolls > LONG_RUN_ROLLS && Promise.reject(tooLong);
  return engine
    .analyzeWithExecutor(bytes, options, refuseLongRun)
    .catch((error: unknown) => (error === tooLong ? undefined : Promise.reject(error)));
}

let current: { runId: number; play(blocks: Block[]): Tally } | undefined;

export function playBlocks({ runId, simulation, blocks }: Batch): Tally {
  // Compiling a large board takes longer than a batch, so it is done once in a run.
  if (current?.runId !== runId) current = { runId, play: engine.blockPlayer(simulation) };
  return current.play(blocks);
}

export const attemptBoard = engine.attemptBoard;

export function tune({ design, progress, ...limits }: Search & { progress: MessagePort }): Tuning {
  return engine.tune(design, { ...limits, onProgress: (share) => progress.postMessage(share) });
}
