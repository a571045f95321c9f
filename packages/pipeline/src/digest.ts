import { createHash } from 'node:crypto';

/** SHA-256 in hex. Node's own is many times faster than the engine's, which must also run in a browser. */
export function digest(data: Uint8Array | string): string {
  return createHash('sha256').update(data).digest('hex');
}
