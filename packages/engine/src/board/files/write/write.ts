import { FormError } from '../../../core/kind.ts';
import { formatRanges } from '../../../core/prose.ts';
import { isMap, writeComment, writeJson, writeYaml, type Values } from '../../../files/write.ts';
import type { Board } from '../../model/board.ts';
import { jumpName } from '../../model/effects.ts';
import { SKIP_CODE } from '../read/marks.ts';
import { toDocument, type Writable } from './settings.ts';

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
      colours: Array.isArray(board.colours) ? 'flow' : 'block',
    });
  if (form === 'json') return writeJson(document);
  const lines =
    form === 'text'
      ? [...writeComments(document, ['squares', 'players']), ...textRows(board)]
      : [
          ...writeComments(document, []),
          ...tableRows(board).map((row) => row.join(form === 'csv' ? ',' : '\t')),
        ];
  return `${lines.join('\n')}\n`;
}

/** A comment for each setting that the rows do not hold. */
function writeComments(document: Values, alsoInRows: string[]): string[] {
  const inRows = ['jumps', 'traps', 'skips', 'effects', ...alsoInRows];
  return Object.entries(document).flatMap(([key, value]) => {
    if (inRows.includes(key)) return [];
    if (!isMap(value) || key === 'targets') return writeComment(key, value);
    return Object.entries(value).map((option) => writeComment(...option));
  });
}

export function listSquares({ squares }: Board): number[] {
  return Array.from({ length: squares }, (_, index) => index + 1);
}

function textRows(board: Board): string[] {
  const { squares, players, traps } = board;
  const [other] = Object.entries(board.effects ?? {});
  if (other)
    throw new FormError(
      `the text form cannot hold "${other[1][0]}" on ${other[0]}; use yaml, json, csv or tsv`,
    );
  const beyond = listSquares(board).filter((square) => traps[square] >= SKIP_CODE);
  if (beyond.length > 0) {
    const which = beyond.length > 1 ? `the traps on ${formatRanges(beyond)}` : `the trap on ${beyond[0]}`;
    throw new FormError(
      `the text form cannot hold ${which}: it has no mark for a trap that needs a roll above ${SKIP_CODE - 1}; use yaml, json, csv or tsv`,
    );
  }
  return [`${squares} ${players}`, ...textCells(board).map((cells) => cells.join(' '))];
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

function tableRows(board: Board): (string | number)[][] {
  const marks = markCells(board);
  const { jumps, effects } = board;
  const rows = listSquares(board).flatMap((square) => {
    const to = jumps[square];
    const cells = [to ?? '', to ? jumpName(square, to) : '', marks[square] ?? ''];
    if (effects) cells.push(effects[square]?.join(' & ') ?? '');
    return cells.some(Boolean) ? [[square, ...cells]] : [];
  });
  return [['square', 'to', 'type', 'mark', ...(effects ? ['effect'] : [])], ...rows];
}
