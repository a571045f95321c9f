import { analyze, type BoardResult } from '@boardwright/engine';
import { expect, test } from 'vitest';
import { lineUp } from './contenders.ts';
import { listConclusions, listContrasts } from './sentences.ts';

function load(name, more = {}, key = `${name}.json`, flags = {}) {
  const file = JSON.stringify({ name, squares: 12, rules: { capture: 'none' }, ...more });
  return { id: key, name, result: analyze(Buffer.from(file), { key, flags }) as BoardResult };
}
const [solo, pair, family] = [load('Solo', { players: 1 }), load('Pair'), load('Family', { players: '2-4' })];

test('boards meet at the highest count that suits the most of them, unless another is asked for', () => {
  const count = (boards, wanted?) => lineUp(boards, wanted).boards.map(({ figures }) => figures.players);
  expect(count([family, pair])).toEqual([2, 2]);
  expect(count([family, solo])).toEqual([4, 4]);
  expect(count([family, pair], 5)).toEqual([5, 5]);
  expect(count([family, pair], 9)).toEqual([2, 2]);
});

test('boards with no count in common keep their own, with a warning', () => {
  const quick = load('Quick', { players: 8 }, 'quick.json', { quick: true });
  const { boards, players } = lineUp([pair, quick]);
  expect(players).toBeUndefined();
  expect(listContrasts(boards)).toEqual([['The figures', ['are for 2 players', 'are for 8 players']]]);
});

test.each([1, 2, 4])('with %i playing, a board for one is never the fairer', (players) => {
  const long = load('Long', { squares: 40 });
  const fairness = listConclusions(lineUp([solo, pair, long], players).boards).find(
    ({ title }) => title === 'Fairness',
  );
  if (players === 1) return expect(fairness).toBeUndefined();
  expect(fairness).toMatchObject({
    text: expect.stringMatching(/^Long gives its best seat less of an advantage than Pair/),
    absent: ['Solo is for one player, so no seat can gain.'],
  });
});

test('labels are short, and no two are alike', () => {
  const label = (...names) =>
    lineUp(
      names.map(([name, key]) => ({ ...pair, name, result: { ...pair.result, source: { key } } })),
    ).boards.map((board) => board.label);
  const long = 'Snakes and Ladders of the Deep Blue Sea';
  expect(label(['Pond: a race for ducks and their friends', 'a'], ['Pond 2', 'b'])).toEqual([
    'Pond',
    'Pond 2',
  ]);
  expect(label([`${long} 1`, 'x/one.yaml'], [`${long} 2`, 'x/two.yaml'])).toEqual(['one.yaml', 'two.yaml']);
  expect(label(['Pond', 'a/pond.yaml'], ['Pond', 'b/pond.yaml'])).toEqual(['a/pond.yaml', 'b/pond.yaml']);
});
