import { expect, test } from 'vitest';
import { bytesOf, resultOf, vectors } from '../test/boards.ts';
import { analyze, headline, MAX_FILE_BYTES, sha256 } from './index.ts';
import { Result } from './schema.ts';

const [classic] = vectors('exact');
const WALL = { 10: 9, 11: 9, 12: 9, 13: 9, 14: 9, 15: 9 };

test('a result follows its schema, and names its source', () => {
  const result = resultOf(classic.board);
  expect(Result.parse(result)).toEqual(result);
  expect(result).toMatchObject({
    kind: 'board',
    status: 'ok',
    name: 'board',
    source: { key: 'board.yaml', sha256: sha256(bytesOf(classic.board)) },
    simulation: { games: 1000, seed: 1, finished: 1000 },
  });
});

test('the sample agrees with the published mean of the classic board', () => {
  const [low, high] = resultOf(classic.board, { games: 50_000 }).simulation.rounds.meanInterval;
  expect(Math.abs((low + high) / 2 - 39.2251)).toBeLessThan(high - low);
  expect(high - low).toBeLessThan(0.5);
});

test('a seed fixes the sample', () => {
  const means = [1, 1, 2].map((seed) => resultOf(classic.board, { seed }).simulation.rounds.mean);
  expect(means[0]).toBe(means[1]);
  expect(means[0]).not.toBe(means[2]);
});

test('unfinished games are counted, and never enter the minimum, maximum or mean', () => {
  const { simulation } = resultOf(classic.board, { maxRounds: 20 });
  expect(simulation.unfinished).toBeGreaterThan(500);
  expect(simulation.finished + simulation.unfinished).toBe(1000);
  expect(simulation.rounds.max).toBe(20);
  expect(simulation.seats[0].winRate).toBe(simulation.finished / 1000);
});

test('with no finished game every figure is null', () => {
  const result = resultOf({ squares: 20, jumps: WALL });
  expect(result.simulation).toMatchObject({
    unfinished: 1000,
    rounds: { min: null, max: null, mean: null, meanInterval: null, histogram: [] },
  });
  expect(headline(result)).toBe('none of 1,000 games finished within 30,000 rounds');
});

test('a sample beyond the budget of rolls is refused with what would fit, and a flag lifts the budget', () => {
  const file = { ...classic.board, simulation: { games: 1e9 } };
  expect(resultOf(file)).toMatchObject({
    status: 'invalid',
    diagnostics: [
      { code: 'roll-budget', message: expect.stringMatching(/about 2\d,000,000 games would fit/) },
    ],
  });
  expect(resultOf(classic.board, { maxRolls: 1000 }).status).toBe('invalid');
  expect(resultOf(classic.board, { maxRolls: 100_000 }).status).toBe('ok');
});

test('a file that is no game has no kind', () => {
  expect(resultOf('Dear all')).toMatchObject({
    kind: null,
    status: 'invalid',
    diagnostics: [{ code: 'unknown-form' }],
  });
  expect(resultOf('')).toMatchObject({ kind: null, diagnostics: [{ code: 'empty-file' }] });
});

test('a file beyond the size limit is refused by that limit', () => {
  const { diagnostics } = analyze(new Uint8Array(MAX_FILE_BYTES + 1), { key: 'big.txt' });
  expect(diagnostics).toMatchObject([{ code: 'file-too-large', message: expect.stringContaining('1 MiB') }]);
});

test('a Life pattern may be larger than a board, but a board gains nothing by its name', () => {
  const padding = '#C a remark\n'.repeat(100_000);
  expect(analyze(bytesOf(`${padding}x = 3, y = 1\n3o!`), { key: 'big.rle' }).status).toBe('ok');
  expect(analyze(bytesOf(`${padding}squares: 10`), { key: 'big.rle' }).diagnostics).toMatchObject([
    { code: 'file-too-large' },
  ]);
});
