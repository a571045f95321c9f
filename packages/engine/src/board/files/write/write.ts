import { FormError } from '../../../core/kind.ts';
import { formatRanges } from '../../../core/prose.ts';
import { MOST_CHARACTERS } from '../../../files/margins.ts';
import { normalizeWord } from '../../../files/nearest.ts';
import { filled, isMap, writeComment, writeJson, writeYaml, type Values } from '../../../files/write.ts';
import type { Board } from '../../model/board.ts';
import { isJump, jumpName, writeEffect, type Placement } from '../../model/effects.ts';
import { listAllPlacements } from '../../model/placements.ts';
import { SKIP_CODE } from '../read/marks.ts';
import { COLUMNS } from '../read/spreadsheet.ts';
import { listPhrases, toDocument, usesPhrases, type Writable } from './settings.ts';

export const BOARD_FORMS = ['yaml', 'json', 'text', 'csv', 'tsv'] as const;
export type BoardForm = (typeof BOARD_FORMS)[number];

/** A file that reads back as the same board, with the same settings. Throws a `FormError` rather than lose anything. */
export function writeBoard(file: Writable, form: BoardForm): string {
  const { board } = file;
  const document = toDocument(file);
  if (form === 'yaml')
    return writeYaml(document, {
      effects: 'block',
      decks: 'block',
      variants: 'block',
      colours: Array.isArray(board.colours) ? 'flow' : 'block',
    });
  if (form === 'json') return writeJson(document);
  const lines = form === 'text' ? writeText(board, document) : writeTable(board, document, form);
  return `${lines.join('\n')}\n`;
}

/** A comment for each setting that the rows do not hold. */
function writeComments(document: Values, alsoInRows: string[]): string[] {
  const inRows = ['jumps', 'traps', 'skips', 'effects', ...alsoInRows];
  const comments = Object.entries(document).flatMap(([key, value]) => {
    if (inRows.includes(key)) return [];
    if (!isMap(value) || (key !== 'rules' && key !== 'simulation')) return writeComment(key, value);
    return Object.entries(value).map((option) => writeComment(...option));
  });
  if (comments.join('').length > MOST_CHARACTERS)
    throw new FormError(
      'the decks, colours, labels and variants are too long for the lines above the rows; use yaml or json',
    );
  return comments;
}

export function listSquares({ squares }: Board): number[] {
  return Array.from({ length: squares }, (_, index) => index + 1);
}

function writeText(board: Board, document: Values): string[] {
  const { squares, players, traps, effects = {}, decks = {} } = board;
  const [unfit] = [
    ...Object.entries(effects).map(([square, [phrase]]) => `"${phrase}" on ${square}`),
    ...Object.keys(decks).map((name) => `the deck ${name}`),
    ...listAtZero(board).map((each) => `"${writeEffect(each)}" on ${each.square}`),
  ];
  if (unfit) throw new FormError(`the text form cannot hold ${unfit}; use yaml, json, csv or tsv`);
  const beyond = listSquares(board).filter((square) => traps[square] >= SKIP_CODE);
  if (beyond.length > 0) {
    const which = beyond.length > 1 ? `the traps on ${formatRanges(beyond)}` : `the trap on ${beyond[0]}`;
    throw new FormError(
      `the text form cannot hold ${which}: it has no mark for a trap that needs a roll above ${SKIP_CODE - 1}; use yaml, json, csv or tsv`,
    );
  }
  return [
    ...writeComments(document, document.players === players ? ['squares', 'players'] : ['squares']),
    `${squares} ${players}`,
    ...textCells(board).map((cells) => cells.join(' ')),
  ];
}

/** What is on square 0 or leads there. In a column of numbers, 0 is easily taken for nothing. */
function listAtZero(board: Board): Placement[] {
  return listAllPlacements(board).filter((each) => each.square === 0 || (isJump(each) && each.to === 0));
}

/** The two numbers of each square in the text form, from square 1. */
export function textCells(board: Board): number[][] {
  const skips = new Set(board.skips);
  return listSquares(board).map((square) => [
    board.jumps[square] ?? square,
    skips.has(square) ? SKIP_CODE : (board.traps[square] ?? 0),
  ]);
}

/** What a table's `mark` column says, for each square that has a mark. */
export function markCells({ traps, skips }: Board): Record<number, string | undefined> {
  return Object.fromEntries([
    ...Object.entries(traps).map(([square, roll]) => [square, `trap ${roll}`] as const),
    ...skips.map((square) => [square, 'skip'] as const),
  ]);
}

/** Words that need no quotes, and that a spreadsheet will not turn into a number, a date or a truth value. */
export const PLAIN_CELL = /^(?!(true|false)$)\p{L}[^,;|"#]*$/iu;

function writeTable(board: Board, document: Values, form: 'csv' | 'tsv'): string[] {
  // The colours of a cycle stay a setting, and so do any that would make a row look like a header.
  const columnNames = Object.values(COLUMNS).flat(2);
  const byName = Array.isArray(board.colours) ? [] : Object.entries(board.colours ?? {});
  const inColumn = byName.every(
    ([name]) => PLAIN_CELL.test(name) && !columnNames.includes(normalizeWord(name)),
  )
    ? byName
    : [];
  const labels = Object.entries(board.labels ?? {});
  const extras: Record<'colour' | 'label', Record<number, string>> = {
    colour: Object.fromEntries(
      inColumn.flatMap(([name, squares]) => squares.map((square) => [square, name])),
    ),
    label: Object.fromEntries(labels.filter(([, label]) => PLAIN_CELL.test(label))),
  };
  const used = Object.entries(extras).filter(([, cells]) => Object.keys(cells).length > 0);
  const isPhrased = usesPhrases(board) || used.length > 0 || listAtZero(board).length > 0;
  const columns = Object.entries({ ...listEffectColumns(board, isPhrased), ...Object.fromEntries(used) });

  const rows = [0, ...listSquares(board)].flatMap((square) => {
    const cells = columns.map(([, bySquare]) => bySquare[square] ?? '');
    return cells.some(Boolean) ? [[square, ...cells]] : [];
  });
  const otherLabels = Object.fromEntries(labels.filter(([square]) => !(square in extras.label)));
  return [
    ...writeComments(filled({ ...document, labels: otherLabels }), inColumn.length > 0 ? ['colours'] : []),
    ...[['square', ...columns.map(([name]) => name)], ...rows].map((row) =>
      row.join(form === 'csv' ? ',' : '\t'),
    ),
  ];
}

/** Each column's cells, by square. */
function listEffectColumns(
  board: Board,
  isPhrased: boolean,
): Record<string, Record<number, string | number | undefined>> {
  if (isPhrased)
    return {
      effect: Object.fromEntries([...listPhrases(board)].map(([square, all]) => [square, all.join(' & ')])),
    };
  const types = Object.entries(board.jumps).map(
    ([square, to]) => [square, jumpName(Number(square), to)] as const,
  );
  return { to: board.jumps, type: Object.fromEntries(types), mark: markCells(board) };
}
