import { analyze, type BoardResult } from '@boardwright/engine';
import { expect, test } from 'vitest';
import { lineUp } from './contenders.ts';
import { describeTerms, listConclusions, listContrasts } from './sentences.ts';

function load(name, more = {}, key = `${name}.json`, flags = {}) {
  const file = JSON.stringify({ name, squares: 12, rules: { capture: 'none' }, ...more });
  return { id: key, name, result: analyze(Buffer.from(file), { key, flags }) as BoardResult };
}
const [solo, pair, family] = [load('Solo', { players: 1 }), load('Pair'), load('Family', { players: '2-4' })];

test('boards meet at the highest count that suits the most of them, unless another is asked for', () => {
  const count = (boards, players?) =>
    lineUp(boards, { players }).boards.map(({ figures }) => figures.players);
  expect(count([family, pair])).toEqual([2, 2]);
  expect(count([family, solo])).toEqual([4, 4]);
  expect(count([family, pair], '5')).toEqual([5, 5]);
  expect(count([family, pair], '9')).toEqual([2, 2]);
  expect(count([family, pair], '2-3')).toEqual([3, 3]);
  expect(count([family, pair], '2-9')).toEqual([6, 6]);
});

test('boards with no count in common keep their own, with a warning', () => {
  const quick = load('Quick', { players: 8 }, 'quick.json', { quick: true });
  const { boards, players } = lineUp([pair, quick]);
  expect(players).toBeUndefined();
  expect(listContrasts(boards)).toEqual([['The figures', ['are for 2 players', 'are for 8 players']]]);
});

test.each([1, 2, 4])('with %i playing, a board for one is never the fairer', (players) => {
  const long = load('Long', { squares: 40 });
  const fairness = listConclusions(lineUp([solo, pair, long], { players: `${players}` }).boards).find(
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

const conclude = (boards, topic) =>
  listConclusions(lineUp(boards).boards).find(({ title }) => title === topic);

test('the reader’s pace replaces each board’s own', () => {
  const boards = [pair, load('Slow', { secondsPerTurn: 30 })];
  expect(describeTerms(lineUp(boards).boards)).toContain(
    '10 seconds a turn for Pair and 30 seconds a turn for Slow',
  );
  const paced = lineUp(boards, { seconds: 15 }).boards;
  for (const { figures } of paced)
    expect(figures.meanMinutes.value).toBeCloseTo(figures.meanRounds.value / 2, 4);
  expect(listContrasts(paced)).toEqual([]);
});

test('a board cannot hide its waits by calling only longer ones long', () => {
  const traps = { effects: { 4: 'trap 6', 7: 'trap 6' } };
  const [plain, lenient] = [load('Plain', traps), load('Lenient', { ...traps, longWait: 40 })];
  const { boards } = lineUp([plain, lenient]);
  expect(boards[1].figures.longWaitRate).toEqual(plain.result.figures.longWaitRate);
  expect(describeTerms(boards)).toContain('6 turns or more in a row, whatever');
  expect(describeTerms(lineUp([lenient, lenient]).boards)).toContain('40 turns or more in a row.');
});

test('the board with the most comebacks comes first', () => {
  const wild = load('Wild', { squares: 40, jumps: { 35: 2, 37: 3, 39: 4 } });
  const tame = load('Tame', { squares: 40, rules: { capture: 'none', finish: 'overshoot' } });
  expect(conclude([tame, wild], 'Comebacks').text).toMatch(/^Wild has more wins from last place than Tame/);
});
