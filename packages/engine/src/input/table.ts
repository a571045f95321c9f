// CSV and TSV with a header row. The caller names the columns; nothing here knows what they mean.
import Papa from 'papaparse';
import type { Diagnostics } from '../diagnostics.ts';
import { counted, grouped, listed, quoted } from '../prose.ts';
import { folded, nearest } from './nearest.ts';
import { MOST_TITLE_LINES, type Line, type Sheet } from './sheet.ts';
import type { Scalar } from './tree.ts';

/** The names that each column goes by. Every table has the first column. */
export type Columns<Column extends string> = Record<Column, readonly string[]>;

export interface Header<Column extends string> {
  line: number;
  separator: string;
  cells: { written: string; column?: Column }[];
}

/** A cell that is empty or missing is left out. */
export type Row<Column extends string> = { line: number; cells: Partial<Record<Column, Scalar>> };

const SEPARATORS = [',', ';', '\t', '|', ' '];
const MOST_ROWS = 30_000;
const LONGEST_HEADER = 20_000;
const REMARK = /\s#|^#(\s|$)/;

/** The line near the top that names the most columns. A title may name one by chance, so a later line wins a tie. */
export function findHeader<Column extends string>(
  sheet: Sheet,
  columns: Columns<Column>,
): Header<Column> | undefined {
  const known = Object.keys(columns) as Column[];
  const byName = new Map(known.flatMap((column) => columns[column].map((name) => [folded(name), column])));
  let best: { header: Header<Column>; score: number } | undefined;
  for (const { text, line } of sheet.content.slice(0, MOST_TITLE_LINES + 1)) {
    for (const separator of sheet.separator ? [sheet.separator, ...SEPARATORS] : SEPARATORS) {
      const source = tidied(text.slice(0, LONGEST_HEADER), separator);
      const [names = []] = Papa.parse<string[]>(source, { delimiter: separator, newline: '\n' }).data;
      const cells = names.map(bare).map((written) => ({ written, column: byName.get(folded(written)) }));
      const named = new Set(cells.map(({ column }) => column));
      // Any sentence splits at its spaces, so there every word must be a column.
      if (!named.has(known[0]) || (named.delete(undefined) && separator === ' ')) continue;
      if (!best || named.size > best.score || (named.size === best.score && line > best.header.line)) {
        best = { header: { line, separator, cells }, score: named.size };
      }
    }
  }
  return best?.header;
}

/** The rows below the header. A row ends where `remarkStart` matches in a cell. */
export function readRows<Column extends string>(
  sheet: Sheet,
  header: Header<Column>,
  columns: Columns<Column>,
  diagnostics: Diagnostics,
  remarkStart = REMARK,
): Row<Column>[] {
  checkHeader(header, columns, diagnostics);
  const body = sheet.content.filter(({ line }) => line > header.line);
  if (body.length > MOST_ROWS) {
    const message = `the table has ${grouped(body.length)} rows, but at most ${grouped(MOST_ROWS)} are read; check that this is the right file`;
    return diagnostics.error('beyond-limit', message, body[MOST_ROWS].line) ?? [];
  }
  const records = recordsOf(body, header.separator, diagnostics);
  const unnamed = records.find(({ values }) =>
    values.some((text, at) => text && header.cells[at]?.written === ''),
  );
  if (unnamed) {
    const message = 'a column with no name is ignored; name it in the header if it matters';
    diagnostics.warning('unknown-column', message, unnamed.line);
  }
  return records.flatMap((record) => rowOf(record, header, remarkStart, diagnostics) ?? []);
}

function checkHeader<Column extends string>(
  { cells, line }: Header<Column>,
  columns: Columns<Column>,
  diagnostics: Diagnostics,
): void {
  const known = Object.keys(columns);
  const seen = new Map<Column, string>();
  for (const { written, column } of cells) {
    if (column && seen.has(column)) {
      const message = `the columns "${seen.get(column)}" and ${quoted(written)} hold the same thing; keep one`;
      diagnostics.error('duplicate-column', message, line);
    } else if (column) {
      seen.set(column, quoted(written).slice(1, -1));
    } else if (written) {
      const guess = nearest(written, known);
      const advice = guess ? `did you mean ${guess}?` : `the known ones are ${listed(known, 'and')}`;
      diagnostics.warning('unknown-column', `the column ${quoted(written)} is ignored; ${advice}`, line);
    }
  }
}

interface Cells {
  values: string[];
  line: number;
}

/** A quoted cell may run over several lines, so a record's line is found by counting. */
function recordsOf(body: readonly Line[], separator: string, diagnostics: Diagnostics): Cells[] {
  const source = body.map(({ text }) => tidied(text, separator)).join('\n');
  const records: Cells[] = [];
  let index = 0;
  Papa.parse<string[]>(source, {
    delimiter: separator,
    newline: '\n',
    step({ data, errors }) {
      const { line } = body[Math.min(index, body.length - 1)];
      index += data.join('').split('\n').length;
      const message = 'a quoted cell is not closed, or has text after its closing quote; mend the quotes';
      if (errors.length > 0) diagnostics.error('syntax', message, line);
      else records.push({ values: data.map(bare), line });
    },
  });
  return records;
}

function rowOf<Column extends string>(
  { values, line }: Cells,
  header: Header<Column>,
  remarkStart: RegExp,
  diagnostics: Diagnostics,
): Row<Column> | undefined {
  const width = header.cells.length;
  const cells: Row<Column>['cells'] = {};
  let used = 0;
  for (const [index, value] of values.entries()) {
    const column = header.cells[index]?.column;
    const remark = column || index >= width ? value.search(remarkStart) : -1;
    const text = remark < 0 ? value : value.slice(0, remark).trim();
    if (text) used = index + 1;
    if (text && column) cells[column] = { type: 'scalar', text, line };
    if (remark >= 0) break;
  }
  // Spaces cannot show which cell is the empty one.
  if (used > width || (header.separator === ' ' && used < width)) {
    const advice =
      header.separator === ' '
        ? 'divide the cells with commas'
        : 'remove what is extra, or put quotes round a cell that holds the separator';
    const message = `this row has ${counted(used, 'cell')}, but the header has ${width}; ${advice}`;
    return diagnostics.error('bad-row', message, line);
  }
  return Object.keys(cells).length > 0 ? { line, cells } : undefined;
}

/** Spaces before an opening quote would hide it from the parser. */
function tidied(text: string, separator: string): string {
  const squeezed = text.replace(/ +/g, ' ').replace(/^ | $/g, '');
  return separator === ' ' ? squeezed : squeezed.replaceAll(`${separator} "`, () => `${separator}"`);
}

function bare(cell: string): string {
  return cell.trim().replace(/^'(.*)'$/, '$1');
}
