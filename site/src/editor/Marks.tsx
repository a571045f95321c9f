// What the editor draws over the board's picture, in the picture's units.
import type { BoardChange } from '@boardwright/engine';
import type { JSX } from 'preact';
import { CELL, squareCentre, squareCorner, type Grid } from '../board/picture/grid.ts';

export function LockMark({ grid, square }: { grid: Grid; square: number }): JSX.Element {
  const { x, y } = squareCorner(grid, square);
  return (
    <g class="lock" data-locked={square} transform={`translate(${x} ${y})`}>
      <rect width={CELL} height={CELL} />
      <path d="M64 26v-7a10 10 0 0 1 20 0v7h5v24h-30v-24zm6 0h8v-7a4 4 0 0 0-8 0z" />
    </g>
  );
}

interface ChangeProps {
  grid: Grid;
  change: BoardChange;
  /** Its place in the list of changes. */
  number: number;
}

/** A cross where something would go, a dashed line for the jump as it would be, and the number on the square that matters. */
export function ChangeMark({ grid, change, number }: ChangeProps): JSX.Element | null {
  if (change.type !== 'added' && change.type !== 'removed' && change.type !== 'altered') return null;
  const [before, after] = [
    change.type === 'added' ? undefined : change.before,
    change.type === 'removed' ? undefined : change.after,
  ].map((each) => (!each ? [] : 'to' in each ? [each.square, each.to] : [each.square]));
  const left = before.filter((square) => !after.includes(square));
  const centre = squareCentre(grid, after.find((square) => !before.includes(square)) ?? before[0]);
  const line = after.map((square) => squareCentre(grid, square)).map(({ x, y }) => `${x} ${y}`);
  const crosses = left
    .map((square) => squareCentre(grid, square))
    .map(({ x, y }) => `M${x - 32} ${y - 32}l64 64m0 -64l-64 64`);
  return (
    <g class="proposed" data-change={number}>
      {['halo', 'ink'].map((layer) => (
        <g class={layer}>
          {line.length > 1 && <path class="new-jump" d={`M${line.join('L')}`} />}
          {crosses.length > 0 && <path d={crosses.join('')} />}
        </g>
      ))}
      <circle cx={centre.x} cy={centre.y} r={CELL * 0.28} />
      <text {...centre}>{number}</text>
    </g>
  );
}
