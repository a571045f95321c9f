import { difference, isReal, overlap, type Difference } from '../../core/statistics/estimate.ts';
import { zAmong } from '../../core/statistics/intervals.ts';
import type { Estimate } from '../../core/statistics/schema.ts';
import type { BoardAnalysis } from '../analysis/schema.ts';
import { isScaled, OUTCOME_METRICS } from '../model/design.ts';

/** What the package's `figureDifferences` lists, which programs rely on. */
export const BASIC_METRICS = [...OUTCOME_METRICS, 'comebackRate', 'leadChanges', 'longestWait'] as const;

export const COMPARED_METRICS = [
  ...BASIC_METRICS,
  'meanMinutes',
  'p90Minutes',
  'seatAdvantage',
  'longWaitRate',
] as const;
export type ComparedMetric = (typeof COMPARED_METRICS)[number];

type Analysed = Pick<BoardAnalysis, 'figures' | 'experience'>;

export interface FigureDifference extends Difference {
  metric: ComparedMetric;
}

/** A difference matters if it reaches both this amount and this share of the larger figure. */
const MATTERS: Record<ComparedMetric, [amount: number, share: number]> = {
  meanRounds: [0, 0.02],
  medianRounds: [0, 0.02],
  p90Rounds: [0, 0.02],
  p99Rounds: [0, 0.02],
  unfinishedRate: [0.001, 0],
  seatEdge: [0.005, 0],
  comebackRate: [0.01, 0],
  leadChanges: [0.1, 0.05],
  longestWait: [0.1, 0.05],
  meanMinutes: [0, 0.02],
  p90Minutes: [0, 0.02],
  seatAdvantage: [0.01, 0],
  longWaitRate: [0.01, 0.05],
};

/** The best that a result knows of a figure. */
export function readMetric({ figures, experience }: Analysed, metric: ComparedMetric): Estimate | null {
  // A lone player's seat is not a fair one: there is nothing to compare.
  if (metric === 'seatAdvantage' && figures.players === 1) return null;
  // A stored result may have these three in `experience` alone, and lack the newer figures.
  if (metric === 'comebackRate') return figures[metric] ?? experience?.comebackRate ?? null;
  if (metric === 'leadChanges' || metric === 'longestWait')
    return figures[metric] ?? experience?.perGame[metric] ?? null;
  return figures[metric] ?? null;
}

/**
 * Every figure of one result against another's. Chance alone gives a `real` or `slight` verdict in at most one
 * comparison in twenty, where a comparison is all the figures of as many `pairs` as the caller looks at together.
 */
export function figureDifferences(
  from: Analysed,
  to: Analysed,
  pairs = 1,
  metrics: readonly ComparedMetric[] = COMPARED_METRICS,
): FigureDifference[] {
  // A scaled figure has the luck of the one behind it.
  const z = zAmong(metrics.filter((metric) => !isScaled(metric)).length * pairs);
  return metrics.map((metric) =>
    compareEstimates(metric, readMetric(from, metric), readMetric(to, metric), z),
  );
}

/** `z` is larger than `Z95` when this is one difference of many. */
export function compareEstimates(
  metric: ComparedMetric,
  before: Estimate | null,
  after: Estimate | null,
  z = zAmong(BASIC_METRICS.length),
): FigureDifference {
  if (!before || !after) return { metric, before, after, change: null, verdict: 'unknown' };
  const change = difference(after, before);
  if (!change.interval && change.value === 0) return { metric, before, after, change, verdict: 'same' };
  // Stretching a margin to `z` assumes a normal figure, which a percentile or a rare event is not.
  if (!isReal(change, z) || overlap(before, after))
    return { metric, before, after, change, verdict: 'unclear' };
  const [amount, share] = MATTERS[metric];
  const least = Math.max(amount, share * Math.max(before.value, after.value));
  return { metric, before, after, change, verdict: Math.abs(change.value) >= least ? 'real' : 'slight' };
}
