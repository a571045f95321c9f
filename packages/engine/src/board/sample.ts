import { Random } from '../random/random.ts';
import {
  histogramOf,
  meanOf,
  percentileOf,
  sizeOf,
  stdevOf,
  type Histogram,
} from '../statistics/histogram.ts';
import { meanInterval, shareInterval } from '../statistics/intervals.ts';
import { reachOf } from './reach.ts';
import type { Sample } from './schema.ts';
import type { Table } from './table.ts';
import { addTally, emptyTally, tallyGames, type Tally } from './tally.ts';

export interface SamplePlan {
  games: number;
  seed: number;
  maxRounds: number;
}

/** Each block has its own stream of dice, so the order in which blocks are played cannot change a result. */
export const GAMES_IN_A_BLOCK = 1000;

/**
 * Plays the plan's games, or as many as begin within `maxRolls`. `purpose` names the dice: samples with different
 * purposes are independent, even with one seed.
 */
export function playSample(table: Table, plan: SamplePlan, purpose: string, maxRolls = Infinity): Tally {
  const { games, seed, maxRounds } = plan;
  const tally = emptyTally(table.players);
  // Where no sequence of rolls wins, every game is unfinished whatever the dice do.
  if (!reachOf(table).canFinish) tally.games = games;
  for (let block = 0; tally.games < games && tally.rolls < maxRolls; block++) {
    const size = Math.min(GAMES_IN_A_BLOCK, games - tally.games);
    const random = Random.stream(seed, purpose, block);
    addTally(tally, tallyGames(table, random, size, maxRounds, maxRolls - tally.rolls));
  }
  return tally;
}

export function sampleOf({ games, wins, lengths }: Tally, { seed, maxRounds }: SamplePlan): Sample {
  const histogram = histogramOf(lengths);
  const finished = sizeOf(histogram);
  return {
    games,
    seed,
    maxRounds,
    finished,
    unfinished: games - finished,
    rounds: { ...(finished > 0 ? figuresOf(histogram) : NO_FIGURES), histogram },
    seats: wins.map((won) => ({
      wins: won,
      winRate: won / games,
      winRateInterval: shareInterval(won, games),
    })),
  };
}

type Figures = Omit<Sample['rounds'], 'histogram'>;

const NO_FIGURES: Figures = {
  min: null,
  max: null,
  mean: null,
  meanInterval: null,
  stdev: null,
  median: null,
  p90: null,
  p99: null,
};

function figuresOf(histogram: Histogram): Figures {
  const count = sizeOf(histogram);
  const mean = meanOf(histogram);
  // One game says nothing about the spread.
  const stdev = count > 1 ? stdevOf(histogram) : null;
  const interval = stdev === null ? null : meanInterval(mean, stdev, count);
  return {
    min: histogram[0][0],
    max: histogram[histogram.length - 1][0],
    mean,
    meanInterval: interval && [Math.max(1, interval[0]), interval[1]],
    stdev,
    median: percentileOf(histogram, 50),
    p90: percentileOf(histogram, 90),
    p99: percentileOf(histogram, 99),
  };
}
