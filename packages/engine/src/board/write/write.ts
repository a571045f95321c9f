import { FormError } from '../../kind.ts';
import { ranged } from '../../prose.ts';
import { jumpName } from '../jumps.ts';
import { SKIP_CODE } from '../read/marks.ts';
import type { Board } from '../schema.ts';
import { commentOf, isMap, jsonLines, yamlLines } from './notation.ts';
import { documentOf, type Values, type Writable } from './settings.ts';

export const BOARD_FORMS = ['yaml', 'json', 'text', 'csv', 'tsv'] as const;
export type BoardForm = (typeof BOARD_FORMS)[number];

/** A file that reads back as the same board, with the same settings. Throws a `FormError` rather than lose anything. */
export function writeBoard(file: Writable, form: BoardForm): string {
  return `${linesOf(documentOf(file), file.board, form).join('\n')}\n`;
}

function linesOf(document: Values, board: Board, form: BoardForm): string[] {
  switch (form) {
    case 'yaml':
      return yamlLines(document);
    case 'json':
      return jsonLines(document);
    case 'text':
      return [...commentsOf(document, ['squares', 'players']), ...textRows(board)];
    case 'csv':
    case 'tsv':
      return [
        ...commentsOf(document, []),
        ...tableRows(board).map((row) => row.join(form === 'csv' ? ',' : '\t')),
      ];
  }
}

/** A comment for each setting that the rows do not hold. */
function commentsOf(document: Values, alsoInRows: string[]): string[] {
  const inRows = ['jumps', 'traps', 'skips', ...alsoInRows];
  return Object.entries(document).flatMap(([key, value]) => {
    if (inRows.includes(key)) return [];
    if (!isMap(value) || key === 'targets') return commentOf(key, value);
    return Object.entries(value).map((option) => commentOf(...option));
  });
}

function squaresOf({ squares }: Board): number[] {
  return Array.from({ length: squares }, (_, index) => index + 1);
}

function textRows(board: Board): string[] {
  const { squares, players, jumps, traps } = board;
  const beyond = squaresOf(board).filter((square) => traps[square] >= SKIP_CODE);
  if (beyond.length > 0) {
    const which = beyond.length > 1 ? `the traps on ${ranged(beyond)}` : `the trap on ${beyond[0]}`;
    throw new FormError(
      `the text form cannot hold ${which}: it has no mark for a trap that needs a roll above ${SKIP_CODE - 1}; use yaml, json, csv or tsv`,
    );
  }
  const skips = new Set(board.skips);
  const rowOf = (square: number): string =>
    `${jumps[square] ?? square} ${skips.has(square) ? SKIP_CODE : (traps[square] ?? 0)}`;
  return [`${squares} ${players}`, ...squaresOf(board).map(rowOf)];
}

function tableRows(board: Board): (string | number)[][] {
  const skips = new Set(board.skips);
  const rows = squaresOf(board).flatMap((square) => {
    const to = board.jumps[square];
    const trap = board.traps[square];
    const mark = skips.has(square) ? 'skip' : trap ? `trap ${trap}` : '';
    return to || mark ? [[square, to ?? '', to ? jumpName(square, to) : '', mark]] : [];
  });
  return [['square', 'to', 'type', 'mark'], ...rows];
}
