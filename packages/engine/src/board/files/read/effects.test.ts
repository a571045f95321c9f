import { expect, test } from 'vitest';
import { boardOf, diagnosticsOf } from '../../../../test/boards.ts';

test('phrases, shorthand and cards are kept in one spelling', () => {
  const board = boardOf(`
squares: 30
effects:
  3: Forward 4
  5, 8-9: [Draw  Luck, safe]
  12: to start
  14: [trap 6 + 3 or DOUBLES, stop]
  16: miss 1
  0: miss 2
decks:
  Luck: { cards: { back 2: 1, -2: 2, next Red 1: 1 } }
colors: { Red: [4, 6-7] }
labels: { 14: Well }
rules: { start: 0, dice: 2d6, chain: follow, opening: { 5+4: 20 } }`);
  expect(board).toMatchObject({
    jumps: { 3: 7, 12: 0 },
    skips: [16],
    effects: {
      0: ['miss 2'],
      5: ['draw luck', 'safe'],
      9: ['draw luck', 'safe'],
      14: ['trap 3+6 or doubles', 'stop'],
    },
    decks: { luck: { shuffle: 'empty', cards: { 'back 2': 3, 'next red': 1 } } },
    colours: { red: [4, 6, 7] },
    labels: { 14: 'Well' },
    rules: { opening: { '4+5': 20 } },
  });
});

test('a table has columns for effects, colours and labels', () => {
  const board = boardOf('# squares: 20\nsquare,effect,colour,label\n3,miss 2 & safe,Red,Inn\n5,+4,red,');
  expect(board).toMatchObject({
    effects: { 3: ['miss 2', 'safe'] },
    jumps: { 5: 9 },
    colours: { red: [3, 5] },
    labels: { 3: 'Inn' },
  });
});

const DECK = 'decks:\n  luck:\n    cards:\n      ';

test.each([
  ['endless-travel', 'effects:\n  17: repeat\n  19: to 17\nrules: { chain: follow }', 3, 'for ever'],
  ['endless-turn', 'effects:\n  2-3: again\n  4: to 2\nrules: { dice: [1] }', 3, 'could never end'],
  ['endless-turn', `${DECK}again: 2\nrules: { deck: luck }`, 3, 'could never end'],
  ['two-jumps', 'effects:\n  4: to 9\n  3-4: repeat', 4, 'keep one'],
  ['two-marks', 'skips: [4]\neffects:\n  4: wait', 4, '"wait" and a skip'],
  ['two-colours', 'colours:\n  red: 1-4\n  blue: [4]', 4, 'keep one'],
  ['jump-off-board', 'effects:\n  2: back 3', 3, 'starts at 1'],
  ['card-off-board', `${DECK}to 21: 1`, 5, 'leaves the board'],
  ['jump-off-board', 'rules:\n  opening:\n    6: 21', 4, 'off the board'],
  ['impossible-trap', 'effects:\n  4: trap 6 or doubles', 3, 'needs several'],
  ['impossible-opening', 'rules:\n  dice: 2d6\n  opening: { 3+7: 9 }', 4, 'faces 1–6'],
  ['overlapping-openings', 'rules:\n  dice: 2d6\n  opening:\n    9: 12\n    4+5: 15', 6, 'both be thrown'],
  ['impossible-roll-again', 'rules:\n  dice: 2d2\n  rollAgainOn: doubles or 3', 4, 'no turn would end'],
  ['impossible-draw', 'effects:\n  4: draw luck', 3, 'no such deck'],
  ['impossible-draw', 'rules:\n  deck: luck', 3, 'no such deck'],
  ['unknown-colour', `${DECK}next red: 1`, 5, 'no square has'],
  [
    'deck-and-dice',
    `${DECK}forward 1: 1\nrules: { deck: luck, rollAgainOn: 6 }`,
    6,
    'rollAgainOn cannot apply',
  ],
  ['misplaced-effect', 'effects:\n  4: nothing', 3, 'only for a card'],
  ['misplaced-effect', `${DECK}wait: 1`, 5, 'only for a square'],
  ['mark-off-board', 'effects:\n  0: again\nrules: { start: 0 }', 3, 'starts at 1'],
  ['chained-jumps', 'effects:\n  3: to 9\n  9: repeat', 3, 'there is "repeat"'],
  ['unknown-effect', 'effects:\n  4-9: repaet', 3, 'did you mean repeat?'],
  ['unknown-effect', 'effects:\n  4: go back 3 squares', 3, 'did you mean back 3?'],
  ['unknown-effect', `${DECK}swap laeder: 1`, 5, 'did you mean swap leader?'],
  ['impossible-miss', 'effects:\n  4: miss 101', 3, 'the most is 100'],
  ['beyond-limit', `${DECK}again: 600\n      nothing: 401`, 3, 'at most 1,000'],
  [
    'beyond-limit',
    `decks: { ${[...'abcdefghijklmnopqrstu'].map((name) => `${name}: [again]`)} }`,
    2,
    'at most 20',
  ],
])('error %s is on its line (%#)', (code, file, line, words) => {
  expect(diagnosticsOf(`squares: 20\n${file}`)).toMatchObject([
    { severity: 'error', code, line, message: expect.stringContaining(words) },
  ]);
});
