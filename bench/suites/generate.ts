// Ten boards for a brief that few random boards meet, whole process, and how they look.
import assert from 'node:assert';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Looks } from '../../packages/engine/src/board/design/looks.ts';
import { listPlacements, readBoard } from '../../packages/engine/src/index.ts';
import { boardwright, makeTempFolder } from '../measure.ts';
import type { Scorecard } from '../scorecard.ts';

const BRIEF = `
squares: 64
rules: { preset: classic, finish: overshoot }
players: 2-4
secondsPerTurn: 12
longWait: 5
targets:
  meanMinutes: { min: 8, max: 18 }
  p90Minutes: { max: 25 }
  seatAdvantage: { max: 10% }
  longWaitRate: { max: 5% }
layout: { ladders: 4-6, slides: 4-6, traps: 0, skips: 0-3, longestJump: 25 }
`;

export function measure(card: Scorecard): void {
  using folder = makeTempFolder();
  const brief = join(folder.path, 'brief.yaml');
  writeFileSync(brief, BRIEF);
  const [one, two] = [1, 2].map((threads) => {
    const out = join(folder.path, String(threads));
    const run = boardwright(['generate', '--brief', brief, '--out', out, '--threads', String(threads)]);
    card.seconds(`ten boards of 64 squares, --threads ${threads}`, run.seconds, 30);
    return readdirSync(out).map((name) => readFileSync(join(out, name)));
  });
  assert.deepEqual(two, one);
  // This throws unless every board passes.
  boardwright(['check', join(folder.path, '1'), '--brief', brief, '--fail-on', 'problem']);

  const boards = one.flatMap((bytes) => readBoard(bytes).design?.board ?? []);
  const crossings = boards.map((board) => new Looks(board).countCrossings(listPlacements(board)));
  card.atLeast('  boards', boards.length, 'found', 10);
  card.atMost('  the most on one board', Math.max(...crossings), 'crossings', 2);
}
