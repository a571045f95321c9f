import { expect, test } from 'vitest';
import { boardOf, resultOf } from '../../../test/boards.ts';
import { boardChanges } from './changes.ts';
import { lengthCurves } from './curves.ts';
import { figureDifferences } from './differences.ts';
import { describeChange } from './wording.ts';

const told = (before, after) =>
  boardChanges(boardOf({ squares: 30, ...before }), boardOf({ squares: 30, ...after })).map(describeChange);

test.each([
  [{ jumps: { 3: 20 } }, { jumps: { 3: 20 } }, []],
  [
    {},
    { squares: 40, players: 3 },
    ['The board has 40 squares, not 30.', 'The game is for 3 players, not 2.'],
  ],
  [
    { jumps: { 9: 2 } },
    { jumps: { 3: 20 } },
    ['Added a ladder from 3 to 20.', 'Removed the slide from 9 to 2.'],
  ],
  [{ jumps: { 3: 20 } }, { jumps: { 3: 22 } }, ['The ladder from 3 now leads to 22, not 20.']],
  [{ jumps: { 3: 20 } }, { jumps: { 5: 20 } }, ['The ladder to 20 now starts on 5, not 3.']],
  [
    { jumps: { 9: 20 } },
    { jumps: { 9: 2 } },
    ['Removed the ladder from 9 to 20.', 'Added a slide from 9 to 2.'],
  ],
  [{ traps: { 7: 6 } }, { traps: { 7: 1 } }, ['The trap on 7 now takes a roll of 1 to leave, not 6.']],
  [{ skips: [4, 7] }, { skips: [4, 8] }, ['The skip on 7 moved to 8.']],
  [
    { skips: [4, 7] },
    { skips: [8] },
    ['Removed the skip on 4.', 'Removed the skip on 7.', 'Added a skip on 8.'],
  ],
  [{}, { rules: { preset: 'basic' } }, ['A roll past the last square now wins (before: bounces back).']],
  [{ rules: { finish: 'overshoot' } }, { rules: { preset: 'basic' } }, []],
  [{ rules: { dice: [1, 1, 2] } }, { rules: { dice: [1, 1, 2] } }, []],
])('from %j to %j is told as %j', (before, after, sentences) => {
  expect(told({ players: 2, ...before }, { players: 2, ...after })).toEqual(sentences);
});

test('every rule option is compared, and has words', () => {
  const rules = {
    start: 0,
    finish: 'stay',
    capture: 'none',
    chain: 'follow',
    dice: '2d6',
    rollAgainOn: 12,
    thirdInARow: 'forfeit',
  };
  const sentences = told({}, { rules });
  expect(sentences).toHaveLength(Object.keys(boardOf({ squares: 30 }).rules).length - 1);
  expect(sentences).toContain('An extra roll now follows a roll of 12 (before: never comes).');
  expect(sentences.join()).not.toContain('undefined');
});

const exact = (value) => ({ value, interval: null });
const sampled = (value, margin) => ({ value, interval: [value - margin, value + margin] });
const verdictOn = (metric, before, after, pairs?) =>
  figureDifferences({ figures: { [metric]: before } }, { figures: { [metric]: after } }, pairs).find(
    (each) => each.metric === metric,
  ).verdict;

test.each([
  ['meanRounds', exact(20), exact(20 + 1e-9), 'same'],
  ['meanRounds', exact(20), exact(20.1), 'slight'],
  ['meanRounds', exact(20), exact(19), 'real'],
  ['meanRounds', sampled(20, 1), sampled(21, 1), 'unclear'],
  ['meanRounds', sampled(20, 1), sampled(24, 1), 'real'],
  ['meanRounds', exact(20), null, 'unknown'],
  ['seatEdge', exact(0.001), exact(0.003), 'slight'],
  ['medianRounds', { value: 12, interval: [12, 13] }, exact(13), 'unclear'],
])('%s from %j to %j is %s', (metric, before, after, verdict) => {
  expect(verdictOn(metric, before, after)).toBe(verdict);
});

test('the more pairs are compared, the more a difference must stand out', () => {
  const figures = ['meanRounds', exact(20), sampled(21.5, 1)];
  expect([verdictOn(...figures, 1), verdictOn(...figures, 6)]).toEqual(['real', 'unclear']);
});

const RACE = { squares: 20, players: 2, jumps: { 17: 3 } };

test('one board with other dice is seldom said to differ', () => {
  const results = Array.from({ length: 40 }, (_, seed) => resultOf(RACE, { quick: true, seed }));
  const comparisons = results.slice(20).map((result, index) => figureDifferences(results[index], result));
  const alarms = comparisons.filter((all) => all.some(({ verdict }) => ['real', 'slight'].includes(verdict)));
  expect(comparisons.filter(([mean]) => mean.change.value !== 0).length).toBeGreaterThan(15);
  expect(alarms.length).toBeLessThanOrEqual(1);
});

test('an exact curve and a sampled one share a scale, and agree', () => {
  const solo = { ...RACE, players: 1 };
  const { curves } = lengthCurves([resultOf(solo), resultOf(solo, { quick: true })]);
  expect(curves[0].at(-1).finished).toBeGreaterThanOrEqual(0.99);
  for (const [index, { minutes, finished }] of curves[0].entries()) {
    expect(curves[1][index].minutes).toBe(minutes);
    expect(Math.abs(curves[1][index].finished - finished)).toBeLessThan(0.06);
  }
});

test('curves are in minutes, so that a board played at half the pace takes twice as long', () => {
  const { curves } = lengthCurves([15, 30].map((secondsPerTurn) => resultOf({ ...RACE, secondsPerTurn })));
  expect(curves[0][2].finished).toBeGreaterThan(curves[1][2].finished);
  expect(curves[0][2].finished).toBeCloseTo(curves[1][4].finished, 10);
});

test('a distribution that lists only some rounds is spread over the rest', () => {
  const exact = {
    minRounds: 1,
    distribution: [
      [128, 0.25],
      [256, 0.25],
    ],
  };
  const figures = { players: 2, p99Rounds: { value: 256 } };
  const { step, curves } = lengthCurves([{ exact, figures, brief: { secondsPerTurn: 30 } }]);
  expect([step, curves[0][1].ending, curves[0].at(-1).finished]).toEqual([2, 1 / 256, 0.5]);
});

const luck = (cards, shuffle = 'empty') => ({ decks: { luck: { cards, shuffle } } });

test.each([
  [{}, { effects: { 4: 'again' } }, ['Added an extra turn on 4.']],
  [{ skips: [4] }, { effects: { 4: 'miss 3' } }, ['The skip on 4 now costs 3 turns, not 1 turn.']],
  [{ effects: { 4: 'wait' } }, { effects: { 6: 'wait' } }, ['The waiting square on 4 moved to 6.']],
  [
    { effects: { 4: 'swap last' } },
    { effects: { 4: 'swap leader' } },
    ['The swap square on 4 now swaps with whoever is first, not whoever is last.'],
  ],
  [
    {},
    { effects: { 4: 'draw luck' }, ...luck({ again: 2 }) },
    ['Added a card square on 4, which draws from the deck luck.', 'Added the deck luck, of 2 cards.'],
  ],
  [
    luck({ again: 2, 'back 2': 1 }),
    luck({ again: 3, 'miss 1': 1 }, 'always'),
    [
      'The deck luck is now shuffled before every draw, not when it runs out.',
      'The deck luck has 3 "go again" cards, not 2.',
      'Removed the "go back 2 squares" card from the deck luck.',
      'Added 1 "miss a turn" card to the deck luck.',
    ],
  ],
  [
    { colours: ['red', 'blue'] },
    { colours: ['blue', 'red'] },
    ['The colours now run blue, red (before: red, blue).'],
  ],
  [
    { colours: ['red'] },
    { colours: { red: '1-27', blue: '28-30' } },
    ['Squares 28–30 are now blue, not red.'],
  ],
  [
    { labels: { 4: 'Inn', 6: 'Well' } },
    { labels: { 4: 'Mill' } },
    ['Square 4 is now called "Mill", not "Inn".', 'Square 6 is no longer called "Well".'],
  ],
  [
    { rules: { opening: { '1 or 2': 9, '3 or 4': 12 } } },
    { rules: { opening: { '3 or 4': 12, '1 or 2': 9 } } },
    [],
  ],
  [
    { rules: { trapRoll: 'walk' } },
    {},
    ['The roll that opens a trap is now followed by another (before: is walked too).'],
  ],
])('a change of effects, decks, colours or labels is told (%#)', (before, after, sentences) => {
  expect(told(before, after)).toEqual(sentences);
});
