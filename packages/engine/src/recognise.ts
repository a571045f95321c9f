import type { Diagnostics } from './core/diagnostics.ts';
import type { GameKind } from './core/kind.ts';
import { MAX_FILE_BYTES, MAX_PATTERN_BYTES, reportOversize } from './core/limits.ts';
import { decode } from './files/decode.ts';
import { oneOf } from './files/fields.ts';
import { CODE_FENCE, declaredKind, parseSource, type Source } from './files/source.ts';
import { KINDS } from './kinds.ts';
import { linesOf, patternFormOf } from './life/read/form.ts';
import { describeUnknown, reportOtherFormat } from './unknown-file.ts';

/** Which kind of game a file holds. Gives undefined after reporting that it holds none. */
export function recognise(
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
  if (source.form !== 'lines')
    return diagnostics.error('unknown-form', describeUnknown(source), source.tree.line);
  const { fault, sheet } = source;
  if (fault) return diagnostics.error('syntax', fault.message, fault.line);
  return diagnostics.error('unknown-form', describeUnknown(source), sheet.content[0].line);
}

function readSource(bytes: Uint8Array, diagnostics: Diagnostics): Source | undefined {
  if (bytes.length > MAX_PATTERN_BYTES) return reportOversize(bytes.length, diagnostics);
  const text = decode(bytes, diagnostics)?.replace(CODE_FENCE, '');
  if (text === undefined || reportOtherFormat(text, diagnostics)) return undefined;
  if (patternFormOf(text)) {
    diagnostics.lines = { at: (index) => findLine(text, index + 1) };
    return { form: 'pattern', tree: { type: 'scalar', text, line: 1 } };
  }
  if (bytes.length > MAX_FILE_BYTES) return reportOversize(bytes.length, diagnostics);
  return parseSource(text, diagnostics);
}

function findLine(text: string, wanted: number): string | undefined {
  for (const [content, line] of linesOf(text)) if (line === wanted) return content;
  return undefined;
}
