// The fast simulator on one core, against baseline.c and the plain simulator. All times are processor time.
import assert from 'node:assert';
import { join } from 'node:path';
import type { Board } from '../../packages/engine/src/board/model/board.ts';
import { compile } from '../../packages/engine/src/board/play/compile.ts';
import { tallyWithSimdKernel } from '../../packages/engine/src/board/simulate/simd-kernel.ts';
import { tallyGames } from '../../packages/engine/src/board/simulate/tally.ts';
import { Random } from '../../packages/engine/src/core/random.ts';
import { readBoard } from '../../packages/engine/src/index.ts';
import { BOARD, fastestRun, makeTempFolder, timeProcess } from '../measure.ts';
import type { Scorecard } from '../scorecard.ts';

const BLOCK = 10_000;

interface Pace {
  /** For one game. */
  seconds: number;
  mean: number;
}

function measurePace(tally: typeof tallyGames, board: Board, games: number): Pace {
  const table = compile(board);
  return fastestRun(3, () => {
    const began = process.cpuUsage();
    let total = 0;
    for (let played = 0; played < games; played += BLOCK) {
      const { lengths } = tally(table, Random.stream(1, played), Math.min(BLOCK, games - played), 30_000);
      for (const [rounds, count] of lengths) total += rounds * count;
    }
    const { user, system } = process.cpuUsage(began);
    return { seconds: (user + system) / 1e6 / games, mean: total / games };
  });
}

function baselinePace(games: number): Pace {
  using folder = makeTempFolder();
  const program = join(folder.path, 'baseline');
  timeProcess('cc', ['-O3', '-march=native', '-o', program, join(import.meta.dirname, '../baseline.c')]);
  return fastestRun(3, () => {
    const { mean, gamesPerSecond } = JSON.parse(timeProcess(program, [String(games)], BOARD).stdout);
    return { seconds: 1 / gamesPerSecond, mean };
  });
}

export function measure(card: Scorecard): void {
  const board = readBoard(Buffer.from(BOARD)).design?.board;
  assert(board);
  const [baseline, fast] = [baselinePace(1e6), measurePace(tallyWithSimdKernel, board, 2e6)];
  assert(Math.abs(fast.mean / baseline.mean - 1) < 0.005, 'The two must play the same game.');
  card.note('bench/board.txt: baseline.c', 1 / baseline.seconds, 'games a second');
  card.note('bench/board.txt: the fast simulator', 1 / fast.seconds, 'games a second');
  card.atLeast('  against baseline.c', baseline.seconds / fast.seconds, '× as fast', 2);

  const house = { capture: 'swap', rollAgainOn: 6, thirdInARow: 'restart' } as const;
  const others: [string, Board, number][] = [
    ['1 player', { ...board, players: 1 }, 5e5],
    ['2 players', { ...board, players: 2 }, 5e5],
    ['10 players', { ...board, players: 10 }, 2e5],
    ['1,000 squares', { ...board, squares: 1000 }, 5e4],
    ['swaps, and a six rolls again', { ...board, rules: { ...board.rules, ...house } }, 2e5],
  ];
  for (const [name, other, games] of others) {
    const { seconds } = measurePace(tallyWithSimdKernel, other, games);
    card.note(name, 1 / seconds, 'games a second');
    card.note(
      '  against the plain simulator',
      measurePace(tallyGames, other, games / 10).seconds / seconds,
      '× as fast',
    );
  }
}
