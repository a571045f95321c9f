import type { Diagnostics } from './diagnostics.ts';
import { formatInteger } from './prose.ts';

/** The size and seed of a sample, for any kind of game. */
export const SAMPLE_LIMITS = {
  games: { min: 1, max: 1e12 },
  seed: { min: 0, max: Number.MAX_SAFE_INTEGER },
} as const;
export const SAMPLE_DEFAULTS = { games: 1000, seed: 1 } as const;

export const MIB = 1024 * 1024;

/** The limit for any file but a Life pattern. */
export const MAX_FILE_BYTES = MIB;
export const MAX_PATTERN_BYTES = 16 * MIB;

export const PATTERN_EXTENSION = /\.(rle|cells|life?|mc)(\.gz)?$/i;

/**
 * How much of a file to read. A caller refuses a larger one unread, with `oversizeResult`, and so has only the name
 * to go by. Standard input has none, and may be a pattern.
 */
export function maxFileBytes(key: string): number {
  return key === 'stdin' || PATTERN_EXTENSION.test(key) ? MAX_PATTERN_BYTES : MAX_FILE_BYTES;
}

/** `size` is unknown for a stream that was only read as far as the limit. */
export function reportOversize(size: number | undefined, diagnostics: Diagnostics): undefined {
  const found = size === undefined ? 'is too large' : `has ${formatInteger(size)} bytes`;
  const limits = `${MAX_FILE_BYTES / MIB} MiB, or ${MAX_PATTERN_BYTES / MIB} MiB for a Life pattern named .rle, .mc, .cells or .lif`;
  const message = `the file ${found}: the limit is ${limits}; check that this is the right file`;
  return diagnostics.error('file-too-large', message);
}
