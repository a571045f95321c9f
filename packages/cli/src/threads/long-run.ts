// Work that shows a progress bar. It runs on other threads, so that this one is free to draw and to handle Ctrl-C.
import { MessageChannel } from 'node:worker_threads';
import { BoardCollection, formatInteger } from '@boardwright/engine';
import type { Block, Design, GenerateOptions, Generation, Job, Tuning } from '@boardwright/engine';
import cliProgress from 'cli-progress';
import { pMapIterable } from 'p-map';
import { CommandError, EXIT, type Terminal } from '../terminal.ts';
import { Pool } from './pool.ts';
import type { Search } from './worker.ts';

/** Batches grow until they take this long: messages then cost nothing, and threads still finish together. */
const BATCH_MILLISECONDS = 25;
/** A run that is over sooner shows no bar, which would only flicker. */
const QUIET_MILLISECONDS = 500;
/** The cursor stays shown and lines are cut to fit, so however the program ends, the terminal is as it was. */
const BAR_OPTIONS = { barsize: 24, fps: 5, linewrap: true, clearOnComplete: true };

/** Lets the other threads carry on behind a slow attempt. */
const ATTEMPTS_AHEAD_PER_THREAD = 3;

const SEARCH_WORDS = { work: 'the search', stopped: 'Stopped; nothing was written.' };

let runCount = 0;

export async function playLongRun(job: Job, pool: Pool, threads: number, terminal: Terminal): Promise<void> {
  const { simulation } = job;
  const { games } = simulation.plan;
  const runId = runCount++;
  let played = 0;

  const words = {
    work: `${formatInteger(games)} games`,
    stopped: 'Stopped before all the games were played.',
  };
  await runWithProgress(words, terminal, (showProgress) => {
    async function playFrom(first: Block): Promise<void> {
      for (let blocks = [first], size = 1; blocks.length > 0; blocks = take(job.blocks, size)) {
        const began = performance.now();
        const tally = await pool.run('playBlocks', { runId, simulation, blocks });
        if (performance.now() - began < BATCH_MILLISECONDS) size *= 2;
        job.add(tally);
        showProgress((played += tally.games) / games);
      }
    }
    return Promise.all(take(job.blocks, threads).map(playFrom));
  });
}

function take(blocks: Job['blocks'], most: number): Block[] {
  const taken: Block[] = [];
  while (taken.length < most) {
    const next = blocks.next();
    if (next.done) break;
    taken.push(next.value);
  }
  return taken;
}

export function runSearch(search: Search, terminal: Terminal): Promise<Tuning> {
  const pool = new Pool(1);
  const { port1, port2: progress } = new MessageChannel();
  return runWithProgress(SEARCH_WORDS, terminal, (showProgress) => {
    port1.on('message', showProgress).unref();
    return pool.run('tune', { ...search, progress }, [progress]);
  }).finally(() => pool.close());
}

export function runGeneration(
  design: Design,
  { threads, ...options }: GenerateOptions & { threads?: number },
  terminal: Terminal,
): Promise<Generation> {
  const pool = new Pool(threads);
  return runWithProgress(SEARCH_WORDS, terminal, async (onProgress) => {
    const collection = new BoardCollection(design, { ...options, onProgress });
    const limits = { concurrency: pool.size, backpressure: ATTEMPTS_AHEAD_PER_THREAD * pool.size };
    const outcomes = pMapIterable(
      collection.planAttempts(),
      (plan) => pool.run('attemptBoard', plan),
      limits,
    );
    for await (const outcome of outcomes) {
      collection.add(outcome);
      if (collection.isDone) break;
    }
    return collection.finish();
  }).finally(() => pool.close());
}

/** Rejects on Ctrl-C. `run` reports the share that is done, from 0 to 1. A pipe or a file gets no bar. */
function runWithProgress<Value>(
  words: { work: string; stopped: string },
  { streams: { stderr: stream } }: Terminal,
  run: (showProgress: (share: number) => void) => Promise<Value>,
): Promise<Value> {
  const format = `{bar} {percentage}% of ${words.work}, {left} left`;
  const bar = new cliProgress.SingleBar(
    { ...BAR_OPTIONS, stream, format },
    cliProgress.Presets.shades_classic,
  );
  const began = performance.now();
  let isShown = stream.isTTY && process.env.TERM !== 'dumb';

  function showProgress(share: number): void {
    const elapsed = performance.now() - began;
    if (!isShown || share <= 0 || elapsed < QUIET_MILLISECONDS) return;
    const left = formatDuration(Math.ceil((elapsed / 1000) * (1 / share - 1)));
    if (bar.isActive) bar.update(share, { left });
    else bar.start(1, share, { left });
  }

  let interrupt: () => void;
  return new Promise<Value>((resolve, reject) => {
    interrupt = () => reject(new CommandError(words.stopped, EXIT.interrupted));
    process.once('SIGINT', interrupt);
    run(showProgress).then(resolve, reject);
  }).finally(() => {
    // A listener would keep Ctrl-C from ending work that is done on this thread.
    process.off('SIGINT', interrupt);
    isShown = false;
    bar.stop();
  });
}

function formatDuration(seconds: number): string {
  if (seconds < 60) return `${seconds} s`;
  const minutes = Math.floor(seconds / 60);
  return minutes < 60
    ? `${minutes} min ${seconds % 60} s`
    : `${formatInteger(Math.floor(minutes / 60))} h ${minutes % 60} min`;
}
