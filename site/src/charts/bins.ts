/** The rounds from `first` to `last`, both included. */
export interface Bin {
  first: number;
  last: number;
}

const MOST_BINS = 50;

function binWidth(span: number): number {
  for (let power = 1; ; power *= 10) {
    const width = [power, 2 * power, 5 * power].find((step) => span / step <= MOST_BINS);
    if (width) return width;
  }
}

/** Equal bins, 1, 2, 5, 10 … rounds wide, from the shortest game to the longest. */
export function binRounds(shortest: number, longest: number): Bin[] {
  const width = binWidth(longest - shortest + 1);
  const origin = Math.floor((shortest - 1) / width) * width + 1;
  return Array.from({ length: Math.floor((longest - origin) / width) + 1 }, (_, index) => ({
    first: origin + index * width,
    last: origin + (index + 1) * width - 1,
  }));
}
