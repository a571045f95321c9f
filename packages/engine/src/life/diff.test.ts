import { expect, test } from 'vitest';
import { resultOf } from '../../test/boards.ts';
import { lifeKind } from './kind.ts';

const { diff, diffSummaries, describeDiff, describeImpact, summarize } = lifeKind;
const BLINKER = 'rle: 3o!\ngenerations: 10';
const before = resultOf(BLINKER);

test.each([
  [`${BLINKER}\nname: Other`, []],
  [`${BLINKER}\nworld: 20x20`, ['The world is now 20x20 (before: plane).']],
  ['rle: 3o!\ngenerations: 2000', ['The number of generations is now 2,000 (before: 10).']],
  ['rle: o$o$o!\ngenerations: 10', ['The first cells differ.']],
  [
    'rle: 2o$2o!\ngenerations: 10',
    [
      'The first population is now 4 (before: 3).',
      'The last population is now 4 (before: 3).',
      'Now it is still from the start (before: oscillates with period 2 from the start).',
    ],
  ],
])('results and their summaries show the same changes to %j', (file, sentences) => {
  const after = resultOf(file);
  expect(describeDiff(diff(before, after))).toEqual(sentences);
  expect(describeDiff(diffSummaries(summarize(before), summarize(after)))).toEqual(sentences);
});

test("a soup's settings are compared", () => {
  const [one, other] = [1, 2].map((seed) => resultOf('soup: {}\nworld: 8x8', { games: 2, seed }));
  expect(describeDiff(diff(one, other))).toContain(
    'The start is now 2 soups of density 0.5 with seed 2 (before: 2 soups of density 0.5 with seed 1).',
  );
});

test('the effect of a change is told by the fate', () => {
  expect(describeImpact(before, before).effect).toContain('its fate is the same');
  expect(describeImpact(before, resultOf('rle: o!')).effect).toBe('its fate has changed');
});
