import Papa from 'papaparse';
import { Diagnostics } from '../../../core/diagnostics.ts';
import { findWord } from '../../../files/nearest.ts';
import { rejoinCells, splitCells, type Line, type Sheet } from '../../../files/sheet.ts';
import { readTables, type Header } from '../../../files/table.ts';
import { filled, writeComment, type Value } from '../../../files/write.ts';
import { boardChanges } from '../../compare/changes.ts';
import type { Board } from '../../model/board.ts';
import { EFFECTS, hasShorthand, jumpName, parseEffect, writeEffect, type Slot } from '../../model/effects.ts';
import { listAllPlacements } from '../../model/placements.ts';
import { splitPhrases } from '../read/effect-fields.ts';
import { DOCUMENT, RULE_FIELDS, SIMULATION_FIELDS } from '../read/settings.ts';
import { COLUMNS, type Column } from '../read/spreadsheet.ts';
import { explainNotes, isWordColumn } from '../read/word-columns.ts';
import { editDocument } from './edit-document.ts';
import { isSame, listPhrases, toDocument, writePhrase, type Setting } from './settings.ts';
import { listSquares, markCells, PLAIN_CELL, textCells } from './write.ts';

/** Each line of the file, as the lines that now stand in its place. An edit therefore moves no line number. */
type Slots = string[][];

const REMARK = /\s+#.*/;
const SLOT_COLUMNS: Partial<Record<Slot, Column>> = { move: 'to', mark: 'mark' };

/** Edits the rows and settings of a text, CSV or TSV board. Titles, comments and other columns stay. */
export function editSheet(
  { lines, sheet }: { lines: readonly string[]; sheet: Sheet },
  form: Header<Column> | 'text',
  before: Board,
  after: Board,
  settings: Setting[],
): string {
  const slots = lines.map((line) => [line]);
  const header = form === 'text' ? undefined : form;
  const [oldPhrases, phrases] = [before, after].map((board) =>
    listPhrases({ ...board, rules: before.rules }),
  );
  const changed = [0, ...listSquares(before.squares > after.squares ? before : after)].filter(
    (square) => !isSame(oldPhrases.get(square), phrases.get(square)),
  );
  const top = header ?? sheet.content[sheet.content.length - before.squares - 1];
  const outsideRows = header ? editTable(slots, sheet, header, before, after, changed) : {};
  if (!header) editText(slots, sheet, before, after, changed);

  const above = [...sheet.comments, ...sheet.content].filter(({ line }) => line < top.line);
  const added = commentSettings(settings).flatMap((setting) => {
    const { key, isImplied } = setting;
    const value = key in outsideRows ? outsideRows[key] : setting.value;
    if (!setting.isNew && editSetting(slots, above, { ...setting, value })) return [];
    const isInTopRow = !header && (key === 'squares' || (value === after.players && key === 'players'));
    return value === undefined || isImplied || isInTopRow ? [] : writeComment(key, value);
  });
  slots[top.line - 1].unshift(...added);
  return slots.flat().join('\n');
}

/** All the targets share one comment. */
function commentSettings(settings: Setting[]): Setting[] {
  const targets = settings.filter(({ parent }) => parent === 'targets');
  const others = settings.filter((setting) => !targets.includes(setting));
  if (targets.every(({ isInFile }) => isInFile)) return others;
  const limits = filled(Object.fromEntries(targets.map(({ key, value }) => [key, value])));
  const isNew = targets.every((target) => target.isNew);
  return [...others, { key: 'targets', value: filled({ limits }).limits, isNew }];
}

/** Changes a setting where it stands: on a line of its own, or in its section's. Says whether it was found. */
function editSetting(slots: Slots, above: Line[], { parent, key, value }: Setting): boolean {
  const findLines = (wanted?: string): Line[] =>
    above.filter(({ text }) => wanted !== undefined && findSettingKey(text) === wanted);
  const [own, ...repeats] = findLines(key);
  if (own) {
    const remark = /^[^"']+?(\s+#\s.*)$/.exec(own.text)?.[1] ?? '';
    slots[own.line - 1].splice(0, 1, ...(value === undefined ? [] : [writeComment(key, value) + remark]));
    if (key === 'targets') for (const { line } of repeats) slots[line - 1].shift();
    return true;
  }
  return findLines(parent).some(({ line }) => {
    const section = rejoinCells(slots[line - 1][0] ?? '').replace(/^#\s*/, '');
    const setting = { parent, key, value, isImplied: true };
    const edited = editDocument(section, false, [], [setting], { before: 1, after: 1 }) ?? section;
    if (edited !== section) slots[line - 1][0] = `# ${edited}`;
    return edited !== section;
  });
}

/** The setting that a line above the rows seems to give, by its usual name. */
export function findSettingKey(line: string): string | undefined {
  const written = /^#?([^:=,;\t]*)[:=,;\t]/.exec(rejoinCells(line))?.[1].trim() ?? '';
  return DOCUMENT.keyFor(written) ?? findWord(written, Object.keys({ ...RULE_FIELDS, ...SIMULATION_FIELDS }));
}

function editText(slots: Slots, { content }: Sheet, before: Board, board: Board, changed: number[]): void {
  const rows = content.slice(-before.squares - 1);
  const renumber = ({ text, line }: Line, numbers: number[]): void => {
    slots[line - 1] = [text.replace(/[+-]?\d+/g, (old) => String(numbers.shift() ?? old))];
  };
  renumber(rows[0], [board.squares, board.players]);
  const cells = textCells(board);
  for (const square of changed)
    if (square > 0 && rows[square] && cells[square - 1]) renumber(rows[square], cells[square - 1]);
  for (const { line } of rows.slice(board.squares + 1)) slots[line - 1] = [];
  const last = rows[before.squares];
  const gap = /\d([^\d#]+)\d/.exec(last.text)?.[1] ?? ' ';
  for (const numbers of cells.slice(before.squares)) slots[last.line - 1].push(numbers.join(gap));
}

type Tags = Record<'label' | 'colour', Record<number, string | undefined>>;

/** Colours that repeat along the track belong to no row. */
function listTags({ labels = {}, colours = {} }: Board): Tags {
  const byName = Array.isArray(colours) ? [] : Object.entries(colours);
  const colour = byName.flatMap(([name, squares]) => squares.map((square) => [square, name]));
  return { label: labels, colour: Object.fromEntries(colour) };
}

/** Gives the settings `labels` and `colours`, less what the rows hold, if the table has a column for them. */
function editTable(
  slots: Slots,
  sheet: Sheet,
  first: Header<Column>,
  before: Board,
  board: Board,
  changed: number[],
): Record<string, Value | undefined> {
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

  const [oldTags, tags] = [before, board].map(listTags);
  // A row that held only what has moved goes along, with its notes.
  const inUse = new Set(listAllPlacements(board).map(({ square }) => square));
  const rowBySquare = new Map(tables.flatMap(({ rows }) => rows.map((row) => [row.square, row])));
  for (const change of boardChanges(before, board)) {
    if (change.type !== 'altered') continue;
    const [from, to] = [change.before.square, change.after.square];
    const row = rowBySquare.get(from);
    if (!row || rowBySquare.has(to) || inUse.has(from) || oldTags.label[from] || oldTags.colour[from])
      continue;
    row.square = to;
    rowBySquare.delete(from);
    rowBySquare.set(to, row);
  }
  const tagColumns = (['label', 'colour'] as const).filter((tag) =>
    tables.some(({ columns }) => columns.includes(tag)),
  );
  const listRetagged = (square: number): (keyof Tags)[] =>
    tagColumns.filter((tag) => oldTags[tag][square] !== tags[tag][square]);
  const retagged = [0, ...listSquares(board)].filter((square) => listRetagged(square).length > 0);
  const cutOff = tables
    .flatMap(({ rows }) => rows.map(({ square }) => square))
    .filter((square) => square > board.squares);
  const inRows = { label: new Set<number>(), colour: new Set<number>() };
  for (const { columns, rows } of tables)
    for (const tag of tagColumns)
      for (const { square, cells } of rows) if (cells[columns.indexOf(tag)]) inRows[tag].add(square);

  for (const square of [...new Set([...changed, ...retagged, ...cutOff])].sort((a, b) => a - b)) {
    const to = board.jumps[square];
    const type = square in board.jumps ? jumpName(square, to) : undefined;
    // Files often have the ladders in one table and the slides in another.
    const { header, columns, rows } =
      tables.find((table) => table.rows.some((row) => row.square === square)) ??
      tables.find((table) => table.rows.some((row) => row.to && jumpName(row.square, row.to) === type)) ??
      tables[tables.length - 1];
    const row = rows.find((each) => each.square === square);
    const values: Partial<Record<Column, string | number>> = { square, to, type, mark: marks[square] };
    for (const tag of listRetagged(square)) {
      const text = tags[tag][square] ?? '';
      values[tag] = columns.includes(tag) && PLAIN_CELL.test(text) ? text : undefined;
      inRows[tag][values[tag] ? 'add' : 'delete'](square);
    }
    const addColumn = (column: Column): void => {
      if (columns.includes(column)) return;
      columns.push(column);
      slots[header.line - 1][0] += header.separator + column;
    };
    if (board.effects?.[square]) addColumn('effect');
    if (columns.includes('effect')) {
      const typed = row?.cells[columns.indexOf('effect')] ?? '';
      const { text, held } = editPhrases(typed, square, board, columns);
      values.effect = text;
      if (held.includes('to')) values.to = values.type = undefined;
      if (held.includes('mark')) values.mark = undefined;
    }
    for (const column of ['to', 'mark'] as const) if (values[column] !== undefined) addColumn(column);
    const cells = columns.map((column, at) =>
      column && column in values ? String(values[column] ?? '') : (row?.cells[at] ?? ''),
    );
    cells.push(...(row?.cells.slice(columns.length) ?? []));
    const written = Papa.unparse([cells], { delimiter: header.separator }) + (row?.remark ?? '');
    const isIdle =
      cells.filter(Boolean).length === 1 && !row?.remark && (!listsEverySquare || square > board.squares);
    if (row) slots[row.line - 1].splice(0, 1, ...(isIdle ? [] : [written]));
    else if (!isIdle) {
      const next = rows.find((each) => each.square > square);
      const lineAbove = next ? next.line - 1 : (rows.at(-1) ?? header).line;
      slots[lineAbove - 1].push(written);
    }
  }

  const { labels = {}, colours = {} } = board;
  const rest = toDocument({
    board: {
      ...board,
      labels: Object.fromEntries(
        Object.entries(labels).filter(([square]) => !inRows.label.has(Number(square))),
      ),
      colours: Array.isArray(colours)
        ? colours
        : Object.fromEntries(
            Object.entries(colours)
              .map(
                ([name, squares]) => [name, squares.filter((square) => !inRows.colour.has(square))] as const,
              )
              .filter(([, squares]) => squares.length > 0),
          ),
    },
  });
  return Object.fromEntries(tagColumns.map((tag) => [`${tag}s`, rest[`${tag}s`]]));
}

/**
 * An `effect` cell, with the square's effects. A jump or a mark is among them if the cell had the old one, or if the
 * table has no other column for it. `held` names the columns that the cell stands in for.
 */
function editPhrases(
  typed: string,
  square: number,
  board: Board,
  columns: (Column | undefined)[],
): { text: string; held: (Column | undefined)[] } {
  const { start } = board.rules;
  const toColumn = (slot: Slot): Column | undefined => SLOT_COLUMNS[slot];
  const wanted = new Map(
    listAllPlacements(board)
      .filter((each) => each.square === square)
      .map((each) => [EFFECTS[each.type].slot, each]),
  );
  const held: Slot[] = [];
  const phrases = splitPhrases(typed).flatMap((phrase) => {
    const old = parseEffect(phrase, square, start);
    if (!old) return phrase;
    const { slot } = EFFECTS[old.type];
    held.push(slot);
    const fresh = wanted.get(slot);
    if (!fresh) return [];
    return writeEffect(fresh) === writeEffect(old) ? phrase : writePhrase(fresh, start, phrase);
  });
  for (const [slot, placement] of wanted) {
    if (held.includes(slot) || (hasShorthand(placement) && columns.includes(toColumn(slot)))) continue;
    held.push(slot);
    phrases.push(writePhrase(placement, start));
  }
  return { text: phrases.join(' & '), held: held.map(toColumn) };
}
