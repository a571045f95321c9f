import { expect, test } from 'vitest';
import { judge } from './judge.ts';
import { describeVerdict } from './wording.ts';

const TARGET = { metric: 'meanRounds', min: 15, max: 25 };

test.each([
  [{ value: 25, interval: null }, 'pass'],
  [{ value: 25.001, interval: null }, 'fail'],
  [{ value: 20, interval: [19, 21] }, 'pass'],
  [{ value: 13, interval: [12, 14] }, 'fail'],
  [{ value: 24.5, interval: [23.5, 25.5] }, 'unclear'],
  [{ value: 14.5, interval: [13.5, 15.5] }, 'unclear'],
  [null, 'fail'],
])('%j is %s', (figure, verdict) => {
  expect(judge(TARGET, figure, 1000).verdict).toBe(verdict);
});

test('an unclear verdict says how many games would settle it', () => {
  expect(describeVerdict(judge(TARGET, { value: 24.5, interval: [23.5, 25.5] }, 1000))).toBe(
    'meanRounds is 24.5 (23.5 to 25.5), wanted 15 to 25; about 8,000 games would settle it',
  );
});

test('a figure is never shown rounded onto the limit that it misses', () => {
  expect(describeVerdict(judge(TARGET, { value: 25.0004, interval: null }, null))).toContain(
    'is 25.0004 (exact)',
  );
});
