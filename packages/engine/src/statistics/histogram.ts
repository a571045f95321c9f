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
export function valueAtRank(histogram: Histogram, rank: number): number {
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
