// Start-up, what a second thread gains, and whether memory grows with the number of games.
import assert from 'node:assert';
import { fileURLToPath } from 'node:url';
import { boardwright, fastestRun, PROGRAM, timeProcess, type Run } from '../measure.ts';
import type { Scorecard } from '../scorecard.ts';

const QUICK = ['analyze', '--quick', fileURLToPath(new URL('../board.txt', import.meta.url))];

function play(games: number, threads: number): Run {
  return boardwright([...QUICK, '--json', '--games', String(games), '--threads', String(threads)]);
}

export function measure(card: Scorecard): void {
  const { seconds } = fastestRun(10, () => timeProcess(process.execPath, [PROGRAM, ...QUICK]));
  card.atMost('analyze --quick, whole process, against node -e 0', seconds / card.nodeStart, '×', 4);

  const [one, two] = [1, 2].map((threads) => fastestRun(2, () => play(20_000_000, threads)));
  assert.equal(two.stdout, one.stdout);
  card.atLeast('20 million games: two threads against one', one.seconds / two.seconds, '×', 1.7);

  const growth = play(100_000_000, 2).megabytes / play(1_000_000, 2).megabytes;
  card.atMost('peak memory, two threads: 100 million games against 1 million', growth, '×', 1.2);
}
