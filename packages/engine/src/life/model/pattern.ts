import type { Pattern } from './plan.ts';
import type { Area } from './universe.ts';

/** Gathers runs in any order. Those that come in reading order cost no sort. */
export class PatternBuilder {
  #runs: Float64Array;
  #size = 0;
  #isOrdered = true;

  /** Room that is never written takes no memory, so `expectedRuns` may be generous. */
  constructor(expectedRuns = 16) {
    this.#runs = new Float64Array(3 * expectedRuns);
  }

  add(row: number, column: number, length = 1): void {
    const last = this.#size - 3;
    if (last >= 0) {
      const runs = this.#runs;
      const order = row - runs[last] || column - runs[last + 1];
      if (order < 0) this.#isOrdered = false;
      else if (row === runs[last] && column <= runs[last + 1] + runs[last + 2]) {
        runs[last + 2] = Math.max(runs[last + 2], column + length - runs[last + 1]);
        return;
      }
    }
    if (this.#size === this.#runs.length) {
      const larger = new Float64Array(2 * this.#size);
      larger.set(this.#runs);
      this.#runs = larger;
    }
    this.#runs[this.#size++] = row;
    this.#runs[this.#size++] = column;
    this.#runs[this.#size++] = length;
  }

  build(): Pattern {
    const runs = this.#runs.subarray(0, this.#size);
    if (this.#isOrdered) return { runs };
    const starts = new Uint32Array(this.#size / 3).map((_, index) => 3 * index);
    starts.sort((a, b) => runs[a] - runs[b] || runs[a + 1] - runs[b + 1]);
    const ordered = new PatternBuilder();
    for (const at of starts) ordered.add(runs[at], runs[at + 1], runs[at + 2]);
    return ordered.build();
  }
}

export type Cell = readonly [row: number, column: number];

/** The eight ways to turn or mirror the cells, about the origin. */
export function listOrientations(cells: readonly Cell[]): Cell[][] {
  return [1, -1].flatMap((down) =>
    [1, -1].flatMap((right) => [
      cells.map(([row, column]): Cell => [down * row, right * column]),
      cells.map(([row, column]): Cell => [down * column, right * row]),
    ]),
  );
}

/** Cells count from 0, come in any order, and may repeat. */
export function cellsToPattern(cells: Iterable<Cell>): Pattern {
  const builder = new PatternBuilder();
  for (const [row, column] of cells) builder.add(row, column);
  return builder.build();
}

export function forEachRun(
  { runs }: Pattern,
  visit: (row: number, column: number, length: number) => void,
): void {
  for (let at = 0; at < runs.length; at += 3) visit(runs[at], runs[at + 1], runs[at + 2]);
}

export function listCells(pattern: Pattern): Cell[] {
  const cells: Cell[] = [];
  forEachRun(pattern, (row, column, length) => {
    for (let at = 0; at < length; at++) cells.push([row, column + at]);
  });
  return cells;
}

export function countCells({ runs }: Pattern): number {
  let cells = 0;
  for (let at = 2; at < runs.length; at += 3) cells += runs[at];
  return cells;
}

/** A pattern with no cell has no height or width. */
export function findBounds({ runs }: Pattern): Area {
  if (runs.length === 0) return { row: 0, column: 0, height: 0, width: 0 };
  let left = Infinity;
  let right = -Infinity;
  for (let at = 1; at < runs.length; at += 3) {
    const start = runs[at];
    const end = start + runs[at + 1];
    if (start < left) left = start;
    if (end > right) right = end;
  }
  return { row: runs[0], column: left, height: runs[runs.length - 3] - runs[0] + 1, width: right - left };
}

/** Moves the pattern itself, which may be too large to copy. */
export function move(pattern: Pattern, rows: number, columns: number): Pattern {
  const { runs } = pattern;
  for (let at = 0; at < runs.length; at += 3) {
    runs[at] += rows;
    runs[at + 1] += columns;
  }
  return pattern;
}

/** As RLE. */
export const NAMED_PATTERNS = {
  glider: '3o$o$bo!',
  spaceship: 'b4o$o3bo$4bo$o2bo!',
  diehard: '6bo$2o$bo3b3o!',
  acorn: 'bo$3bo$2o2b3o!',
  pulsar:
    '2b3o3b3o2$o4bobo4bo$o4bobo4bo$o4bobo4bo$2b3o3b3o2$2b3o3b3o$o4bobo4bo$o4bobo4bo$o4bobo4bo2$2b3o3b3o!',
  glidergun:
    '24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!',
} as const;

export const PATTERN_NAMES = Object.keys(NAMED_PATTERNS) as (keyof typeof NAMED_PATTERNS)[];
