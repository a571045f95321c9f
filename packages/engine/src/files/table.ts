// CSV and TSV with a header row. The caller names the columns; nothing here knows what they mean.
import Papa from 'papaparse';
import type { Diagnostics } from '../core/diagnostics.ts';
import { formatInteger, formatList, pluralize, quote } from '../core/prose.ts';
import { nearest, normalizeWord } from './nearest.ts';
import { MOST_TITLE_LINES, splitCells, type Line, type Sheet } from './sheet.ts';
import type { Scalar } from './tree.ts';

/** The names of each column, in groups: a group counts only if no earlier one is there. Every table has the first column. */
export type Columns<Column extends string> = Record<Column, readonly (readonly string[])[]>;

export interface Header<Column extends string> {
  line: number;
  separator: string;
  cells: { written: string; column?: Column }[];
}

/** Every cell of a line, as written. */
export interface Cells {
  values: string[];
  line: number;
}

/** A header and the rows below it. A header that comes again starts another table. */
export interface Table<Column extends string> {
  header: Header<Column>;
  rows: Cells[];
}

const MOST_ROWS = 30_000;

export function countColumns(header: Header<string> | undefined): number {
  return new Set(header?.cells.flatMap(({ column }) => column ?? [])).size;
}

/** The first line near the top that names the most columns. A title may name one by chance, so of those the last wins. */
export function findHeader<Column extends string>(
  { content, comments, separator: declared }: Sheet,
  columns: Columns<Column>,
): Header<Column> | undefined {
  let best: Header<Column> | undefined;
  const numbered = comments.filter(
    (each) => each.line < content[0].line && isNumberedHeader(each, content[0]),
  );
  for (const { text, line } of [...numbered.slice(-1), ...content.slice(0, MOST_TITLE_LINES + 1)]) {
    const source = tidy(text.slice(0, 20_000));
    const { cells, separator } = splitCells(
      source,
      declared && source.includes(declared) ? declared : undefined,
    );
    const words = nameColumns(splitCells(source, ' ').cells, line, ' ', columns);
    // Any sentence splits at its spaces, so there every word must be a column.
    const isSpaced = cells.length === 1 && countColumns(words) === words?.cells.length;
    const header = nameColumns(cells, line, separator, columns) ?? (isSpaced ? words : undefined);
    if (header && countColumns(header) > (countColumns(best) > 1 ? countColumns(best) : 0)) best = header;
  }
  return best;
}

/** `#<tab>Name<tab>Rating` starts as a comment does. */
function isNumberedHeader({ text }: Line, row: Line): boolean {
  return /^"?#"?[\t,;]/.test(text) && splitCells(text).cells.length === splitCells(row.text).cells.length;
}

function nameColumns<Column extends string>(
  written: readonly string[],
  line: number,
  separator: string,
  columns: Columns<Column>,
): Header<Column> | undefined {
  const cells: Header<Column>['cells'] = written.map((cell) => ({ written: bare(cell) }));
  const keys = cells.map((cell) => normalizeWord(cell.written).replace(/[:.]$/, ''));
  for (const [index, column] of (Object.keys(columns) as Column[]).entries()) {
    const names = columns[column].find((group) => group.some((name) => keys.includes(name)));
    if (!names && index === 0) return undefined;
    keys.forEach((key, at) => names?.includes(key) && (cells[at].column = column));
  }
  return { line, separator, cells };
}

/** The tables from `first` to the end of the file. A column in `mayRepeat` is read once, and then ignored. */
export function readTables<Column extends string>(
  sheet: Sheet,
  first: Header<Column>,
  columns: Columns<Column>,
  diagnostics: Diagnostics,
  mayRepeat: readonly Column[] = [],
): Table<Column>[] {
  const body = sheet.content.filter(({ line }) => line > first.line);
  const tables: Table<Column>[] = [{ header: first, rows: [] }];
  if (body.length > MOST_ROWS) {
    const message = `the table has ${formatInteger(body.length)} rows, but at most ${formatInteger(MOST_ROWS)} are read; check that this is the right file`;
    return diagnostics.error('beyond-limit', message, body[MOST_ROWS].line) ?? tables;
  }
  let index = 0;
  Papa.parse<string[]>(body.map(({ text }) => tidy(text)).join('\n'), {
    delimiter: first.separator,
    newline: '\n',
    step({ data, errors }) {
      // A quoted cell may run over several lines, so a row's line is found by counting.
      const { line } = body[Math.min(index, body.length - 1)];
      index += data.join('').split('\n').length;
      const header = nameColumns(data, line, first.separator, columns);
      // In a list of one column, somebody may be called Name.
      const isRepeat = index < body.length && data[0].trim() === first.cells[0].written;
      const message = 'a quoted cell is not closed, or has text after its closing quote; mend the quotes';
      if (errors.length > 0) diagnostics.error('syntax', message, line);
      else if (header && (countColumns(header) > 1 || isRepeat)) tables.push({ header, rows: [] });
      else if (/^[|: ]*-{3}[-|: ]*$/.test(data.join(''))) diagnostics.remarks([line]);
      else tables[tables.length - 1].rows.push({ values: data.map(bare), line });
    },
  });
  for (const table of tables) checkColumns(table, Object.keys(columns), mayRepeat, diagnostics);
  return tables;
}

function checkColumns(
  { header, rows }: Table<string>,
  known: string[],
  mayRepeat: readonly string[],
  diagnostics: Diagnostics,
): void {
  const seen = new Map<string, string>();
  for (const { written, column } of header.cells) {
    if (column && seen.has(column) && mayRepeat.includes(column)) {
      const message = `the column ${quote(written)} is ignored, since an earlier one holds the same thing; join them, or rename one`;
      diagnostics.warning('unknown-column', message, header.line);
    } else if (column && seen.has(column)) {
      const message = `the columns ${seen.get(column)} and ${quote(written)} hold the same thing; keep one, or put tables that are side by side one below the other`;
      diagnostics.error('duplicate-column', message, header.line);
    } else if (column) {
      seen.set(column, quote(written));
    } else if (written && written !== '#') {
      const guess = nearest(written, known);
      const advice = guess ? `did you mean ${guess}?` : `the known ones are ${formatList(known, 'and')}`;
      const message = `the column ${quote(written)} is ignored; ${advice}`;
      diagnostics.warning('unknown-column', message, header.line);
    }
  }
  const unnamed = rows.find(({ values }) =>
    values.some((text, at) => text && header.cells[at]?.written === ''),
  );
  const message = 'a column with no name is ignored; name it in the header if it matters';
  if (unnamed) diagnostics.warning('unknown-column', message, unnamed.line);
}

/** A row's filled cells by column, up to where `remarkStart` matches. Gives undefined after reporting the row. */
export function readRow<Column extends string>(
  { values, line }: Cells,
  header: Header<Column>,
  remarkStart: RegExp,
  diagnostics: Diagnostics,
): Partial<Record<Column, Scalar>> | undefined {
  const width = header.cells.length;
  const cells: Partial<Record<Column, Scalar>> = {};
  let used = 0;
  for (const [index, value] of values.entries()) {
    const column = header.cells[index]?.column;
    const remark = column || index >= width ? value.search(remarkStart) : -1;
    const text = remark < 0 ? value : value.slice(0, remark).trim();
    if (text) used = index + 1;
    if (text && column) cells[column] = { type: 'scalar', text, line };
    if (remark < 0) continue;
    const lost = values.find((each, at) => at > index && header.cells[at]?.column && /^\d+$/.test(each));
    const message = `all that follows # is a remark, so ${lost} is not read; move the remark to the end of the row`;
    if (lost) diagnostics.warning('skipped-cell', message, line);
    break;
  }
  // Spaces cannot show which cell is the empty one.
  const isSpaced = header.separator === ' ';
  if (used > width || (isSpaced && used < width)) {
    const advice = isSpaced
      ? 'divide the cells with commas'
      : 'remove what is extra, or put quotes round a cell that holds the separator';
    const message = `this row has ${pluralize(used, 'cell')}, but the header has ${width}; ${advice}`;
    return diagnostics.error('bad-row', message, line);
  }
  if (Object.keys(cells).length > 0) return cells;
  return diagnostics.warning('skipped-row', 'this row has nothing in the columns that are read', line);
}

/** Spaces before an opening quote would hide it from the parser. */
function tidy(text: string): string {
  return text.replace(/ +/g, ' ').replace(/^ | $|(?<=[,;\t|]) (?=")/g, '');
}

function bare(cell: string): string {
  return cell.trim().replace(/^'(.*)'$/, '$1');
}
