import { formatInteger, formatRanges } from '../../../core/prose.ts';
import { roundTo } from '../../../core/statistics/rounding.ts';
import type { Estimate, Interval } from '../../../core/statistics/schema.ts';

export function toBounds({ value, interval }: Estimate): Interval {
  return interval ?? [value, value];
}

/** `12 rounds` is known to the round; `about 1,200` only to the place where its interval begins to matter. */
export function amount(estimate: Estimate): string {
  const [low, high] = toBounds(estimate);
  let zeros = 0;
  while (10 ** (zeros + 1) <= Math.min(high - low, estimate.value)) zeros++;
  return hedge(estimate, formatInteger(roundTo(estimate.value, -zeros)));
}

/** A share as `4.2%` or `about 40%`. It is never rounded to none or all when it is neither. */
export function percent(estimate: Estimate): string {
  const { value } = estimate;
  const [low, high] = toBounds(estimate);
  if (value > 0 && value < 0.001) return 'under 0.1%';
  if (value < 1 && value > 0.999) return 'over 99.9%';
  const tenths = high - low < 0.01 || value < 0.01 || value > 0.99;
  return hedge(estimate, `${roundTo(100 * value, tenths ? 1 : 0)}%`);
}

function hedge(estimate: Estimate, figure: string): string {
  const [low, high] = toBounds(estimate);
  return low < high ? `about ${figure}` : figure;
}

/** `the slide on 9`, `the slides on 30–35`. */
export function nameSquares(noun: string, squares: readonly number[]): string {
  return `the ${noun}${squares.length > 1 ? 's' : ''} on ${formatRanges(squares)}`;
}

export function capitalize(sentence: string): string {
  return sentence.charAt(0).toUpperCase() + sentence.slice(1);
}
