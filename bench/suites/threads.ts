// Start-up, what a second thread gains on one file and on many, and whether memory grows with the number of games.
import assert from 'node:assert';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  BOARD,
  BOARD_FILE,
  boardwright,
  fastestRun,
  makeTempFolder,
  pickFastest,
  PROGRAM,
  timeProcess,
  type Run,
} from '../measure.ts';
import type { Scorecard } from '../scorecard.ts';

const QUICK = ['analyze', '--quick', BOARD_FILE];
const play = (games: number): string[] => [...QUICK, '--json', '--games', String(games)];

export function measure(card: Scorecard): void {
  const { seconds } = fastestRun(10, () => timeProcess(process.execPath, [PROGRAM, ...QUICK]));
  card.atMost('analyze --quick, whole process', seconds / card.nodeStart, '× a bare node start', 4);

  using folder = makeTempFolder();
  const [boards, site] = ['boards', 'site'].map((name) => join(folder.path, name));
  mkdirSync(boards);
  for (let seed = 1; seed <= 40; seed++)
    writeFileSync(join(boards, `${seed}.txt`), `# seed: ${seed}\n${BOARD}`);

  const cases: [label: string, args: string[], target: number][] = [
    ['20 million games', play(2e7), 1.7],
    ['analyze, 40 boards', ['analyze', boards], 1.6],
    ['check, 40 boards', ['check', boards], 1.6],
    ['build, 40 boards', ['build', boards, '--out', site], 1.6],
  ];
  for (const [label, args, target] of cases) {
    const run = (threads: number): Run => {
      rmSync(site, { recursive: true, force: true });
      return boardwright([...args, '--threads', String(threads)]);
    };
    // The two take turns, so that a slow minute on a shared machine does not fall on one of them alone.
    const pairs = Array.from({ length: 3 }, () => [run(1), run(2)]);
    const [one, two] = [0, 1].map((side) => pickFastest(pairs.map((pair) => pair[side])));
    assert.equal(two.stdout, one.stdout);
    card.seconds(`${label}: one thread`, one.seconds);
    card.atLeast('  two threads', one.seconds / two.seconds, '× as fast', target);
  }

  const [few, many] = [1e6, 1e8].map((games) => boardwright([...play(games), '--threads', '2']).megabytes);
  card.atMost('peak memory, two threads: 100 million games against 1 million', many / few, '× as much', 1.2);
}
