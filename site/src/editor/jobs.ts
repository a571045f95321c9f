import type { Flags, GeneratedBoard, GenerateOptions, Obstacle, Result, Tuning } from '@boardwright/engine';

export interface Job {
  task: 'analyze' | 'tune' | 'generate';
  /** The text of a board file, so that the engine is given just what the program would be. */
  file: string;
  flags?: Flags;
  /** The squares that tuning leaves alone. */
  locked?: number[];
  options?: Pick<GenerateOptions, 'count' | 'seed' | 'others'>;
}

type Update = { progress: number } | { found: GeneratedBoard };
type Ending = { result: Result } | { tuning: Tuning } | { obstacles: Obstacle[] } | { failure: string };
export type Message = Update | Ending;

const isUpdate = (message: Message): message is Update => 'progress' in message || 'found' in message;

function startWorker(url: string, receive: (message: Message) => void): Worker {
  const worker = new Worker(url);
  worker.onmessage = ({ data }: MessageEvent<Message>) => receive(data);
  worker.onerror = (event) => {
    event.preventDefault();
    receive({ failure: event.message || 'the engine could not be loaded; reload the page to try again' });
  };
  return worker;
}

function stop(worker: Worker): void {
  worker.onmessage = worker.onerror = null;
  worker.terminate();
}

/** Runs a job in a worker of its own. Gives a way to cancel it, after which nothing more is received. */
export function runJob(url: string, job: Job, receive: (message: Message) => void): () => void {
  const worker = startWorker(url, (message) => {
    if (!isUpdate(message)) stop(worker);
    receive(message);
  });
  worker.postMessage(job);
  return () => stop(worker);
}

/** An outdated job gets this long to finish. After that, starting a new worker is quicker. */
const RESTART_AFTER_MS = 400;

interface Request {
  job: Job;
  receive: (message: Message) => void;
}

/** A worker that stays warm between short jobs, and answers only the latest. */
export class WarmWorker {
  readonly #url: string;
  #worker?: Worker;
  #running?: Request;
  #waiting?: Request;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(url: string) {
    this.#url = url;
  }

  ask(job: Job, receive: Request['receive']): void {
    this.#waiting = { job, receive };
    if (!this.#running) return this.#next();
    this.#timer ??= setTimeout(() => {
      if (this.#worker) stop(this.#worker);
      this.#worker = undefined;
      this.#next();
    }, RESTART_AFTER_MS);
  }

  #next(): void {
    clearTimeout(this.#timer);
    this.#running = this.#waiting;
    this.#waiting = this.#timer = undefined;
    if (!this.#running) return;
    this.#worker ??= startWorker(this.#url, (message) => {
      if (!this.#waiting) this.#running?.receive(message);
      this.#next();
    });
    this.#worker.postMessage(this.#running.job);
  }
}
