// Wording that messages share. Nothing here depends on the machine's locale, because messages are part of a result.
import { roundTo } from './statistics/rounding.ts';

// These are made on first use: each loads locale data, which takes 20 ms that most commands can do without.
// So no constant, such as a flag's help, is worded with them.
let numbers: Intl.NumberFormat | undefined;
const lists: { and?: Intl.ListFormat; or?: Intl.ListFormat } = {};

/** 30000 → `30,000`. Very small and very large numbers keep their exponent, which `Intl` would spell out. */
export function formatInteger(value: number): string {
  if (!(Math.abs(value) >= 1000 && Math.abs(value) < 1e21)) return String(value);
  numbers ??= new Intl.NumberFormat('en-US', { maximumFractionDigits: 20 });
  return numbers.format(value);
}

/** 1234.56 → `1,234.6`. */
export function formatDecimal(value: number, digits: number): string {
  return roundTo(value, digits)
    .toFixed(digits)
    .replace(/\d+/, (whole) => formatInteger(Number(whole)));
}

/** 0.512 → `51%`. A share that is neither none nor all never reads as 0% or 100%. */
export function formatPercent(share: number, digits = 0): string {
  const [shown, least] = [roundTo(100 * share, digits), 10 ** -digits];
  if (share > 0 && shown === 0) return `<${formatDecimal(least, digits)}%`;
  if (share < 1 && shown === 100) return `>${formatDecimal(100 - least, digits)}%`;
  return `${formatDecimal(shown, digits)}%`;
}

/** `1 round`, `1,200 rounds`. */
export function pluralize(count: number, noun: string): string {
  return `${formatInteger(count)} ${noun}${count === 1 ? '' : 's'}`;
}

/** `a, b or c`. */
export function formatList(items: readonly (string | number)[], conjunction: 'and' | 'or'): string {
  // British English has no comma before the last item.
  lists[conjunction] ??= new Intl.ListFormat('en-GB', {
    type: conjunction === 'and' ? 'conjunction' : 'disjunction',
  });
  return lists[conjunction].format(items.map(String));
}

/** Rising whole numbers as `3, 7–12 and 40`. A long list is cut short. */
export function formatRanges(numbers: readonly number[], conjunction: 'and' | 'or' = 'and'): string {
  const runs: [number, number][] = [];
  for (const number of numbers) {
    const run = runs.at(-1);
    if (run?.[1] === number - 1) run[1] = number;
    else runs.push([number, number]);
  }
  const shown = runs.slice(0, 8).map(([first, last]) => (first === last ? `${first}` : `${first}–${last}`));
  const left = runs.slice(8).reduce((sum, [first, last]) => sum + last - first + 1, 0);
  return formatList(left > 0 ? [...shown, `${formatInteger(left)} more`] : shown, conjunction);
}

/** A user's text on one line, without the control characters that could drive a terminal. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/gu, ' ');
}

export function truncate(text: string, length: number): string {
  const characters = Array.from(printable(text.slice(0, 2 * length + 1)));
  return characters.length > length ? `${characters.slice(0, length - 1).join('')}…` : characters.join('');
}

/** What a user wrote, fit to stand in a message. */
export function quote(text: string): string {
  return `"${truncate(text, 40)}"`;
}

export function capitalize(sentence: string): string {
  return sentence.charAt(0).toUpperCase() + sentence.slice(1);
}
