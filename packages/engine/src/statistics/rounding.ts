import type { Estimate } from './schema.ts';

/** A whole number of two significant digits. */
export function roughly(value: number, round: (value: number) => number): number {
  let unit = 1;
  while (value / unit >= 100) unit *= 10;
  return round(value / unit) * unit;
}

/** Keeps six digits of an exact figure, and of a sampled one those down to the second of its interval's width. */
export function abridged({ value, interval }: Estimate): Estimate {
  const width = interval ? interval[1] - interval[0] : 0;
  const decimals = Math.max(0, 1 - Math.floor(Math.log10(width)));
  const round = (figure: number): number =>
    Number(decimals <= 12 ? figure.toFixed(decimals) : figure.toPrecision(6));
  return { value: round(value), interval: interval && [round(interval[0]), round(interval[1])] };
}
