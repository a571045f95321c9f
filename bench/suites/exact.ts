// The exact solver alone, called in this process and timed on the processor.
// Its first run also pays for compiling the code.
import assert from 'node:assert';
import { compile } from '../../packages/engine/src/board/play/compile.ts';
import { solve, WORK } from '../../packages/engine/src/board/solve/solve.ts';
import { readBoard } from '../../packages/engine/src/index.ts';
import { BOARD, readExample, timeOnProcessor } from '../measure.ts';
import type { Scorecard } from '../scorecard.ts';

type Board = Parameters<typeof compile>[0];

function parseBoard(text: string): Board {
  const { design } = readBoard(new TextEncoder().encode(text));
  assert(design);
  return design.board;
}

/** A ladder and a slide in every forty squares. */
function longBoard(squares: number, players: number, capture: string): Board {
  const jumps = Array.from({ length: Math.floor(squares / 20) - 3 }, (_, index) => {
    const from = 45 + 20 * index;
    return [from, from + (index % 2 === 0 ? 23 : -37)];
  });
  return parseBoard(
    JSON.stringify({ squares, players, jumps: Object.fromEntries(jumps), rules: { capture } }),
  );
}

export function measure(card: Scorecard): void {
  const standard = parseBoard(BOARD);
  const goose = parseBoard(readExample('goose'));
  const cases: [label: string, board: Board, maxWork: number, seconds: number][] = [
    ['2 players with captures, 100 squares', { ...standard, players: 2 }, WORK.auto, 0.3],
    ['10 players without captures, 1,000 squares', longBoard(1000, 10, 'none'), WORK.auto, 1],
    ['2 players with captures, 300 squares', longBoard(300, 2, 'start'), WORK.auto, 3],
    ['3 players with captures, 100 squares, --exact always', { ...standard, players: 3 }, WORK.always, 30],
    ['Goose for two', { ...goose, players: 2 }, WORK.auto, 1],
    ['Goose for three, --exact always', { ...goose, players: 3 }, WORK.always, 30],
  ];
  for (const [label, board, maxWork, limit] of cases) {
    const { seconds, answer } = timeOnProcessor(() => solve(compile(board), { maxRounds: 30_000, maxWork }));
    assert('exact' in answer, label);
    card.seconds(label, seconds, limit);
    card.note("  time for one unit of the solver's work budget", (1e9 * seconds) / answer.work, 'ns');
  }
}
