import { findBoardHeader } from '../../board/read/spreadsheet.ts';
import { countsItsRows } from '../../board/read/text.ts';
import type { Diagnostics } from '../../diagnostics.ts';
import { readCommentSettings } from '../../input/comment-settings.ts';
import { folded } from '../../input/nearest.ts';
import { MOST_TITLE_LINES, valuesIn, type Sheet } from '../../input/sheet.ts';
import { findHeader, readRows, type Header, type Row } from '../../input/table.ts';
import { ratingField, type DraftEntrant } from './entrants.ts';
import { nameField } from './names.ts';
import { DOCUMENT, type Settings } from './settings.ts';

const COLUMNS = { name: ['name'], rating: ['rating', 'elo'] };
/** Beside a `name` column these mean something else, so they are tried only where there is none. */
const OTHER_COLUMNS = { ...COLUMNS, name: ['names', 'entrant', 'entrants', 'player', 'full name'] };
type Column = keyof typeof COLUMNS;

const SCHEDULE_COLUMNS = { round: ['round'], first: ['first'], second: ['second'] };

/** `Team #2` is a name, so a remark needs a space after its sign as well. */
const REMARK = /(^|\s)#(\s|$)/;

function namedIn(header: Header<string> | undefined): number {
  return header?.cells.filter(({ column }) => column).length ?? 0;
}

/** Whether this is what `convert --to csv` writes. */
function isSchedule(sheet: Sheet): boolean {
  return namedIn(findHeader(sheet, SCHEDULE_COLUMNS)) === Object.keys(SCHEDULE_COLUMNS).length;
}

function findEntrantsHeader(sheet: Sheet): Header<Column> | undefined {
  const header = findHeader(sheet, COLUMNS) ?? findHeader(sheet, OTHER_COLUMNS);
  if (header?.cells.length !== 1) return header;
  // An entrant who is called Name must not make a title of everybody above.
  const top = sheet.content.slice(0, MOST_TITLE_LINES + 1);
  const line = top.find(({ text }) => folded(text) === folded(header.cells[0].written))?.line ?? header.line;
  // With one column, a spreadsheet whose separator is the semicolon leaves `Virtanen, Aino` unquoted.
  const hasRatings = sheet.content.some((row) => row.line > line && /,[\s\d]*$/.test(row.text.slice(-20)));
  return { ...header, line, separator: hasRatings ? ',' : '\t' };
}

/** A board's table may have a `name` column too, and a list of entrants a `from` column. */
export function isTournamentSheet(sheet: Sheet): boolean {
  if (isSchedule(sheet)) return true;
  const header = findEntrantsHeader(sheet);
  if (!header) return false;
  const cells = findBoardHeader(sheet)?.cells ?? [];
  if (cells.some(({ written }) => folded(written) === 'square')) return false;
  if (namedIn(header) > 1) return true;
  // One entrant may be called 007, but a board in the text form has two numbers on every line.
  const isTextBoard = countsItsRows(sheet) && valuesIn(sheet.content.at(-1)?.text ?? '').length === 2;
  return !cells.some(({ column }) => column === 'to' || column === 'mark') && !isTextBoard;
}

/** Reads CSV or TSV with a row for each entrant. */
export function readSpreadsheet(sheet: Sheet, diagnostics: Diagnostics): Settings {
  const header = !isSchedule(sheet) && findEntrantsHeader(sheet);
  if (!header) {
    const message =
      'this is a schedule, which is for printing and cannot be read back; add its results to the tournament\'s own file under "results", and use that. For a list of entrants, "convert --to yaml" makes such a file';
    diagnostics.error('schedule-file', message, sheet.content[0].line);
    return { entrants: undefined };
  }
  const settings = readCommentSettings(sheet, header.line, DOCUMENT, diagnostics);
  if ('entrants' in settings) {
    const message = 'the rows are the entrants, but so is a comment above them; remove "# entrants:"';
    diagnostics.error('duplicate-key', message, settings.entrants?.[0]?.line);
  }
  for (const { text, line } of sheet.comments) {
    const message = 'this row starts with #, so it is left out as a comment; if it is an entrant, drop the #';
    if (line > header.line && /^[^\s#]/.test(text)) diagnostics.warning('skipped-row', message, line);
  }
  const rows = readRows(sheet, header, COLUMNS, diagnostics, REMARK);
  const entrants = rows.flatMap((row) => entrantIn(row, diagnostics) ?? []);
  const last = entrants.at(-1);
  if (last && /^(total|sum|average|mean):?$/i.test(last.name)) {
    const message = `"${last.name}" is taken for an entrant; remove this row if it only sums up the others`;
    diagnostics.warning('total-row', message, last.line);
  }
  return { ...settings, entrants: entrants.length < 2 && diagnostics.errorCount > 0 ? undefined : entrants };
}

function entrantIn({ cells, line }: Row<Column>, diagnostics: Diagnostics): DraftEntrant | undefined {
  if (!cells.name)
    return diagnostics.error(
      'bad-row',
      'this row has a rating but no name; add one, or remove the row',
      line,
    );
  const name = nameField.read(cells.name, 'the name', diagnostics);
  const rating = cells.rating && ratingField.read(cells.rating, 'the rating', diagnostics);
  return name === undefined ? undefined : { name, rating, line };
}
