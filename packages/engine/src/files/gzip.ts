import { Inflate } from 'pako';
import type { Diagnostics } from '../core/diagnostics.ts';
import { MAX_PATTERN_BYTES, MIB } from '../core/limits.ts';

export const isGzip = (bytes: Uint8Array): boolean => bytes[0] === 0x1f && bytes[1] === 0x8b;

/** Stops at the limit, since a small file can unpack to gigabytes. Browsers have no zlib that can be called in place. */
export function gunzip(bytes: Uint8Array, diagnostics: Diagnostics): Uint8Array | undefined {
  const inflate = new Inflate();
  const tooLarge = new RangeError();
  let size = 0;
  inflate.onData = (chunk) => {
    if ((size += chunk.length) > MAX_PATTERN_BYTES) throw tooLarge;
    inflate.chunks.push(chunk);
  };
  try {
    if (inflate.push(bytes, true)) return inflate.result;
  } catch (error) {
    if (error !== tooLarge) throw error;
    const message = `unpacked, this file is past the limit of ${MAX_PATTERN_BYTES / MIB} MiB; check that this is the right file`;
    return diagnostics.error('file-too-large', message);
  }
  return diagnostics.error(
    'not-text',
    'this is an archive that is damaged or cut short; copy all of it again',
  );
}
