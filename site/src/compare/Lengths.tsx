import { lengthCurves, pluralize, type LengthCurves } from '@boardwright/engine';
import { scaleLinear } from 'd3-scale';
import type { JSX } from 'preact';
import { Axes } from '../shared/charts/Axes.tsx';
import { BASE, HEIGHT } from '../shared/charts/scale.ts';
import type { Contender } from './contenders.ts';

const TOP = 8;

export function Lengths({ boards }: { boards: Contender[] }): JSX.Element | null {
  if (boards.every(({ result }) => !result.figures.meanRounds)) return null;
  const { step, curves } = lengthCurves(boards.map(({ result }) => result));
  const ending = `Games that end in each ${step === 1 ? 'minute' : `span of ${pluralize(step, 'minute')}`}`;
  return (
    <section>
      <h2>How long they run</h2>
      <ul class="row contender-key">
        {boards.map(({ label, result: { figures } }, index) => (
          <li>
            <Swatch index={index} /> {label}{' '}
            <span class="note">
              {pluralize(figures.players, 'player')},{' '}
              {figures.games === null ? 'exact' : `sampled from ${pluralize(figures.games, 'game')}`}
            </span>
          </li>
        ))}
      </ul>
      <div class="overlays">
        <Overlay curves={curves} share="ending" title={ending} />
        <Overlay curves={curves} share="finished" title="Games finished by each minute" />
      </div>
      {boards.some(({ figures, result }) => figures.players !== result.board.players) && (
        <p class="note">
          A curve is known only for the most players that its board is meant for, so these are not all at the
          count above.
        </p>
      )}
    </section>
  );
}

interface OverlayProps extends Pick<LengthCurves, 'curves'> {
  share: 'ending' | 'finished';
  title: string;
}

/** Labels are placed across in percentages and only the lines are stretched, so text keeps its size at any width. */
function Overlay({ curves, share, title }: OverlayProps): JSX.Element {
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
                class={`contender-line ${seriesClass(index)}`}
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
