// What the editor draws over the board's picture, in the picture's units.
import { isJump, type Board, type BoardChange, type Placement } from '@boardwright/engine';
import type { JSX } from 'preact';
import { CELL, squareCentre, squareCorner, type Grid, type Point } from '../board/picture/grid.ts';
import { findIcon } from '../board/picture/icons.ts';

export function LockMark({ grid, square }: { grid: Grid; square: number }): JSX.Element {
  const { x, y } = squareCorner(grid, square);
  return (
    <g class="lock" data-locked={square} transform={`translate(${x} ${y})`}>
      <rect width={CELL} height={CELL} />
      <path d="M64 26v-7a10 10 0 0 1 20 0v7h5v24h-30v-24zm6 0h8v-7a4 4 0 0 0-8 0z" />
    </g>
  );
}

const listSquares = (placement?: Placement): number[] =>
  !placement ? [] : isJump(placement) ? [placement.square, placement.to] : [placement.square];

function findPlacements(change: BoardChange): { before?: Placement; after?: Placement } {
  return change.type === 'added' || change.type === 'removed' || change.type === 'altered' ? change : {};
}

const NUMBER_RADIUS = CELL * 0.26;

interface Props {
  grid: Grid;
  changes: BoardChange[];
  decks: Board['decks'];
}

/**
 * A cross where something would go, a dashed line for a jump as it would be, a dashed frame and a badge for any other
 * effect, and each change's number where it starts.
 */
export function ChangeMarks({ grid, changes, decks = {} }: Props): JSX.Element {
  const marks = changes.map(findPlacements).map(({ before, after }) => {
    const [old, fresh] = [listSquares(before), listSquares(after)];
    const locate = (square: number): Point => squareCentre(grid, square);
    const [from, to] = fresh.map(locate);
    const crosses = old.filter((square) => !fresh.includes(square)).map(locate);
    return {
      square: fresh.at(0) ?? old[0],
      outline: !after
        ? ''
        : isJump(after)
          ? `M${from.x} ${from.y}L${to.x} ${to.y}`
          : `M${from.x - 48} ${from.y - 48}h96v96h-96z`,
      crosses: crosses.map(({ x, y }) => `M${x - 28} ${y - 28}l56 56m0 -56l-56 56`).join(''),
      badge: after && !isJump(after) && findIcon(after).draw(after, 0, false, Object.keys(decks)),
    };
  });
  return (
    <g class="proposed">
      {['halo', 'ink'].map((layer) => (
        <g class={layer}>
          <path class="outline" d={marks.map(({ outline }) => outline).join('')} />
          <path d={marks.map(({ crosses }) => crosses).join('')} />
        </g>
      ))}
      {marks.map(({ square, badge }, index) => {
        const { x, y } = squareCorner(grid, square);
        // The numbers of changes on one square are staggered.
        const earlier = marks.slice(0, index).filter((other) => other.square === square).length;
        // A number leaves room for a badge, and hides neither it nor the square's own number.
        const [across, down] = badge ? [24, 70] : [CELL / 2, CELL / 2];
        const centre = { x: across + 2 * NUMBER_RADIUS * earlier, y: down - NUMBER_RADIUS * earlier };
        return (
          <g transform={`translate(${x} ${y})`}>
            {badge && <rect x={50} y={49} width={44} height={46} rx={12} />}
            {badge && <g dangerouslySetInnerHTML={{ __html: badge }} />}
            <g data-change={index + 1}>
              <circle cx={centre.x} cy={centre.y} r={NUMBER_RADIUS} />
              <text {...centre}>{index + 1}</text>
            </g>
          </g>
        );
      })}
    </g>
  );
}
