// Figures as a reader sees them, on a page, in a terminal or in a pull request.
import { formatDecimal, formatPercent } from '../prose.ts';
import { roundTo } from './rounding.ts';
import type { Estimate, Interval } from './schema.ts';

/** A missing figure is a dash, never a zero. */
export function formatNumber(value: number | null, decimals = 0): string {
  return value === null ? '–' : formatDecimal(value, decimals);
}

/** The decimals that reach the first digit of an interval's margin. Later digits are noise. */
export function knownDecimals(interval: Interval | null, scale = 1): number {
  const margin = interval ? ((interval[1] - interval[0]) / 2) * scale : 0;
  return margin > 0 ? Math.min(3, Math.max(0, -Math.floor(Math.log10(margin)))) : 0;
}

/** A `share` reads as a percentage. `points` is a difference between shares, and has no sign after it. */
export type Unit = 'number' | 'share' | 'points';

/** However well a figure is known, a reader has no use for more than a tenth, unless it is less than that. */
function chooseDecimals({ value, interval }: Estimate, unit: Unit): number {
  const scale = unit === 'number' ? 1 : 100;
  if (interval) {
    const useful = Math.abs(value * scale) >= 0.1 ? 1 : 2;
    return [value, ...interval].every(Number.isInteger)
      ? 0
      : Math.min(useful, knownDecimals(interval, scale));
  }
  return Number.isInteger(value) || Math.abs(value * scale) >= 1000 ? 0 : 1;
}

function roundLike(estimate: Estimate, unit: Unit, value: number): string {
  const decimals = chooseDecimals(estimate, unit);
  if (unit === 'share') return formatPercent(value, Number.isInteger(value) ? 0 : decimals);
  const scaled = unit === 'points' ? value * 100 : value;
  const margin = estimate.interval ? (estimate.interval[1] - estimate.interval[0]) / 2 : 0;
  const zeros = Math.floor(Math.log10(Math.max(1, Math.min(margin, Math.abs(estimate.value) / 10))));
  const size = formatNumber(roundTo(Math.abs(scaled), zeros > 0 ? -zeros : decimals), decimals);
  return scaled < 0 && /[1-9]/.test(size) ? `−${size}` : size;
}

/** The value alone, rounded to what is known: `23.5`, `2,350`, `51.2%`. */
export function formatRounded(estimate: Estimate | null, unit: Unit = 'number'): string {
  return estimate ? roundLike(estimate, unit, estimate.value) : '–';
}

/** `23.5` if exact, and `≈23.5` if sampled. An interval of 0 to 0 belongs to something that cannot happen. */
export function formatEstimate(estimate: Estimate | null, unit: Unit = 'number'): string {
  return (estimate?.interval?.some((end) => end !== 0) ? '≈' : '') + formatRounded(estimate, unit);
}

/** `22.8 to 24.1`, `55 or more`, or null if there is no interval, or none that shows once it is rounded. */
export function formatInterval(estimate: Estimate | null, unit: Unit = 'number'): string | null {
  if (!estimate?.interval) return null;
  const [low, high] = estimate.interval.map((end) => roundLike(estimate, unit, end));
  if (estimate.openEnded) return `${low} or more`;
  return low === high ? null : `${low} to ${high}`;
}

/** How a figure is known: `exact`, or `sampled, 95% interval 22.8 to 24.1`. */
export function describeBasis(estimate: Estimate, unit: Unit = 'number'): string {
  const interval = formatInterval(estimate, unit);
  return estimate.interval ? `sampled${interval ? `, 95% interval ${interval}` : ''}` : 'exact';
}
