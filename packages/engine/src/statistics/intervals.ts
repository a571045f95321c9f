import type { Interval } from './schema.ts';

/** 95% of a normal distribution lies within this many standard deviations of its mean. */
export const Z95 = 1.959963984540054;

/**
 * How many standard errors a difference must span to stand out at 95% among so many comparisons (Bonferroni).
 * The normal quantile is Abramowitz and Stegun's 26.2.23, whose error is under 0.0005.
 */
export function zAmong(comparisons: number): number {
  const t = Math.sqrt(-2 * Math.log(0.025 / comparisons));
  const z =
    t - (2.515517 + t * (0.802853 + t * 0.010328)) / (1 + t * (1.432788 + t * (0.189269 + t * 0.001308)));
  // Rounding hides the last bits of the logarithm, which may differ between machines.
  return Math.round(z * 1000) / 1000;
}

/** Wilson's score interval, which stays honest for shares near 0 and 1. */
export function shareInterval(hits: number, trials: number, z = Z95): Interval {
  const z2 = z * z;
  const centre = (hits + z2 / 2) / (trials + z2);
  const reach = (z * Math.sqrt((hits * (trials - hits)) / trials + z2 / 4)) / (trials + z2);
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
