import { expect, test } from 'vitest';
import { gridFor } from './grid.ts';
import { chooseBands, drawHeat } from './heat.ts';

test('one hot square does not wash out the scale', () => {
  expect(chooseBands([0, ...Array(99).fill(1.1), 500])).toEqual([0, 0.2, 0.4, 0.6, 0.8, 1]);
});

test('there is no scale for what never happens', () => {
  expect(chooseBands([0, 0, 0])).toEqual([]);
});

test('each square takes its band, runs stop at the end of a row, and an untouched square stays bare', () => {
  const svg = drawHeat(gridFor({ squares: 6 }), {
    name: 'landings',
    perGame: [0, 0, 1, 1, 1, 2, 2],
    bands: [0, 2],
  });
  expect(svg.match(/(?<= d=")[^"]*/g)).toEqual(['M1 1h2M2 0h1', 'M0 0h2']);
});
