import { judge } from '../targets/judge.ts';
import type { Verdict } from '../targets/schema.ts';
import type { Target } from '../targets/target.ts';
import type { Figures } from './schema.ts';

/** The figures that a board's targets can name. */
export const BOARD_METRICS = [
  'meanRounds',
  'medianRounds',
  'p90Rounds',
  'p99Rounds',
  'unfinishedRate',
  'seatEdge',
] as const;
export type BoardMetric = (typeof BOARD_METRICS)[number];

/** A mean over finished games flatters a board that seldom finishes, so every board has this unless it sets its own. */
export const DEFAULT_TARGET: Target<BoardMetric> = { metric: 'unfinishedRate', max: 0.001 };

export function withDefaultTarget(targets: Target<BoardMetric>[]): Target<BoardMetric>[] {
  const hasOwn = targets.some(({ metric }) => metric === DEFAULT_TARGET.metric);
  return hasOwn ? targets : [...targets, DEFAULT_TARGET];
}

export function judgeBoard(targets: Target<BoardMetric>[], figures: Figures): Verdict[] {
  return withDefaultTarget(targets).map((target) => judge(target, figures[target.metric], figures.games));
}
