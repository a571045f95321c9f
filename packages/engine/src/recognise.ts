import type { Diagnostics } from './diagnostics.ts';
import { MAX_PATTERN_BYTES, reportOversize } from './file-size.ts';
import { declaredKind } from './input/declared-kind.ts';
import { oneOf } from './input/fields.ts';
import { readSource, type Source } from './input/source.ts';
import type { GameKind } from './kind.ts';
import { KINDS } from './kinds.ts';

/** Which kind of game a file holds. Gives undefined after reporting that it holds none. */
export function recognise(
  bytes: Uint8Array,
  diagnostics: Diagnostics,
): { kind: GameKind; source: Source } | undefined {
  if (bytes.length > MAX_PATTERN_BYTES) return reportOversize(bytes.length, diagnostics);
  const source = readSource(bytes, diagnostics);
  if (!source) return undefined;
  const declared = declaredKind(source);
  const name = declared && oneOf(KINDS.map((each) => each.name)).read(declared, 'kind', diagnostics);
  if (declared && !name) return undefined;
  const kind = KINDS.find((each) => (name ? each.name === name : each.recognises(source)));
  if (kind) return { kind, source };
  const message =
    'this is not a board; start with the squares and players, as in "100 4", or with a header row, as in "square,to", or write a document, as in "squares: 100". For a tournament, put the header "name" above the entrants. For Life, give RLE, or cells as in {{1,1},{2,1}}';
  return diagnostics.error(
    'unknown-form',
    message,
    source.form === 'lines' ? source.sheet.content[0].line : source.tree.line,
  );
}
