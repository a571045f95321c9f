import { countGames, countUpTo, type Histogram } from '../../core/statistics/histogram.ts';
import { gamesFactorForShare, judge, type GamesFactor } from '../../core/targets/judge.ts';
import type { Verdict } from '../../core/targets/schema.ts';
import type { Target } from '../../core/targets/target.ts';
import type { BoardMetric } from '../model/design.ts';
import type { Figures } from './schema.ts';

/** The share of finished games that is over by each percentile. */
export const PERCENTILES: Partial<Record<BoardMetric, number>> = {
  medianRounds: 0.5,
  p90Rounds: 0.9,
  p99Rounds: 0.99,
};

/** A mean over finished games flatters a board that seldom finishes, so every board has this unless it sets its own. */
export const DEFAULT_TARGET: Target<BoardMetric> = { metric: 'unfinishedRate', max: 0.001 };

export function hasDefaultTarget(targets: Target<BoardMetric>[]): boolean {
  return targets.every(({ metric }) => metric !== DEFAULT_TARGET.metric);
}

export function withDefaultTarget(targets: Target<BoardMetric>[]): Target<BoardMetric>[] {
  return hasDefaultTarget(targets) ? [...targets, DEFAULT_TARGET] : targets;
}

export interface Evidence {
  figures: Figures;
  /** The lengths of the finished games, if the figures are sampled. */
  histogram?: Histogram;
  /** False if no rolls win. */
  canFinish: boolean;
  /** Whether some games are known to end in a deadlock. */
  deadlocks?: boolean;
}

export function judgeBoard(targets: Target<BoardMetric>[], evidence: Evidence): Verdict[] {
  const { figures, histogram, canFinish } = evidence;
  const { games } = figures;
  const judgeTarget = (target: Target<BoardMetric>): Verdict => {
    const figure = figures[target.metric];
    if (games === null || !histogram) return judge(target, figure, games);
    const verdict = judge(target, figure, games, chooseGamesFactor(target.metric, histogram, games));
    // That no game of a sample finished says nothing about those that do.
    return !figure && canFinish ? { ...verdict, verdict: 'unclear' } : verdict;
  };
  return withDefaultTarget(targets).map((target) => {
    const verdict = judgeTarget(target);
    // The default allows for a few very long games, but not for any that cannot go on.
    const isTooLenient = target === DEFAULT_TARGET && evidence.deadlocks && verdict.verdict !== 'fail';
    return isTooLenient ? { ...judgeTarget({ ...target, max: 0 }), verdict: 'fail' } : verdict;
  });
}

/** A limit on a percentile is a limit on the share of games that are over by then, which has no open end. */
function chooseGamesFactor(
  metric: BoardMetric,
  histogram: Histogram,
  games: number,
): GamesFactor | undefined {
  const finished = countGames(histogram);
  if (metric === 'unfinishedRate') return (limit) => gamesFactorForShare(games - finished, games, limit);
  const share = PERCENTILES[metric];
  if (share === undefined) return undefined;
  return (limit, side) =>
    gamesFactorForShare(countUpTo(histogram, side === 'max' ? limit : Math.ceil(limit) - 1), finished, share);
}
