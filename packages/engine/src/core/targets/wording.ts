// Verdicts as lines of text.
import { formatInteger, formatList, formatRanges } from '../prose.ts';
import { roundToDigits } from '../statistics/rounding.ts';
import type { Verdict } from './schema.ts';
import { describeLimit, describeTarget, type TargetWords } from './target-words.ts';

/** `31.39 (exact)`, `0.0112 (0.0091 to 0.0131)`, `68 (55 or more)`. */
export function describeValue(figure: Omit<Verdict, 'metric' | 'verdict'>): string {
  const { value, interval, openEnded, min, max, found } = figure;
  if (found !== undefined) return `"${found}"`;
  if (value === null) return 'no figure';
  const show = (amount: number): string => {
    // A figure must not be rounded onto a limit that it misses.
    const digits = [4, 6, 8].find((count) => ![min, max].includes(roundToDigits(amount, count))) ?? 12;
    return formatInteger(roundToDigits(amount, digits));
  };
  if (!interval) return `${show(value)} (exact)`;
  return `${show(value)} (${show(interval[0])} ${openEnded ? 'or more' : `to ${show(interval[1])}`})`;
}

/** A verdict in the result's own names and units, which the package gives to programs. */
export function describeVerdict(verdict: Verdict): string {
  return `${verdict.metric} is ${describeValue(verdict)}, wanted ${describeLimit(verdict)}${adviseGames(verdict)}`;
}

/** What follows an unclear verdict. Empty for any other. */
export function adviseGames({ gamesToSettle }: Pick<Verdict, 'gamesToSettle'>): string {
  return gamesToSettle ? `; about ${formatInteger(gamesToSettle)} games would settle it` : '';
}

/** One target at all the counts of players at which it has one verdict, in a designer's words. */
export interface VerdictGroup extends Pick<
  Verdict,
  'metric' | 'verdict' | 'source' | 'line' | 'gamesToSettle'
> {
  /** `mean time`, or for a range of players `mean time with 2–3 players`. */
  name: string;
  /** `≈21.3 minutes (21.1 to 21.5)`, or for several counts `10.1 and ≈15.6 minutes`. */
  value: string;
  limit: string;
}

/** Whether these verdicts are for more than one count of players. */
export function coversRange(targets: readonly Verdict[]): boolean {
  return targets.some(({ players }) => players !== targets[0].players);
}

/** `with 1 player`, `with 2–4 players`. */
export function describeCounts(counts: readonly number[]): string {
  return `with ${formatRanges(counts)} player${counts.join() === '1' ? '' : 's'}`;
}

/** However wide the range, a target has at most three groups. `namesCounts` is for a selection of a result's verdicts. */
export function groupVerdicts(
  targets: readonly Verdict[],
  namesCounts = coversRange(targets),
): VerdictGroup[] {
  const toKey = ({ metric, source, verdict }: Verdict): string => `${metric} ${source} ${verdict}`;
  return [...new Set(targets.map(toKey))].map((key) => {
    const group = targets.filter((target) => toKey(target) === key);
    const { metric, verdict, source, line } = group[0];
    const words = group.map(describeTarget);
    const counts = group.map(({ players = 1 }) => players);
    return {
      metric,
      verdict,
      source,
      line,
      gamesToSettle: Math.max(...group.map(({ gamesToSettle = 0 }) => gamesToSettle)) || undefined,
      name: words[0].name + (namesCounts ? ` ${describeCounts(counts)}` : ''),
      value: listValues(words),
      limit: listInTurn(words.map(({ limit }) => limit)),
    };
  });
}

function listValues(words: TargetWords[]): string {
  const values = listInTurn(words.map(({ value, basis }) => (value === '–' ? basis : value)));
  const [{ basis }] = words;
  const isInterval = /\d/.test(basis);
  return words.length === 1 && isInterval ? `${values} (${basis})` : values;
}

/** `at most 4%, 6% and 8%`, `10 and 15 minutes`: what all the phrases begin or end with is said once. */
export function listInTurn(phrases: readonly string[]): string {
  if (new Set(phrases).size === 1) return phrases[0];
  const [lead = ''] = /^[a-z ]+ (?=\d)/.exec(phrases[0]) ?? [];
  const [tail = ''] = /(?<=\d) [a-z]+$/.exec(phrases[0]) ?? [];
  if (!phrases.every((phrase) => phrase.startsWith(lead) && phrase.endsWith(tail)))
    return formatList(phrases, 'and');
  const amounts = phrases.map((phrase) => phrase.slice(lead.length, phrase.length - tail.length));
  return lead + formatList(amounts, 'and') + tail;
}

/** `mean time with 4 players: 21.3 minutes, wanted 8 to 18 minutes by the brief`. */
export function describeGroup(group: VerdictGroup): string {
  const { name, value, limit, source } = group;
  return `${name}: ${value}, wanted ${limit}${source ? ' by the brief' : ''}${adviseGames(group)}`;
}

/** `targets` must be all that a result has, or the counts of a range could go unnamed. */
export function verdictLines(targets: readonly Verdict[], isShown?: (target: Verdict) => boolean): string[] {
  const groups = groupVerdicts(isShown ? targets.filter(isShown) : targets, coversRange(targets));
  const width = Math.max(...groups.map(({ verdict }) => verdict.length));
  return groups.map((group) => `${group.verdict.padEnd(width)}  ${describeGroup(group)}`);
}
