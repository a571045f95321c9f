// Sums over all the rounds of a distribution, though there may be too many to visit.
import { isOver, type LengthDistribution } from './distribution.ts';
import type { WorkBudget } from './work-budget.ts';

const TOLERANCE = 1e-11;
/** A block of periods is sampled at this many intervals. A power of two. */
const INTERVALS = 32;

export interface Moments {
  /** By seat, as shares of all games. */
  wins: number[];
  finished: number;
  mean: number;
  variance: number;
}

/** Sums over games: [finished, their length, the square of its distance from a centre, wins by seat…]. */
type Sums = number[];

/**
 * Over the games that end by `lastRound`. `centre` is a round near the mean, about which the variance can be found
 * without cancellation.
 */
export function computeMoments(
  distribution: LengthDistribution,
  centre: number,
  budget: WorkBudget,
  lastRound = Infinity,
): Moments {
  const { period } = distribution;
  const total: Sums = [0, 0, 0, ...distribution.after(0).wins.map(() => 0)];

  function addPeriod(sums: Sums, index: number, rounds = period): Sums {
    budget.spend(100 * rounds);
    for (let offset = 0; offset < rounds; offset++) {
      const before = index * period + offset;
      distribution.after(before).wins.forEach((share, seat) => {
        sums[0] += share;
        sums[1] += share * (before + 1);
        sums[2] += share * (before + 1 - centre) * (before + 1 - centre);
        sums[3 + seat] += share;
      });
    }
    return sums;
  }

  function addBlock(first: number, length: number): void {
    if (length <= INTERVALS || first * period < distribution.smoothFrom) {
      for (let offset = 0; offset < length; offset++) addPeriod(total, first + offset);
      return;
    }
    budget.spend(20_000);
    const stride = length / INTERVALS;
    const finishedBefore = distribution.after(first * period).finished;
    const samples = Array.from({ length: INTERVALS + 1 }, (_, at) =>
      addPeriod(new Array<number>(total.length).fill(0), first + at * stride),
    );
    const finished = distribution.after((first + length) * period).finished;
    const block = total.map((_, part) =>
      extrapolate(
        samples.map((sample) => sample[part]),
        stride,
      ),
    );
    const scales = block.map(({ sum }, part) => (part < 3 ? total[part] + Math.abs(sum) : finished));
    // Samples can agree with each other and still miss a ripple between them, which the second test would show.
    const isSmooth =
      block.every(({ error }, part) => error <= TOLERANCE * scales[part]) &&
      Math.abs(block[0].sum - (finished - finishedBefore)) <= 10 * TOLERANCE * finished;
    if (isSmooth) {
      block.forEach(({ sum }, part) => (total[part] += sum));
    } else {
      addBlock(first, length / 2);
      addBlock(first + length / 2, length / 2);
    }
  }

  const wholePeriods = Math.floor(lastRound / period);
  let periods = Math.min(distribution.smoothFrom, wholePeriods);
  addBlock(0, periods);
  for (
    let length = INTERVALS;
    periods < wholePeriods && !isOver(distribution, periods * period);
    length *= 2
  ) {
    while (length > wholePeriods - periods) length /= 2;
    addBlock(periods, length);
    periods += length;
  }
  if (periods === wholePeriods) addPeriod(total, periods, lastRound % period);
  const [finished, rounds, squares, ...wins] = total;
  const mean = rounds / finished;
  return {
    wins,
    finished,
    mean,
    variance: Math.max(0, squares / finished - (mean - centre) * (mean - centre)),
  };
}

/**
 * The sum of a smooth function over whole numbers, from the first sample up to but not including the last.
 * This is Romberg's method, with the trapezoid sums extrapolated to a step of 1 where an integral takes 0.
 */
function extrapolate(samples: number[], stride: number): { sum: number; error: number } {
  const [first, last] = [samples[0], samples[INTERVALS]];
  const squares: number[] = [];
  const sums: number[] = [];
  for (let gap = 1; gap <= INTERVALS; gap *= 2) {
    let sum = (first + last) / 2;
    for (let at = gap; at < INTERVALS; at += gap) sum += samples[at];
    sums.push(sum * gap * stride);
    squares.push(gap * stride * gap * stride);
  }
  let change = 0;
  for (let order = 1; order < sums.length; order++) {
    for (let at = 0; at + order < sums.length; at++) {
      change = ((sums[at] - sums[at + 1]) * (squares[at] - 1)) / (squares[at + order] - squares[at]);
      sums[at] += change;
    }
  }
  return { sum: sums[0] + (first - last) / 2, error: Math.abs(change) };
}
