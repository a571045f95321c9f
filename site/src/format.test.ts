import { expect, test } from 'vitest';
import { figure, knownDecimals, percent } from './format.ts';

test('a figure stops at the first digit of its margin', () => {
  expect(figure(23.456, knownDecimals([22.8, 24.1]))).toBe('23.5');
  expect(figure(2345.6, knownDecimals([2300, 2390]))).toBe('2,346');
});

test('a missing figure is not a zero', () => {
  expect(figure(null)).toBe('–');
});

test('only none reads as 0%, and only all as 100%', () => {
  expect([0, 0.001, 0.999, 1].map((share) => percent(share))).toEqual(['0%', '<1%', '>99%', '100%']);
});
