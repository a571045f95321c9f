// The whole default analysis: of an everyday board, and of the costliest boards within the limits.
import assert from 'node:assert';
import { BOARD, boardwright, fastestRun } from '../measure.ts';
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

/** The costliest default sample: 1,000 games of 30,000 rounds. */
const UNFINISHED = {
  'nobody can finish': bySquare(1000, (square) => square >= 900 && 2),
  // Reachability cannot decide this one, so all 300 million turns are played.
  'a win needs 16 sixes in a row': walled,
};

export function measure(card: Scorecard): void {
  card.seconds('bench/board.txt', fastestRun(3, () => boardwright(['analyze', '--json'], BOARD)).seconds, 2);
  for (const [name, board] of Object.entries(COSTLIEST))
    card.cost(name, boardwright(['analyze', '--json'], JSON.stringify(board)), 20, 512);
  for (const [name, jumps] of Object.entries(UNFINISHED)) {
    const run = boardwright(
      ['analyze', '--json', '--quick'],
      JSON.stringify({ squares: 1000, players: 10, jumps }),
    );
    assert.equal(JSON.parse(run.stdout).simulation.unfinished, 1000);
    card.cost(`1,000 unfinished games: ${name}`, run, 10, 200);
  }
}
