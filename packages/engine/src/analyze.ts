import { readBoardFile, type BoardFile } from './board/files/read/read.ts';
import { readBriefText } from './board/files/read/shared-brief.ts';
import { rewriteBoardFile, type Rewritten } from './board/files/write/rewrite.ts';
import { analyzeBoardFile } from './board/kind.ts';
import type { Board } from './board/model/board.ts';
import type { Executor } from './board/simulate/executor.ts';
import { Diagnostics } from './core/diagnostics.ts';
import { FormError, type Analyzed } from './core/kind.ts';
import { maxFileBytes } from './core/limits.ts';
import { formatList } from './core/prose.ts';
import { buildResult, oversizeResult, sha256 } from './core/result.ts';
import type { Diagnostic } from './core/schema.ts';
import type { Target } from './core/targets/target.ts';
import { decode } from './files/decode.ts';
import { CODE_FENCE, parseSource, type Source } from './files/source.ts';
import { KINDS, readFlags, type Flags } from './kinds.ts';
import { recognise } from './recognise.ts';
import type { Kind, OkResult, Result } from './schema.ts';

export interface AnalyzeOptions {
  /** The file's key or path. It gives the default name, and the limit on size. */
  key: string;
  flags?: Flags;
}

/** Bytes in, result out. No file makes it throw: a bad one gets an `invalid` result. A bad flag is a `FlagError`. */
export function analyze(bytes: Uint8Array, { key, flags }: AnalyzeOptions): Result {
  const flagValues = readFlags(flags);
  if (bytes.length > maxFileBytes(key)) return oversizeResult(key, bytes.length);
  const diagnostics = new Diagnostics();
  const file = recognise(bytes, diagnostics);
  const analyzed = file?.kind.analyze(file.source, flagValues, diagnostics);
  return toResult(bytes, key, { kind: file?.kind.name, ...analyzed }, diagnostics);
}

/** Gives the same result as `analyze`, but offers a board's games to `executor`, which may have threads. */
export async function analyzeWithExecutor(
  bytes: Uint8Array,
  { key, flags }: AnalyzeOptions,
  executor: Executor,
): Promise<Result> {
  const flagValues = readFlags(flags);
  if (bytes.length > maxFileBytes(key)) return oversizeResult(key, bytes.length);
  const diagnostics = new Diagnostics();
  const file = recognise(bytes, diagnostics);
  const analyzed =
    file?.kind === KINDS.board
      ? await analyzeBoardFile(file.source, flagValues, diagnostics, executor)
      : file?.kind.analyze(file.source, flagValues, diagnostics);
  return toResult(bytes, key, { kind: file?.kind.name, ...analyzed }, diagnostics);
}

function toResult(
  bytes: Uint8Array,
  key: string,
  { kind, about = {}, body, salvaged }: Partial<Analyzed<OkResult>> & { kind?: Kind },
  diagnostics: Diagnostics,
): Result {
  const invalid = { kind: kind ?? null, status: 'invalid' as const, targets: [], ...salvaged };
  return buildResult({ key, sha256: sha256(bytes) }, about, body ?? invalid, diagnostics);
}

/** A file in another form. There is no text if the file has errors. Throws a `FormError` rather than lose anything. */
export function convert(
  bytes: Uint8Array,
  form: string,
  flags?: Flags,
): { text?: string; diagnostics: Diagnostic[] } {
  const flagValues = readFlags(flags);
  const diagnostics = new Diagnostics();
  const file = recognise(bytes, diagnostics);
  if (file && !file.kind.forms.includes(form)) {
    const advice = `use ${formatList(file.kind.forms, 'or')}`;
    throw new FormError(`the ${form} form cannot hold a ${file.kind.name} file; ${advice}`);
  }
  const text = file?.kind.convert(file.source, form, flagValues, diagnostics);
  return { text, diagnostics: diagnostics.list() };
}

export interface FileIdentity {
  kind: Kind;
  form: Source['form'];
}

/** What a file holds, without checking it further. Undefined if it holds no game. */
export function identifyFile(bytes: Uint8Array): FileIdentity | undefined {
  const file = recognise(bytes, new Diagnostics());
  return file && { kind: file.kind.name, form: file.source.form };
}

/** Reads a board without playing it. */
export function readBoard(bytes: Uint8Array, flags?: Flags): BoardFile & { diagnostics: Diagnostic[] } {
  const flagValues = readFlags(flags);
  const diagnostics = new Diagnostics();
  const file = recognise(bytes, diagnostics);
  const isBoard = file?.kind.name === 'board';
  const message = `this is a ${file?.kind.name} file, and only a board will do here; analyze takes any kind`;
  if (file && !isBoard) diagnostics.error('not-a-board', message);
  const read = isBoard ? readBoardFile(file.source, flagValues, diagnostics) : { about: {} };
  return { ...read, diagnostics: diagnostics.list() };
}

/** What a file holds, such as `board` or `tournament`, without reading it through. Undefined if it is no game. */
export function findKind(bytes: Uint8Array): Kind | undefined {
  return recognise(bytes, new Diagnostics())?.kind.name;
}

/** Checks a shared brief. Its `text`, which is missing if it has errors, is the value of the flag `brief`. */
export function readBrief(bytes: Uint8Array): {
  text?: string;
  targets: Target[];
  diagnostics: Diagnostic[];
} {
  const diagnostics = new Diagnostics();
  const text = decode(bytes, diagnostics);
  const targets = (text !== undefined && readBriefText(text, diagnostics)?.targets) || [];
  return { text: diagnostics.errorCount === 0 ? text : undefined, targets, diagnostics: diagnostics.list() };
}

/** A sound shared brief as a design with a blank track. The brief's targets are the design's own. */
export function readBriefAsDesign(text: string, flags?: Flags): BoardFile & { diagnostics: Diagnostic[] } {
  const diagnostics = new Diagnostics();
  const source = parseSource(text.replace(CODE_FENCE, ''), diagnostics);
  const read = source ? readBoardFile(source, readFlags(flags), diagnostics) : { about: {} };
  return { ...read, diagnostics: diagnostics.list().filter(({ code }) => code !== 'looks-like-brief') };
}

/** A board's file, edited to hold `board` and to say what `flags` say. The file must be sound under those flags. */
export function rewriteBoard(original: Uint8Array, board: Board, flags?: Flags): Rewritten {
  return rewriteBoardFile(original, board, readFlags(flags));
}
