import { Z95 } from './intervals.ts';
import type { Interval } from './schema.ts';

/** [value, how many times], by rising value. */
export type Histogram = [number, number][];

export function histogramOf(counts: ReadonlyMap<number, number>): Histogram {
  return [...counts].sort(([a], [b]) => a - b);
}

export function sizeOf(histogram: Histogram): number {
  return histogram.reduce((sum, [, times]) => sum + times, 0);
}

export function meanOf(histogram: Histogram): number {
  return histogram.reduce((sum, [value, times]) => sum + value * times, 0) / sizeOf(histogram);
}

/** The sample standard deviation of at least two values. */
export function stdevOf(histogram: Histogram): number {
  const mean = meanOf(histogram);
  const squares = histogram.reduce((sum, [value, times]) => sum + (value - mean) * (value - mean) * times, 0);
  return Math.sqrt(squares / (sizeOf(histogram) - 1));
}

/** The `rank`-th smallest value, counting from 1. */
function valueAtRank(histogram: Histogram, rank: number): number {
  let seen = 0;
  for (const [value, times] of histogram) {
    seen += times;
    if (seen >= rank) return value;
  }
  throw new RangeError(`there is no value ${rank} among ${seen}`);
}

/** The first value by which `percent` of all have been seen. */
export function percentileOf(histogram: Histogram, percent: number): number {
  return valueAtRank(histogram, Math.ceil((sizeOf(histogram) * percent) / 100));
}

/** The values between which the true percentile lies, from the ranks that a binomial count could reach. */
export function percentileInterval(histogram: Histogram, percent: number): Interval {
  const size = sizeOf(histogram);
  const rank = (size * percent) / 100;
  const reach = Z95 * Math.sqrt(rank * (1 - percent / 100));
  return [
    valueAtRank(histogram, Math.max(1, Math.floor(rank - reach))),
    valueAtRank(histogram, Math.min(size, Math.ceil(rank + reach) + 1)),
  ];
}
