// Charts place things across in percentages and down in pixels, so text keeps its size at any width.
import { formatNumber } from '@boardwright/engine';
import { scaleLinear, type ScaleLinear } from 'd3-scale';

export type Scale = ScaleLinear<number, number>;

/** The plot's top and base, and the whole chart's height, for charts of rounds. */
export const [TOP, BASE, HEIGHT] = [28, 220, 262];

const COMPACT = new Intl.NumberFormat('en-US', { notation: 'compact', maximumSignificantDigits: 4 });

/** An SVG length, as a percentage of the chart's width. */
export const toPercentage = (percentage: number): string => `${Number(percentage.toFixed(2))}%`;

export function roundScale(bins: Bin[]): Scale {
  const [first, last] = [bins[0].first, bins[bins.length - 1].last];
  const padding = last - first < 5 ? 1.5 : 0.5;
  return scaleLinear([first - padding, last + padding], [0, 100]);
}

export const roundTicks = (x: Scale): number[] =>
  x.ticks(5).filter((tick) => Number.isInteger(tick) && tick >= 0);

/** Short enough to sit beside its neighbours on a phone. */
export function tickLabel(value: number): string {
  if (value >= 1e15) return value.toExponential();
  return value < 10_000 ? formatNumber(value) : COMPACT.format(value);
}

export const formatPoints = (points: [x: number, y: number][]): string =>
  points.map(([x, y]) => `${Number(x.toFixed(2))},${Number(y.toFixed(1))}`).join(' ');

/** The rounds from `first` to `last`, both included. */
export interface Bin {
  first: number;
  last: number;
}

const MAX_BINS = 50;

function binWidth(span: number): number {
  for (let power = 1; ; power *= 10) {
    const width = [power, 2 * power, 5 * power].find((step) => span / step <= MAX_BINS);
    if (width) return width;
  }
}

/** Equal bins, 1, 2, 5, 10 … rounds wide, from the shortest game to the longest. */
export function binRounds(shortest: number, longest: number): Bin[] {
  const width = binWidth(longest - shortest + 1);
  const origin = Math.floor((shortest - 1) / width) * width + 1;
  return Array.from({ length: Math.floor((longest - origin) / width) + 1 }, (_, index) => ({
    first: origin + index * width,
    last: origin + (index + 1) * width - 1,
  }));
}
