// A board as a brief sees it: each figure at its worst over the counts of players that the brief asks for.
import type { Estimate } from '../../core/statistics/schema.ts';
import { DEFAULTS } from '../model/limits.ts';
import { expandEstimate, type BoardSummary, type CompactEstimate } from '../summary.ts';

export interface EstimateAtCount extends Estimate {
  players: number;
}

/** Lengths are in minutes if the brief is, and otherwise in rounds. They are null if no game finishes at some count. */
export interface Profile {
  /** The counts that the figures come from: those asked for that the entry has, or else its nearest. */
  judged: readonly number[];
  /** The counts asked for that the entry lacks. */
  missing: readonly number[];
  /** Only one player is judged, so there are no seats to compare and nobody to come back against. */
  isSolo: boolean;
  /** The least and the greatest mean length. */
  shortest: EstimateAtCount | null;
  longest: EstimateAtCount | null;
  p90: EstimateAtCount | null;
  seatAdvantage: EstimateAtCount | null;
  comebackRate: EstimateAtCount | null;
  standardWaitRate: EstimateAtCount | null;
  unfinishedRate: EstimateAtCount;
  canDeadlock: boolean;
  /** Known at the board's own count only. */
  longestWait: Estimate | null;
  eventsPerTurn: number | undefined;
}

/** The part of a brief that a profile depends on. Of `minutes`, it matters only whether there are any. */
export interface Seating {
  playerCounts?: readonly number[];
  secondsPerTurn?: number;
  minutes?: number;
}

/**
 * Puts comebacks on one scale, from 0 to 1. The last of many is further behind than the last of two, and the power is
 * fitted so that a plain race gets about a half at every count.
 */
export function scaleComebacks(rate: number, players: number): number {
  return Math.min(1, rate * players) ** ((players - 1) ** -0.75);
}

/** Every count from `fewest` to `most`. */
export function listCounts(fewest: number, most: number): number[] {
  const counts = [];
  for (let count = fewest; count <= most; count++) counts.push(count);
  return counts;
}

export function profileBoard(board: BoardSummary, seating: Seating): Profile {
  const { judged, missing } = chooseCounts(board, seating.playerCounts);
  const { otherCounts: others, players: own } = board;
  const seconds = seating.secondsPerTurn ?? board.secondsPerTurn ?? DEFAULTS.secondsPerTurn;
  const turnLength = seating.minutes === undefined ? null : seconds / 60;
  const findWorst = (
    figure: Estimate | null | undefined,
    column: CompactEstimate[] | undefined,
    badness: Badness,
    lengthOfTurn: number | null = null,
  ): EstimateAtCount | null => {
    // Only the worst is made into an estimate, since the index profiles 10,000 boards at a keystroke.
    let players = 0;
    let worst = -Infinity;
    for (const count of judged) {
      const item = count === own ? figure?.value : readItem(board, column, count);
      if (item === null || item === undefined) continue;
      const value = typeof item === 'number' ? item : item[0];
      const bad = badness(lengthOfTurn === null ? value : value * count, count);
      if (bad < worst || bad === -Infinity) continue;
      worst = bad;
      players = count;
    }
    if (players === 0) return null;
    const found = players === own ? figure : expandEstimate(readItem(board, column, players));
    return atCount(found, players, lengthOfTurn === null ? 1 : players * lengthOfTurn);
  };
  const finishes = judged.every((count) =>
    count === own ? board.meanRounds : readItem(board, others?.meanRounds, count),
  );
  const ownAdvantage = judged.includes(own) ? atCount(board.seatEdge, own, own) : null;
  return {
    judged,
    missing,
    isSolo: judged.every((count) => count === 1),
    shortest: finishes ? findWorst(board.meanRounds, others?.meanRounds, lowest, turnLength) : null,
    longest: finishes ? findWorst(board.meanRounds, others?.meanRounds, highest, turnLength) : null,
    p90: finishes ? findWorst(board.p90Rounds, others?.p90Rounds, highest, turnLength) : null,
    seatAdvantage: findWorst(ownAdvantage, others?.seatAdvantage, leastFair),
    comebackRate: findWorst(board.comebackRate, others?.comebackRate, fewestComebacks),
    standardWaitRate: findWorst(board.standardWaitRate, others?.standardWaitRate, highest),
    // Every count that an entry has, has this figure.
    unfinishedRate: findWorst(board.unfinishedRate, others?.unfinishedRate, highest) as EstimateAtCount,
    canDeadlock: findWorst(board.deadlockRate, others?.deadlockRate, highest) !== null,
    longestWait: judged.includes(own) ? board.longestWait : null,
    eventsPerTurn: board.eventsPerTurn,
  };
}

/** The higher, the worse. It is -Infinity where the figure means nothing. */
type Badness = (value: number, players: number) => number;

const highest: Badness = (value) => value;
const lowest: Badness = (value) => -value;
const leastFair: Badness = (advantage, players) => (players > 1 ? advantage : -Infinity);
const fewestComebacks: Badness = (rate, players) =>
  players > 1 ? -scaleComebacks(rate, players) : -Infinity;

const NO_COUNTS: readonly number[] = [];

function chooseCounts(board: BoardSummary, wanted?: readonly number[]): Pick<Profile, 'judged' | 'missing'> {
  const asked = wanted?.length ? wanted : listCounts(board.minPlayers ?? board.players, board.players);
  const others = board.otherCounts?.players ?? [];
  const isKnown = (count: number): boolean => count === board.players || others.includes(count);
  if (asked.every(isKnown)) return { judged: asked, missing: NO_COUNTS };
  const missing = asked.filter((count) => !isKnown(count));
  if (missing.length < asked.length) return { judged: asked.filter(isKnown), missing };
  const distance = (count: number): number => Math.abs(count - asked[0]);
  const nearest = others.reduce((a, b) => (distance(b) < distance(a) ? b : a), board.players);
  return { judged: [nearest], missing };
}

function readItem(
  { otherCounts }: BoardSummary,
  column: CompactEstimate[] | undefined,
  players: number,
): CompactEstimate {
  return otherCounts && column ? column[otherCounts.players.indexOf(players)] : null;
}

function atCount(
  figure: Estimate | null | undefined,
  players: number,
  scale: number,
): EstimateAtCount | null {
  if (!figure) return null;
  const { value, interval } = figure;
  return { value: value * scale, interval: interval && [interval[0] * scale, interval[1] * scale], players };
}
