// The targets of every kind of game, in a designer's words.
import { formatInteger } from '../prose.ts';
import { scaleEstimate } from '../statistics/estimate.ts';
import { formatEstimate, formatInterval, type Unit } from '../statistics/format.ts';
import { roundToDigits } from '../statistics/rounding.ts';
import type { Estimate } from '../statistics/schema.ts';
import type { Verdict } from './schema.ts';

type MetricWords = { name: string; unit: Unit; suffix?: string; absent?: string };

const METRICS: Partial<Record<string, MetricWords>> = {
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
  longestWait: { name: 'longest wait', unit: 'number', suffix: ' turns' },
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

function lookUp(metric: string): Required<MetricWords> {
  const words = METRICS[metric] ?? { name: metric, unit: 'number' };
  return { suffix: SUFFIXES[words.unit], absent: 'no game finished', ...words };
}

export interface TargetWords {
  name: string;
  limit: string;
  value: string;
  basis: string;
}

/** Whether a limit on this metric is a share of a whole, which pages show in hundredths. */
export function isShare(metric: string): boolean {
  return lookUp(metric).unit !== 'number';
}

/** What a page shows this metric in: `minutes`, `%`, or nothing for a plain count. */
export function describeUnit(metric: string): string {
  return lookUp(metric).suffix.trim();
}

/** A figure on its own: `mean time`, `≈12.3 minutes`. */
export function describeFigure(
  metric: string,
  estimate: Estimate | null,
): Pick<TargetWords, 'name' | 'value'> {
  const { name, unit, suffix } = lookUp(metric);
  return { name, value: estimate ? addSuffix(formatEstimate(estimate, unit).replace('%', ''), suffix) : '–' };
}

/** `15 to 25`, `at most 0.02`. */
export function describeLimit({ min, max, expected }: Pick<Verdict, 'min' | 'max' | 'expected'>): string {
  if (expected !== undefined) return `"${expected}"`;
  if (min === undefined) return `at most ${formatInteger(max ?? Infinity)}`;
  if (max === undefined) return `at least ${formatInteger(min)}`;
  return min === max ? `exactly ${formatInteger(min)}` : `${formatInteger(min)} to ${formatInteger(max)}`;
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

function addSuffix(amount: string, suffix: string): string {
  return amount + (/(^|[ ≈])1$/.test(amount) ? suffix.replace(/s$/, '') : suffix);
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
  const { name, unit, suffix, absent } = lookUp(metric);
  const scaled = (amount: number): number => roundToDigits(amount * (unit === 'number' ? 1 : 100), 8);
  const limits = { min: min && scaled(min), max: max && scaled(max) };
  const limit = addSuffix(describeLimit(limits), suffix);
  if (value === null) return { name, limit, value: '–', basis: absent };

  const estimate = { value, interval, openEnded };
  const short = formatEstimate(estimate, unit).replace('%', '');
  // Rounding must not carry a figure that misses its limit back inside it.
  const read = Number(short.replace(/[^\d.]/g, ''));
  const misleads = verdict === 'fail' && read >= (limits.min ?? 0) && read <= (limits.max ?? Infinity);
  const shown = misleads ? `${interval ? '≈' : ''}${scaled(value)}` : short;
  return {
    name,
    limit,
    value: addSuffix(shown, suffix),
    basis: formatInterval(estimate, unit) ?? (interval ? 'sampled' : 'exact'),
  };
}
