import type { Diagnostics } from '../../diagnostics.ts';
import { readCommentSettings, type Comment } from '../../input/comment-settings.ts';
import { wholeNumber, type Field } from '../../input/fields.ts';
import { counted, grouped } from '../../prose.ts';
import { draftOf, type Draft } from './draft.ts';
import { DOCUMENT, SIZE_FIELDS, type FlagValues } from './settings.ts';

interface Row {
  cells: string[];
  line: number;
}

const SKIP_CODE = 7;
const destination = wholeNumber();
const markCode = wholeNumber({ min: 0, max: SKIP_CODE });

export function looksLikeText(lines: readonly string[]): boolean {
  return /^\d/.test(splitRows(lines).rows[0]?.cells[0] ?? '');
}

/** Reads `N M` and then a line `A B` for each square. */
export function readText(lines: readonly string[], flags: FlagValues, diagnostics: Diagnostics): Draft {
  const {
    rows: [header, ...rows],
    comments,
  } = splitRows(lines);
  const draft = draftOf(readCommentSettings(comments, DOCUMENT, diagnostics));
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
  rows.slice(0, expected).forEach((row, index) => readSquare(row, index + 1, draft, diagnostics));

  const namesPreset = (flags.preset ?? settings.rules?.preset) !== undefined;
  if (!namesPreset && draft.marks.length > 0 && draft.marks.every(({ mark }) => mark === 1)) {
    const message =
      'every mark is 1, which is read as "trapped until you roll 1"; if it means "miss a turn", add the line ' +
      '"# preset: basic" at the top or pass --preset basic (if not, name the preset extended)';
    diagnostics.warning('probably-basic', message, draft.marks[0].line);
  }
  return draft;
}

function splitRows(lines: readonly string[]): { rows: Row[]; comments: Comment[] } {
  const rows: Row[] = [];
  const comments: Comment[] = [];
  lines.forEach((text, index) => {
    const line = index + 1;
    const hash = text.indexOf('#');
    const cells = (hash < 0 ? text : text.slice(0, hash)).split(/\s+/).filter(Boolean);
    if (cells.length > 0) rows.push({ cells, line });
    else if (hash >= 0) comments.push({ text: text.slice(hash + 1), line, above: rows.length === 0 });
  });
  return { rows, comments };
}

function readHeader(row: Row, diagnostics: Diagnostics): { squares?: number; players?: number } {
  const cell = cellsOf(row, 'the squares and the players, such as "100 4"', diagnostics);
  return {
    squares: cell(0, SIZE_FIELDS.squares, 'the number of squares'),
    players: cell(1, SIZE_FIELDS.players, 'the number of players'),
  };
}

function readSquare(row: Row, square: number, draft: Draft, diagnostics: Diagnostics): void {
  const { line } = row;
  const cell = cellsOf(row, `where square ${square} leads and its mark, such as "${square} 0"`, diagnostics);
  const to = cell(0, destination, `where square ${square} leads`);
  const code = cell(1, markCode, `the mark of square ${square}`);
  if (to !== undefined) draft.jumps.push({ from: square, to, line });
  if (code) draft.marks.push({ square, mark: code === SKIP_CODE ? 'skip' : code, line });
}

type CellReader = (index: number, field: Field<number>, name: string) => number | undefined;

/** A row without two cells is one mistake, so its cells are then left unread. */
function cellsOf({ cells, line }: Row, meaning: string, diagnostics: Diagnostics): CellReader {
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
