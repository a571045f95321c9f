// Verdicts as a page tells them. A board's target has a verdict at each count of players, and is told once.
import {
  describeTarget,
  formatList,
  isDefaultTarget,
  pluralize,
  worstVerdict,
  type Verdict,
} from '@boardwright/engine';

export type Tone = 'good' | 'caution' | 'bad' | 'neutral';

export interface Statement {
  tone: Tone;
  lead: string;
  detail: string;
}

export const VERDICT_WORDS: Record<Verdict['verdict'], { word: string; tone: Tone }> = {
  pass: { word: 'Met', tone: 'good' },
  fail: { word: 'Missed', tone: 'bad' },
  unclear: { word: 'Unclear', tone: 'caution' },
};

export interface JudgedTarget {
  name: string;
  /** By rising count of players. */
  verdicts: Verdict[];
  /** The gravest of them. Of several, the one at the fullest table. */
  worst: Verdict;
  /** Nobody set it: it is the standard one, that games finish. */
  isStandard: boolean;
}

/** Nobody asked for the standard target, so it is left out while it is met. */
export function groupTargets(all: Verdict[]): JudgedTarget[] {
  const groups = new Map<string, Verdict[]>();
  for (const verdict of all) {
    const key = `${verdict.metric} ${verdict.source}`;
    groups.set(key, [...(groups.get(key) ?? []), verdict]);
  }
  return [...groups.values()]
    .map((verdicts) => ({
      name: describeTarget(verdicts[0]).name,
      verdicts,
      worst: verdicts.findLast(({ verdict }) => verdict === worstVerdict(verdicts)) ?? verdicts[0],
      isStandard: verdicts.some(isDefaultTarget),
    }))
    .filter(({ isStandard, worst }) => !isStandard || worst.verdict !== 'pass');
}

/** `4 players`, `2 and 4 players`, `2 to 5 players`. */
export function describeCounts(counts: number[]): string {
  const [first, last] = [counts[0], counts[counts.length - 1]];
  if (counts.length === 1) return pluralize(first, 'player');
  const isRun = counts.length > 2 && last - first === counts.length - 1;
  return `${isRun ? `${first} to ${last}` : formatList(counts, 'and')} players`;
}

/** ` with 3 and 4 players`: where a target has its worst verdict. Empty if it was judged only once. */
export function describeWhere({ verdicts, worst }: JudgedTarget): string {
  if (verdicts.length === 1) return '';
  const counts = verdicts.flatMap(({ verdict, players = [] }) => (verdict === worst.verdict ? players : []));
  return ` with ${describeCounts(counts)}`;
}

/** Null if no target was set, and games finish. */
export function judgeTargets(verdicts: Verdict[]): Statement | null {
  const all = groupTargets(verdicts);
  if (all.length === 0) return null;
  const [missed, unclear] = ['fail', 'unclear'].map((wanted) =>
    all.filter(({ worst }) => worst.verdict === wanted),
  );
  const set = all.filter(({ isStandard }) => !isStandard);
  const missedSet = missed.filter(({ isStandard }) => !isStandard);
  const list = (targets: JudgedTarget[]): string =>
    [...new Set(targets.map((target) => target.name + describeWhere(target)))].join('; ');
  const detail = [
    missedSet.length > 0 && `Missed: ${list(missedSet)}.`,
    missedSet.length > 0 && missedSet.length < missed.length && 'Too many games do not finish, either.',
    unclear.length > 0 && `More games are needed to judge: ${list(unclear)}.`,
  ]
    .filter(Boolean)
    .join(' ');

  const its = set.length === 1 ? 'its target' : `its ${set.length} targets`;
  const some = missedSet.length < set.length ? `${missedSet.length} of ` : '';
  if (missedSet.length > 0) return { tone: 'bad', lead: `It misses ${some}${its}.`, detail };
  if (missed.length > 0)
    return { tone: 'bad', lead: `Too many games do not finish${describeWhere(missed[0])}.`, detail };
  if (unclear.some(({ isStandard }) => !isStandard))
    return { tone: 'caution', lead: `It is not yet shown to meet ${its}.`, detail };
  if (unclear.length > 0) return { tone: 'caution', lead: 'It is not yet shown that games finish.', detail };
  const counts = listJudgedCounts(verdicts);
  const where = counts.length > 1 ? ` with ${describeCounts(counts)}` : '';
  return { tone: 'good', lead: `It meets ${its}${where}.`, detail };
}

/** Rising. Empty for a kind of game that has no count of players. */
export function listJudgedCounts(verdicts: Verdict[]): number[] {
  return [...new Set(verdicts.flatMap(({ players = [] }) => players))].sort((a, b) => a - b);
}
