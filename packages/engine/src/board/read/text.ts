import type { Diagnostics } from '../../diagnostics.ts';
import type { FlagValues } from '../../flags.ts';
import { readCommentSettings } from '../../input/comment-settings.ts';
import { parseWhole, wholeNumber, type Field } from '../../input/fields.ts';
import { MOST_TITLE_LINES, valuesIn, type Line, type Sheet } from '../../input/sheet.ts';
import { counted, grouped } from '../../prose.ts';
import { LIMITS } from '../limits.ts';
import { draftOf, type Draft } from './draft.ts';
import { markOfCode, SKIP_CODE, warnIfProbablyBasic } from './marks.ts';
import { DOCUMENT, SIZE_FIELDS } from './settings.ts';

const destination = wholeNumber();
const markCode = wholeNumber({ min: 0, max: SKIP_CODE });

export function looksLikeText(sheet: Sheet): boolean {
  return headerIndex(sheet) >= 0;
}

/** Whether the sheet has an `N M` line with N rows below it. */
export function countsItsRows(sheet: Sheet): boolean {
  const index = headerIndex(sheet);
  return (
    index >= 0 && parseWhole(valuesIn(sheet.content[index].text)[0]) === sheet.content.length - index - 1
  );
}

/** Titles may hold digits, so `N M` is the first line of nothing but numbers, or else one that counts the rows. */
function headerIndex({ content }: Sheet): number {
  const top = content.slice(0, MOST_TITLE_LINES + 1).map(({ text }) => valuesIn(text));
  const isNumbers = (values: string[]): boolean =>
    values.length > 0 && values.every((value) => /^[+-]?[\d.,]+$/.test(value));
  const found = top.findIndex(
    (values, index) =>
      (values.length > 1 && isNumbers(values)) || parseWhole(values[0] ?? '') === content.length - index - 1,
  );
  return found >= 0 || !isNumbers(top[0]) ? found : 0;
}

/** Reads `N M` and then a line `A B` for each square. */
export function readText(sheet: Sheet, flags: FlagValues, diagnostics: Diagnostics): Draft {
  const [header, ...rows] = sheet.content.slice(headerIndex(sheet));
  const draft = draftOf(readCommentSettings(sheet, header.line, DOCUMENT, diagnostics));
  const { settings } = draft;

  const { squares, players } = readHeader(header, diagnostics);
  if (players !== undefined && settings.players !== undefined && players !== settings.players) {
    const message = `this line says ${counted(players, 'player')}, but the setting above it says ${settings.players} and is used; make them agree`;
    diagnostics.warning('players-overridden', message, header.line);
  }
  settings.squares ??= squares;
  settings.players ??= players;

  const expected = flags.squares ?? settings.squares;
  if (expected !== undefined && expected !== rows.length) {
    const remedy = rows.length < expected ? 'add the missing rows' : 'remove the extra rows';
    const message = `the board should have ${grouped(expected)} squares, but has ${counted(rows.length, 'row')}; ${remedy} or correct the size`;
    diagnostics.error('row-count', message, rows[expected]?.line ?? header.line);
  }
  rows
    .slice(0, expected ?? LIMITS.squares.max)
    .forEach((row, index) => readSquare(row, index + 1, draft, diagnostics));
  warnIfProbablyBasic(draft, flags, diagnostics);
  return draft;
}

function readHeader(row: Line, diagnostics: Diagnostics): { squares?: number; players?: number } {
  const cell = cellsOf(row, 'the squares and the players, such as "100 4"', diagnostics);
  return {
    squares: cell(0, SIZE_FIELDS.squares, 'the number of squares'),
    players: cell(1, SIZE_FIELDS.players, 'the number of players'),
  };
}

function readSquare(row: Line, square: number, draft: Draft, diagnostics: Diagnostics): void {
  const { line } = row;
  const cell = cellsOf(row, `where square ${square} leads and its mark, such as "${square} 0"`, diagnostics);
  const to = cell(0, destination, `where square ${square} leads`);
  const code = cell(1, markCode, `the mark of square ${square}`);
  if (to !== undefined) draft.jumps.push({ from: square, to, line });
  const mark = markOfCode(code ?? 0);
  if (mark) draft.marks.push({ square, mark, line });
}

type CellReader = (index: number, field: Field<number>, name: string) => number | undefined;

/** A row without two cells is one mistake, so its cells are then left unread. */
function cellsOf({ text, line }: Line, meaning: string, diagnostics: Diagnostics): CellReader {
  const cells = valuesIn(text);
  if (cells.length === 2) {
    return (index, field, name) =>
      field.read({ type: 'scalar', text: cells[index], line }, name, diagnostics);
  }
  diagnostics.error(
    'bad-row',
    `this line has ${counted(cells.length, 'value')}, but needs two: ${meaning}`,
    line,
  );
  return () => undefined;
}
