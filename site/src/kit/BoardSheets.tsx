// The board under its name, on one sheet or on four that join.
import type { JSX } from 'preact';
import { drawBoard } from '../board/picture/draw.ts';
import { FittedText, Picture, Sheet } from './drawing.tsx';
import type { Game } from './game.ts';
import { STRIP, type Layout, type Size } from './layout.ts';

const PLACES = ['top left', 'top right', 'bottom left', 'bottom right'];

export function BoardSheets({
  game,
  layout,
  sheets,
}: {
  game: Game;
  layout: Layout;
  sheets: 1 | 4;
}): JSX.Element {
  const svg = drawBoard(game.board);
  const drawPoster = (): JSX.Element => (
    <>
      <FittedText text={game.name} size={layout.title.height} title {...layout.title} />
      <Picture svg={svg} {...layout.picture} />
    </>
  );
  if (sheets === 1) {
    return (
      <Sheet size={layout.sheet} label={`The board of ${game.name}`}>
        {drawPoster()}
      </Sheet>
    );
  }
  const [width, height] = [layout.poster.width / 2, layout.poster.height / 2];
  return (
    <div class="kit-tiles">
      {PLACES.map((place, index) => {
        const [column, row] = [index % 2, index >> 1];
        return (
          <Sheet size={layout.sheet} label={`The ${place} quarter of the board`}>
            <svg
              x={column * STRIP}
              y={row * STRIP}
              width={width}
              height={height}
              viewBox={`${column * width} ${row * height} ${width} ${height}`}
            >
              {drawPoster()}
            </svg>
            <Joins index={index} sheet={layout.sheet} />
          </Sheet>
        );
      })}
    </div>
  );
}

/** A sheet's top and left joins are cut, and laid on the uncut strips of its neighbours, so that no gap shows. */
function Joins({ index, sheet: { width, height } }: { index: number; sheet: Size }): JSX.Element {
  const [isRight, isBottom] = [index % 2 === 1, index > 1];
  const [x, y] = [isRight ? STRIP : width - STRIP, isBottom ? STRIP : height - STRIP];
  // The middles of the two strips, and the ends of the joins at the rim of the board.
  const [stripX, stripY] = [
    isRight ? STRIP / 2 : width - STRIP / 2,
    isBottom ? STRIP / 2 : height - STRIP / 2,
  ];
  const [rimX, rimY] = [isRight ? width - 3 : 3, isBottom ? height - 3 : 3];
  const instruct = (isCut: boolean, neighbour: number): string =>
    isCut
      ? `Cut on the dashed line, and lay on sheet ${neighbour + 1}.`
      : `Do not cut. Glue sheet ${neighbour + 1} here, up to the line.`;
  return (
    <g class="kit-joins">
      <path class={isRight ? 'kit-cut' : 'kit-line'} d={`M${x} 0V${height}`} />
      <path class={isBottom ? 'kit-cut' : 'kit-line'} d={`M0 ${y}H${width}`} />
      <path class="kit-line" d={`M${x - 3} ${rimY}h6M${rimX} ${y - 3}v6`} />
      <circle class="kit-line" cx={x} cy={rimY} r={2} />
      <circle class="kit-line" cx={rimX} cy={y} r={2} />
      <text transform={`translate(${stripX} ${height / 2})rotate(-90)`}>{instruct(isRight, index ^ 1)}</text>
      <text x={width / 2} y={stripY}>
        <tspan font-weight="700">{`Sheet ${index + 1} of 4: ${PLACES[index]}. `}</tspan>
        {instruct(isBottom, index ^ 2)}
      </text>
      {PLACES.map((_, each) => (
        <rect
          x={stripX - 2.2 + 2.2 * (each % 2)}
          y={stripY - 2.2 + 2.2 * (each >> 1)}
          width={2.2}
          height={2.2}
          class={each === index ? undefined : 'kit-line'}
        />
      ))}
    </g>
  );
}
