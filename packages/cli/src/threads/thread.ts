import { extname } from 'node:path';
import { Worker, type WorkerOptions } from 'node:worker_threads';
import { CommandError, EXIT } from '../terminal.ts';

/** A worker that answers each question with one message, in order. */
export class Thread<Question, Answer> {
  readonly #worker: Worker;
  readonly #waiting: { resolve(answer: Answer): void; reject(error: Error): void }[] = [];
  #failure: Error | undefined;

  /** Workers lie beside this code: as TypeScript in the source, and as entries of their own in the bundle. */
  constructor(name: 'analysis-worker' | 'block-worker' | 'tune-worker', options?: WorkerOptions) {
    this.#worker = new Worker(new URL(name + extname(import.meta.url), import.meta.url), options)
      .on('message', (answer: Answer) => {
        this.#waiting.shift()?.resolve(answer);
        // An idle thread must not keep the program from ending.
        if (this.#waiting.length === 0) this.#worker.unref();
      })
      .on('error', (error: Error) => this.#fail(error.message))
      .on('exit', (code) => this.#fail(`it ended with code ${code}`));
  }

  get hasFailed(): boolean {
    return this.#failure !== undefined;
  }

  ask(question: Question): Promise<Answer> {
    if (this.#failure) return Promise.reject(this.#failure);
    return new Promise((resolve, reject) => {
      this.#worker.postMessage(question);
      this.#waiting.push({ resolve, reject });
      this.#worker.ref();
    });
  }

  /** Ends it even in the middle of an answer. */
  async stop(): Promise<void> {
    await this.#worker.terminate();
  }

  #fail(reason: string): void {
    this.#failure ??= new CommandError(`a thread failed: ${reason}`, EXIT.serviceFailed);
    for (const { reject } of this.#waiting.splice(0)) reject(this.#failure);
  }
}
