import { Z95 } from './intervals.ts';
import type { Estimate } from './schema.ts';

/** An exact figure. Twelve digits are more than anyone needs, and fewer than floating point disturbs. */
export function exactly(value: number): Estimate {
  return { value: Number(value.toPrecision(12)), interval: null };
}

function standardError({ interval }: Estimate): number {
  return interval ? (interval[1] - interval[0]) / (2 * Z95) : 0;
}

/** `a` less `b`, for figures that are exact or come from independent samples. */
export function difference(a: Estimate, b: Estimate): Estimate {
  const value = a.value - b.value;
  if (!a.interval && !b.interval) {
    // Exact figures are good to about eight digits, so anything smaller is no difference.
    return exactly(Math.abs(value) <= 1e-8 * Math.max(Math.abs(a.value), Math.abs(b.value)) ? 0 : value);
  }
  const [errorA, errorB] = [standardError(a), standardError(b)];
  const reach = Z95 * Math.sqrt(errorA * errorA + errorB * errorB);
  return { value, interval: [value - reach, value + reach] };
}

/** Whether a difference is more than noise. `z` is larger than `Z95` when it is one of many. */
export function isReal(change: Estimate, z = Z95): boolean {
  return Math.abs(change.value) > z * standardError(change);
}
