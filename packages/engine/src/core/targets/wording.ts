import { formatInteger } from '../prose.ts';
import { roundToDigits } from '../statistics/rounding.ts';
import type { Verdict } from './schema.ts';

/** `15 to 25`, `at most 0.02`. */
export function describeLimit({ min, max, expected }: Pick<Verdict, 'min' | 'max' | 'expected'>): string {
  if (expected !== undefined) return `"${expected}"`;
  if (min === undefined) return `at most ${formatInteger(max ?? Infinity)}`;
  if (max === undefined) return `at least ${formatInteger(min)}`;
  return min === max ? `exactly ${formatInteger(min)}` : `${formatInteger(min)} to ${formatInteger(max)}`;
}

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

/** A verdict's figure against its limit, in a line. */
export function describeVerdict(verdict: Verdict): string {
  return `${verdict.metric} is ${describeValue(verdict)}, wanted ${describeLimit(verdict)}${adviseGames(verdict)}`;
}

/** What follows an unclear verdict. Empty for any other. */
export function adviseGames({ gamesToSettle }: Verdict): string {
  return gamesToSettle ? `; about ${formatInteger(gamesToSettle)} games would settle it` : '';
}

export function verdictLines(targets: readonly Verdict[]): string[] {
  return targets.map((target) => `${target.verdict}: ${describeVerdict(target)}`);
}
