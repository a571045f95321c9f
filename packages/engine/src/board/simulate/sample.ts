import { Random } from '../../core/random.ts';
import {
  computeMean,
  computePercentile,
  computeStdev,
  countGames,
  toHistogram,
  type Histogram,
} from '../../core/statistics/histogram.ts';
import { meanInterval, shareInterval } from '../../core/statistics/intervals.ts';
import type { SamplePlan } from '../model/design.ts';
import { EFFORT } from '../model/limits.ts';
import type { CompiledBoard } from '../play/compile.ts';
import { canFinish } from '../play/reach.ts';
import { rollsPerGame, scaleAllowance } from './budget.ts';
import { simdKernelAccepts, tallyWithSimdKernel } from './simd-kernel.ts';
import { scalarKernelAccepts, tallyWithScalarKernel } from './scalar-kernel.ts';
import type { Sample } from './schema.ts';
import { addTally, emptyTally, tallyGames, type Tally } from './tally.ts';

/** Each block has its own stream of dice, so the order in which blocks are played cannot change a result. */
export interface Block {
  index: number;
  games: number;
}

/** The size of a sample's first block, which the replays play again. */
export const GAMES_IN_A_BLOCK = 1000;

/** Later blocks are large, so that their ends cost little, but never so long that threads share them badly. */
const LATER_BLOCKS = { mostGames: 10_000, fewestGames: 250, rolls: 2e7 };

/** Enough to tell short games from long, at next to no cost. */
export const BRIEF_PILOT = { rolls: 20_000, games: 10 };

/** Cuts a sample into blocks, in a way that depends on nothing but the board and the plan. */
export function* splitIntoBlocks(compiled: CompiledBoard, plan: SamplePlan): Generator<Block, void> {
  if (plan.games > 0) yield { index: 0, games: Math.min(GAMES_IN_A_BLOCK, plan.games) };
  if (plan.games <= GAMES_IN_A_BLOCK) return;
  const { mostGames, fewestGames, rolls } = LATER_BLOCKS;
  const fitting = Math.floor(rolls / rollsPerGame(compiled, plan, BRIEF_PILOT));
  const size = Math.max(fewestGames, Math.min(mostGames, fitting));
  for (let index = 1, left = plan.games - GAMES_IN_A_BLOCK; left > 0; index++, left -= size) {
    yield { index, games: Math.min(size, left) };
  }
}

/** The fastest that accepts the board. */
export function chooseSimulator(compiled: CompiledBoard): typeof tallyGames {
  if (simdKernelAccepts(compiled)) return tallyWithSimdKernel;
  return scalarKernelAccepts(compiled) ? tallyWithScalarKernel : tallyGames;
}

export function playBlock(
  compiled: CompiledBoard,
  plan: SamplePlan,
  purpose: string,
  block: Block,
  maxRolls = Infinity,
): Tally {
  const random = Random.stream(plan.seed, purpose, block.index);
  const tallyQuickly = chooseSimulator(compiled);
  if (purpose !== 'simulation' || block.index > 0)
    return tallyQuickly(compiled, random, block.games, plan.maxRounds, maxRolls);
  // Only the plain simulator's games can be replayed, so it plays as many as the replays will look at.
  const tally = tallyGames(
    compiled,
    random,
    block.games,
    plan.maxRounds,
    Math.min(maxRolls, scaleAllowance(compiled, EFFORT.replays.rolls)),
  );
  const left = block.games - tally.games;
  if (left > 0) addTally(tally, tallyQuickly(compiled, random, left, plan.maxRounds, maxRolls - tally.rolls));
  return tally;
}

/**
 * Plays the plan's games, or as many as begin within `maxRolls`. `purpose` names the dice: samples with different
 * purposes are independent, even with one seed.
 */
export function playSample(
  compiled: CompiledBoard,
  plan: SamplePlan,
  purpose: string,
  maxRolls = Infinity,
): Tally {
  const tally = emptyTally(compiled.players);
  // Where no sequence of rolls wins, every game is unfinished whatever the dice do.
  if (!canFinish(compiled)) return { ...tally, games: plan.games };
  for (const block of splitIntoBlocks(compiled, plan)) {
    addTally(tally, playBlock(compiled, plan, purpose, block, maxRolls - tally.rolls));
    if (tally.rolls >= maxRolls) break;
  }
  return tally;
}

export function toSample(
  { games, wins, lengths, deadlocked }: Tally,
  { seed, maxRounds }: SamplePlan,
): Sample {
  const histogram = toHistogram(lengths);
  const finished = countGames(histogram);
  return {
    games,
    seed,
    maxRounds,
    finished,
    unfinished: games - finished,
    ...(deadlocked > 0 && { deadlocked }),
    rounds: { ...(finished > 0 ? describeLengths(histogram) : NO_FIGURES), histogram },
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

function describeLengths(histogram: Histogram): Figures {
  const count = countGames(histogram);
  const mean = computeMean(histogram);
  // One game says nothing about the spread.
  const stdev = count > 1 ? computeStdev(histogram) : null;
  const interval = stdev === null ? null : meanInterval(mean, stdev, count);
  return {
    min: histogram[0][0],
    max: histogram[histogram.length - 1][0],
    mean,
    meanInterval: interval && [Math.max(1, interval[0]), interval[1]],
    stdev,
    median: computePercentile(histogram, 50),
    p90: computePercentile(histogram, 90),
    p99: computePercentile(histogram, 99),
  };
}
