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
  ['rle: o$o$o!\ngenerations: 10', ['The same cells are turned or mirrored.']],
  ['rle: 2$b3o!\ngenerations: 10', ['The same cells now start 2 cells down and 1 cell right.']],
])('results and their summaries show the same changes to %j', (file, sentences) => {
  const after = resultOf(file);
  expect(describeDiff(diff(before, after))).toEqual(sentences);
  expect(describeDiff(diffSummaries(summarize(before), summarize(after)))).toEqual(sentences);
});

const changes = (from, to) => describeDiff(diff(resultOf(from), resultOf(to)));

test.each([
  ['b2o$2o$bo!', 'b2o$2o$b2o!', 'The start gained 1 cell (row 3 column 3).'],
  ['b2o$2o$bo!', 'o2$3b2o$2b2o$3bo!', 'The start gained 1 cell (row 1 column 1).'],
  [
    '3o!',
    '2o$2o!',
    'The start gained 2 cells (row 2 column 1, row 2 column 2) and lost 1 cell (row 1 column 3).',
  ],
  ['9o!', '3o!', 'The start lost 6 cells.'],
  ['100001o!', '100002o!', 'The first cells differ.'],
])('from %s to %s: %s', (from, to, sentence) => {
  expect(changes(`rle: ${from}\ngenerations: 0`, `rle: ${to}\ngenerations: 0`)[0]).toBe(sentence);
});

test('what the pattern becomes is compared, unless the earlier result has no census', () => {
  const [short, long] = [1000, 2000].map((count) => resultOf(`rle: b2o$2o$bo!\ngenerations: ${count}`));
  expect(describeDiff(diff(short, long)).at(-1)).toMatch(
    /^Now it settles at generation 1,103 into 8 blocks, .* \(before: does not repeat within 1,000 generations\)\.$/,
  );
  const released = { ...long, life: { ...long.life, census: undefined, growth: undefined } };
  expect(describeDiff(diff(released, long))).toEqual([]);
});

test("a soup's settings are compared", () => {
  const [one, other] = [1, 2].map((seed) => resultOf('soup: {}\nworld: 8x8', { games: 2, seed }));
  expect(describeDiff(diff(one, other))).toContain(
    'The start is now 2 soups of density 0.5 with seed 2 (before: 2 soups of density 0.5 with seed 1).',
  );
});

test('a longer run of a soup says how many more starts settle', () => {
  const [short, long] = [1, 500].map((generations) =>
    resultOf('soup: {}\nworld: 8x8', { games: 3, generations }),
  );
  expect(describeDiff(diff(short, long))).toContain('The number of starts that settle is now 3 (before: 0).');
  expect(describeDiff(diff(before, long)).join()).not.toContain('that settle');
});

test('the effect of a change is told by the fate', () => {
  expect(describeImpact(before, before).effect).toContain('its fate is the same');
  expect(describeImpact(before, resultOf('rle: o!')).effect).toBe('its fate has changed');
});
