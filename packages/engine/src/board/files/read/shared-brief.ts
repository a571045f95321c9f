// A brief that many boards share.
import type { Diagnostics } from '../../../core/diagnostics.ts';
import { ABOUT_FIELDS } from '../../../files/common-fields.ts';
import { described, wholeNumber, type Field } from '../../../files/fields.ts';
import { section, type Values } from '../../../files/section.ts';
import { CODE_FENCE, parseSource } from '../../../files/source.ts';
import type { Node } from '../../../files/tree.ts';
import { LIMITS } from '../../model/limits.ts';
import { BRIEF_FIELDS } from './brief.ts';
import { DOCUMENT, type Settings } from './settings.ts';

export const BRIEF_DOCUMENT = section({
  ...BRIEF_FIELDS,
  targets: described(
    DOCUMENT.fields.targets,
    "Limits that every board must keep to, besides the board's own.",
  ),
  squares: DOCUMENT.fields.squares,
  columns: described(wholeNumber(LIMITS.columns), 'How many squares lie in a row of a generated board.'),
  rules: DOCUMENT.fields.rules,
  ...ABOUT_FIELDS,
});
export type SharedBrief = Values<typeof BRIEF_DOCUMENT.fields>;

const EXAMPLE = 'a brief is YAML or JSON, such as "players: 2-4" and "targets: { meanMinutes: { max: 18 } }"';

export function readBriefText(text: string, diagnostics: Diagnostics): SharedBrief | undefined {
  if (!/^\s*[^#\s]/m.test(text))
    return diagnostics.error('empty-file', `this brief says nothing; ${EXAMPLE}`);
  const source = parseSource(text.replace(CODE_FENCE, ''), diagnostics);
  if (!source) return undefined;
  if (source.form !== 'lines') return readBriefTree(source.tree, diagnostics);
  const { fault, sheet } = source;
  if (fault) return diagnostics.error('syntax', fault.message, fault.line);
  return diagnostics.error('unknown-form', EXAMPLE, sheet.content[0].line);
}

function readBriefTree(tree: Node, diagnostics: Diagnostics): SharedBrief | undefined {
  const own = (tree.type === 'mapping' ? tree.entries : []).find(
    ({ key }) => DOCUMENT.keyFor(key) && !BRIEF_DOCUMENT.keyFor(key),
  );
  if (!own) return BRIEF_DOCUMENT.read(tree, 'a brief', diagnostics);
  const message = `${DOCUMENT.keyFor(own.key)} belongs in a board's own file, and not in a brief; move it there, or name the brief's file`;
  return diagnostics.error('unknown-key', message, own.line);
}

/** A brief also reads as a board with nothing on it. One with a size is taken at its word, unless it has a layout. */
export function warnIfBrief(settings: Settings, diagnostics: Diagnostics): void {
  const { players, secondsPerTurn, longWait, layout, targets } = settings;
  const asks = targets ?? secondsPerTurn ?? longWait ?? (players && players.min < players.max);
  if (!layout && (!asks || 'squares' in settings)) return;
  const isBriefKey = (key: string): boolean =>
    key === 'jumps' ? !settings.jumps?.length : key in BRIEF_DOCUMENT.fields;
  if (!Object.keys(settings).every(isBriefKey)) return;
  const message =
    'this looks like a brief, but is read as a board with nothing on it; ' +
    'to hold boards to it, give it as --brief; among boards, the name .brief.yaml keeps it from being taken for one';
  diagnostics.warning('looks-like-brief', message);
}

/** The value of the flag: a brief's text, or its document. */
export const briefField: Field<SharedBrief> = {
  schema: BRIEF_DOCUMENT.schema,
  read: (node, _name, diagnostics) =>
    node.type === 'scalar' ? readBriefText(node.text ?? '', diagnostics) : readBriefTree(node, diagnostics),
};
