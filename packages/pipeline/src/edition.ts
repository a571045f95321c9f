import { ENGINE_VERSION, failedResult, oversizeResult, type Result } from '@boardwright/engine';
import { digest } from './digest.ts';
import type { Pipeline } from './pipeline.ts';
import type { Stored } from './store/store.ts';

/** A result, and the stamp that everything published from it carries. */
export interface Edition {
  result: Result;
  stamp: string;
  /** Why the analysis failed, if `result` is an earlier one that was kept instead of the failure. */
  keptDespite?: string;
}

/** Changes whenever the result or the page of an upload could. */
export function fingerprintOf({ renderer }: Pipeline, upload: Stored): string {
  const content = upload.bytes ? digest(upload.bytes) : `unread:${upload.size}`;
  return digest(`${content} ${ENGINE_VERSION} ${renderer.version}`);
}

/** A failure never replaces `earlier`, the published result, if that is a sound one of the same bytes. */
export async function makeEdition(
  pipeline: Pipeline,
  key: string,
  upload: Stored,
  earlier?: Partial<Result>,
): Promise<Edition> {
  const stamp = fingerprintOf(pipeline, upload);
  if (!upload.bytes) return { result: oversizeResult(key, upload.size), stamp };
  try {
    return { result: await pipeline.analyze(upload.bytes, { key }), stamp };
  } catch (error) {
    const reason = error instanceof Error ? error.message : String(error);
    // Not the fingerprint itself, so that the next run tries again. Each submission stamps its upload, and so can
    // tell its own failure from the one before.
    const retry = digest(`${stamp} failed ${upload.stamp ?? ''}`);
    const sha256 = digest(upload.bytes);
    return earlier?.source?.sha256 === sha256 && earlier.status !== 'failed'
      ? { result: earlier as Result, stamp: retry, keptDespite: reason }
      : { result: failedResult({ key, sha256 }, reason), stamp: retry };
  }
}
