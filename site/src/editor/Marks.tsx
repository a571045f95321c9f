// What the editor draws over the board's picture, in the picture's units.
import type { BoardChange } from '@boardwright/engine';
import type { JSX } from 'preact';
import { CELL, squareCentre, squareCorner, type Grid, type Point } from '../board/picture/grid.ts';

export function LockMark({ grid, square }: { grid: Grid; square: number }): JSX.Element {
  const { x, y } = squareCorner(grid, square);
  return (
    <g class="lock" data-locked={square} transform={`translate(${x} ${y})`}>
      <rect width={CELL} height={CELL} />
      <path d="M64 26v-7a10 10 0 0 1 20 0v7h5v24h-30v-24zm6 0h8v-7a4 4 0 0 0-8 0z" />
    </g>
  );
}

/** A mark's square, or the start and end of a jump. */
function listSquares(change: BoardChange, when: 'before' | 'after'): number[] {
  const placement =
    when === 'before'
      ? (change.type === 'removed' || change.type === 'altered') && change.before
      : (change.type === 'added' || change.type === 'altered') && change.after;
  if (!placement) return [];
  return 'to' in placement ? [placement.square, placement.to] : [placement.square];
}

/** A cross where something would go, a dashed line for a jump as it would be, and each change's number where it starts. */
export function ChangeMarks({ grid, changes }: { grid: Grid; changes: BoardChange[] }): JSX.Element {
  const marks = changes.map((change) => {
    const [before, after] = [listSquares(change, 'before'), listSquares(change, 'after')];
    const locate = (square: number): Point => squareCentre(grid, square);
    const crosses = before.filter((square) => !after.includes(square)).map(locate);
    return {
      line: after
        .map(locate)
        .map(({ x, y }, index) => `${index ? 'L' : 'M'}${x} ${y}`)
        .join(''),
      crosses: crosses.map(({ x, y }) => `M${x - 32} ${y - 32}l64 64m0 -64l-64 64`).join(''),
      centre: locate(after.at(0) ?? before[0]),
    };
  });
  return (
    <g class="proposed">
      {['halo', 'ink'].map((layer) => (
        <g class={layer}>
          <path class="new-jump" d={marks.map(({ line }) => line).join('')} />
          <path d={marks.map(({ crosses }) => crosses).join('')} />
        </g>
      ))}
      {marks.map(({ centre }, index) => (
        <g data-change={index + 1}>
          <circle cx={centre.x} cy={centre.y} r={CELL * 0.28} />
          <text {...centre}>{index + 1}</text>
        </g>
      ))}
    </g>
  );
}
