/** Games that lasted from `first` to `last` rounds, both included. */
export interface Bin {
  first: number;
  last: number;
  games: number;
}

const MOST_BINS = 50;

function binWidth(span: number): number {
  for (let power = 1; ; power *= 10) {
    const width = [power, 2 * power, 5 * power].find((step) => span / step <= MOST_BINS);
    if (width) return width;
  }
}

/** Equal bins, 1, 2, 5, 10 … rounds wide, from the shortest game to the longest. */
export function binRounds(histogram: readonly (readonly [rounds: number, games: number])[]): Bin[] {
  if (histogram.length === 0) return [];
  const [shortest, longest] = [histogram[0][0], histogram[histogram.length - 1][0]];
  const width = binWidth(longest - shortest + 1);
  const origin = Math.floor((shortest - 1) / width) * width + 1;
  const indexOf = (rounds: number): number => Math.floor((rounds - origin) / width);
  const bins = Array.from({ length: indexOf(longest) + 1 }, (_, index) => ({
    first: origin + index * width,
    last: origin + (index + 1) * width - 1,
    games: 0,
  }));
  for (const [rounds, games] of histogram) bins[indexOf(rounds)].games += games;
  return bins;
}
