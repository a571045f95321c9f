import { expect, test } from 'vitest';
import { place, snakeShape } from './shapes.ts';

test('a jump is placed on its own square and turned towards its end', () => {
  expect(place({ x: 50, y: 250 }, { x: 50, y: 50 })).toEqual({
    length: 200,
    transform: 'translate(50 250)rotate(-90)',
  });
});

test.each([100, 450, 14_000])('a snake of length %i ends exactly on its target', (length) => {
  expect(snakeShape(length, 1).body).toContain(`L${length},0`);
});
