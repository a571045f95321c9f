import { formatInteger, type Block, type Job, type Tally } from '@boardwright/engine';
import type { Terminal } from '../terminal.ts';
import { unlessInterrupted } from './interruption.ts';
import { ProgressBar } from './progress-bar.ts';
import { Thread } from './thread.ts';

/** Batches grow until they take this long: messages then cost nothing, and threads still finish together. */
const BATCH_MILLISECONDS = 25;

/** Left alone, the heap of short-lived objects grows with the length of the run. */
const RESOURCE_LIMITS = { maxYoungGenerationSizeMb: 3 };

/** Plays a job on other threads, even if only one, so that this thread is free to draw the bar and to hear Ctrl-C. */
export async function playLongRun(job: Job, mostThreads: number, terminal: Terminal): Promise<void> {
  const { games } = job.simulation.plan;
  const bar = new ProgressBar(games, `${formatInteger(games)} games`, terminal.streams.stderr);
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
    await unlessInterrupted('Stopped before all the games were played.', () =>
      Promise.all(take(job.blocks, mostThreads).map(playFrom)),
    );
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
