import { readBoardFile, type BoardFile } from './board/files/read/read.ts';
import { rewriteBoardFile, type Rewritten } from './board/files/write/rewrite.ts';
import type { Board } from './board/model/board.ts';
import type { Executor } from './board/simulate/executor.ts';
import { Diagnostics } from './core/diagnostics.ts';
import type { Analyzed, GameKind } from './core/kind.ts';
import { maxFileBytes } from './core/limits.ts';
import { buildResult, oversizeResult, sha256 } from './core/result.ts';
import { readFlags, type Flags } from './flags.ts';
import { recognise } from './recognise.ts';
import type { Diagnostic, Result } from './schema.ts';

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
  return resultFor(
    bytes,
    key,
    file?.kind,
    file?.kind.analyze(file.source, flagValues, diagnostics),
    diagnostics,
  );
}

/** Gives the very result that `analyze` gives, but offers a board's games to `share`, which may have threads. */
export async function analyzeWithExecutor(
  bytes: Uint8Array,
  { key, flags }: AnalyzeOptions,
  share: Executor,
): Promise<Result> {
  const flagValues = readFlags(flags);
  if (bytes.length > maxFileBytes(key)) return oversizeResult(key, bytes.length);
  const diagnostics = new Diagnostics();
  const file = recognise(bytes, diagnostics);
  const analyzed = await (file?.kind.analyzeWithExecutor?.(file.source, flagValues, diagnostics, share) ??
    file?.kind.analyze(file.source, flagValues, diagnostics));
  return resultFor(bytes, key, file?.kind, analyzed, diagnostics);
}

function resultFor(
  bytes: Uint8Array,
  key: string,
  kind: GameKind | undefined,
  analyzed: Analyzed | undefined,
  diagnostics: Diagnostics,
): Result {
  const { about = {}, body } = analyzed ?? {};
  const invalid = { kind: kind?.name ?? null, status: 'invalid' as const, targets: [] };
  return buildResult({ key, sha256: sha256(bytes) }, about, body ?? invalid, diagnostics);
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

/** A board's file, edited to hold `board` and to say what `flags` say. The file must be sound under those flags. */
export function rewriteBoard(original: Uint8Array, board: Board, flags?: Flags): Rewritten {
  return rewriteBoardFile(original, board, readFlags(flags));
}
