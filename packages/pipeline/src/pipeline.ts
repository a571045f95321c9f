import type { Result } from '@boardwright/engine';
import type { Renderer } from '@boardwright/site/contract';
import type { Store } from './store/store.ts';

export type Analyze = (bytes: Uint8Array, options: { key: string }) => Result | Promise<Result>;

/** The dependencies of writing pages. */
export interface Publisher {
  site: Store;
  renderer: Renderer;
}

/** The dependencies of turning uploads into pages. */
export interface Pipeline extends Publisher {
  uploads: Store;
  analyze: Analyze;
  /** How many calls of `analyze` can run at once, if it has threads. */
  parallelAnalyses?: number;
  /** True of a folder. Even a key that looks new is then checked for a history that has lost its index. */
  isListingFree?: boolean;
  /** Called when a key's history index was lost or damaged, with the number of entries recovered. */
  onHistoryRebuilt?(key: string, recovered: number): void;
}

/** Enough requests at once to hide S3's latency, and well under the SDK's 50 sockets. */
export const CONCURRENCY = 16;
