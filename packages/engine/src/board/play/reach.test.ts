import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { boardOf, resultOf } from '../../../test/boards.ts';
import { generatedBoards } from '../../../test/generated-boards.ts';
import { compile } from './compile.ts';
import { play } from './game.ts';
import { findReach } from './reach.ts';

const THIRD_SIX = JSON.parse(
  readFileSync(new URL('../../../test/cases/third-six.json', import.meta.url), 'utf8'),
);

test.each(['auto', 'never'])(
  'a board that needs a third six cannot be finished, with --exact %s',
  (exact) => {
    const { findings, diagnostics } = resultOf(THIRD_SIX, { exact });
    expect(findings).toMatchObject([
      { code: 'cannot-finish', message: expect.stringContaining('a third 6') },
    ]);
    expect(JSON.stringify([findings, diagnostics])).not.toMatch(/overshoot,|rule finish/);
  },
);

test('a swap lets a piece begin its turn where another stood in mid-turn', () => {
  const reach = (capture) => findReach(compile(boardOf(THIRD_SIX, { players: 2, capture })));
  expect([reach('start').canFinish, reach('swap').canFinish]).toEqual([false, true]);
});

test('no game goes where reach says that it cannot', async () => {
  await fc.assert(
    fc.property(generatedBoards(), fc.nat(), (board, seed) => {
      const { canFinish, unreachable } = findReach(compile(board));
      const visited = [];
      const onMove = ({ events }) =>
        visited.push(...events.filter(({ type }) => type !== 'walk').map(({ to }) => to));
      const { winner } = play(board, { seed, maxRounds: 60, onMove });
      expect(visited.filter((square) => unreachable.includes(square))).toEqual([]);
      expect(canFinish || winner === null).toBe(true);
    }),
    { seed: 1, numRuns: 300 },
  );
});
