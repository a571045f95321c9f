// The whole default analysis: of an everyday board, and of the costliest boards within the limits.
import { readFileSync } from 'node:fs';
import { boardwright, fastestRun } from '../measure.ts';
import type { Scorecard } from '../scorecard.ts';

/** Square: value, for each square from 2 to `last` − 1 to which `getValue` gives one. */
function bySquare(last: number, getValue: (square: number) => number | false): Record<number, number> {
  const squares = Array.from({ length: last - 2 }, (_, index) => index + 2);
  const entries = squares.map((square) => [square, getValue(square)]);
  return Object.fromEntries(entries.filter(([, value]) => value));
}

const crowded = bySquare(
  10_000,
  (square) => square % 3 === 0 && square < 9900 && square + (square % 2 ? 31 : -2),
);
const walled = bySquare(1000, (square) => square >= 900 && square % 6 !== 4 && 2);

const COSTLIEST = {
  '10,000 squares, 10 players, 3,300 jumps': { squares: 10_000, players: 10, jumps: crowded },
  'the same without captures, on d100': {
    squares: 10_000,
    players: 10,
    jumps: crowded,
    rules: { capture: 'none', dice: 'd100' },
  },
  '10,000 traps, 10 players': { squares: 10_000, players: 10, traps: bySquare(10_000, () => 6) },
  '400 squares, 2 players, 130 skips': {
    squares: 400,
    skips: Object.values(bySquare(400, (square) => square % 3 === 0 && square)),
  },
  'games that outlast the cap, 10 players': { squares: 1000, players: 10, jumps: walled },
  'the same at the budget of rolls': {
    squares: 1000,
    players: 10,
    jumps: walled,
    rules: { dice: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2, 3, 4, 5, 6], rollAgainOn: 1 },
  },
};

export function measure(card: Scorecard): void {
  const everyday = readFileSync(new URL('../board.txt', import.meta.url), 'utf8');
  card.seconds(
    'bench/board.txt',
    fastestRun(3, () => boardwright(['analyze', '--json'], everyday)).seconds,
    2,
  );
  for (const [name, board] of Object.entries(COSTLIEST)) {
    const { seconds, megabytes } = boardwright(['analyze', '--json'], JSON.stringify(board));
    card.seconds(name, seconds, 20);
    card.atMost('  peak memory', megabytes, 'MB', 512);
  }
}
