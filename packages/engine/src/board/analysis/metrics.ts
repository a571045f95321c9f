import { exactly } from '../../core/statistics/estimate.ts';
import { countGames, countUpTo, type Histogram } from '../../core/statistics/histogram.ts';
import { gamesFactorForShare, judge, type GamesFactor } from '../../core/targets/judge.ts';
import type { Verdict } from '../../core/targets/schema.ts';
import type { Target } from '../../core/targets/target.ts';
import { isScaled, needsExperience, SCALED_METRICS, type BoardMetric } from '../model/design.ts';
import type { Figures } from './schema.ts';

/** The share of finished games that is over by each percentile. */
export const PERCENTILES: Partial<Record<BoardMetric, number>> = {
  medianRounds: 0.5,
  p90Rounds: 0.9,
  p99Rounds: 0.99,
};

/** A seat's advantage is `fair` below the first, and gets a remark from the second and is a problem from the third on. */
export const ADVANTAGE = { fair: 0.05, noticeable: 0.1, grave: 0.25 };

/** A mean over finished games flatters a board that seldom finishes, so every board has this unless it sets its own. */
export const DEFAULT_TARGET: Target<BoardMetric> = { metric: 'unfinishedRate', max: 0.001 };

export function isDefaultTarget({ metric, min, max, line, source, verdict }: Verdict): boolean {
  // `judgeBoard` tightens it to nothing for a board that deadlocks.
  const isDefaultLimit = max === DEFAULT_TARGET.max || (max === 0 && verdict === 'fail');
  return metric === DEFAULT_TARGET.metric && isDefaultLimit && (min ?? line ?? source) === undefined;
}

export function hasDefaultTarget(targets: Target<BoardMetric>[]): boolean {
  return targets.every(({ metric }) => metric !== DEFAULT_TARGET.metric);
}

export function withDefaultTarget(targets: Target<BoardMetric>[]): Target<BoardMetric>[] {
  return hasDefaultTarget(targets) ? [...targets, DEFAULT_TARGET] : targets;
}

/** A lone player neither leads nor trails, which is no fault in a board that has other counts in its range. */
export function isJudged(metric: string, players: number, counts: number): boolean {
  return players > 1 || counts === 1 || (metric !== 'comebackRate' && metric !== 'leadChanges');
}

export interface Evidence {
  figures: Figures;
  /** The lengths of the finished games, if the figures are sampled. */
  histogram?: Histogram;
  /** How many games are behind the figures for what a game is like. */
  watchedGames?: number;
  /** False if no rolls win. */
  canFinish: boolean;
  /** Whether some games are known to end in a deadlock. */
  deadlocks?: boolean;
}

export function judgeBoard(targets: Target<BoardMetric>[], evidence: Evidence): Verdict[] {
  const { figures, histogram, watchedGames = 0, canFinish } = evidence;
  const { players } = figures;
  const judgeTarget = (target: Target<BoardMetric>): Verdict => {
    const figure = figures[target.metric];
    const isWatched = needsExperience([target]);
    const games = isWatched ? watchedGames : figures.games;
    const factor =
      histogram && games ? chooseGamesFactor(target.metric, figures, histogram, games) : undefined;
    const verdict = { ...judge(target, figure, games, factor), players };
    // That no game of a sample finished says nothing about those that do.
    const isUnknown =
      !figure && canFinish && games !== null && (players > 1 || target.metric !== 'comebackRate');
    return isUnknown ? { ...verdict, verdict: 'unclear' } : verdict;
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
  figures: Figures,
  histogram: Histogram,
  games: number,
): GamesFactor | undefined {
  const finished = countGames(histogram);
  if (metric === 'unfinishedRate') return (limit) => gamesFactorForShare(games - finished, games, limit);
  const inRounds = isScaled(metric) ? SCALED_METRICS[metric] : metric;
  const share = PERCENTILES[inRounds];
  const roundsPerUnit = (figures[inRounds]?.value ?? 1) / (figures[metric]?.value ?? 1);
  if (share === undefined) return undefined;
  return (limit, side) => {
    const rounds = exactly(limit * roundsPerUnit).value;
    return gamesFactorForShare(
      countUpTo(histogram, side === 'max' ? rounds : Math.ceil(rounds) - 1),
      finished,
      share,
    );
  };
}
