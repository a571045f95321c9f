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
  ['unknown-effect', 'effects:\n  4: miss 2, safe', 3, '[miss 2, safe]'],
  ['unknown-effect', 'effects:\n  4: lose a turn', 3, 'did you mean miss 1?'],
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

const PLAIN = boardOf({ squares: 20, jumps: { 3: 11 }, skips: [5] });

test.each([
  '# effects: none yet',
  '# deck: blue box',
  'Deck: blue box',
  '# decks: 2',
  '# colours: mostly red',
  '# colors: { ladders: green }',
  'Colours,red,blue',
  '# labels: [to do]',
  '# opening: Saturday',
  '# trap roll: 6',
])('%s is only a remark', (remark) => {
  expect(boardOf(`${remark}\n# squares: 20\nfrom,to,mark\n3,11,\n5,,skip`)).toEqual(PLAIN);
});

test.each([
  ['effect', 'Climb the ladder', 'Miss a turn'],
  ['effect', 'safe', 'Draw a card'],
  ['effect', 'up', 'wait'],
  ['color', '#ff0000', '# 12'],
  [
    'label',
    'A ladder that is as long as a ladder can ever be',
    'Pit #2, where a piece lies for one whole turn',
  ],
])('notes in the column %s are left out with a warning', (column, first, second) => {
  const file = `# squares: 20\nfrom,${column},to,mark\n3,"${first}",11,\n5,"${second}",,skip`;
  expect(boardOf(file)).toEqual(PLAIN);
  expect(diagnosticsOf(file)).toMatchObject([{ severity: 'warning' }]);
});

test('notes may repeat a column or a square', () => {
  const file = '# squares: 20\nfrom,label,to,label,mark\n3,Foot,11,Top,\n3,Oak,,,\n5,,,,skip';
  expect(boardOf(file)).toEqual({ ...PLAIN, labels: { 3: 'Foot' } });
});

test.each(['square,effect\n5,agian', 'square,to,effect\n5,,agian\n6,,wait\n7,,stop'])(
  'a slip in a column of effects is an error (%#)',
  (table) =>
    expect(diagnosticsOf(`# squares: 20\n${table}`)).toMatchObject([{ code: 'unknown-effect', line: 3 }]),
);

test.each([
  ['jump-to-zero', '# squares: 20\n# start: 0\nsquare,to\n4,0\n5,0'],
  ['jump-to-zero', '# start: 0\n6 2\n1 0\n0 0\n3 0\n4 0\n5 0\n6 0'],
  ['mark-on-finish', { effects: { 20: 'stop' } }],
  ['hidden-mark', { effects: { 4: ['repeat', 'miss 2'] } }],
  ['hidden-mark', { effects: { 4: ['to 9', 'safe'] } }],
  [undefined, { effects: { 4: ['draw luck', 'miss 2'] }, decks: { luck: ['nothing', 'back 1'] } }],
  ['idle-rule', { rules: { thirdInARow: 'restart' } }],
  [undefined, { rules: { thirdInARow: 'restart', rollAgainOn: 6 } }],
  ['idle-effect', { effects: { 1: 'stop' } }],
  ['idle-effect', { effects: { 4: 'safe' }, rules: { capture: 'none' } }],
])('the warning is %s (%#)', (code, file) => {
  const found = diagnosticsOf(typeof file === 'string' ? file : { squares: 20, ...file });
  expect(found.map((each) => each.code)).toEqual(code ? [code] : []);
});

test.each([
  ['effects: { 9: back to 4 }', 'did you mean to 4?'],
  ['effects: { 9: go back to square 2 }', 'did you mean to 2?'],
  ['effects: { 9: roll a 6 to leave }', 'did you mean trap 6?'],
  ['effects: { 9: forward -2 }', 'did you mean back 2?'],
  ['effects: { 9: advance 1 }', 'did you mean forward 1?'],
  ['effects: { 9: trap even }', 'such as trap 6 or trap 1 or 6'],
  ['effects: { 9: to 1O }', 'such as to'],
  ['effects: { 9: back 2 and miss 1 }', 'two effects'],
  ['decks: { spinner: [2] }', 'did you mean forward 2?'],
  ['decks: { colours: [double red] }', 'did you mean next red 2?'],
])('the advice on %j changes no meaning', (text, advice) => {
  expect(diagnosticsOf(`squares: 20\n${text}`)[0].message).toContain(advice);
});

test.each([
  ['# opening: { 6: 12\nsquare,to', 2],
  ['# effects: 5: miss 2\nsquare,to', 2],
  ['square,to,effect\n3,12,\n5,,mis 2\n7,,roll again\n9,,miss 1', 4],
])('a slip in %j is an error, and no remark', (text, line) => {
  expect(diagnosticsOf(`# squares: 20\n${text}`)[0]).toMatchObject({ severity: 'error', line });
});

test.each([
  ['square,effect,label\n,miss 2,\n4,again,', 'error', '"miss 2"'],
  ['square,effect,label\n,,Inn\n4,again,', 'warning', '"Inn"'],
  ['square,to,effect\n,,miss 2\n4,9,', 'warning', '"miss 2"'],
])('words with no square in %j are named (%s)', (text, severity, words) => {
  expect(diagnosticsOf(`# squares: 20\n${text}`)).toMatchObject([
    { severity, line: 3, message: expect.stringContaining(`${words} is on no square`) },
  ]);
});
