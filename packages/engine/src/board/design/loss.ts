// How far a board is from its targets, as one smooth number that a search can lower.
import { exactly } from '../../core/statistics/estimate.ts';
import type { Target } from '../../core/targets/target.ts';
import { PERCENTILES } from '../analysis/metrics.ts';
import type { Figures } from '../analysis/schema.ts';
import type { DesignBrief } from '../model/brief.ts';
import { getScale, isScaled, SCALED_METRICS, type BoardMetric } from '../model/design.ts';

export interface Reading {
  figures: Figures;
  /** [round, how many or what share of games end then], rising. */
  lengths: readonly (readonly [number, number])[];
  stdevRounds: number;
}

/** A margin never takes up more than this share of the room between two limits. */
const WIDEST_MARGINS = 0.7;

/** The loss of a figure that does not exist, which is more than that of any that does. */
const NO_FIGURE = 50;

/** The same limits on the figure behind a scaled metric: minutes as rounds, and an advantage as an edge. */
export function removeScale(
  target: Target<BoardMetric>,
  players: number,
  brief: DesignBrief,
): Target<BoardMetric> {
  const { metric, min, max } = target;
  if (!isScaled(metric)) return target;
  const unscale = (limit?: number): number | undefined =>
    limit && exactly(limit / getScale(metric, players, brief)).value;
  return { metric: SCALED_METRICS[metric], min: unscale(min), max: unscale(max) };
}

/** A figure should clear a lone limit by this share of it. */
const CLEARANCE = 0.05;

/** Where a figure should be for the designer to have room: the middle half of two limits, or a little way from one. */
export function narrow(target: Target<BoardMetric>): Target<BoardMetric> {
  const { metric, min, max } = target;
  if (min === undefined || max === undefined)
    return { metric, min: min && min * (1 + CLEARANCE), max: max && max * (1 - CLEARANCE) };
  return { metric, min: min + (max - min) / 4, max: max - (max - min) / 4 };
}

/**
 * 0 if the figure is inside its limits by `margin`, which is in standard deviations of one game. A negative margin
 * gives the benefit of the doubt. Misses are ratios, so that rounds and rates can be added.
 */
export function targetLoss(target: Target<BoardMetric>, reading: Reading, margin: number): number {
  const { metric, min = -Infinity, max = Infinity } = target;
  const figure = reading.figures[metric]?.value;
  if (figure === undefined) return NO_FIGURE;
  const share = PERCENTILES[metric];
  const isRate = metric.endsWith('Rate') || metric === 'seatEdge';
  const [value, spread] =
    share === undefined
      ? [figure, standardDeviation(metric, figure, reading)]
      : smoothPercentile(share, figure, reading);
  const [least, most] = share === undefined ? [min, max] : [Math.ceil(min) - 1, Math.floor(max)];
  const room = Math.min(margin * spread, (WIDEST_MARGINS * (most - least)) / 2);
  const floor = isRate ? 0.01 : 1;
  const over = Math.max(0, value + room - most) / (Math.max(0, most) + floor);
  const under = Math.max(0, least - (value - room)) / (value + floor);
  return Math.log1p(over + under);
}

function standardDeviation(metric: BoardMetric, figure: number, { figures, stdevRounds }: Reading): number {
  if (metric === 'meanRounds') return stdevRounds;
  // A count of events varies about as a Poisson count does.
  if (metric === 'leadChanges') return Math.sqrt(figure);
  const share = metric === 'seatEdge' ? figure + 1 / figures.players : figure;
  return Math.sqrt(Math.max(0, share * (1 - share)));
}

/** A percentile moves in whole rounds, which hides progress, so this says how far through its round it falls. */
function smoothPercentile(
  share: number,
  round: number,
  { lengths }: Reading,
): [value: number, spread: number] {
  let [all, earlier, within] = [0, 0, 0];
  for (const [length, weight] of lengths) {
    all += weight;
    if (length < round) earlier += weight;
    else within ||= weight;
  }
  if (within === 0) return [round, 0];
  const through = Math.min(1, Math.max(1e-6, (share * all - earlier) / within));
  return [round - 1 + through, (Math.sqrt(share * (1 - share)) * all) / within];
}
