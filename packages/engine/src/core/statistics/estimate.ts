import { Z95 } from './intervals.ts';
import type { Estimate } from './schema.ts';

/** One figure of two results. */
export interface Difference {
  metric: string;
  before: Estimate | null;
  after: Estimate | null;
  /** `after` less `before`, with its own 95% interval. Null if either is. */
  change: Estimate | null;
  /**
   * `real`: more than noise, and enough to matter. `slight`: more than noise, but too small to matter.
   * `unclear`: chance could explain it. `same`: exactly equal. `unknown`: a figure is missing.
   */
  verdict: 'real' | 'slight' | 'unclear' | 'same' | 'unknown';
}

/** An exact figure. Twelve digits are more than anyone needs, and fewer than floating point disturbs. */
export function exactly(value: number): Estimate {
  return { value: Number(value.toPrecision(12)), interval: null };
}

/** The same figure in other units. It is rounded as `exactly` rounds, so that 30 rounds can be just 15 minutes. */
export function scaleEstimate(estimate: Estimate | null, factor: number): Estimate | null {
  if (!estimate) return null;
  const scale = (amount: number): number => exactly(amount * factor).value;
  const { value, interval } = estimate;
  return { ...estimate, value: scale(value), interval: interval && [scale(interval[0]), scale(interval[1])] };
}

/** How far the interval reaches each way from the value. */
export function measureMargins({ value, interval }: Estimate): { below: number; above: number } {
  return interval ? { below: value - interval[0], above: interval[1] - value } : { below: 0, above: 0 };
}

/** The margin of a sum of independent figures. `Math.hypot` may differ between machines. */
export function addMargins(...margins: number[]): number {
  return Math.sqrt(margins.reduce((sum, margin) => sum + margin * margin, 0));
}

/**
 * `a` less `b`, for figures that are exact or come from independent samples. Percentiles and rare events have lopsided
 * intervals, so each end is made from the margins that point its way (Newcombe's method).
 */
export function difference(a: Estimate, b: Estimate): Estimate {
  const value = a.value - b.value;
  if (!a.interval && !b.interval) {
    // Exact figures are good to about eight digits, so anything smaller is no difference.
    return exactly(Math.abs(value) <= 1e-8 * Math.max(Math.abs(a.value), Math.abs(b.value)) ? 0 : value);
  }
  const [first, second] = [measureMargins(a), measureMargins(b)];
  return {
    value,
    interval: [value - addMargins(first.below, second.above), value + addMargins(first.above, second.below)],
  };
}

/** Whether a difference is more than noise. `z` is larger than `Z95` when it is one of many. */
export function isReal(change: Estimate, z = Z95): boolean {
  const { below, above } = measureMargins(change);
  return Math.abs(change.value) > (z / Z95) * (change.value > 0 ? below : above);
}

export function overlap(a: Estimate, b: Estimate): boolean {
  const [[lowA, highA], [lowB, highB]] = [a, b].map(({ value, interval }) => interval ?? [value, value]);
  return lowA <= highB && lowB <= highA;
}
