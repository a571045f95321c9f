import type { Block, Job, Tally } from '@boardwright/engine';
import { CommandError, EXIT, type Terminal } from '../terminal.ts';
import { ProgressBar } from './progress-bar.ts';
import { Thread } from './thread.ts';

/** Batches grow until they take this long: messages then cost nothing, and threads still finish together. */
const BATCH_MILLISECONDS = 25;

/** Left alone, the heap of short-lived objects grows with the length of the run. */
const RESOURCE_LIMITS = { maxYoungGenerationSizeMb: 3 };

/** Plays a job on other threads, even if only one, so that this thread is free to draw the bar and to hear Ctrl-C. */
export async function playLongRun(job: Job, mostThreads: number, terminal: Terminal): Promise<void> {
  const bar = new ProgressBar(job.simulation.plan.games, terminal.streams.stderr);
  const threads: Thread<Block[], Tally>[] = [];

  async function playFrom(first: Block): Promise<void> {
    const thread = new Thread<Block[], Tally>('block-worker', {
      workerData: job.simulation,
      resourceLimits: RESOURCE_LIMITS,
    });
    threads.push(thread);
    for (let batch = [first], size = 1; batch.length > 0; batch = take(job.blocks, size)) {
      const began = performance.now();
      const tally = await thread.ask(batch);
      if (performance.now() - began < BATCH_MILLISECONDS) size *= 2;
      job.add(tally);
      bar.advance(tally.games);
    }
  }

  try {
    await unlessInterrupted(() => Promise.all(take(job.blocks, mostThreads).map(playFrom)));
  } finally {
    bar.remove();
    await Promise.all(threads.map((thread) => thread.stop()));
  }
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

/** It listens only meanwhile, since a listener would keep Ctrl-C from ending work that is done on this thread. */
function unlessInterrupted(work: () => Promise<unknown>): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const interrupt = (): void =>
      reject(new CommandError('Stopped before all the games were played.', EXIT.interrupted));
    process.once('SIGINT', interrupt);
    work()
      .finally(() => process.off('SIGINT', interrupt))
      .then(resolve, reject);
  });
}
