import { formatList, lengthCurves, pluralize, type LengthCurves } from '@boardwright/engine';
import { scaleLinear } from 'd3-scale';
import type { JSX } from 'preact';
import { Axes } from '../shared/charts/Axes.tsx';
import { BASE, HEIGHT } from '../shared/charts/scale.ts';
import type { Contender } from './contenders.ts';

const TOP = 8;

/** A result holds a distribution for its most players alone, and curves at different counts would mislead. */
export function Lengths({ boards }: { boards: Contender[] }): JSX.Element | null {
  if (boards.every(({ figures }) => !figures.meanRounds)) return null;
  const { players } = boards[0].figures;
  const drawn = boards.filter(({ result }) => result.figures.players === players);
  const leftOut = boards
    .filter((board) => !drawn.includes(board))
    .map(({ label, result }) => `${label} (${pluralize(result.figures.players, 'player')})`);
  return (
    <section>
      <h2>How long they run with {pluralize(players, 'player')}</h2>
      {drawn.some(({ figures }) => figures.meanRounds) && <Curves boards={boards} drawn={drawn} />}
      {leftOut.length > 0 && (
        <p class="note left-out">
          Not drawn: {formatList(leftOut, 'and')}. A board has a curve only for the most players that it is
          meant for. The table below has the figures of every board.
        </p>
      )}
    </section>
  );
}

function Curves({ boards, drawn }: { boards: Contender[]; drawn: Contender[] }): JSX.Element {
  const { step, curves } = lengthCurves(
    drawn.map(({ result, secondsPerTurn }) => ({ ...result, brief: { ...result.brief, secondsPerTurn } })),
  );
  const series = drawn.map((board) => boards.indexOf(board));
  const ending = `Games that end in each ${step === 1 ? 'minute' : `span of ${pluralize(step, 'minute')}`}`;
  return (
    <>
      <ul class="row contender-key">
        {drawn.map(({ label, figures: { games } }, index) => (
          <li>
            <Swatch index={series[index]} /> {label}{' '}
            <span class="note">{games === null ? 'exact' : `sampled from ${pluralize(games, 'game')}`}</span>
          </li>
        ))}
      </ul>
      <div class="overlays">
        <Overlay curves={curves} series={series} share="ending" title={ending} />
        <Overlay curves={curves} series={series} share="finished" title="Games finished by each minute" />
      </div>
    </>
  );
}

interface OverlayProps extends Pick<LengthCurves, 'curves'> {
  /** For each curve, its board's place on the page. */
  series: number[];
  share: 'ending' | 'finished';
  title: string;
}

/** Labels are placed across in percentages and only the lines are stretched, so text keeps its size at any width. */
function Overlay({ curves, series, share, title }: OverlayProps): JSX.Element {
  const points = curves.flat();
  const highest = share === 'finished' ? 1 : Math.max(...points.map(({ ending }) => ending));
  const x = scaleLinear([0, Math.max(...points.map(({ minutes }) => minutes))], [0, 100]);
  const y = scaleLinear([0, highest], [BASE, TOP]).nice(4);

  return (
    <figure>
      <figcaption>{title}</figcaption>
      <div class="chart">
        <svg
          width="100%"
          height={HEIGHT}
          role="img"
          aria-label={`${title}, a line for each board. The table below has the figures.`}
        >
          <Axes x={x} y={y} ticks={x.ticks(4).filter(Number.isInteger)} caption="minutes" />
          <svg viewBox={`0 0 100 ${HEIGHT}`} preserveAspectRatio="none">
            {curves.map((curve, index) => (
              <polyline
                class={`contender-line ${seriesClass(series[index])}`}
                points={curve.map((point) => `${x(point.minutes)},${y(point[share])}`).join(' ')}
              />
            ))}
          </svg>
        </svg>
      </div>
    </figure>
  );
}

/** The colour and dash of a board's line. */
const seriesClass = (index: number): string => `contender-${index + 1}`;

export function Swatch({ index }: { index: number }): JSX.Element {
  return (
    <svg class="contender-swatch" width="34" height="10" aria-hidden="true">
      <path class={`contender-line ${seriesClass(index)}`} d="M0 5H34" />
    </svg>
  );
}
