import { binomialRange, meanInterval, Z95 } from './intervals.ts';
import type { Estimate, Interval } from './schema.ts';

/** [value, how many times], by rising value. */
export type Histogram = [number, number][];

export function toHistogram(counts: ReadonlyMap<number, number>): Histogram {
  return [...counts].sort(([a], [b]) => a - b);
}

export function countGames(histogram: Histogram): number {
  return histogram.reduce((sum, [, times]) => sum + times, 0);
}

export function computeMean(histogram: Histogram): number {
  return histogram.reduce((sum, [value, times]) => sum + value * times, 0) / countGames(histogram);
}

/** The sample standard deviation of at least two values. */
export function computeStdev(histogram: Histogram): number {
  const mean = computeMean(histogram);
  const squares = histogram.reduce((sum, [value, times]) => sum + (value - mean) * (value - mean) * times, 0);
  return Math.sqrt(squares / (countGames(histogram) - 1));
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
export function computePercentile(histogram: Histogram, percent: number): number {
  return valueAtRank(histogram, Math.ceil((countGames(histogram) * percent) / 100));
}

/** How many of the values are at most `limit`. */
export function countUpTo(histogram: Histogram, limit: number): number {
  return countGames(histogram.filter(([value]) => value <= limit));
}

/**
 * A percentile, between the order statistics that hold it at least 95% of the time whatever the distribution. A small
 * sample has none far enough out (the 99th percentile takes 368 values), and then only `range` bounds it.
 */
export function estimatePercentile(histogram: Histogram, percent: number, range: Interval): Estimate {
  const size = countGames(histogram);
  const [fewest, most] = binomialRange(size, percent / 100);
  const low = fewest > 0 ? valueAtRank(histogram, fewest) : range[0];
  const value = computePercentile(histogram, percent);
  return most < size
    ? { value, interval: [low, valueAtRank(histogram, most + 1)] }
    : { value, interval: [low, range[1]], openEnded: true };
}

/**
 * The mean of whole numbers that lie within `range`. Student's interval falls short on the side of a long tail, so
 * that end moves out by the skewness term of the Cornish-Fisher expansion.
 */
export function estimateMean(histogram: Histogram, range: Interval): { value: number; interval: Interval } {
  const [size, value] = [countGames(histogram), computeMean(histogram)];
  // One value says nothing about the spread.
  if (size < 2) return { value, interval: [...range] };
  const stdev = computeStdev(histogram);
  const cubes = histogram.reduce((sum, [each, times]) => {
    const gap = each - value;
    return sum + gap * gap * gap * times;
  }, 0);
  const z2 = Z95 * Z95;
  const shift = stdev > 0 ? (((2 * z2 + 1) / 6) * cubes) / (size * size * stdev * stdev) : 0;
  // However alike the values are, this share of all could differ from them by 1 and not have been seen.
  const unseen = z2 / (size + z2);
  const [low, high] = meanInterval(value, stdev, size);
  return {
    value,
    interval: [
      Math.max(range[0], Math.min(low, low + shift, value - unseen)),
      Math.min(range[1], Math.max(high, high + shift, value + unseen)),
    ],
  };
}
