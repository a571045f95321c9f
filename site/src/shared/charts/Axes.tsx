import { roundToDigits } from '@boardwright/engine';
import type { JSX } from 'preact';
import { BASE, HEIGHT, tickLabel, toPercentage, type Scale } from './scale.ts';

export interface AxesProps {
  x: (value: number) => number;
  ticks: number[];
  caption: string;
  y: Scale;
  /** `y` measures whole things. Otherwise it measures a share. */
  counts?: boolean;
}

export function Axes({ x, ticks, caption, y, counts }: AxesProps): JSX.Element {
  const levels = y.ticks(4).filter((level) => !counts || Number.isInteger(level));
  return (
    <>
      {levels.map((level) => (
        <g transform={`translate(0 ${Math.round(y(level))})`}>
          <line class="rule" x2="100%" />
          <text x="-8" y="4" text-anchor="end">
            {counts ? tickLabel(level) : `${roundToDigits(100 * level, 3)}%`}
          </text>
        </g>
      ))}
      {ticks.map((tick) => (
        <text x={toPercentage(x(tick))} y={BASE + 18} text-anchor="middle">
          {tickLabel(tick)}
        </text>
      ))}
      <text x="50%" y={HEIGHT - 4} text-anchor="middle">
        {caption}
      </text>
    </>
  );
}
