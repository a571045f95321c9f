import { analyze, play } from '@boardwright/engine';
import { describe, expect, test } from 'vitest';
import { readChoices } from './choices.ts';
import { countParts, listEquipment } from './equipment.ts';
import { toGame } from './game.ts';
import { writeInstructions } from './instructions.ts';
import { layOutBoard, warnOfSmallSquares } from './layout.ts';
import { explainSpecialSquares } from './squares.ts';

const RULES = {
  start: 1,
  finish: 'overshoot',
  capture: 'none',
  chain: 'refuse',
  dice: 'd6',
  rollAgainOn: null,
  thirdInARow: 'move',
};
const makeBoard = (rules = {}, fields = {}) => ({
  squares: 30,
  players: 2,
  jumps: {},
  traps: {},
  skips: [],
  ...fields,
  rules: { preset: 'extended', ...RULES, ...rules },
});
const deck = (cards, shuffle = 'empty') => ({ decks: { luck: { cards, shuffle } } });
const readAloud = (board) =>
  [
    ...writeInstructions({ board, fewestPlayers: board.players }).flatMap(({ steps }) => steps),
    ...explainSpecialSquares(board).map(({ meaning, where }) => `${meaning} ${where}`),
  ].join('\n');

describe('how to play', () => {
  test('a bare track has these rules and no others', () => {
    expect(readAloud(makeBoard()).split('\n')).toEqual([
      'You need a counter for each player and an ordinary die.',
      'Put every counter on START, which is square 1.',
      'Choose who goes first, and then take turns. The track follows the numbers.',
      'Roll the die, and move forward that many squares.',
      'Any number of counters can share a square.',
      'The first player to reach FINISH, square 30, wins. You do not need the exact number.',
    ]);
  });

  const six = (thirdInARow) => ({ rollAgainOn: 6, thirdInARow });
  const luck = { deck: 'luck' };
  const colour = { ...deck({ 'next red': 1 }), colours: { red: [4] } };
  // Each sentence stands beside a game in which the interpreter does what it says.
  test.each([
    ['START, just below square 1', { start: 0 }, {}, [2], [2, 0]],
    ['then go backwards for the rest', { finish: 'bounce' }, { squares: 6 }, [6], [5, 1]],
    ['too many, stay where you are', { finish: 'stay' }, { squares: 6 }, [6], [1, 1]],
    ['their counter goes back to START', { capture: 'start' }, {}, [2, 2], [1, 3]],
    ['the square that you came from', { capture: 'swap' }, {}, [4, 1, 1, 4], [2, 6]],
    ['even START, stay where you were', { capture: 'block' }, { jumps: { 5: 1 } }, [1, 4, 3], [2, 1]],
    [
      'But counters can share a safe square',
      { capture: 'start' },
      { effects: { 3: ['safe'] } },
      [2, 2],
      [3, 3],
    ],
    ['let off any turns', { capture: 'start' }, { effects: { 3: ['miss 2'] } }, [2, 2, 4], [5, 3]],
    ['moves you on, make that move too', { chain: 'follow' }, { jumps: { 3: 9, 9: 20 } }, [2], [20, 1]],
    ['would move you on, stay there', { chain: 'stop' }, { jumps: { 3: 9, 9: 20 } }, [2], [9, 1]],
    ['roll a 6, make your move and then roll again', six('move'), {}, [6, 6, 6, 1], [20, 1]],
    ['in one turn, do not move', six('forfeit'), {}, [6, 6, 6], [13, 1]],
    ['in one turn, go back to START', six('restart'), {}, [1, 1, 6, 6, 6], [1, 2]],
    ['where it was when the turn began', six('cancel'), {}, [1, 1, 6, 6, 6], [2, 2]],
    [
      'not roll again if, after your move, you are on a trap',
      six('move'),
      { traps: { 7: 2 } },
      [6, 2],
      [7, 3],
    ],
    ['never earns more than one extra go', six('move'), { effects: { 7: ['again'] } }, [6, 1, 1], [8, 2]],
    [
      'roll a 4. Try once on each turn. When you get it, roll again',
      {},
      { traps: { 3: 4 } },
      [2, 1, 4, 1],
      [4, 2],
    ],
    ['move by that same roll', { trapRoll: 'walk' }, { traps: { 3: 4 } }, [2, 1, 4], [7, 2]],
    ['get free before you can set off', {}, { traps: { 1: 6 } }, [2, 6, 3], [1, 4]],
    ['counts only if you come back to it', {}, { skips: [1] }, [2], [3, 1]],
    ['Sit out your next 2 turns', {}, { effects: { 3: ['miss 2'] } }, [2, 1, 3, 1, 1], [4, 6]],
    [
      'is with you when your turn comes, play as usual',
      {},
      { effects: { 3: ['wait'] } },
      [2, 1, 1, 4],
      [7, 3],
    ],
    ['whoever is furthest ahead', {}, { effects: { 3: ['swap leader'] } }, [5, 2], [3, 6]],
    [
      'unless that square costs turns',
      {},
      { effects: { 3: ['swap leader'] }, skips: [6] },
      [5, 2, 1, 1],
      [5, 6],
    ],
    ['stop here even if', {}, { effects: { 3: ['stop'] } }, [5], [3, 1]],
    [
      'keep going backwards',
      { finish: 'bounce' },
      { squares: 6, effects: { 5: ['repeat'] } },
      [1, 1, 5],
      [1, 2],
    ],
    [
      'START and roll a 3 and a 6, go straight to square 26',
      { dice: '2d6', opening: { '3+6': 26 } },
      {},
      ['3+6'],
      [26, 1],
    ],
    [
      'without counting any squares, stay here',
      { opening: { 6: 9 } },
      { effects: { 9: ['repeat'] } },
      [6],
      [9, 1],
    ],
    [
      'only once in a move',
      {},
      { ...deck({ 'forward 2': 1 }), effects: { 3: ['draw luck'], 5: ['draw luck'] } },
      [2, 'forward 2'],
      [5, 1],
    ],
    ['never go back further than START', luck, deck({ 'back 3': 1, 'forward 1': 1 }), ['back 3'], [1, 1]],
    ['colour left, go to FINISH', luck, colour, ['next red', 'next red', 'next red'], [30, 4]],
    [
      'colour left, stay where you are',
      { ...luck, finish: 'stay' },
      colour,
      ['next red', 'next red', 'next red'],
      [4, 4],
    ],
  ])('“%s”', (sentence, rules, fields, rolls, positions) => {
    const board = makeBoard(rules, fields);
    expect(readAloud(board)).toContain(sentence);
    expect(play(board, { rolls }).positions).toEqual(positions);
  });

  test.each([
    ['dice, in a game of cards', luck, colour, /\bdic?e\b|roll|exact/i],
    [
      'rolling, where a spinner stands for the dice',
      { dice: 'd8', rollAgainOn: 8 },
      { traps: { 4: 8 } },
      /roll/i,
    ],
    ['cards, in a game with a spinner', luck, deck({ 'forward 1': 1, again: 1 }, 'always'), /card|pile/i],
    ['a deck that nothing draws from', {}, deck({ 'back 1': 1 }), /card|luck|back/i],
    ['other players, in a game for one', { capture: 'start' }, { players: 1 }, /player|goes first/],
    ['chains that cannot come up', { chain: 'follow' }, { jumps: { 3: 9 } }, /moves you on/],
    ['a swap that no card has', luck, deck({ 'forward 1': 1, 'swap last': 1 }), /whoever is first/],
    ['a deadlock that cannot come up', {}, { effects: { 3: ['wait'] } }, /no winner/],
  ])('nothing is said of %s', (_, rules, fields, words) => {
    expect(readAloud(makeBoard(rules, fields))).not.toMatch(words);
  });

  test('the box gives the players, and the minutes at each end of their range', () => {
    const file = 'squares: 30\nplayers: 2-4\nrules: { capture: none }';
    expect(toGame(analyze(new TextEncoder().encode(file), { key: 'a.yaml' })).facts).toMatch(
      /^For 2 to 4 players. A game takes about [\d.]+ minutes with 2 players, and [\d.]+ minutes with 4 players.$/,
    );
  });
});

describe('cut-outs', () => {
  test.each([
    ['d6', false],
    ['3d6', false],
    [[6, 5, 4, 3, 2, 1], false],
    ['d4', true],
    [[1, 1, 2, 3, 4, 5], true],
  ])('whether %j needs a spinner: %s', (dice, isSpinner) =>
    expect(listEquipment(makeBoard({ dice })).dice.isSpinner).toBe(isSpinner),
  );

  test('a spinner with too thin a slice becomes cards that are put back, in parts if they are many', () => {
    const board = makeBoard({ deck: 'luck' }, deck({ 'forward 1': 599, again: 1 }, 'always'));
    expect(listEquipment(board).cards).toHaveLength(600);
    expect(countParts(listEquipment(board))).toBe(3);
    expect(readAloud(board)).toContain('Put each used card straight back');
  });
});

describe('paper', () => {
  test('it is turned to suit the board', () => {
    expect(layOutBoard(makeBoard({ start: 0 }, { squares: 100 }), 'a4', 1).orientation).toBe('portrait');
    expect(layOutBoard(makeBoard({}, { squares: 6 }), 'a4', 1).orientation).toBe('landscape');
  });

  test('small squares get a warning, with a remedy that works', () => {
    const warn = (squares, sheets) => warnOfSmallSquares(makeBoard({}, { squares }), 'a4', sheets);
    expect([warn(100, 1), warn(400, 4)]).toEqual([undefined, undefined]);
    expect(warn(400, 1)).toContain('On four sheets they are 18 mm');
    expect(warn(10_000, 1)).toContain('Even four sheets');
  });

  test('a choice that makes no sense is named, and the others are kept', () => {
    expect(readChoices('?paper=Letter&sheets=9&part=2', 2)).toEqual({
      choices: { paper: 'letter', sheets: 1, part: 2 },
      complaints: [expect.stringContaining('one sheet or on four')],
    });
  });
});
