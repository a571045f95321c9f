import { sha256 as digest } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { Diagnostics } from './diagnostics.ts';
import type { About } from './kind.ts';
import { reportOversize } from './limits.ts';
import { truncate } from './prose.ts';
import type { Envelope } from './schema.ts';
import { ENGINE_VERSION, SCHEMA_VERSION } from './version.ts';

/** Adds the fields that every result has. The order of the keys here is their order in the JSON. */
export function buildResult<Body extends { kind: string | null; status: string }>(
  source: Envelope['source'],
  about: About,
  body: Body,
  diagnostics: Diagnostics,
): Omit<Envelope, 'targets'> & Body {
  const { name, description, author } = about;
  const head = {
    schemaVersion: SCHEMA_VERSION,
    engineVersion: ENGINE_VERSION,
    kind: body.kind,
    status: body.status,
    name: name || nameFromKey(source.key),
    ...(description && { description }),
    ...(author && { author }),
    source,
    diagnostics: diagnostics.list(),
  } as const;
  return { ...head, ...body };
}

/** `acorn.rle.gz` has two. */
export const withoutExtension = (file: string): string => file.replace(/(?<=.)\.[^.]*(\.gz)?$/i, '');

/** The name of a game whose file gives none. */
export function nameFromKey(key: string): string {
  const file = key.slice(key.lastIndexOf('/') + 1);
  return truncate(withoutExtension(file), 200).trim() || 'Untitled';
}

type Unanalyzed = Envelope & { kind: null; status: 'invalid' | 'failed' };

/** The result of a file that was refused for its size, unread. */
export function oversizeResult(key: string, size?: number): Unanalyzed {
  const diagnostics = new Diagnostics();
  reportOversize(size, diagnostics);
  return buildResult({ key, sha256: null }, {}, { kind: null, status: 'invalid', targets: [] }, diagnostics);
}

/** The result of a file on which the service gave up. */
export function failedResult(source: Envelope['source'], reason: string): Unanalyzed {
  const diagnostics = new Diagnostics();
  diagnostics.error('analysis-failed', reason);
  return buildResult(source, {}, { kind: null, status: 'failed', targets: [] }, diagnostics);
}

export function sha256(bytes: Uint8Array): string {
  return bytesToHex(digest(bytes));
}
