// Where each square lies, in the units of the picture's viewBox. Pure, so that it runs in a browser too.
import { countColumns, locateSquare, type Board } from '@boardwright/engine';

export const CELL = 100;

export interface Point {
  x: number;
  y: number;
}

export interface Grid {
  squares: number;
  columns: number;
  rows: number;
}

export function gridFor(board: Pick<Board, 'squares' | 'columns'>): Grid {
  const columns = countColumns(board);
  return { squares: board.squares, columns, rows: Math.ceil(board.squares / columns) };
}

/** The top left corner of a square. Square 0, off the board, lies under square 1. */
export function squareCorner({ columns, rows }: Grid, square: number): Point {
  const { column, row } = locateSquare(columns, square);
  return { x: column * CELL, y: (rows - 1 - row) * CELL };
}

export function squareCentre(grid: Grid, square: number): Point {
  const { x, y } = squareCorner(grid, square);
  return { x: x + CELL / 2, y: y + CELL / 2 };
}

/** The square under a point, if there is one. */
export function squareAt({ squares, columns, rows }: Grid, { x, y }: Point): number | undefined {
  const column = Math.floor(x / CELL);
  const row = rows - 1 - Math.floor(y / CELL);
  if (column < 0 || column >= columns || row < 0) return undefined;
  const square = row * columns + (row % 2 === 0 ? column + 1 : columns - column);
  return square <= squares ? square : undefined;
}

/** Path data for the whole track. All of these take space by the row, not by the square. */
export interface Track {
  ground: string;
  /** Stroked one cell wide with dashes one cell long, this shades the even squares. */
  shading: string;
  /** Between the rows, open where the track turns. */
  walls: string;
}

export function traceTrack(grid: Grid): Track {
  const track = { ground: '', shading: '', walls: '' };
  for (let first = 1; first <= grid.squares; first += grid.columns) {
    const last = Math.min(first + grid.columns - 1, grid.squares);
    const { x, y } = squareCorner(grid, first);
    const step = x === 0 ? CELL : -CELL;
    const edge = x === 0 ? 0 : x + CELL;
    const length = (last - first + 1) * step;
    const lead = first % 2 === 0 ? 0 : step;
    track.ground += `M${edge} ${y}h${length}v${CELL}h${-length}z`;
    track.shading += `M${edge + lead} ${y + CELL / 2}h${length - lead}`;
    if (last < grid.squares) track.walls += `M${edge} ${y}h${length - step}`;
  }
  return track;
}
