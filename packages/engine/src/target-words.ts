// The targets of every kind of game, in a designer's words.
import { scaleEstimate } from './core/statistics/estimate.ts';
import { formatEstimate, formatInterval, type Unit } from './core/statistics/format.ts';
import { roundToDigits } from './core/statistics/rounding.ts';
import type { Estimate } from './core/statistics/schema.ts';
import type { Verdict } from './core/targets/schema.ts';
import { describeLimit } from './core/targets/wording.ts';

const METRICS: Partial<Record<string, { name: string; unit: Unit; suffix?: string; absent?: string }>> = {
  meanRounds: { name: 'mean length', unit: 'number' },
  medianRounds: { name: 'median length', unit: 'number' },
  p90Rounds: { name: 'length of 9 games in 10', unit: 'number' },
  p99Rounds: { name: 'length of 99 games in 100', unit: 'number' },
  unfinishedRate: { name: 'unfinished games', unit: 'share' },
  seatEdge: { name: 'edge of the best seat', unit: 'points' },
  meanMinutes: { name: 'mean time', unit: 'number', suffix: ' minutes' },
  p90Minutes: { name: 'time of 9 games in 10', unit: 'number', suffix: ' minutes' },
  p99Minutes: { name: 'time of 99 games in 100', unit: 'number', suffix: ' minutes' },
  seatAdvantage: { name: 'advantage of the best seat', unit: 'share' },
  longWaitRate: { name: 'games with a long wait', unit: 'share', absent: 'too few games finished' },
  comebackRate: { name: 'wins from last place', unit: 'share', absent: 'nobody was last' },
  leadChanges: {
    name: 'lead changes in a game',
    unit: 'number',
    suffix: '',
    absent: 'too few games finished',
  },
  roundCount: { name: 'length', unit: 'number' },
  gameCount: { name: 'games', unit: 'number', suffix: '' },
  byeCount: { name: 'byes', unit: 'number', suffix: '' },
  mostByes: { name: 'most byes for one entrant', unit: 'number', suffix: '' },
  firstMoveGap: { name: 'first-move gap', unit: 'number', suffix: ' games' },
  initialPopulation: { name: 'first population', unit: 'number', suffix: ' cells' },
  finalPopulation: { name: 'last population', unit: 'number', suffix: ' cells' },
  period: { name: 'period', unit: 'number', suffix: ' generations', absent: 'none within the run' },
  settlingGeneration: {
    name: 'lifespan',
    unit: 'number',
    suffix: ' generations',
    absent: 'none within the run',
  },
  favouriteTitleRate: { name: 'titles for the best-rated', unit: 'share' },
};
const SUFFIXES: Record<Unit, string> = { number: ' rounds', share: '%', points: ' points' };

export interface TargetWords {
  name: string;
  limit: string;
  value: string;
  basis: string;
}

/** A figure on its own: `mean time`, `≈12.3 minutes`. */
export function describeFigure(
  metric: string,
  estimate: Estimate | null,
): Pick<TargetWords, 'name' | 'value'> {
  const words = METRICS[metric] ?? { name: metric, unit: 'number' };
  const { name, unit } = words;
  const suffix = words.suffix ?? SUFFIXES[unit];
  return { name, value: estimate ? formatEstimate(estimate, unit).replace('%', '') + suffix : '–' };
}

/** Readers get one measure of fairness, so a target on `seatEdge` is told as the advantage that it amounts to. */
function toAdvantage(target: Verdict): Verdict {
  const { metric, min, max, value, interval, players } = target;
  if (metric !== 'seatEdge' || !players) return target;
  const figure = value === null ? null : scaleEstimate({ value, interval }, players);
  return {
    ...target,
    ...figure,
    metric: 'seatAdvantage',
    min: min && min * players,
    max: max && max * players,
  };
}

export function describeTarget(target: Verdict): TargetWords {
  const {
    metric,
    min,
    max,
    value,
    interval,
    openEnded,
    verdict,
    expected,
    found = '–',
  } = toAdvantage(target);
  if (expected !== undefined) return { name: metric, limit: expected, value: found, basis: 'exact' };
  const words = METRICS[metric] ?? { name: metric, unit: 'number' };
  const { name, unit } = words;
  const suffix = words.suffix ?? SUFFIXES[unit];
  const scaled = (amount: number): number => roundToDigits(amount * (unit === 'number' ? 1 : 100), 8);
  const limits = { min: min && scaled(min), max: max && scaled(max) };
  const limit = describeLimit(limits) + suffix;
  if (value === null) return { name, limit, value: '–', basis: words.absent ?? 'no game finished' };

  const estimate = { value, interval, openEnded };
  const short = formatEstimate(estimate, unit).replace('%', '');
  // Rounding must not carry a figure that misses its limit back inside it.
  const read = Number(short.replace(/[^\d.]/g, ''));
  const misleads = verdict === 'fail' && read >= (limits.min ?? 0) && read <= (limits.max ?? Infinity);
  const shown = misleads ? `${interval ? '≈' : ''}${scaled(value)}` : short;
  return {
    name,
    limit,
    value: shown + suffix,
    basis: formatInterval(estimate, unit) ?? (interval ? 'sampled' : 'exact'),
  };
}
