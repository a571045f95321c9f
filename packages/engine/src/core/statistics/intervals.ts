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

/** A count is rare if it is at most this many, and at most one trial in this many. */
const RARE = 10;

/**
 * Wilson's score interval. It is too sure that a rare event is no rarer still, and covers as little as 84% there, so
 * that end is Poisson's (the modified Wilson interval).
 */
export function shareInterval(hits: number, trials: number, z = Z95): Interval {
  const z2 = z * z;
  const centre = (hits + z2 / 2) / (trials + z2);
  const reach = (z * Math.sqrt((hits * (trials - hits)) / trials + z2 / 4)) / (trials + z2);
  const isRare = (count: number): boolean => count <= Math.min(RARE, trials / RARE);
  return [
    isRare(hits) ? lowestPoissonMean(hits, z) / trials : centre - reach,
    isRare(trials - hits) ? 1 - lowestPoissonMean(trials - hits, z) / trials : centre + reach,
  ];
}

/** Byar's approximation, which errs on the low side and takes no more than a square root. */
function lowestPoissonMean(count: number, z: number): number {
  const root = count > 0 ? Math.max(0, 1 - 1 / (9 * count) - z / (3 * Math.sqrt(count))) : 0;
  return count * root * root * root;
}

/**
 * The central 95% of a binomial count: it is below the first, and above the second, at most 2.5% of the time each.
 * The chances are summed outward from the mode, relative to its own, so that none underflows at any size.
 */
export function binomialRange(trials: number, chance: number): Interval {
  const mode = Math.min(trials, Math.floor((trials + 1) * chance));
  const odds = chance / (1 - chance);

  /** Adds the weights on one side of the mode until they pass `enough`, or the rest cannot matter. */
  function walk(step: 1 | -1, enough = Infinity): { count: number; sum: number } {
    let [count, weight, sum] = [mode, 1, 0];
    while (sum < enough && weight > 1e-18) {
      weight *= step > 0 ? (odds * (trials - count)) / (count + 1) : count / (odds * (trials - count + 1));
      sum += weight;
      count += step;
    }
    return { count, sum };
  }

  const [below, above] = [walk(-1).sum, walk(1).sum];
  const tail = 0.025 * (below + 1 + above);
  return [walk(-1, below - tail).count, walk(1, above - tail).count];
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
