import source from './worker.ts?source';
import type { Reply, Tasks } from './worker.ts';

/** The worker could not do a task. */
export class SimulationError extends Error {}

/** Thrown to a task whose worker was ended. */
export class Abandoned extends Error {}

// A page on disk may load no worker from a file, and a standalone report has no other file.
const address = URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
const NO_WORKER = 'the browser could not run the simulation; reload the page to try again';

/** The page's end of the worker. It takes one task at a time. */
export class Simulation {
  #worker?: Worker;
  #hasFailed = false;
  #pending?: { name: keyof Tasks; reject: (error: Error) => void };

  ask<Name extends keyof Tasks>(
    name: Name,
    ...values: Parameters<Tasks[Name]>
  ): Promise<ReturnType<Tasks[Name]>> {
    if (this.#hasFailed) return Promise.reject(new SimulationError(NO_WORKER));
    const worker = (this.#worker ??= new Worker(address));
    return new Promise((resolve, reject) => {
      this.#pending = { name, reject };
      worker.onmessage = ({ data }: MessageEvent<Reply>) => {
        this.#pending = undefined;
        if ('failure' in data) reject(new SimulationError(data.failure));
        else resolve(data.answer as ReturnType<Tasks[Name]>);
      };
      worker.onerror = () => {
        this.#hasFailed = true;
        reject(new SimulationError(NO_WORKER));
      };
      worker.postMessage([name, ...values]);
    });
  }

  /** Ends an advance that is under way, and the run with it, so the next task must be `load`. */
  abandonAdvance(): void {
    if (!this.#worker || this.#pending?.name !== 'advanceTowards') return;
    this.#worker.onmessage = null;
    this.#worker.terminate();
    this.#pending.reject(new Abandoned());
    this.#worker = this.#pending = undefined;
  }
}
