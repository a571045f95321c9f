import { availableParallelism } from 'node:os';
import { extname } from 'node:path';
import type { MessagePort } from 'node:worker_threads';
import type { Tinypool } from 'tinypool';
import { CommandError, EXIT } from '../terminal.ts';
import type * as worker from './worker.ts';

type Tasks = typeof worker;

/**
 * The heap of short-lived objects, in megabytes. Left alone it grows with the length of a run of games, which needs next
 * to none. A whole analysis makes many objects, and takes a third longer in so small a heap.
 */
const YOUNG_HEAP = { games: 3, analyses: 48 };

/** Runs the tasks of worker.ts. Nothing is loaded before the first task, and an idle pool keeps no process alive. */
export class Pool {
  readonly size: number;
  readonly #work: keyof typeof YOUNG_HEAP;
  #tinypool: Promise<Tinypool> | undefined;
  #isClosed = false;

  constructor(size = availableParallelism(), work: keyof typeof YOUNG_HEAP = 'analyses') {
    this.size = size;
    this.#work = work;
  }

  /** A thread that dies fails only its own task. */
  async run<Name extends keyof Tasks>(
    name: Name,
    task: Parameters<Tasks[Name]>[0],
    transferList: MessagePort[] = [],
  ): Promise<Awaited<ReturnType<Tasks[Name]>>> {
    const tinypool = await (this.#tinypool ??= this.#start());
    // A closed Tinypool would start new threads.
    if (this.#isClosed) throw new Error('the pool is closed');
    return tinypool.run(task, { name, transferList }).catch((error: Error) => {
      throw new CommandError(`a thread failed: ${error.message}`, EXIT.serviceFailed);
    });
  }

  /** Ends the threads, even in the middle of a task. */
  async close(): Promise<void> {
    this.#isClosed = true;
    await (await this.#tinypool)?.destroy();
  }

  async #start(): Promise<Tinypool> {
    const { Tinypool } = await import('tinypool');
    const tinypool = new Tinypool({
      // worker.ts in the source, and worker.js in the bundle.
      filename: new URL(`worker${extname(import.meta.url)}`, import.meta.url).href,
      minThreads: 1,
      maxThreads: this.size,
      idleTimeout: 60_000,
      resourceLimits: { maxYoungGenerationSizeMb: YOUNG_HEAP[this.#work] },
    });
    // A thread that cannot start has no task to fail, and the queue would wait for it for ever.
    return tinypool.on('error', () => tinypool.cancelPendingTasks());
  }
}
