// Figures as a reader sees them. The locale is fixed, so that a page is the same wherever it is made.
import type { Interval } from '@boardwright/engine';

const formats = new Map<number, Intl.NumberFormat>();

/** A missing figure is a dash, never a zero. */
export function figure(value: number | null, decimals = 0): string {
  if (value === null) return '–';
  const format =
    formats.get(decimals) ??
    new Intl.NumberFormat('en-US', { minimumFractionDigits: decimals, maximumFractionDigits: decimals });
  formats.set(decimals, format);
  return format.format(value);
}

export const counted = (count: number, noun: string): string =>
  `${figure(count)} ${noun}${count === 1 ? '' : 's'}`;

/** The decimals that reach the first digit of an interval's margin. Later digits are noise. */
export function knownDecimals(interval: Interval | null, scale = 1): number {
  const margin = interval ? ((interval[1] - interval[0]) / 2) * scale : 0;
  return margin > 0 ? Math.min(3, Math.max(0, -Math.floor(Math.log10(margin)))) : 0;
}

/** A share that is neither none nor all never reads as 0% or 100%. */
export function percent(share: number, decimals = 0): string {
  const least = 10 ** -decimals;
  if (share > 0 && share * 100 < least / 2) return `<${figure(least, decimals)}%`;
  if (share < 1 && share * 100 >= 100 - least / 2) return `>${figure(100 - least, decimals)}%`;
  return `${figure(share * 100, decimals)}%`;
}
