import { boardKind } from './board/kind.ts';
import { readBoardFile, type BoardFile } from './board/read/read.ts';
import type { Flags } from './board/read/settings.ts';
import { Diagnostics } from './diagnostics.ts';
import { oversizeResult, resultOf } from './envelope.ts';
import { MAX_FILE_BYTES, reportOversize } from './file-size.ts';
import { readFlags } from './flags.ts';
import { declaredKind } from './input/declared-kind.ts';
import { oneOf } from './input/fields.ts';
import { readSource, type Source } from './input/source.ts';
import type { GameKind } from './kind.ts';
import type { Diagnostic, Result } from './schema.ts';
import { sha256 } from './sha256.ts';

/** The first kind that recognises a file takes it. */
const KINDS: readonly GameKind[] = [boardKind];

export interface AnalyzeOptions {
  /** The file's key or path. It gives the default name. */
  key: string;
  flags?: Flags;
}

/** Bytes in, result out. No file makes it throw: a bad one gets an `invalid` result. A bad flag is a `FlagError`. */
export function analyze(bytes: Uint8Array, { key, flags }: AnalyzeOptions): Result {
  const flagValues = readFlags(flags);
  if (bytes.length > MAX_FILE_BYTES) return oversizeResult(key, bytes.length);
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
  const file =
    bytes.length > MAX_FILE_BYTES ? reportOversize(bytes.length, diagnostics) : recognise(bytes, diagnostics);
  const read = file ? readBoardFile(file.source, flagValues, diagnostics) : { about: {} };
  return { ...read, diagnostics: diagnostics.list() };
}

function recognise(
  bytes: Uint8Array,
  diagnostics: Diagnostics,
): { kind: GameKind; source: Source } | undefined {
  const source = readSource(bytes, diagnostics);
  if (!source) return undefined;
  const declared = declaredKind(source);
  const name = declared && oneOf(KINDS.map((each) => each.name)).read(declared, 'kind', diagnostics);
  if (declared && !name) return undefined;
  const kind = KINDS.find((each) => (name ? each.name === name : each.recognises(source)));
  if (kind) return { kind, source };
  const message =
    'this is not a board; start with the squares and players, as in "100 4", or with a header row, as in "square,to", or write a document, as in "squares: 100"';
  return diagnostics.error(
    'unknown-form',
    message,
    source.form === 'lines' ? source.sheet.content[0].line : source.tree.line,
  );
}
