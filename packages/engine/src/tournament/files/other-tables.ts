// Tables of a tournament that are no list of entrants. Read as one, they would lose their results.
import { normalizeWord } from '../../files/nearest.ts';
import { MOST_TITLE_LINES, splitCells, type Sheet } from '../../files/sheet.ts';
import { countColumns, findHeader } from '../../files/table.ts';

const SCHEDULE_COLUMNS = { round: [['round']], first: [['first']], second: [['second']] };
const ROUND_COLUMN = /^(?:r|rd|round)?\.?(\d{1,3})(?:\.rd\.?)?$/;
/** `1`, `½`, `2-1`, `W`, or a Swiss table's `12w1` and `+7`. */
const SCORE = /^([01½=wdl]|0[.,]5|1\/2|\d+ ?[-–:] ?\d+|\d+ ?[wb] ?[01½+=-]|[+=wdl-] ?\d+)$/i;

/** The error for such a table, if the sheet is one. */
export function describeOtherTable(
  sheet: Sheet,
): { code: string; message: string; line: number } | undefined {
  const schedule = findHeader(sheet, SCHEDULE_COLUMNS);
  if (schedule && countColumns(schedule) === Object.keys(SCHEDULE_COLUMNS).length) {
    const message =
      'this is a schedule, which is for printing and cannot be read back; add its results to the tournament\'s own file under "results", and use that. For a list of entrants, "convert --to yaml" makes such a file';
    return { code: 'schedule-file', message, line: schedule.line };
  }
  const rows = sheet.content
    .slice(0, 2 * MOST_TITLE_LINES)
    .map(({ text }) => splitCells(text.slice(0, 5000)).cells.map((cell) => cell.trim()));
  const index = rows.findIndex((header, at) => isCrossTable(header.map(normalizeWord), rows.slice(at + 1)));
  if (index < 0) return undefined;
  const message =
    'this is a cross table, whose results cannot be read; keep only the columns "name" and "rating", make a file of that with "convert --to yaml", and enter each game there under "results", as in { winner: Aino, loser: Eero } or { draw: [Aino, Eero] }';
  return { code: 'cross-table', message, line: sheet.content[index].line };
}

/** Its columns are numbered from 1, or are named after the entrants, and some of them hold a score. */
function isCrossTable(header: string[], rows: string[][]): boolean {
  const names = new Set(
    rows.flatMap((row) => row.slice(0, 3).filter((cell) => /\p{L}{2}/u.test(cell))).map(normalizeWord),
  );
  const numbers = header.map((cell) => Number(ROUND_COLUMN.exec(cell)?.[1]));
  const isNumbered = numbers.some((number, at) => number === 1 && numbers[at + 1] === 2 && at > 0);
  const games = header.flatMap((cell, at) => ((isNumbered ? numbers[at] > 0 : names.has(cell)) ? [at] : []));
  // Numbers alone may be a row of ratings or squares.
  const isHeader =
    !isNumbered || header.some((cell) => /^$|name|player|team|entrant|pts|points|total/.test(cell));
  const hasScores = rows.some((row) => games.some((at) => SCORE.test(row[at] ?? '')));
  return isHeader && games.length > 1 && games[0] > 0 && names.size > 1 && hasScores;
}
