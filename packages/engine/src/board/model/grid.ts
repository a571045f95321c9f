// How the track winds over a sheet of paper. It changes no figure: only pictures, and what looks well in them.
import type { Board } from './board.ts';
import { LIMITS } from './limits.ts';

/**
 * The board's own, or the nearest that its size allows. If it gives none, those of a roughly square grid, with a full
 * top row where the squares allow one.
 */
export function countColumns({ squares, columns }: Pick<Board, 'squares' | 'columns'>): number {
  const fewest = Math.ceil(Math.sqrt(squares / LIMITS.rowsPerColumn));
  if (columns !== undefined) return Math.max(fewest, Math.min(columns, squares));
  const side = Math.sqrt(squares);
  const misfit = (count: number): number => Math.abs(Math.log(count / side));
  const candidates: number[] = [];
  for (let count = Math.ceil(side * 0.75); count <= side * 1.45; count++) {
    if (squares % count === 0) candidates.push(count);
  }
  // Small boards look best wide. Large ones keep bigger squares on a page when they are tall.
  const fitting = candidates.filter((count) => (squares <= 400 ? count >= side : count <= side));
  return fitting.sort((a, b) => misfit(a) - misfit(b))[0] ?? Math.ceil(side);
}

/** Counted from 0 at the bottom left, where square 1 lies. Square 0, off the board, lies under it in row -1. */
export function locateSquare(columns: number, square: number): { column: number; row: number } {
  if (square === 0) return { column: 0, row: -1 };
  const row = Math.floor((square - 1) / columns);
  const step = (square - 1) % columns;
  return { column: row % 2 === 0 ? step : columns - 1 - step, row };
}
