import { expect, test } from 'vitest';
import { binRounds } from './bins.ts';

test('no finished game makes no bin', () => {
  expect(binRounds([])).toEqual([]);
});

test('a short game gets a bin for each round, empty ones too', () => {
  expect(
    binRounds([
      [1, 4],
      [3, 6],
    ]).map(({ games }) => games),
  ).toEqual([4, 0, 6]);
});

test('a wide spread gets round bins and loses no game', () => {
  const bins = binRounds([
    [3, 1],
    [1000, 2],
    [1001, 4],
    [30_000, 8],
  ]);
  expect(bins).toHaveLength(30);
  expect(bins.filter(({ games }) => games > 0)).toEqual([
    { first: 1, last: 1000, games: 3 },
    { first: 1001, last: 2000, games: 4 },
    { first: 29_001, last: 30_000, games: 8 },
  ]);
});
