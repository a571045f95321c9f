// The two kernels on one core, against baseline.c and the interpreter. All times are processor time.
import assert from 'node:assert';
import { join } from 'node:path';
import type { Board } from '../../packages/engine/src/board/model/board.ts';
import { compile } from '../../packages/engine/src/board/play/compile.ts';
import { chooseSimulator } from '../../packages/engine/src/board/simulate/sample.ts';
import { addTally, emptyTally, tallyGames } from '../../packages/engine/src/board/simulate/tally.ts';
import { Random } from '../../packages/engine/src/core/random.ts';
import { readBoard } from '../../packages/engine/src/index.ts';
import { BOARD, fastestRun, makeTempFolder, readExample, timeOnProcessor, timeProcess } from '../measure.ts';
import type { Scorecard } from '../scorecard.ts';

const BLOCK = 10_000;
const RUNS = 7;

interface Pace {
  /** For one game. */
  seconds: number;
  mean: number;
  /** In one game, missed turns included. */
  turns: number;
}

function parseBoard(text: string): Board {
  const board = readBoard(Buffer.from(text)).design?.board;
  assert(board);
  return board;
}

function measurePace(board: Board, games: number, simulator?: typeof tallyGames): Pace {
  const compiled = compile(board);
  const play = simulator ?? chooseSimulator(compiled);
  const sum = emptyTally(board.players);
  const { seconds } = timeOnProcessor(() => {
    for (let played = 0; played < games; played += BLOCK)
      addTally(sum, play(compiled, Random.stream(1, played), Math.min(BLOCK, games - played), 30_000));
  });
  const rounds = [...sum.lengths].reduce((all, [length, count]) => all + length * count, 0);
  const untaken = sum.wins.reduce((all, wins, seat) => all + wins * (board.players - 1 - seat), 0);
  return {
    seconds: seconds / games,
    mean: rounds / games,
    turns: (rounds * board.players - untaken) / games,
  };
}

/** baseline.c and the kernels take turns, so that a busy spell of the machine slows them alike. */
function compareWithBaseline(card: Scorecard, board: Board): void {
  using folder = makeTempFolder();
  const program = join(folder.path, 'baseline');
  timeProcess('cc', ['-O3', '-march=native', '-o', program, join(import.meta.dirname, '../baseline.c')]);
  const rivals: [name: string, board: Board, games: number, target: number][] = [
    ['bench/board.txt', board, 1e6, 4],
    ['Goose for four', { ...parseBoard(readExample('goose')), players: 4 }, 5e5, 1],
    ['the colour track for four', { ...parseBoard(readExample('rainbow-road')), players: 4 }, 5e5, 1],
  ];
  const runs = Array.from({ length: RUNS }, () => ({
    baseline: JSON.parse(timeProcess(program, ['300000'], BOARD).stdout),
    paces: rivals.map(([, rival, games]) => measurePace(rival, games)),
  }));

  const [{ mean, turns }] = runs[0].paces;
  assert(Math.abs(mean / runs[0].baseline.mean - 1) < 0.005, 'The two must play the same game.');
  const baseline = turns * Math.max(...runs.map((run) => run.baseline.gamesPerSecond));
  card.note('bench/board.txt: baseline.c', baseline, 'turns a second');
  rivals.forEach(([name, , , target], index) => {
    const pace = Math.max(...runs.map(({ paces }) => paces[index].turns / paces[index].seconds));
    card.note(name, pace, 'turns a second');
    card.atLeast('  against baseline.c', pace / baseline, '× as fast', target);
  });
}

export function measure(card: Scorecard): void {
  const board = parseBoard(BOARD);
  compareWithBaseline(card, board);

  const house = { capture: 'swap', rollAgainOn: 6, thirdInARow: 'restart' } as const;
  const others: [string, Board, number][] = [
    ['1 player', { ...board, players: 1 }, 5e5],
    ['2 players', { ...board, players: 2 }, 5e5],
    ['10 players', { ...board, players: 10 }, 2e5],
    ['1,000 squares', { ...board, squares: 1000 }, 5e4],
    ['swaps, and a six rolls again', { ...board, rules: { ...board.rules, ...house } }, 2e5],
    ['a classroom game with cards and extra turns', parseBoard(readExample('school-trip')), 2e5],
  ];
  for (const [name, other, games] of others) {
    const { seconds, turns } = fastestRun(3, () => measurePace(other, games));
    const plain = fastestRun(3, () => measurePace(other, games / 10, tallyGames));
    card.note(name, turns / seconds, 'turns a second');
    card.note('  against the interpreter', plain.seconds / seconds, '× as fast');
  }
}
