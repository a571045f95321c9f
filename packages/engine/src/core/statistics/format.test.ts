import { expect, test } from 'vitest';
import { headline, type BoardResult, type Estimate } from '../../index.ts';
import { formatPercent } from '../prose.ts';
import { formatEstimate, formatInterval, formatNumber, knownDecimals } from './format.ts';

test('a figure stops at the first digit of its margin', () => {
  expect(formatNumber(23.456, knownDecimals([22.8, 24.1]))).toBe('23.5');
  expect(formatNumber(2345.6, knownDecimals([2300, 2390]))).toBe('2,346');
});

test('a missing figure is not a zero', () => {
  expect(formatNumber(null)).toBe('–');
});

test('only none reads as 0%, and only all as 100%', () => {
  expect([0, 0.001, 0.999, 1].map((share) => formatPercent(share))).toEqual(['0%', '<1%', '>99%', '100%']);
});

test.each([
  [{ value: 26.3309, interval: null }, 'number', '26.3', null],
  [{ value: 26.3309, interval: [25.9, 26.8] }, 'number', '≈26.3', '25.9 to 26.8'],
  [{ value: 21.094, interval: [21.02, 21.17] }, 'number', '≈21.1', '21.0 to 21.2'],
  [{ value: 23, interval: [23, 24] }, 'number', '≈23', '23 to 24'],
  [{ value: 4567.8, interval: [4321, 4815] }, 'number', '≈4,600', '4,300 to 4,800'],
  [{ value: 0.512, interval: [0.481, 0.543] }, 'share', '≈51%', '48% to 54%'],
  [{ value: -0.0004, interval: [-0.0061, 0.0053] }, 'points', '≈0.0', '−0.6 to 0.5'],
] as const)(
  'an estimate is marked if sampled, and rounded to what is known: %j',
  ({ value, interval }, unit, text, range) => {
    const estimate: Estimate = { value, interval: interval && [interval[0], interval[1]] };
    expect([formatEstimate(estimate, unit), formatInterval(estimate, unit)]).toEqual([text, range]);
  },
);

test('an interval with no upper bound does not show the round cap as one', () => {
  expect(formatInterval({ value: 68, interval: [55, 30_000], openEnded: true })).toBe('55 or more');
});

test('a page and the terminal round a half alike', () => {
  const simulation = { games: 20, unfinished: 0, rounds: { min: 9, max: 40, mean: 20.45 } };
  expect(headline({ kind: 'board', status: 'ok', simulation } as BoardResult)).toContain('mean 20.5 rounds');
  expect(formatEstimate({ value: 20.45, interval: null })).toBe('20.5');
  expect(formatEstimate({ value: 0.2045, interval: null }, 'share')).toBe('20.5%');
});
