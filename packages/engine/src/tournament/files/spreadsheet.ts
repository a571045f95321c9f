// Entrants as a table with a header.
import { findBoardHeader } from '../../board/files/read/spreadsheet.ts';
import { countsItsRows, valuesIn } from '../../board/files/read/text.ts';
import type { Diagnostics } from '../../core/diagnostics.ts';
import { noteTitle, readMargins, reportFormulaError } from '../../files/margins.ts';
import { normalizeWord } from '../../files/nearest.ts';
import { filledCells, MOST_TITLE_LINES, type Sheet } from '../../files/sheet.ts';
import { countColumns, findHeader, readRow, readTables } from '../../files/table.ts';
import type { Cells, Header, Table } from '../../files/table.ts';
import type { Scalar } from '../../files/tree.ts';
import { joinsField, nameField, ratingField, type DraftEntrant } from './entrants.ts';
import { isNameList, readNameList } from './name-list.ts';
import { describeOtherTable } from './other-tables.ts';
import { DOCUMENT, type Settings } from './settings.ts';

const SURNAMES = ['lastname', 'surname', 'familyname'];
const FORENAMES = ['firstname', 'givenname', 'forename'];
const COLUMNS = {
  name: [
    ['name'],
    ['names', 'entrant', 'entrants', 'player', 'fullname'],
    ['playername', 'players', 'participant', 'participants', 'competitor', 'competitors'],
    SURNAMES,
    ['team', 'teams', 'teamname'],
    FORENAMES,
  ],
  rating: [['rating', 'elo'], ['rtg', 'elorating', 'fiderating', 'fideelo', 'rtgi', 'ratings'], ['rtgn']],
  joins: [['joins']],
};
/** With a column of surnames, the one of first names counts too. */
const SPLIT_COLUMNS = {
  name: [SURNAMES],
  forename: [FORENAMES],
  rating: COLUMNS.rating,
  joins: COLUMNS.joins,
};
type Column = keyof typeof SPLIT_COLUMNS;

/** `Team #2` is a name, so a remark needs a space after its sign as well. */
const REMARK = /(^|\s)#(\s|$)/;
const HEADING = /^(group|pool|section|division|table|class|updated|exported|printed|notes?|source)\b|:$/i;
const UNRATED = /^(0+([.,]0+)?|-+|–|unr\.?|unrated|none|n\/a)$/i;

function findEntrantsHeader(sheet: Sheet): Header<Column> | undefined {
  const header = findHeader(sheet, COLUMNS);
  if (!header) return undefined;
  if (header.cells.some(({ written, column }) => column && SURNAMES.includes(normalizeWord(written))))
    return findHeader(sheet, SPLIT_COLUMNS);
  // A title such as `Players` or `Team, 2024` names a column by chance, and so may an entrant.
  const plain =
    countColumns(header) > 1
      ? header
      : (findHeader(sheet, { name: COLUMNS.name.slice(0, 1) }) ??
        findHeader(sheet, { name: COLUMNS.name.slice(0, 2) }) ??
        header);
  if (plain.cells.length > 1) return plain;
  // An entrant who is called Name must not be taken for the header, which would drop the rows above.
  const top = sheet.content.slice(0, MOST_TITLE_LINES + 1);
  const line =
    top.find(({ text }) => normalizeWord(text) === normalizeWord(plain.cells[0].written))?.line ?? plain.line;
  // With one column, a spreadsheet whose separator is the semicolon leaves `Virtanen, Aino` unquoted.
  const hasRatings = sheet.content.some((row) => row.line > line && /,[\s\d]*$/.test(row.text.slice(-20)));
  return { ...plain, line, separator: hasRatings ? ',' : '\t' };
}

/** A board's table may have a `name` column too, and a list of entrants a `from` column. */
export function isTournamentSheet(sheet: Sheet): boolean {
  const boardCells = findBoardHeader(sheet)?.cells ?? [];
  if (boardCells.some(({ written }) => normalizeWord(written) === 'square')) return false;
  const header = findEntrantsHeader(sheet);
  if (countColumns(header) > 1) return true;
  // One entrant may be called 007, but a board has two numbers on every line.
  const isPair = (text: string): boolean => /^\d+ [+-]?\d+$/.test(valuesIn(text).join(' '));
  const pairs = sheet.content.filter(({ text }) => isPair(text.slice(0, 100))).length;
  const isTextBoard = countsItsRows(sheet) && valuesIn(sheet.content.at(-1)?.text ?? '').length === 2;
  if (isTextBoard || 3 * pairs > sheet.content.length) return false;
  if (boardCells.some(({ column }) => column === 'to' || column === 'mark')) return false;
  return header !== undefined || describeOtherTable(sheet) !== undefined || isNameList(sheet);
}

/** Reads CSV or TSV with a row for each entrant, or a bare list of them. */
export function readSpreadsheet(sheet: Sheet, diagnostics: Diagnostics): Settings {
  const other = describeOtherTable(sheet);
  if (other) return { entrants: diagnostics.error(other.code, other.message, other.line) };

  const header = findEntrantsHeader(sheet);
  const { top, entrants } = header
    ? { top: header.line, entrants: readRows(sheet, header, diagnostics) }
    : readNameList(sheet, diagnostics);
  const settings = readMargins(sheet, top, DOCUMENT, diagnostics);
  // A title may count the rows, as `Entrants,12` does. Such a setting reads as that many entrants from A on.
  const isCount = settings.entrants?.length === entrants.length && settings.entrants[0].name === 'A';
  if ('entrants' in settings && !isCount) {
    const message = `the ${entrants.length} rows are the entrants, but this line says otherwise; remove it`;
    diagnostics.error('duplicate-key', message, settings.entrants?.[0]?.line);
  }
  warnOfOtherRows(entrants, diagnostics);
  return { ...settings, entrants: entrants.length < 2 && diagnostics.errorCount > 0 ? undefined : entrants };
}

/** Headings and footers stand in the column of names too. */
function warnOfOtherRows(entrants: DraftEntrant[], diagnostics: Diagnostics): void {
  const last = entrants.at(-1);
  if (last && /^(total|sum|average|mean):?$/i.test(last.name)) {
    const message = `"${last.name}" is taken for an entrant; remove this row if it only sums up the others`;
    diagnostics.warning('total-row', message, last.line);
  }
  const doubtful = entrants.filter(({ name, rating }) => rating === undefined && HEADING.test(name));
  for (const { name, line } of doubtful.length < entrants.length ? doubtful : []) {
    const message = `"${name}" is taken for an entrant; put "# " before it if it is not one`;
    diagnostics.warning('doubtful-row', message, line);
  }
}

function readRows(sheet: Sheet, first: Header<Column>, diagnostics: Diagnostics): DraftEntrant[] {
  const ratingAt = first.cells.findIndex(({ column }) => column === 'rating');
  for (const { text, line } of sheet.content.filter((each) => each.line < first.line)) {
    const message =
      'this looks like an entrant, but stands above the header and is left out; move the header to the top';
    const isRated = ratingAt > 0 && /^\d{3,4}$/.test(filledCells(text)[ratingAt] ?? '');
    if (isRated && !/^\W*(games|seed|draw ?seed|entrants)\b/i.test(text))
      diagnostics.warning('skipped-row', message, line);
  }
  const isSplit = first.cells.some(({ column }) => column === 'forename');
  const columns = isSplit ? SPLIT_COLUMNS : (COLUMNS as typeof SPLIT_COLUMNS);
  const tables = readTables(sheet, first, columns, diagnostics);
  const message = `the ${tables.length} tables are read as one field; give each group a file to have it play apart`;
  if (tables.length > 1) diagnostics.note('several-tables', message, tables[1].header.line);
  return tables.flatMap((table, index) => {
    const heading = index < tables.length - 1 ? takeHeading(table) : undefined;
    if (heading) noteTitle(heading.values.join(''), heading.line, diagnostics);
    return table.rows.flatMap((row) => {
      const cells = readRow(row, table.header, REMARK, diagnostics);
      return (cells && readEntrant(cells, row.line, diagnostics)) ?? [];
    });
  });
}

/** A lone cell above the next header may be an entrant with no rating. It is a heading if it is set off, or says so. */
function takeHeading({ rows }: Table<Column>): Cells | undefined {
  const [earlier, previous, last] = [rows.at(-3), rows.at(-2), rows.at(-1)];
  if (last?.values.filter(Boolean).length !== 1) return undefined;
  const gap = previous && earlier ? previous.line - earlier.line : 1;
  const isSetOff = previous !== undefined && last.line - previous.line > gap;
  const saysSo = HEADING.test(last.values.join(''));
  return isSetOff || saysSo ? rows.pop() : undefined;
}

function readEntrant(
  cells: Partial<Record<Column, Scalar>>,
  line: number,
  diagnostics: Diagnostics,
): DraftEntrant | undefined {
  const parts = [cells.forename, cells.name].flatMap((cell) => cell?.text ?? []);
  const message = 'this row has a rating but no name; add one, or remove the row';
  if (parts.length === 0) return diagnostics.error('bad-row', message, line);
  const failed = parts.find((part) => /^#(N\/A|NV|[^\s\p{Ll}]+[!?])$/u.test(part));
  if (failed) return reportFormulaError(failed, line, diagnostics);
  const name = nameField.read({ type: 'scalar', text: parts.join(' '), line }, 'the name', diagnostics);
  const rated = UNRATED.test(cells.rating?.text ?? '') ? undefined : cells.rating;
  const rating = rated && ratingField.read(rated, 'the rating', diagnostics);
  const joins = cells.joins && joinsField.read(cells.joins, 'joins', diagnostics);
  return name === undefined ? undefined : { name, rating, joins, line };
}
