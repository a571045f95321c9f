// How a rerun tells whoever follows it what it has done: each step leaves one page in a bucket.
import pMap from 'p-map';
import { CONCURRENCY } from './pipeline.ts';
import { formatJson, parseJson } from './store/json.ts';
import type { Store } from './store/store.ts';

/** What became of one key. */
export interface Note {
  key: string;
  outcome: 'published' | 'unchanged' | 'invalid' | 'failed' | 'withdrawn' | 'purged';
  reason?: string;
}

export interface JournalPage {
  notes: Note[];
  /** On the sweep's page alone: how many uploads the run is to go over. */
  uploads?: number;
}

export function failureNote(key: string, error: unknown): Note {
  return { key, outcome: 'failed', reason: error instanceof Error ? error.message : String(error) };
}

export class Journal {
  readonly #store: Store;
  readonly #folder: string;
  readonly #read = new Set<string>();

  constructor(store: Store, run: string) {
    this.#store = store;
    this.#folder = `${run}/`;
  }

  /** A step that is repeated gives the same name, and so replaces its page. */
  write(name: string, page: JournalPage): Promise<void> {
    return this.#store.put(`${this.#folder}${name}.json`, formatJson(page));
  }

  /** The pages that no earlier call returned. */
  async news(): Promise<JournalPage[]> {
    const keys = (await this.#store.list(this.#folder)).filter((key) => !this.#read.has(key));
    const stored = await pMap(keys, (key) => this.#store.get(key), { concurrency: CONCURRENCY });
    for (const key of keys) this.#read.add(key);
    return stored.map((page) => ({ notes: [], ...parseJson<JournalPage>(page) }));
  }
}
