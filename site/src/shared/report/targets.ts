import { describeTarget, formatList, isDefaultTarget, type Verdict } from '@boardwright/engine';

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
  const standard = targets.every(isDefaultTarget);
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
