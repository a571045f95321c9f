// A board's catalog entry. The catalog and every history store these, so they are small, and their names are permanent.
import { abridged } from '../core/statistics/rounding.ts';
import type { Estimate } from '../core/statistics/schema.ts';
import { worstVerdict } from '../core/targets/judge.ts';
import type { Verdict } from '../core/targets/schema.ts';
import type { Rules } from './model/board.ts';
import type { BoardResult } from './schema.ts';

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
  /** The worst verdict on any target, or null if there is no target. */
  targets: Verdict['verdict'] | null;
  /** How many findings are problems. */
  problems: number;
}

export function summarizeBoard(result: BoardResult): BoardSummary {
  const { board, simulation, figures, deadlock, experience, targets, findings } = result;
  const orNull = (estimate?: Estimate | null): Estimate | null => (estimate ? abridged(estimate) : null);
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
  };
}
