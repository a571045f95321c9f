// Scores boards against a brief; docs/guides/ranking.md has the formulas. The scales are fixed, so a
// board's score depends on no other board.
import { difference, isReal } from '../../core/statistics/estimate.ts';
import { zAmong } from '../../core/statistics/intervals.ts';
import type { Estimate } from '../../core/statistics/schema.ts';
import { FEWEST_EVENTS_PER_TURN } from '../analysis/findings/dull.ts';
import type { BoardSummary } from '../summary.ts';
import { profileBoard, scaleComebacks, type Profile } from './profile.ts';

export const CRITERIA = ['length', 'longGames', 'fairness', 'comebacks', 'waiting'] as const;
export type Criterion = (typeof CRITERIA)[number];

/** The mean length that is wanted, who plays, and a weight for each criterion. */
export interface Brief extends Record<Exclude<Criterion, 'longGames'>, number> {
  rounds: number;
  /** It takes the place of `rounds`. */
  minutes?: number;
  /** By default, each board's own. */
  secondsPerTurn?: number;
  /** A board must suit every one. By default, those that its file names. */
  playerCounts?: readonly number[];
  /** By default `LONG_GAMES_WEIGHT` for a brief in minutes. One in rounds then has no such criterion. */
  longGames?: number;
}

export const DEFAULT_BRIEF: Brief = { rounds: 20, length: 3, fairness: 2, comebacks: 1, waiting: 1 };
export const LONG_GAMES_WEIGHT = 2;

export interface Score {
  /** From 0 to 100: the parts' points, less the three losses. */
  total: Estimate;
  parts: { criterion: Criterion; points: number; outOf: number }[];
  lostToUnfinished: number;
  /** What it costs that too little happens on the board. */
  lostToDullness: number;
  /** The criteria on which the board is past the end of the scale, and what that costs. */
  misses: Criterion[];
  lostToMisses: number;
}

export interface Ranked<Entry> {
  entry: Entry;
  score: Score;
  /** From 1. Equal scores share a rank. */
  rank: number;
  /** Whether this board and the leader, if they are not the same, differ by no more than noise. */
  rivalsLeader: boolean;
}

/** The advantage, and the share of games with a long wait, that a report calls a problem. */
const GRAVE = { advantage: 0.25, standardWaitRate: 0.5 };
/** Nine games in ten should end by this many times the wanted length. */
const OVERRUN = { fullMarks: 4 / 3, noMarks: 2 };
/** A mean of this many times the wanted minutes, or as many times fewer, belongs to another kind of game. */
const GRAVE_LENGTH_RATIO = 3;
/** On a criterion of this many points, a figure that is twice as bad as the end of its scale halves the score. */
const POINTS_THAT_HALVE = 20;
/** The mean of the longest wait that earns half marks, where it is not known how often waits are long. */
const HALF_MARKS_WAIT = 8;
const GAMES_IN_A_SITTING = 3;
/** A deadlock is a fault in the rules, however rare, so it costs this share of the points besides. */
const LOST_TO_DEADLOCK = 0.5;
/** The share of its points that a board with no events loses. */
const LOST_TO_DULLNESS = 0.5;

const ALL: Estimate = { value: 1, interval: null };
const NO_MARKS: Estimate = { value: 0, interval: null };
const NOT_APPLICABLE: Estimate = { value: 0.5, interval: null };
const NOT_MEASURED: Estimate = { value: 0.5, interval: [0, 1] };

const clamp = (mark: number): number => Math.min(1, Math.max(0, mark));
const compareLengths = (a: number, b: number): number => Math.max(a / b, b / a);
/** `ratio` is the greater of a length and the wanted one, over the lesser. Both scales give half marks at 2. */
const markRounds = (ratio: number): number => 1 / ratio;
/** "About 15 minutes" allows for a range of players, and has little use for a game of 5. */
const markMinutes = (ratio: number): number => 1 / (1 + (ratio - 1) ** 2);
const markAdvantage = (advantage: number): number => clamp(1 - advantage / GRAVE.advantage);
const markWaitRate = (rate: number): number => clamp(1 - rate / GRAVE.standardWaitRate);
const markMeanWait = (turns: number): number => HALF_MARKS_WAIT / (HALF_MARKS_WAIT + turns);
const chanceThatAllEnd = (unfinishedRate: number): number => clamp(1 - unfinishedRate) ** GAMES_IN_A_SITTING;

function findFurthestMean({ shortest, longest }: Profile, wanted: number): Estimate | null {
  return shortest && longest && (wanted / shortest.value > longest.value / wanted ? shortest : longest);
}

type Scale = (profile: Profile, wanted: number, isInMinutes: boolean) => Estimate | null;

/** Each from 0 to 1. */
const MARKS: Record<Criterion, Scale> = {
  length: (profile, wanted, isInMinutes) => {
    const furthest = findFurthestMean(profile, wanted);
    const mark = isInMinutes ? markMinutes : markRounds;
    return furthest && mapEstimate(furthest, (mean) => mark(compareLengths(mean, wanted)), wanted);
  },
  longGames: ({ p90 }, wanted) =>
    p90 &&
    mapEstimate(p90, (length) =>
      clamp((OVERRUN.noMarks - length / wanted) / (OVERRUN.noMarks - OVERRUN.fullMarks)),
    ),
  fairness: ({ isSolo, seatAdvantage }) =>
    isSolo ? NOT_APPLICABLE : seatAdvantage && mapEstimate(seatAdvantage, markAdvantage),
  comebacks: ({ isSolo, comebackRate }) =>
    isSolo
      ? NOT_APPLICABLE
      : comebackRate && mapEstimate(comebackRate, (rate) => scaleComebacks(rate, comebackRate.players)),
  waiting: ({ standardWaitRate, longestWait }) =>
    standardWaitRate
      ? mapEstimate(standardWaitRate, markWaitRate)
      : longestWait && mapEstimate(longestWait, markMeanWait),
};

/** How many times a figure is its limit, or null if it is surely within it. */
function measureExcess(figure: Estimate | null, limit: number): Estimate | null {
  if (!figure || (figure.interval?.[1] ?? figure.value) <= limit) return null;
  return mapEstimate(figure, (value) => Math.max(1, value / limit));
}

/**
 * A mark stops at 0, but a worse figure must go on costing, and more than its own criterion has to give. Programs rely on
 * how a brief in rounds scores length and fairness, so there those two cost only their marks.
 */
const EXCESSES: Record<Criterion, Scale> = {
  length: (profile, wanted, isInMinutes) => {
    const furthest = isInMinutes ? findFurthestMean(profile, wanted) : null;
    const ratio = furthest && mapEstimate(furthest, (mean) => compareLengths(mean, wanted));
    return measureExcess(ratio, GRAVE_LENGTH_RATIO);
  },
  longGames: ({ p90 }, wanted) => measureExcess(p90, OVERRUN.noMarks * wanted),
  fairness: ({ seatAdvantage }, _, isInMinutes) =>
    isInMinutes ? measureExcess(seatAdvantage, GRAVE.advantage) : null,
  comebacks: () => null,
  waiting: ({ standardWaitRate }) => measureExcess(standardWaitRate, GRAVE.standardWaitRate),
};

/** How a brief shares out the 100 points. */
function sharePoints(brief: Brief): { criterion: Criterion; outOf: number }[] {
  const { longGames = brief.minutes === undefined ? undefined : LONG_GAMES_WEIGHT } = brief;
  const weights = CRITERIA.flatMap((criterion) => {
    const weight = criterion === 'longGames' ? longGames : brief[criterion];
    return weight === undefined ? [] : { criterion, weight };
  });
  const sum = weights.reduce((total, { weight }) => total + weight, 0);
  return weights.map(({ criterion, weight }) => ({
    criterion,
    outOf: sum > 0 ? (100 * weight) / sum : 100 / weights.length,
  }));
}

/** The index scores 10,000 boards at a keystroke, so the margins are summed in place. */
function makeScorer(brief: Brief): (profile: Profile) => Score {
  const shares = sharePoints(brief);
  const wanted = brief.minutes ?? brief.rounds;
  const isInMinutes = brief.minutes !== undefined;
  return (profile) => {
    let earned = 0;
    let squaresBelow = 0;
    let squaresAbove = 0;
    let bias = 0;
    let fit = ALL;
    const misses: Criterion[] = [];
    const parts = shares.map(({ criterion, outOf }) => {
      const { value, interval } = profile.longest
        ? (MARKS[criterion](profile, wanted, isInMinutes) ?? NOT_MEASURED)
        : NO_MARKS;
      earned += outOf * value;
      if (interval) {
        const below = outOf * (value - interval[0]);
        const above = outOf * (interval[1] - value);
        squaresBelow += below * below;
        // The best seat's sampled share is biased upward, so this margin is added whole and not in quadrature.
        if (criterion === 'fairness') bias = above;
        else squaresAbove += above * above;
      }
      const excess = outOf > 0 && EXCESSES[criterion](profile, wanted, isInMinutes);
      if (excess) {
        fit = multiply(
          fit,
          mapEstimate(excess, (times) => times ** (-outOf / POINTS_THAT_HALVE)),
        );
        if (excess.value > 1) misses.push(criterion);
      }
      return { criterion, points: outOf * value, outOf };
    });

    const ending = mapEstimate(profile.unfinishedRate, chanceThatAllEnd);
    const soundness = profile.canDeadlock ? 1 - LOST_TO_DEADLOCK : 1;
    const liveliness =
      1 - LOST_TO_DULLNESS * clamp(1 - (profile.eventsPerTurn ?? 1) / FEWEST_EVENTS_PER_TURN);
    const certain = soundness * liveliness;
    const sampled = fit === ALL ? ending : multiply(ending, fit);
    const value = earned * sampled.value * certain;
    const reach = (squares: number, end = sampled.value): number =>
      certain * Math.sqrt(squares * sampled.value ** 2 + (earned * (end - sampled.value)) ** 2);
    const low = value - reach(squaresBelow, sampled.interval?.[0]);
    const high = value + reach(squaresAbove, sampled.interval?.[1]) + bias * sampled.value * certain;
    const afterUnfinished = earned * ending.value * soundness;
    return {
      total: { value, interval: low < high ? [low, high] : null },
      parts,
      lostToUnfinished: earned - afterUnfinished,
      lostToDullness: afterUnfinished * (1 - liveliness),
      misses,
      lostToMisses: afterUnfinished * liveliness * (1 - fit.value),
    };
  };
}

export function scoreBoard(board: BoardSummary, brief: Brief): Score {
  return makeScorer(brief)(profileBoard(board, brief));
}

/**
 * Best first, but a board that lacks a count of players comes after those that are known to work at them all. Equal
 * scores keep the order given. A caller that has the boards' profiles for this brief may give them.
 */
export function rankBoards<Entry extends { board: BoardSummary }>(
  entries: Entry[],
  brief: Brief,
  getProfile = (entry: Entry): Profile => profileBoard(entry.board, brief),
): Ranked<Entry>[] {
  const scoreProfile = makeScorer(brief);
  const known: Ranked<Entry>[] = [];
  const others: Ranked<Entry>[] = [];
  for (const entry of entries) {
    const profile = getProfile(entry);
    const score = scoreProfile(profile);
    const group = profile.missing.length === 0 && score.total.value > 0 ? known : others;
    group.push({ entry, score, rank: 1, rivalsLeader: false });
  }
  const ranking = sortBestFirst(known).concat(sortBestFirst(others));
  const contenders = known.length || others.length;
  // The leader is compared with every other board, and was picked partly for its luck.
  const z = zAmong(Math.max(1, contenders - 1));
  for (let place = 1; place < ranking.length; place++) {
    const above = ranking[place - 1];
    const board = ranking[place];
    const { total } = board.score;
    board.rank = place !== contenders && total.value === above.score.total.value ? above.rank : place + 1;
    board.rivalsLeader =
      place < contenders && total.value > 0 && !isReal(difference(ranking[0].score.total, total), z);
  }
  return ranking;
}

function sortBestFirst<Entry>(boards: Ranked<Entry>[]): Ranked<Entry>[] {
  // Comparing in a flat list is much faster than reaching into each board for its score.
  const totals = Float64Array.from(boards.map(({ score }) => score.total.value));
  const order = boards.map((_, index) => index).sort((a, b) => totals[b] - totals[a]);
  return order.map((index) => boards[index]);
}

function multiply(a: Estimate, b: Estimate): Estimate {
  const end = (side: 0 | 1): number => (a.interval?.[side] ?? a.value) * (b.interval?.[side] ?? b.value);
  return { value: a.value * b.value, interval: a.interval || b.interval ? [end(0), end(1)] : null };
}

/** Puts a figure that cannot be negative on a scale that is monotonic, or else has one `peak`. */
function mapEstimate({ value, interval }: Estimate, scale: (figure: number) => number, peak = NaN): Estimate {
  if (!interval) return { value: scale(value), interval: null };
  const first = scale(Math.max(0, interval[0]));
  const last = scale(interval[1]);
  const top = peak > interval[0] && peak < interval[1] ? scale(peak) : Math.max(first, last);
  return { value: scale(value), interval: [Math.min(first, last), top] };
}
