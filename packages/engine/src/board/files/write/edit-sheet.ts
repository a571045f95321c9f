import Papa from 'papaparse';
import { Diagnostics } from '../../../core/diagnostics.ts';
import { normalizeWord } from '../../../files/nearest.ts';
import { rejoinCells, splitCells, type Line, type Sheet } from '../../../files/sheet.ts';
import { readTables, type Header } from '../../../files/table.ts';
import { writeComment } from '../../../files/write.ts';
import type { Board } from '../../model/board.ts';
import { jumpName } from '../../model/effects.ts';
import { COLUMNS, type Column } from '../read/spreadsheet.ts';
import type { Setting } from './settings.ts';
import { listSquares, markCells, textCells } from './write.ts';

/** Each line of the file, as the lines that now stand in its place. An edit therefore moves no line number. */
type Slots = string[][];

const REMARK = /\s+#.*/;

/** Edits the rows and settings of a text, CSV or TSV board. Titles, comments and other columns stay. */
export function editSheet(
  { lines, sheet }: { lines: readonly string[]; sheet: Sheet },
  form: Header<Column> | 'text',
  before: Board,
  after: Board,
  settings: Setting[],
): string {
  const slots = lines.map((line) => [line]);
  const [oldMarks, marks] = [before, after].map(markCells);
  const changed = listSquares(after).filter(
    (square) => before.jumps[square] !== after.jumps[square] || oldMarks[square] !== marks[square],
  );
  const header = form === 'text' ? undefined : form;
  if (header) editTable(slots, sheet, header, after, changed);
  else editText(slots, sheet, after, changed);

  const top = header ?? sheet.content[sheet.content.length - after.squares - 1];
  const above = [...sheet.comments, ...sheet.content].filter(({ line }) => line < top.line);
  const added: string[] = [];
  for (const [key, value] of commentSettings(settings)) {
    const old = above.find(
      ({ text }) =>
        normalizeWord(/^#?([^:=,;\t]*)[:=,;\t]/.exec(rejoinCells(text))?.[1] ?? '') === normalizeWord(key),
    );
    const isInTopRow = !header && (key === 'squares' || key === 'players');
    if (old) slots[old.line - 1] = [writeComment(key, value)];
    else if (!isInTopRow) added.push(writeComment(key, value));
  }
  slots[top.line - 1].unshift(...added);
  return slots.flat().join('\n');
}

/** All the targets share one comment. */
function commentSettings(settings: Setting[]): [string, Setting['value']][] {
  const toPairs = (some: Setting[]): [string, Setting['value']][] =>
    some.map(({ key, value }) => [key, value]);
  const targets = settings.filter(({ parent }) => parent === 'targets');
  const pairs = toPairs(settings.filter((setting) => !targets.includes(setting)));
  if (targets.some(({ isInFile }) => !isInFile))
    pairs.push(['targets', Object.fromEntries(toPairs(targets))]);
  return pairs;
}

function editText(slots: Slots, { content }: Sheet, board: Board, changed: number[]): void {
  const rows = content.slice(-board.squares - 1);
  const renumber = ({ text, line }: Line, numbers: number[]): void => {
    slots[line - 1] = [text.replace(/[+-]?\d+/g, (old) => String(numbers.shift() ?? old))];
  };
  renumber(rows[0], [board.squares, board.players]);
  const cells = textCells(board);
  for (const square of changed) renumber(rows[square], cells[square - 1]);
}

function editTable(slots: Slots, sheet: Sheet, first: Header<Column>, board: Board, changed: number[]): void {
  const marks = markCells(board);
  const tables = readTables(sheet, first, COLUMNS, new Diagnostics()).map(({ header, rows: written }) => {
    const columns = header.cells.map(({ column }) => column);
    const rows = written.flatMap(({ line }) => {
      const [text] = slots[line - 1];
      const { cells } = splitCells(text.replace(REMARK, ''), header.separator);
      const [square, to] = (['square', 'to'] as const).map((column) =>
        Number(cells[columns.indexOf(column)]),
      );
      return square ? [{ line, cells, remark: REMARK.exec(text)?.[0] ?? '', square, to }] : [];
    });
    return { header, columns, rows };
  });
  // Such a table may owe its size to its rows.
  const listsEverySquare = tables.flatMap(({ rows }) => rows).length >= board.squares;

  for (const square of changed) {
    const to = board.jumps[square];
    const values = { square, to, type: to && jumpName(square, to), mark: marks[square] };
    // Files often have the ladders in one table and the slides in another.
    const { header, columns, rows } =
      tables.find((table) => table.rows.some((row) => row.square === square)) ??
      tables.find((table) =>
        table.rows.some((row) => row.to && jumpName(row.square, row.to) === values.type),
      ) ??
      tables[tables.length - 1];
    for (const column of ['to', 'mark'] as const) {
      if (!values[column] || columns.includes(column)) continue;
      columns.push(column);
      slots[header.line - 1][0] += header.separator + column;
    }
    const row = rows.find((each) => each.square === square);
    const cells = columns.map((column, at) =>
      column && column in values
        ? String(values[column as keyof typeof values] ?? '')
        : (row?.cells[at] ?? ''),
    );
    const written = Papa.unparse([cells], { delimiter: header.separator }) + (row?.remark ?? '');
    const isIdle = cells.filter(Boolean).length === 1 && !row?.remark && !listsEverySquare;
    if (row) slots[row.line - 1].splice(0, 1, ...(isIdle ? [] : [written]));
    else {
      const next = rows.find((each) => each.square > square);
      const lineAbove = next ? next.line - 1 : (rows.at(-1) ?? header).line;
      slots[lineAbove - 1].push(written);
    }
  }
}
