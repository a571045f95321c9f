import type { Diagnostics } from '../../../core/diagnostics.ts';
import { formatInteger } from '../../../core/prose.ts';
import { mismatch, oneOf, parseWhole } from '../../../files/fields.ts';
import { noteTitle } from '../../../files/margins.ts';
import { toHalfWidth } from '../../../files/nearest.ts';
import { filledCells, type Sheet } from '../../../files/sheet.ts';
import { findHeader, readRow, readTables, type Header, type Table } from '../../../files/table.ts';
import type { Scalar } from '../../../files/tree.ts';
import { parseEffect, placeEffect, placeJump, type Effect } from '../../model/effects.ts';
import { DEFAULTS, LIMITS } from '../../model/limits.ts';
import type { BoardFlags } from '../flags.ts';
import { toDraft, warnIfAgainstHeading, type Draft } from './draft.ts';
import { JUMP_WORDS, readDestination, squareField } from './jump-fields.ts';
import { decodeMark, SKIP_CODE, warnIfProbablyBasic } from './marks.ts';
import { readSheetSettings } from './settings.ts';
import {
  cutRemark,
  isWordColumn,
  prepareWordColumns,
  reportUnplacedWords,
  WORD_COLUMNS,
} from './word-columns.ts';

export const COLUMNS = {
  square: [
    ['square', 'from', 'start'],
    ['head', 'bottom', 'snakehead', 'ladderbottom'],
  ],
  to: [
    ['to', 'end', 'target'],
    ['tail', 'top', 'snaketail', 'laddertop', 'destination', 'goesto', 'leadsto'],
  ],
  mark: [['mark']],
  type: [['type']],
  effect: [['effect', 'effects']],
  colour: [['colour', 'color']],
  label: [['label']],
};
export type Column = keyof typeof COLUMNS;

const REMARK = /\s#|^#(\s|$)/;
const typeField = oneOf(JUMP_WORDS);

export function findBoardHeader(sheet: Sheet): Header<Column> | undefined {
  return findHeader(sheet, COLUMNS);
}

/** Reads CSV or TSV with a row for each square that has something on it, in one table or several. */
export function readSpreadsheet(
  sheet: Sheet,
  first: Header<Column>,
  flags: BoardFlags,
  diagnostics: Diagnostics,
): Draft {
  const draft = toDraft(readSheetSettings(sheet, first.line, diagnostics));
  const titles = sheet.content.filter(({ line }) => line < first.line);
  for (const { text, line } of titles) {
    const message =
      'this looks like a row, but stands above the header; move the header to the top, or put # before this';
    if (looksLikeRow(filledCells(text))) diagnostics.error('bad-row', message, line);
  }

  const tables = readTables(sheet, first, COLUMNS, diagnostics, WORD_COLUMNS);
  const squares: (number | undefined)[] = [];
  const bare: { square: number; line: number }[] = [];
  let heading = titles.at(-1)?.text;
  let namesTraps = false;
  for (const table of tables) {
    const { header, rows } = table;
    checkHasContents(header, diagnostics);
    const headings = table === tables.at(-1) ? [] : takeHeadings(table);
    const readWords = prepareWordColumns(table, draft, diagnostics);
    const numbered = {
      ...header,
      cells: header.cells.map((cell) => (isWordColumn(cell.column) ? { written: cell.written } : cell)),
    };
    for (const row of rows) {
      if (reportUnplacedWords(row, header, diagnostics)) continue;
      const cells = readRow(cutRemark(row, header), numbered, REMARK, diagnostics);
      if (!cells) continue;
      const square = readSquare(cells, row.line, heading, draft, diagnostics);
      squares.push(square);
      if (square !== undefined && !readWords(row, square) && Object.keys(cells).length === 1)
        bare.push({ square, line: row.line });
      namesTraps ||= /trap/i.test(cells.mark?.text ?? '');
    }
    for (const { values, line } of headings) noteTitle(values.join(' ').trim(), line, diagnostics);
    heading = headings.at(-1)?.values.join('');
  }
  if (flags.squares === undefined && !('squares' in draft.settings))
    inferSize(squares, draft, tables.at(-1)?.rows.at(-1)?.line, diagnostics);
  // Only a table of every square has a reason to list the plain ones.
  const size = flags.squares ?? draft.settings.squares ?? DEFAULTS.squares;
  for (const { square, line } of diagnostics.errorCount > 0 ? [] : bare) {
    if (squares.length < size || square < 1 || square > size)
      diagnostics.note('empty-row', `this row puts nothing on square ${square}`, line);
  }
  if (!namesTraps && draft.phrases.length === 0) warnIfProbablyBasic(draft, flags, diagnostics);
  return draft;
}

function looksLikeRow(cells: string[]): boolean {
  const [first, ...others] = cells.length === 1 ? cells[0].split(/\s+/) : cells;
  return (
    /^\d{1,3}$/.test(first) &&
    /^([+-]?\d{1,3}|skip|trap.*)$/i.test(others[0] ?? '') &&
    (cells.length > 1 || others.length === 1)
  );
}

function checkHasContents({ cells, line }: Header<Column>, diagnostics: Diagnostics): void {
  const hasContents = cells.some(({ column }) => column === 'to' || column === 'mark' || column === 'effect');
  const message =
    'no column says what is on the squares; name one "to" for jumps, "mark" for skips and traps, or "effect"';
  if (!hasContents && cells.some(({ written, column }) => written && !column))
    diagnostics.error('missing-column', message, line);
}

/** Takes off the last rows that are the next table's heading: one cell of words. */
function takeHeadings({ header, rows }: Table<Column>): Table<Column>['rows'] {
  const isHeading = (values: string[]): boolean => {
    const read = values.filter(
      (value, at) => value && header.cells[at]?.column && !isWordColumn(header.cells[at].column),
    );
    return read.length < 2 && !/^([\d#+-]|skip$|trap )/i.test(read[0] ?? '');
  };
  return rows.splice(rows.findLastIndex(({ values }) => !isHeading(values)) + 1);
}

function readSquare(
  cells: Partial<Record<Column, Scalar>>,
  line: number,
  heading: string | undefined,
  draft: Draft,
  diagnostics: Diagnostics,
): number | undefined {
  const square = squareField.read(
    cells.square ?? { type: 'scalar', text: null, line },
    'the square',
    diagnostics,
  );
  if (square === undefined) return undefined;
  const to = cells.to && readDestination(cells.to, square, `where square ${square} leads`, diagnostics);
  const called = cells.type && typeField.read(cells.type, `the type of square ${square}`, diagnostics);
  const mark = cells.mark && readMark(cells.mark, square, diagnostics);
  if (to !== undefined) draft.placements.push({ ...placeJump(square, to), called, line });
  if (to !== undefined && !called) warnIfAgainstHeading({ from: square, to, line }, heading, diagnostics);
  if (mark) draft.placements.push({ ...placeEffect(square, mark), line });
  if (called && !cells.to) {
    const message = `the ${called} on ${square} leads nowhere; give its end in the column "to", or clear its type`;
    diagnostics.error('bad-row', message, line);
  }
  return square;
}

function readMark(cell: Scalar, square: number, diagnostics: Diagnostics): Effect | undefined {
  const written = toHalfWidth(cell.text ?? '').toLowerCase();
  if (written === 'skip') return { type: 'skip' };
  const roll = written.startsWith('trap') ? parseWhole(written.replace(/^trap:?/, '')) : undefined;
  if (roll !== undefined) return { type: 'trap', roll };
  const code = parseWhole(written);
  if (code !== undefined && code >= 0 && code <= SKIP_CODE) return decodeMark(code);
  const expected = `skip, a trap with its roll such as "trap 6", a number from 0 to ${SKIP_CODE}, or empty${parseEffect(written, square, 1) ? '; put this in a column called "effect"' : ''}`;
  return mismatch(cell, `the mark of square ${square}`, expected, diagnostics);
}

/** A row for every square from 1 up gives the size, however the rows have been sorted. */
function inferSize(
  squares: (number | undefined)[],
  { settings }: Draft,
  lastLine: number | undefined,
  diagnostics: Diagnostics,
): void {
  // A row that could not be read may have been the one that filled a gap.
  if (diagnostics.errorCount > 0) return void (settings.squares = undefined);
  const { size } = new Set(squares);
  if (size === 0 || squares.some((square = 0) => square < 1 || square > size)) return;
  const { min, max } = LIMITS.squares;
  const message = `the rows run from 1 to ${formatInteger(size)}, but a board has from ${min} to ${formatInteger(max)} squares; change the rows, or give the size above them, as in "# squares: 100"`;
  settings.squares = size >= min && size <= max ? size : diagnostics.error('beyond-limit', message, lastLine);
}
