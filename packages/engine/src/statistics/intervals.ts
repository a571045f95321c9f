import type { Interval } from './schema.ts';

/** 95% of a normal distribution lies within this many standard deviations of its mean. */
export const Z95 = 1.959963984540054;

/** Wilson's score interval, which stays honest for shares near 0 and 1. */
export function shareInterval(hits: number, trials: number): Interval {
  const z2 = Z95 * Z95;
  const centre = (hits + z2 / 2) / (trials + z2);
  const reach = (Z95 * Math.sqrt((hits * (trials - hits)) / trials + z2 / 4)) / (trials + z2);
  return [hits === 0 ? 0 : centre - reach, hits === trials ? 1 : centre + reach];
}

/** Student's interval for the mean of at least two values. */
export function meanInterval(mean: number, stdev: number, count: number): Interval {
  const reach = (studentT95(count - 1) * stdev) / Math.sqrt(count);
  return [mean - reach, mean + reach];
}

const T95_FOR_FEW = [12.7062, 4.3027, 3.1824, 2.7764, 2.5706, 2.4469, 2.3646, 2.306];

/** Past the table, Fisher's series (Abramowitz and Stegun 26.7.5) is good to three decimals. */
function studentT95(freedom: number): number {
  return T95_FOR_FEW[freedom - 1] ?? Z95 + (2.372271 + (2.822499 + 2.55585 / freedom) / freedom) / freedom;
}
