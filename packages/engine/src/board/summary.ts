// A board's catalog entry. The catalog and every history store these, so they are small, and their names are permanent.
import { abridged, roundTo, roundToDigits } from '../core/statistics/rounding.ts';
import type { Estimate } from '../core/statistics/schema.ts';
import { worstVerdict } from '../core/targets/judge.ts';
import type { Verdict } from '../core/targets/schema.ts';
import { isDefaultTarget } from './analysis/metrics.ts';
import type { Figures } from './analysis/schema.ts';
import type { Rules } from './model/board.ts';
import { DEFAULTS } from './model/limits.ts';
import type { BoardResult } from './schema.ts';

/** An exact value, or a sampled one with half the width of its interval. */
export type CompactEstimate = number | [value: number, margin: number] | null;

/** The figures that are kept for every count of players, with the most decimals that a page shows of each. */
export const COUNT_DECIMALS = {
  meanRounds: 1,
  p90Rounds: 0,
  seatAdvantage: 3,
  unfinishedRate: 3,
  deadlockRate: 3,
  standardWaitRate: 3,
  comebackRate: 3,
} as const;
export type CountFigure = keyof typeof COUNT_DECIMALS;
export const COUNT_FIGURES = Object.keys(COUNT_DECIMALS) as CountFigure[];

/** A table, by columns: each list has an item for each of `players`. A column with no figure at all is left out. */
export type OtherCounts = { players: number[] } & Partial<Record<CountFigure, CompactEstimate[]>>;

/** The estimates are the best that the result has, and mean what their namesakes there do. */
export interface BoardSummary {
  squares: number;
  players: number;
  preset: Rules['preset'];
  /** The shortest and longest game of the simulation. */
  minRounds: number | null;
  maxRounds: number | null;
  /** The size of the sample behind the next five figures, or null if they are exact. */
  games: number | null;
  meanRounds: Estimate | null;
  medianRounds: Estimate | null;
  p90Rounds: Estimate | null;
  seatEdge: Estimate | null;
  unfinishedRate: Estimate;
  /** The part of `unfinishedRate` that is deadlocks. Absent if there is none. */
  deadlockRate?: Estimate;
  comebackRate: Estimate | null;
  longestWait: Estimate | null;
  /** The worst verdict on any target, the default one included, or null if there is no target. */
  targets: Verdict['verdict'] | null;
  /** How many findings are problems. */
  problems: number;
  // Entries that were stored before engine results had a brief lack the rest.
  minPlayers?: number;
  secondsPerTurn?: number;
  /** Whether it has a target besides the default one. */
  setsTargets?: boolean;
  /** The share of games with a wait of `DEFAULTS.longWait` turns, whatever the board itself calls long. */
  standardWaitRate?: Estimate | null;
  /** Absent unless the result finds that too little happens. */
  eventsPerTurn?: number;
  /** The figures at counts other than `players`. */
  otherCounts?: OtherCounts;
}

export function summarizeBoard(result: BoardResult): BoardSummary {
  const { board, brief, simulation, figures, deadlock, experience, targets, findings } = result;
  const orNull = (estimate?: Estimate | null): Estimate | null => (estimate ? abridged(estimate) : null);
  const findStandardWaits = (atCount: Figures): Estimate | null =>
    brief.longWait === DEFAULTS.longWait ? atCount.longWaitRate : (atCount.standardWaitRate ?? null);
  const eventsPerTurn = findings.find(({ code }) => code === 'nothing-happens')?.evidence.eventsPerTurn;
  return {
    squares: board.squares,
    players: board.players,
    preset: board.rules.preset,
    minRounds: simulation.rounds.min,
    maxRounds: simulation.rounds.max,
    games: figures.games,
    meanRounds: orNull(figures.meanRounds),
    medianRounds: figures.medianRounds,
    p90Rounds: figures.p90Rounds,
    seatEdge: orNull(figures.seatEdge),
    unfinishedRate: abridged(figures.unfinishedRate),
    ...(deadlock && deadlock.rate.value > 0 && { deadlockRate: abridged(deadlock.rate) }),
    comebackRate: orNull(experience?.comebackRate),
    longestWait: orNull(experience?.perGame.longestWait),
    targets: worstVerdict(targets),
    problems: findings.filter(({ severity }) => severity === 'problem').length,
    ...(brief.minPlayers !== undefined && { minPlayers: brief.minPlayers }),
    secondsPerTurn: brief.secondsPerTurn,
    setsTargets: !targets.every(isDefaultTarget),
    standardWaitRate: orNull(findStandardWaits(figures)),
    ...(typeof eventsPerTurn === 'number' && { eventsPerTurn: roundToDigits(eventsPerTurn, 2) }),
    otherCounts: tabulateCounts(
      result.playerCounts
        .filter(({ players }) => players !== board.players)
        .map((atCount) => ({ ...atCount, standardWaitRate: findStandardWaits(atCount) })),
    ),
  };
}

export function tabulateCounts(counts: Pick<Figures, 'players' | CountFigure>[]): OtherCounts {
  const table: OtherCounts = { players: counts.map(({ players }) => players) };
  for (const name of COUNT_FIGURES) {
    if (counts.some((figures) => figures[name]))
      table[name] = counts.map((figures) => compactEstimate(figures[name], COUNT_DECIMALS[name]));
  }
  return table;
}

/** Rounds a figure as a page does, so that it is not rounded twice. One that is above 0 stays so. */
export function compactEstimate(estimate: Estimate | null | undefined, decimals: number): CompactEstimate {
  if (!estimate) return null;
  const { value, interval } = estimate;
  const margin = interval ? keepFirstDigit((interval[1] - interval[0]) / 2) : 0;
  const isRough = decimals > 0 && margin > 10 ** (1 - decimals);
  const short = roundTo(value, isRough ? decimals - 1 : decimals) || keepFirstDigit(value);
  return interval ? [short, margin] : short;
}

const keepFirstDigit = (value: number): number => Number(value.toPrecision(1));

export function expandEstimate(compact: CompactEstimate | undefined): Estimate | null {
  if (typeof compact === 'number') return { value: compact, interval: null };
  return compact ? { value: compact[0], interval: [compact[0] - compact[1], compact[0] + compact[1]] } : null;
}
