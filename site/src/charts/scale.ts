// Charts place things across in percentages and down in pixels, so text keeps its size at any width.
import { scaleLinear, type ScaleLinear } from 'd3-scale';
import { figure } from '../format.ts';
import type { Bin } from './bins.ts';

export type Scale = ScaleLinear<number, number>;

/** The plot's top and base, and the whole chart's height, for charts of rounds. */
export const [TOP, BASE, HEIGHT] = [28, 220, 262];

const COMPACT = new Intl.NumberFormat('en-US', { notation: 'compact', maximumSignificantDigits: 4 });

/** An SVG length, as a percentage of the chart's width. */
export const across = (percentage: number): string => `${Number(percentage.toFixed(2))}%`;

export function roundScale(bins: Bin[]): Scale {
  const [first, last] = [bins[0].first, bins[bins.length - 1].last];
  const padding = last - first < 5 ? 1.5 : 0.5;
  return scaleLinear([first - padding, last + padding], [0, 100]);
}

export const roundTicks = (x: Scale): number[] =>
  x.ticks(5).filter((tick) => Number.isInteger(tick) && tick >= 0);

/** Short enough to sit beside its neighbours on a phone. */
export const tickLabel = (rounds: number): string =>
  rounds < 10_000 ? figure(rounds) : COMPACT.format(rounds);

export const pointsOf = (points: [x: number, y: number][]): string =>
  points.map(([x, y]) => `${Number(x.toFixed(2))},${Number(y.toFixed(1))}`).join(' ');
