import { readBoardFile, type BoardFile } from './board/read/read.ts';
import { Diagnostics } from './diagnostics.ts';
import { oversizeResult, resultOf } from './envelope.ts';
import { maxFileBytes } from './file-size.ts';
import { readFlags, type Flags } from './flags.ts';
import { recognise } from './recognise.ts';
import type { Diagnostic, Result } from './schema.ts';
import { sha256 } from './sha256.ts';

export interface AnalyzeOptions {
  /** The file's key or path. It gives the default name. */
  key: string;
  flags?: Flags;
}

/** Bytes in, result out. No file makes it throw: a bad one gets an `invalid` result. A bad flag is a `FlagError`. */
export function analyze(bytes: Uint8Array, { key, flags }: AnalyzeOptions): Result {
  const flagValues = readFlags(flags);
  if (bytes.length > maxFileBytes(key)) return oversizeResult(key, bytes.length);
  const diagnostics = new Diagnostics();
  const file = recognise(bytes, diagnostics);
  const { about = {}, body } = file?.kind.analyze(file.source, flagValues, diagnostics) ?? {};
  const invalid = { kind: file?.kind.name ?? null, status: 'invalid' as const, targets: [] };
  return resultOf({ key, sha256: sha256(bytes) }, about, body ?? invalid, diagnostics);
}

/** Reads a board without playing it. */
export function readBoard(bytes: Uint8Array, flags?: Flags): BoardFile & { diagnostics: Diagnostic[] } {
  const flagValues = readFlags(flags);
  const diagnostics = new Diagnostics();
  const file = recognise(bytes, diagnostics);
  const isBoard = file?.kind.name === 'board';
  if (file && !isBoard)
    diagnostics.error(
      'not-a-board',
      `this is a ${file.kind.name} file, and only a board will do here; analyze takes any kind`,
    );
  const read = isBoard ? readBoardFile(file.source, flagValues, diagnostics) : { about: {} };
  return { ...read, diagnostics: diagnostics.list() };
}
