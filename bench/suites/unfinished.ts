// The costliest default sample: 1,000 games of 30,000 rounds for 10 players on 1,000 squares.
import assert from 'node:assert';
import { boardwright } from '../measure.ts';
import type { Scorecard } from '../scorecard.ts';

/** Slides back to square 2 from each of the last hundred squares that `isOpen` does not spare. */
function walled(isOpen: (square: number) => boolean): string {
  const squares = Array.from({ length: 100 }, (_, index) => 900 + index).filter((square) => !isOpen(square));
  return JSON.stringify({
    squares: 1000,
    players: 10,
    jumps: Object.fromEntries(squares.map((square) => [square, 2])),
  });
}

const BOARDS = {
  'nobody can finish': walled(() => false),
  // This one cannot be settled by reasoning about reach, so all 300 million turns are played.
  'a win needs 16 sixes in a row': walled((square) => square % 6 === 4),
};

export function measure(card: Scorecard): void {
  for (const [name, board] of Object.entries(BOARDS)) {
    const { seconds, megabytes, stdout } = boardwright(['analyze', '--json', '--quick'], board);
    assert.equal(JSON.parse(stdout).simulation.unfinished, 1000);
    card.seconds(`1,000 unfinished games: ${name}`, seconds, 10);
    card.atMost('  peak memory', megabytes, 'MB', 200);
  }
}
