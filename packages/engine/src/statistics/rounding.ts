/** A whole number of two significant digits. */
export function roughly(value: number, round: (value: number) => number): number {
  let unit = 1;
  while (value / unit >= 100) unit *= 10;
  return round(value / unit) * unit;
}
