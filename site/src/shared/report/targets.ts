// Targets in a designer's words.
import { DEFAULT_TARGET, describeLimit, formatList, roundToDigits, type Verdict } from '@boardwright/engine';
import { formatEstimate, formatInterval, type Unit } from '../format.ts';

const METRICS: Partial<Record<string, { name: string; unit: Unit; suffix?: string; absent?: string }>> = {
  meanRounds: { name: 'mean length', unit: 'number' },
  medianRounds: { name: 'median length', unit: 'number' },
  p90Rounds: { name: 'length of 9 games in 10', unit: 'number' },
  p99Rounds: { name: 'length of 99 games in 100', unit: 'number' },
  unfinishedRate: { name: 'unfinished games', unit: 'share' },
  seatEdge: { name: 'edge of the best seat', unit: 'points' },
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

export const isStandard = ({ metric, min, max, line }: Verdict): boolean =>
  metric === DEFAULT_TARGET.metric && max === DEFAULT_TARGET.max && min === undefined && line === undefined;

export function describeTarget(target: Verdict): TargetWords {
  const { metric, min, max, value, interval, openEnded, verdict, expected, found = '–' } = target;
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
  return { name, limit, value: shown + suffix, basis: formatInterval(estimate, unit) ?? 'exact' };
}

export type Tone = 'good' | 'caution' | 'bad' | 'neutral';

export interface Statement {
  tone: Tone;
  lead: string;
  detail: string;
}

export function judgeTargets(targets: Verdict[]): Statement {
  const named = (wanted: Verdict['verdict']): string[] =>
    targets.filter(({ verdict }) => verdict === wanted).map((target) => describeTarget(target).name);
  const [missed, unclear] = [named('fail'), named('unclear')];
  const standard = targets.every(isStandard);
  const detail = [
    standard ? 'It sets none of its own, so it is held only to the standard one: that games finish.' : '',
    !standard && missed.length > 0 ? `Missed: ${formatList(missed, 'and')}.` : '',
    unclear.length > 0 ? `More games are needed to judge ${formatList(unclear, 'and')}.` : '',
  ]
    .filter(Boolean)
    .join(' ');
  const its = targets.length === 1 ? 'its target' : `its ${targets.length} targets`;
  const some = missed.length < targets.length ? `${missed.length} of ` : '';
  if (missed.length > 0) return { tone: 'bad', lead: `It misses ${some}${its}.`, detail };
  if (unclear.length > 0) return { tone: 'caution', lead: `It is not yet shown to meet ${its}.`, detail };
  return { tone: 'good', lead: `It meets ${its}.`, detail };
}
