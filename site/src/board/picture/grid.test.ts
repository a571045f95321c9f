import { expect, test } from 'vitest';
import { CELL, gridFor, squareCorner } from './grid.ts';

test.each([
  [6, 3],
  [30, 6],
  [97, 10],
  [100, 10],
  [1000, 25],
  [10_000, 100],
])('%i squares lie in %i columns', (squares, columns) => {
  expect(gridFor({ squares }).columns).toBe(columns);
});

test('a board’s own columns lay out its track', () => {
  const grid = gridFor({ squares: 30, columns: 4 });
  expect(grid).toEqual({ squares: 30, columns: 4, rows: 8 });
  expect(squareCorner(grid, 5)).toEqual({ x: 3 * CELL, y: 6 * CELL });
});

test.each([6, 7, 97, 100, 1000])(
  'a track of %i squares winds from the bottom left without a gap',
  (squares) => {
    const grid = gridFor({ squares });
    const corners = Array.from({ length: squares }, (_, index) => squareCorner(grid, index + 1));
    const steps = corners
      .slice(1)
      .map(({ x, y }, index) => Math.hypot(x - corners[index].x, y - corners[index].y));
    expect(corners[0]).toEqual({ x: 0, y: (grid.rows - 1) * CELL });
    expect(new Set(steps)).toEqual(new Set([CELL]));
    expect(new Set(corners.map(({ x, y }) => `${x} ${y}`)).size).toBe(squares);
  },
);
