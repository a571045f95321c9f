// Scores boards against a brief; docs/guides/ranking.md gives the reasons for each scale. The scales are fixed, so a
// board's score depends on no other board.
import { addMargins, difference, isReal, measureMargins } from '../../core/statistics/estimate.ts';
import { zAmong } from '../../core/statistics/intervals.ts';
import type { Estimate, Interval } from '../../core/statistics/schema.ts';
import type { BoardSummary } from '../summary.ts';

export const CRITERIA = ['length', 'fairness', 'comebacks', 'waiting'] as const;
export type Criterion = (typeof CRITERIA)[number];

/** The mean length that is wanted, and a weight for each criterion. */
export type Brief = Record<'rounds' | Criterion, number>;

export const DEFAULT_BRIEF: Brief = { rounds: 20, length: 3, fairness: 2, comebacks: 1, waiting: 1 };

export interface Score {
  /** From 0 to 100: the parts' points, less `lostToUnfinished`. */
  total: Estimate;
  parts: { criterion: Criterion; points: number; outOf: number }[];
  lostToUnfinished: number;
}

export interface Ranked<Entry> {
  entry: Entry;
  score: Score;
  /** From 1. Equal scores share a rank. */
  rank: number;
  /** Whether this board and the leader, if they are not the same, differ by no more than noise. */
  rivalsLeader: boolean;
}

/** The advantage at which a report calls a seat's edge a problem. */
const GRAVE_ADVANTAGE = 0.25;
/** The wait, in turns, at which a report begins to remark on it. */
const LONG_WAIT = 8;
const GAMES_IN_A_SITTING = 3;
/** A deadlock is a fault in the rules, however rare, so it costs this share of the points besides. */
const LOST_TO_DEADLOCK = 0.5;

const NOT_APPLICABLE: Estimate = { value: 0.5, interval: null };
const NOT_MEASURED: Estimate = { value: 0.5, interval: [0, 1] };

/** How much more often the best seat wins than is fair: 0.1 for 55% of two, and for 27.5% of four. */
export function seatAdvantage({ seatEdge, players }: BoardSummary): Estimate | null {
  return seatEdge && players > 1 ? mapEstimate(seatEdge, (edge) => edge * players) : null;
}

/** Each from 0 to 1. */
const MARKS: Record<Criterion, (board: BoardSummary, brief: Brief) => Estimate | null> = {
  length: ({ meanRounds }, { rounds }) =>
    meanRounds &&
    mapEstimate(meanRounds, (mean) => Math.min(mean / rounds, rounds / Math.max(1, mean)), rounds),
  fairness: (board) => {
    if (board.players === 1) return NOT_APPLICABLE;
    const advantage = seatAdvantage(board);
    return advantage && mapEstimate(advantage, (excess) => Math.max(0, 1 - excess / GRAVE_ADVANTAGE));
  },
  comebacks: ({ comebackRate, players }) => {
    if (players === 1) return NOT_APPLICABLE;
    // The last of many is further behind than the last of two. The power is fitted so that a plain race
    // earns about half marks at every count.
    const mark = (rate: number): number => Math.min(1, rate * players) ** ((players - 1) ** -0.75);
    return comebackRate && mapEstimate(comebackRate, mark);
  },
  waiting: ({ longestWait }) =>
    longestWait && mapEstimate(longestWait, (wait) => LONG_WAIT / (LONG_WAIT + wait)),
};

export function scoreBoard(board: BoardSummary, brief: Brief): Score {
  const weights = CRITERIA.reduce((sum, criterion) => sum + brief[criterion], 0);
  let earned = 0;
  const margins: { below: number; above: number }[] = [];
  let bias = 0;
  const parts = CRITERIA.map((criterion) => {
    const outOf = weights > 0 ? (100 * brief[criterion]) / weights : 100 / CRITERIA.length;
    const mark = board.meanRounds ? (MARKS[criterion](board, brief) ?? NOT_MEASURED) : undefined;
    const points = outOf * (mark?.value ?? 0);
    earned += points;
    const { below, above } = measureMargins(mark ?? NOT_APPLICABLE);
    // The best seat's sampled share is biased upward, so this margin is added whole and not in quadrature.
    const isBiased = criterion === 'fairness';
    if (isBiased) bias = outOf * above;
    margins.push({ below: outOf * below, above: isBiased ? 0 : outOf * above });
    return { criterion, points, outOf };
  });
  const soundness = board.deadlockRate ? 1 - LOST_TO_DEADLOCK : 1;
  const kept = mapEstimate(board.unfinishedRate, (rate) => soundness * (1 - rate) ** GAMES_IN_A_SITTING);
  const value = earned * kept.value;
  const [below, above] = (['below', 'above'] as const).map((side) =>
    addMargins(...margins.map((margin) => margin[side] * kept.value), earned * measureMargins(kept)[side]),
  );
  const interval: Interval = [value - below, value + above + bias * kept.value];
  return {
    total: { value, interval: interval[0] < interval[1] ? interval : null },
    parts,
    lostToUnfinished: earned - value,
  };
}

/** Best first. Equal scores keep the order given. */
export function rankBoards<Entry extends { board: BoardSummary }>(
  entries: Entry[],
  brief: Brief,
): Ranked<Entry>[] {
  const ranking = entries
    .map((entry) => ({ entry, score: scoreBoard(entry.board, brief), rank: 1, rivalsLeader: false }))
    .sort((a, b) => b.score.total.value - a.score.total.value);
  // The leader is compared with every other board, and was picked partly for its luck.
  const z = zAmong(Math.max(1, ranking.length - 1));
  for (let place = 1; place < ranking.length; place++) {
    const [above, board] = [ranking[place - 1], ranking[place]];
    const { total } = board.score;
    board.rank = total.value === above.score.total.value ? above.rank : place + 1;
    board.rivalsLeader = total.value > 0 && !isReal(difference(ranking[0].score.total, total), z);
  }
  return ranking;
}

/** Puts a figure that cannot be negative on a scale that is monotonic, or else has one `peak`. */
function mapEstimate(
  { value, interval }: Estimate,
  scale: (figure: number) => number,
  peak = value,
): Estimate {
  if (!interval) return { value: scale(value), interval: null };
  const [low, high] = [Math.max(0, interval[0]), interval[1]];
  const ends = [scale(low), scale(high), scale(Math.min(high, Math.max(low, peak)))];
  return { value: scale(value), interval: [Math.min(...ends), Math.max(...ends)] };
}
