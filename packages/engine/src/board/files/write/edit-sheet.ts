import Papa from 'papaparse';
import { Diagnostics } from '../../../core/diagnostics.ts';
import { normalizeWord } from '../../../files/nearest.ts';
import { rejoinCells, splitCells, type Line, type Sheet } from '../../../files/sheet.ts';
import { readTables, type Header } from '../../../files/table.ts';
import { writeComment } from '../../../files/write.ts';
import type { Board } from '../../model/board.ts';
import {
  EFFECTS,
  hasShorthand,
  jumpName,
  parseEffect,
  writeEffect,
  type Placement,
} from '../../model/effects.ts';
import { listAllPlacements } from '../../model/placements.ts';
import { splitPhrases } from '../read/effect-fields.ts';
import { COLUMNS, type Column } from '../read/spreadsheet.ts';
import { explainNotes, isWordColumn } from '../read/word-columns.ts';
import { writePhrase, type Setting } from './settings.ts';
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
  const changed = [...(form === 'text' ? [] : [0]), ...listSquares(after)].filter(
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
    const isInTopRow = !header && (key === 'squares' || (value === after.players && key === 'players'));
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
  const tables = readTables(sheet, first, COLUMNS, new Diagnostics()).map((table) => {
    const { header, rows: written } = table;
    const hasNotes = explainNotes(table, board.decks !== undefined) !== undefined;
    const columns = header.cells.map(({ column }) => (column === 'effect' && hasNotes ? undefined : column));
    const rows = written.flatMap(({ line }) => {
      const [text] = slots[line - 1];
      // A label such as `Gate #2` starts no remark.
      const marked = splitCells(text, header.separator).cells.findIndex((cell) => /\s#/.test(cell));
      const isWords = isWordColumn(header.cells[marked]?.column) && !/\s#\s/.test(text);
      const remark = isWords ? '' : (REMARK.exec(text)?.[0] ?? '');
      const { cells } = splitCells(text.slice(0, text.length - remark.length), header.separator);
      const [square, to] = (['square', 'to'] as const).map((column) =>
        Number(cells[columns.indexOf(column)]),
      );
      return square >= 0 ? [{ line, cells, remark, square, to }] : [];
    });
    return { header, columns, rows };
  });
  // Such a table may owe its size to its rows.
  const listsEverySquare = tables.flatMap(({ rows }) => rows).length >= board.squares;

  for (const square of changed) {
    const to = board.jumps[square];
    const type = square in board.jumps ? jumpName(square, to) : undefined;
    // Files often have the ladders in one table and the slides in another.
    const { header, columns, rows } =
      tables.find((table) => table.rows.some((row) => row.square === square)) ??
      tables.find((table) => table.rows.some((row) => row.to && jumpName(row.square, row.to) === type)) ??
      tables[tables.length - 1];
    const row = rows.find((each) => each.square === square);
    const values: Partial<Record<Column, string | number>> = { square, to, type, mark: marks[square] };
    if (columns.includes('effect')) {
      const typed = row?.cells[columns.indexOf('effect')] ?? '';
      const { text, held } = editPhrases(typed, square, board, columns);
      values.effect = text;
      if (held.includes('to')) values.to = values.type = undefined;
      if (held.includes('mark')) values.mark = undefined;
    }
    for (const column of ['to', 'mark'] as const) {
      if (values[column] === undefined || columns.includes(column)) continue;
      columns.push(column);
      slots[header.line - 1][0] += header.separator + column;
    }
    const cells = columns.map((column, at) =>
      column && column in values ? String(values[column] ?? '') : (row?.cells[at] ?? ''),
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

/**
 * An `effect` cell, with the board's jump and mark for its square if it had the old ones, or if the table has no other
 * column for them. `held` names the columns that it stands in for.
 */
function editPhrases(
  typed: string,
  square: number,
  board: Board,
  columns: (Column | undefined)[],
): { text: string; held: Column[] } {
  const { start } = board.rules;
  const toColumn = ({ type }: Pick<Placement, 'type'>): Column =>
    EFFECTS[type].slot === 'move' ? 'to' : 'mark';
  const wanted = new Map(
    listAllPlacements(board)
      .filter((each) => each.square === square && hasShorthand(each))
      .map((each) => [toColumn(each), each]),
  );
  const held: Column[] = [];
  const phrases = splitPhrases(typed).flatMap((phrase) => {
    const old = parseEffect(phrase, square, start);
    if (!old || !hasShorthand(old)) return phrase;
    held.push(toColumn(old));
    const fresh = wanted.get(toColumn(old));
    if (!fresh) return [];
    return writeEffect(fresh) === writeEffect(old) ? phrase : writePhrase(fresh, start, phrase);
  });
  for (const [column, placement] of wanted) {
    if (held.includes(column) || columns.includes(column)) continue;
    held.push(column);
    phrases.push(writePhrase(placement, start));
  }
  return { text: phrases.join(' & '), held };
}
