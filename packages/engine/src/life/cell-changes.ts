// How one start differs from another: moved, turned, or with cells added and removed.
import { formatList, pluralize } from '../core/prose.ts';
import { formatShift } from './describe.ts';
import { cellsToPattern, countCells, listCells, listOrientations, type Cell } from './model/pattern.ts';
import { decodeRuns, encodeRuns } from './model/rle.ts';
import type { Life, Snapshot } from './schema.ts';

const MOST_COMPARED = 100_000;
const MOST_PLACES = 5;

interface Cells {
  count: number;
  /** [row, column], from 1 at the top left of the pattern that has them. Empty if there are many. */
  places: Cell[];
}

/** Has no field if the starts were too large to compare. */
export interface CellChanges {
  shift?: [rows: number, columns: number];
  turned?: true;
  added?: Cells;
  removed?: Cells;
}

type Start = Pick<Life, 'first' | 'initialPopulation' | 'world'>;

/** Undefined if no change can be seen. */
export function compareCells(before: Start, after: Start): CellChanges | undefined {
  const [from, to] = [before.first, after.first];
  const shift: CellChanges['shift'] = [to.row - from.row, to.column - from.column];
  // Another world has another middle, in which a pattern is laid.
  if (from.rle === to.rle && from.zoom === to.zoom)
    return before.world === after.world && shift.some(Boolean) ? { shift } : undefined;
  const [old, fresh] = [before, after].map(listStartCells);
  if (!old || !fresh) return {};
  if (old.length === fresh.length && listTurns(old).includes(to.rle)) return { turned: true };
  const [oldKeys, freshKeys] = [old, fresh].map((cells) => new Set(cells.map(String)));
  const { added, rows, columns } = listAlignments(from, to)
    .map(([rows, columns]) => ({ added: findMissing(fresh, oldKeys, rows, columns), rows, columns }))
    .reduce((best, each) => (each.added.count < best.added.count ? each : best));
  return { added, removed: findMissing(old, freshKeys, -rows, -columns) };
}

/** From the top left corner. Undefined unless the snapshot has every cell, and few enough. */
function listStartCells({ first, initialPopulation }: Start): Cell[] | undefined {
  const pattern = decodeRuns(first.rle);
  const isWhole = first.zoom === 0 && countCells(pattern) === initialPopulation;
  return isWhole && initialPopulation <= MOST_COMPARED ? listCells(pattern) : undefined;
}

function listTurns(cells: Cell[]): string[] {
  return listOrientations(cells).map((turned) => encodeRuns(cellsToPattern(turned)));
}

/**
 * Where the new pattern's corner may lie on the old one. Most files hold no place, so a cell added at one edge seems
 * to move all the others; then they still line up at an opposite corner.
 */
function listAlignments(from: Snapshot, to: Snapshot): Cell[] {
  return [
    [to.row - from.row, to.column - from.column],
    ...[0, from.height - to.height].flatMap((rows) =>
      [0, from.width - to.width].map((columns): Cell => [rows, columns]),
    ),
  ];
}

function findMissing(cells: Cell[], present: Set<string>, rows: number, columns: number): Cells {
  const missing = cells.filter(([row, column]) => !present.has(String([row + rows, column + columns])));
  const named = missing.length > MOST_PLACES ? [] : missing;
  return { count: missing.length, places: named.map(([row, column]) => [row + 1, column + 1]) };
}

export function describeCellChanges({ shift, turned, added, removed }: CellChanges): string {
  if (shift) return `The same cells now start ${formatShift(shift)}.`;
  if (turned) return 'The same cells are turned or mirrored.';
  const parts = Object.entries({ gained: added, lost: removed }).flatMap(([verb, cells]) => {
    if (!cells?.count) return [];
    const places = cells.places.map(([row, column]) => `row ${row} column ${column}`);
    return `${verb} ${pluralize(cells.count, 'cell')}${places.length > 0 ? ` (${places.join(', ')})` : ''}`;
  });
  return parts.length > 0 ? `The start ${formatList(parts, 'and')}.` : 'The first cells differ.';
}
