// Boards as documents: ours, and those that other programs write.
import type { Diagnostics } from '../../../core/diagnostics.ts';
import { quote } from '../../../core/prose.ts';
import { parseWhole, type Field, type Range } from '../../../files/fields.ts';
import { findWord } from '../../../files/nearest.ts';
import { section } from '../../../files/section.ts';
import type { Source } from '../../../files/source.ts';
import type { Entry, Mapping, Node } from '../../../files/tree.ts';
import { toDraft, type Draft } from './draft.ts';
import type { Pair } from './jump-fields.ts';
import { DOCUMENT } from './settings.ts';

const playerCount: Field<Range> = {
  ...DOCUMENT.fields.players,
  read(node, name, diagnostics) {
    // `[2, 4]` is more likely a range than two names.
    const isNames = node.type === 'list' && node.items.length > 0 && !node.items.some(isNumber);
    const count: Node = isNames ? { type: 'scalar', text: String(node.items.length), line: node.line } : node;
    return DOCUMENT.fields.players.read(count, name, diagnostics);
  },
};

/** Other programs' words are not for the schema or for comments, where `# board size: A3` is a remark. */
export const ANY_DOCUMENT = section(
  { ...DOCUMENT.fields, players: playerCount },
  {
    aliases: {
      ...DOCUMENT.aliases,
      boardSize: 'squares',
      numSquares: 'squares',
      totalSquares: 'squares',
      numPlayers: 'players',
      playerCount: 'players',
    },
  },
);

/** Reads a document, or nothing but a map of jumps. */
export function readDocument(
  { form, tree }: Exclude<Source, { form: 'lines' }>,
  diagnostics: Diagnostics,
): Draft {
  if (tree.type !== 'mapping') return toDraft(DOCUMENT.read(tree, 'a board', diagnostics) ?? {});
  if (isBareMap(tree)) return toDraft({ jumps: DOCUMENT.fields.jumps.read(tree, 'the jumps', diagnostics) });

  const entries: Entry[] = [];
  let assigned: Pair[] = [];
  for (const entry of tree.entries) {
    const { key, value, line } = entry;
    if (findWord(key, ['id', 'type']) && value.type === 'scalar') {
      diagnostics.note('ignored-key', `${quote(key)} means nothing for a board, and is not read`, line);
    } else if (form === 'code' && isFreeName(entry) && holdsJumps(value)) {
      diagnostics.note(
        'read-as-jumps',
        `${quote(key)} is read as jumps: each square, and where it leads`,
        line,
      );
      assigned = assigned.concat(DOCUMENT.fields.jumps.read(value, quote(key), diagnostics) ?? []);
    } else entries.push(entry);
  }
  const settings = ANY_DOCUMENT.read({ ...tree, entries }, 'a board', diagnostics) ?? {};
  const draft = toDraft({ ...settings, jumps: [...(settings.jumps ?? []), ...assigned] });

  const names = entries.find(
    ({ key, value }) => ANY_DOCUMENT.keyFor(key) === 'players' && value.type === 'list',
  );
  if (
    names &&
    settings.players &&
    !('squares' in settings) &&
    draft.placements.length + draft.phrases.length === 0
  ) {
    const message =
      'this has players but no board; for a tournament, call them "entrants", or else give the "squares"';
    diagnostics.error('missing-key', message, names.line);
  }
  return draft;
}

function isNumber(node: Node): boolean {
  return node.type === 'scalar' && parseWhole(node.text ?? '') !== undefined;
}

/** A program may call its map of jumps `effects`. */
function isFreeName({ key, value }: Entry): boolean {
  const known = ANY_DOCUMENT.keyFor(key);
  if (known !== 'effects') return !known;
  return value.type !== 'mapping' || value.entries.every((entry) => isNumber(entry.value));
}

function isBareMap({ entries }: Mapping): boolean {
  return (
    entries.some(({ key }) => parseWhole(key) !== undefined) &&
    !entries.some(({ key }) => ANY_DOCUMENT.keyFor(key))
  );
}

function holdsJumps(node: Node): boolean {
  if (node.type === 'list') return node.items.length > 0 && node.items.every(({ type }) => type !== 'scalar');
  return node.type === 'mapping' && isBareMap(node);
}
