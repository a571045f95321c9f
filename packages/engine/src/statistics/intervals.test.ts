import { expect, test } from 'vitest';
import { percentileInterval, percentileOf, stdevOf } from './histogram.ts';
import { meanInterval, shareInterval, zAmong } from './intervals.ts';

test("a share's interval is Wilson's", () => {
  expect(shareInterval(262, 1000)).toEqual([expect.closeTo(0.2357, 4), expect.closeTo(0.2901, 4)]);
  expect(shareInterval(0, 10)).toEqual([0, expect.closeTo(0.2775, 4)]);
});

test.each([
  [2, 12.706],
  [10, 2.262],
  [31, 2.042],
  [1001, 1.962],
])("the mean of %i values uses Student's %d", (count, t) => {
  expect(meanInterval(0, Math.sqrt(count), count)[1]).toBeCloseTo(t, 2);
});

test('a percentile is the first value by which that share has been seen', () => {
  const histogram = [
    [1, 5],
    [2, 4],
    [9, 1],
  ];
  expect([50, 90, 99].map((percent) => percentileOf(histogram, percent))).toEqual([1, 2, 9]);
  expect(
    stdevOf([
      [1, 1],
      [3, 1],
    ]),
  ).toBe(Math.SQRT2);
});

test('the more comparisons, the further a difference must stand out', () => {
  expect([1, 5, 25].map(zAmong)).toEqual([1.96, 2.576, 3.091]);
});

test("a median's interval is the order statistics of the sign test", () => {
  expect(
    percentileInterval(
      Array.from({ length: 100 }, (_, i) => [i + 1, 1]),
      50,
    ),
  ).toEqual([40, 61]);
});
