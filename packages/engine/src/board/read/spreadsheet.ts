import type { Diagnostics } from '../../diagnostics.ts';
import type { FlagValues } from '../../flags.ts';
import { readCommentSettings } from '../../input/comment-settings.ts';
import { mismatch, oneOf, parseWhole } from '../../input/fields.ts';
import { narrowed } from '../../input/nearest.ts';
import type { Sheet } from '../../input/sheet.ts';
import { findHeader, readRows, type Header, type Row } from '../../input/table.ts';
import type { Scalar } from '../../input/tree.ts';
import { grouped } from '../../prose.ts';
import { LIMITS } from '../limits.ts';
import { draftOf, JUMP_WORDS, type Draft, type DraftMark } from './draft.ts';
import { squareField } from './jump-fields.ts';
import { markOfCode, SKIP_CODE, warnIfProbablyBasic } from './marks.ts';
import { DOCUMENT } from './settings.ts';

const COLUMNS = {
  square: ['square', 'from', 'start'],
  to: ['to', 'end', 'target'],
  mark: ['mark'],
  type: ['type'],
};
export type Column = keyof typeof COLUMNS;

const typeField = oneOf(JUMP_WORDS);

export function findBoardHeader(sheet: Sheet): Header<Column> | undefined {
  return findHeader(sheet, COLUMNS);
}

/** Reads CSV or TSV with a row for each square that has something on it. */
export function readSpreadsheet(
  sheet: Sheet,
  header: Header<Column>,
  flags: FlagValues,
  diagnostics: Diagnostics,
): Draft {
  const draft = draftOf(readCommentSettings(sheet, header.line, DOCUMENT, diagnostics));
  const hasContents = header.cells.some(({ column }) => column === 'to' || column === 'mark');
  if (!hasContents && header.cells.some(({ written, column }) => written && !column)) {
    const message =
      'no column says what is on the squares; name one "to" for jumps, or "mark" for skips and traps';
    diagnostics.error('missing-column', message, header.line);
  }
  const rows = readRows(sheet, header, COLUMNS, diagnostics);
  const squares = rows.map((row) => readSquare(row, draft, diagnostics));
  if (flags.squares === undefined && !('squares' in draft.settings)) {
    inferSize(squares, draft, rows.at(-1)?.line, diagnostics);
  }
  if (!rows.some(({ cells }) => /trap/i.test(cells.mark?.text ?? '')))
    warnIfProbablyBasic(draft, flags, diagnostics);
  return draft;
}

function readSquare(
  { cells, line }: Row<Column>,
  draft: Draft,
  diagnostics: Diagnostics,
): number | undefined {
  const square = squareField.read(
    cells.square ?? { type: 'scalar', text: null, line },
    'the square',
    diagnostics,
  );
  if (square === undefined) return undefined;
  const to = cells.to && squareField.read(cells.to, `where square ${square} leads`, diagnostics);
  const called = cells.type && typeField.read(cells.type, `the type of square ${square}`, diagnostics);
  const mark = cells.mark && readMark(cells.mark, square, diagnostics);
  if (to !== undefined) draft.jumps.push({ from: square, to, called, line });
  if (mark !== undefined) draft.marks.push({ square, mark, line });
  if (called && !cells.to) {
    const message = `the ${called} on ${square} leads nowhere; give its end in the column "to", or clear its type`;
    diagnostics.error('bad-row', message, line);
  }
  return square;
}

function readMark(cell: Scalar, square: number, diagnostics: Diagnostics): DraftMark['mark'] | undefined {
  const written = narrowed(cell.text ?? '').toLowerCase();
  if (written === 'skip') return 'skip';
  const roll = written.startsWith('trap') ? parseWhole(written.replace(/^trap:?/, '')) : undefined;
  if (roll !== undefined) return roll;
  const code = parseWhole(written);
  if (code !== undefined && code >= 0 && code <= SKIP_CODE) return markOfCode(code);
  const expected = `skip, a trap with its roll such as "trap 6", a number from 0 to ${SKIP_CODE}, or empty`;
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
  const message = `the rows run from 1 to ${grouped(size)}, but a board has from ${min} to ${grouped(max)} squares; change the rows, or give the size above them, as in "# squares: 100"`;
  settings.squares = size >= min && size <= max ? size : diagnostics.error('beyond-limit', message, lastLine);
}
