// Every figure that a person reads is rounded here, so that no two outputs can disagree on one.
import type { Estimate } from './schema.ts';

/**
 * Rounds the decimal number that a value stands for, with halves away from zero: 20.45 gives 20.5, where `toFixed`
 * sees the binary 20.4499… and gives 20.4. Negative `decimals` round to tens, hundreds and so on.
 */
export function roundTo(value: number, decimals: number): number {
  return keepDecimals(value, decimals, Math.round);
}

/** Rounds to significant digits. `mostDecimals` saves rounding twice, which would take 20.46 to 20.5 and then to 21. */
export function roundToDigits(value: number, digits: number, mostDecimals = Infinity): number {
  return roundTo(value, Math.min(mostDecimals, digits - 1 - toScientific(value).exponent));
}

/** A whole number of two significant digits. */
export function roughly(value: number, round: (value: number) => number): number {
  let unit = 1;
  while (value / unit >= 100) unit *= 10;
  return round(value / unit) * unit;
}

/**
 * Keeps six digits of an exact figure, and of a sampled one those down to the third of its interval's width. The rest
 * are cut off and not rounded, so that a page rounds the short figure as it would the whole one.
 */
export function abridged({ value, interval }: Estimate): Estimate {
  const width = interval ? interval[1] - interval[0] : 0;
  const cut = (figure: number): number => {
    const decimals = width > 0 ? 2 - toScientific(width).exponent : 5 - toScientific(figure).exponent;
    return keepDecimals(figure, Math.max(1, decimals), Math.trunc);
  };
  return { value: cut(value), interval: interval && [cut(interval[0]), cut(interval[1])] };
}

function keepDecimals(value: number, decimals: number, toWhole: (value: number) => number): number {
  if (!Number.isFinite(value) || (Number.isInteger(value) && decimals >= 0)) return value;
  const { mantissa, exponent } = toScientific(value);
  if (exponent + decimals >= 15) return value;
  // The point is moved in the text, because multiplying by a power of ten would round.
  const size = Number(`${toWhole(Number(`${mantissa}e${exponent + decimals}`))}e${-decimals}`);
  return value < 0 && size > 0 ? -size : size;
}

/** Without the sign. Fifteen digits drop the error of a product such as 100 × 0.2045, which is 20.449999999999996. */
function toScientific(value: number): { mantissa: string; exponent: number } {
  const [mantissa, exponent = '0'] = Math.abs(value).toExponential(14).split('e');
  return { mantissa, exponent: Number(exponent) };
}
