// The whole default analysis: of everyday boards, and of the costliest within the limits. All times are processor time.
import assert from 'node:assert';
import { bySquare, COSTLIEST, WALLED } from '../costliest.ts';
import { BOARD, boardwright, fastestRun, readExample, type Run } from '../measure.ts';
import type { Scorecard } from '../scorecard.ts';

/** The costliest default sample: 1,000 games of 30,000 rounds. */
const UNFINISHED = {
  'nobody can finish': bySquare(1000, (square) => square >= 900 && 2),
  // Reachability cannot decide this one, so all 300 million turns are played.
  'a win needs 16 sixes in a row': WALLED,
};

/** Fails if the board is refused. */
function analyze(text: string, ...flags: string[]): Run {
  const run = boardwright(['analyze', '--json', ...flags], text);
  return { ...run, seconds: run.processorSeconds };
}

export function measure(card: Scorecard): void {
  const goose = readExample('goose');
  const everyday = [
    ['bench/board.txt', BOARD],
    ['Goose for four', goose, '--players', '4'],
    ['the colour track for four', readExample('rainbow-road'), '--players', '4'],
  ];
  for (const [name, text, ...flags] of everyday)
    card.seconds(name, fastestRun(3, () => analyze(text, ...flags)).seconds, 2);
  card.seconds(
    'Goose for two, with the exact worth of its effects',
    analyze(goose, '--players', '2').seconds,
    20,
  );
  for (const [name, board] of Object.entries(COSTLIEST))
    card.cost(name, analyze(JSON.stringify(board)), 20, 512);
  for (const [name, jumps] of Object.entries(UNFINISHED)) {
    const run = analyze(JSON.stringify({ squares: 1000, players: 10, jumps }), '--quick');
    assert.equal(JSON.parse(run.stdout).simulation.unfinished, 1000);
    card.cost(`1,000 unfinished games: ${name}`, run, 10, 200);
  }
}
