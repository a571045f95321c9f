import { expect, test } from 'vitest';
import { formatDecimal, formatPercent } from '../prose.ts';
import { Random } from '../random.ts';
import { describeValue } from '../targets/wording.ts';
import { abridged, roundTo, roundToDigits } from './rounding.ts';

test.each([
  [20.45, 1, '20.5'],
  [-20.45, 1, '-20.5'],
  [1.005, 2, '1.01'],
  [20.449, 1, '20.4'],
  [999.95, 1, '1,000.0'],
  [-0.04, 1, '0.0'],
  [1e-9, 2, '0.00'],
  [2 ** 53 - 1, 0, '9,007,199,254,740,991'],
])('%d to %i decimals reads %s', (value, decimals, text) => {
  expect(formatDecimal(value, decimals)).toBe(text);
});

test('every half of a thousand games goes up, as a mean and as a percentage', () => {
  for (let tenths = 1; tenths < 999; tenths++) {
    const up = ((tenths + 1) / 10).toFixed(1);
    expect(formatDecimal((100 * tenths + 50) / 1000, 1)).toBe(up);
    expect(formatPercent((10 * tenths + 5) / 10_000, 1)).toBe(`${up}%`);
  }
});

test('significant digits follow the same rule, and round only once', () => {
  expect(describeValue({ value: 20.455, interval: null })).toBe('20.46 (exact)');
  expect([roundToDigits(20.46, 3, 0), roundToDigits(1250, 2), roundToDigits(0, 2)]).toEqual([20, 1300, 0]);
});

test('a figure in the catalog rounds as the figure in the result does', () => {
  const random = Random.stream(1, 'test');
  for (let run = 0; run < 2000; run++) {
    const value = 20 + (random.bits() >>> 0) / 2 ** 32;
    const short = abridged({ value, interval: [value - 0.08, value + 0.08] });
    expect(roundTo(short.value, 1)).toBe(roundTo(value, 1));
  }
  expect(roundTo(abridged({ value: 20.4499996, interval: null }).value, 1)).toBe(20.4);
});
