import { expect, test } from 'vitest';
import { binRounds } from './scale.ts';

test('a short game gets a bin for each round', () => {
  expect(binRounds(2, 4).map(({ first, last }) => [first, last])).toEqual([
    [2, 2],
    [3, 3],
    [4, 4],
  ]);
});

test('a wide spread gets round bins that reach both ends', () => {
  const bins = binRounds(3, 30_000);
  expect(bins).toHaveLength(30);
  expect([bins[0], bins.at(-1)]).toEqual([
    { first: 1, last: 1000 },
    { first: 29_001, last: 30_000 },
  ]);
});
