import type { Diagnostics } from './diagnostics.ts';
import { grouped } from './prose.ts';

const MIB = 1024 * 1024;

/** The most bytes that are read of any file. A caller refuses a larger one unread, with `oversizeResult`. */
export const MAX_FILE_BYTES = MIB;

/** `size` is unknown for a stream that was only read as far as the limit. */
export function reportOversize(size: number | undefined, diagnostics: Diagnostics): undefined {
  const found = size === undefined ? 'is too large' : `has ${grouped(size)} bytes`;
  const message = `the file ${found}: the limit is ${MAX_FILE_BYTES / MIB} MiB, which holds any board; check that this is the right file`;
  return diagnostics.error('file-too-large', message);
}

export const maxFileBytes: (key: string) => number = () => MAX_FILE_BYTES;
