import type { Diagnostics } from '../../../core/diagnostics.ts';
import { formatInteger, pluralize } from '../../../core/prose.ts';
import { parseWhole, wholeNumber } from '../../../files/fields.ts';
import { MOST_TITLE_LINES, type Line, type Sheet } from '../../../files/sheet.ts';
import type { Scalar } from '../../../files/tree.ts';
import { placeEffect, placeJump } from '../../model/effects.ts';
import { LIMITS } from '../../model/limits.ts';
import type { BoardFlags } from '../flags.ts';
import { toDraft, type Draft } from './draft.ts';
import { readDestination } from './jump-fields.ts';
import { decodeMark, SKIP_CODE, warnIfProbablyBasic } from './marks.ts';
import { readSheetSettings, SIZE_FIELDS } from './settings.ts';

const markCode = wholeNumber({ min: 0, max: SKIP_CODE });

/**
 * The values of a line of numbers, up to any `#`. Spaces, tabs, semicolons and commas all divide them, but where
 * something else does, a comma between digits is a decimal comma: `14,0` is two values, and so is `14,0;7`.
 */
export function valuesIn(text: string): string[] {
  const values = text.split('#', 1)[0].match(/[^\s;,"']+(?:,[^\s;,"']+){0,99}/g) ?? [];
  return values.length === 1 ? values[0].split(',') : values;
}

/** A file with more lines of some other width than of two numbers is some other thing. */
export function looksLikeText(sheet: Sheet): boolean {
  const index = headerIndex(sheet);
  if (index < 0) return false;
  const lines = sheet.content.slice(index, index + 100).map(({ text }) => valuesIn(text));
  const startsAsText = lines[0].length === 2 && lines[0].every((value) => parseWhole(value) !== undefined);
  const pairs = lines.filter((values) => values.length === 2 && /\d$/.test(values[1]));
  return startsAsText || 2 * pairs.length > lines.length;
}

/** Whether the sheet has an `N M` line with N rows below it. */
export function countsItsRows(sheet: Sheet): boolean {
  const index = headerIndex(sheet);
  const values = index < 0 ? [] : valuesIn(sheet.content[index].text);
  const rows = sheet.content.length - index - 1;
  return values.length === 2 && rows >= LIMITS.squares.min && parseWhole(values[0]) === rows;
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
export function readText(sheet: Sheet, flags: BoardFlags, diagnostics: Diagnostics): Draft {
  const [header, ...rows] = sheet.content.slice(headerIndex(sheet));
  const draft = toDraft(readSheetSettings(sheet, header.line, diagnostics));
  const { settings } = draft;

  const { squares, players } = readHeader(header, diagnostics);
  const { min = players ?? 0, max = min } = settings.players ?? {};
  if (players !== undefined && (players < min || players > max)) {
    const message = `this line says ${pluralize(players, 'player')}, but the setting above it says ${min < max ? `${min}-` : ''}${max} and is used; make them agree`;
    diagnostics.warning('players-overridden', message, header.line);
  }
  settings.squares ??= squares;
  if (players !== undefined) settings.players ??= { min: players, max: players };

  const expected = flags.squares ?? settings.squares;
  if (expected !== undefined && expected !== rows.length) {
    const remedy = rows.length < expected ? 'add the missing rows' : 'remove the extra rows';
    const couldBeJumps = rows.every(({ text }) => valuesIn(text)[1] !== '0');
    const other = couldBeJumps ? '. If these lines are jumps, put the header "from to" above them' : '';
    const message = `the board should have ${formatInteger(expected)} squares, but has ${pluralize(rows.length, 'row')}; ${remedy} or correct the size${other}`;
    diagnostics.error('row-count', message, rows[expected]?.line ?? header.line);
  }
  rows
    .slice(0, expected ?? LIMITS.squares.max)
    .forEach((row, index) => readSquare(row, index + 1, draft, diagnostics));
  warnIfProbablyBasic(draft, flags, diagnostics);
  return draft;
}

function readHeader(row: Line, diagnostics: Diagnostics): { squares?: number; players?: number } {
  const cells = readTwoCells(row, 'the squares and the players, such as "100 4"', diagnostics);
  return {
    squares: cells && SIZE_FIELDS.squares.read(cells[0], 'the number of squares', diagnostics),
    players: cells && SIZE_FIELDS.players.read(cells[1], 'the number of players', diagnostics),
  };
}

function readSquare(row: Line, square: number, draft: Draft, diagnostics: Diagnostics): void {
  const { line } = row;
  const cells = readTwoCells(
    row,
    `where square ${square} leads and its mark, such as "${square} 0"`,
    diagnostics,
  );
  if (!cells) return;
  const to = readDestination(cells[0], square, `where square ${square} leads`, diagnostics);
  const mark = decodeMark(markCode.read(cells[1], `the mark of square ${square}`, diagnostics) ?? 0);
  if (to !== undefined) draft.placements.push({ ...placeJump(square, to), line });
  if (mark) draft.placements.push({ ...placeEffect(square, mark), line });
}

function readTwoCells({ text, line }: Line, meaning: string, diagnostics: Diagnostics): Scalar[] | undefined {
  const values = valuesIn(text);
  if (values.length === 2) return values.map((value) => ({ type: 'scalar', text: value, line }));
  const message = `this line has ${pluralize(values.length, 'value')}, but needs two: ${meaning}`;
  return diagnostics.error('bad-row', message, line);
}
