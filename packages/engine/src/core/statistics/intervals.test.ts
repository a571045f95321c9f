import { expect, test } from 'vitest';
import { difference, exactly, isReal } from './estimate.ts';
import { computePercentile, computeStdev, estimateMean, estimatePercentile } from './histogram.ts';
import { binomialRange, meanInterval, shareInterval, zAmong } from './intervals.ts';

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
  expect([50, 90, 99].map((percent) => computePercentile(histogram, percent))).toEqual([1, 2, 9]);
  expect(
    computeStdev([
      [1, 1],
      [3, 1],
    ]),
  ).toBe(Math.SQRT2);
});

test('the more comparisons, the further a difference must stand out', () => {
  expect([1, 5, 25].map(zAmong)).toEqual([1.96, 2.576, 3.091]);
});

const oneTo = (last) => Array.from({ length: last }, (_, index) => [index + 1, 1]);

test("a median's interval is the order statistics of the sign test", () => {
  expect(estimatePercentile(oneTo(100), 50, [1, 999])).toEqual({ value: 50, interval: [40, 61] });
});

test.each([
  [50, 6],
  [90, 36],
  [99, 368],
])('percentile %i has no upper bound from fewer than %i values', (percent, fewest) => {
  const estimate = (size) => estimatePercentile(oneTo(size), percent, [1, 999]);
  expect(estimate(fewest - 1)).toMatchObject({ interval: [expect.any(Number), 999], openEnded: true });
  expect(estimate(fewest).interval[1]).toBe(fewest);
  expect(estimate(fewest).openEnded).toBeUndefined();
});

test('a binomial range holds from one trial to a billion', () => {
  expect([binomialRange(1, 0.5), binomialRange(1, 0.99)]).toEqual([
    [0, 1],
    [1, 1],
  ]);
  expect(binomialRange(1000, 0.99)).toEqual([983, 996]);
  expect(binomialRange(1e9, 0.5)).toEqual([5e8 - 30_990, 5e8 + 30_990]);
});

test('one event in 100 trials does not rule out a rate of 1 in 1,000', () => {
  expect(shareInterval(1, 100)[0]).toBeLessThan(0.001);
  expect(shareInterval(99, 100)[1]).toBeGreaterThan(0.999);
});

test('values that are all alike do not make a mean certain', () => {
  expect(estimateMean([[0, 100]], [0, 9]).interval).toEqual([0, expect.closeTo(0.037, 3)]);
});

test('a difference is open only on the side where a figure is', () => {
  const open = { value: 68, interval: [55, 30_000] };
  expect(difference(open, exactly(20))).toEqual({ value: 48, interval: [35, 29_980] });
  expect([20, 200].map((other) => isReal(difference(open, exactly(other))))).toEqual([true, false]);
});
