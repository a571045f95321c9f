import type { Result } from '@boardwright/engine';
import type { Pipeline } from '@boardwright/pipeline';
import { Thread } from './thread.ts';

export interface Upload {
  bytes: Uint8Array;
  key: string;
}

/** Analyses on another thread, so that a slow file holds up no page. */
export function backgroundAnalyze(): Pipeline['analyze'] {
  let thread: Thread<Upload, Result> | undefined;
  let lastTurn: Promise<unknown> = Promise.resolve();
  return (bytes, { key }) => {
    // One file at a time, so that a file which kills the thread takes no other with it.
    const result = lastTurn.then(() => {
      if (!thread || thread.hasFailed) thread = new Thread('analysis-worker');
      return thread.ask({ bytes, key });
    });
    lastTurn = result.catch(() => undefined);
    return result;
  };
}
