import { analyze, readBoard } from '@boardwright/engine';
import { expect, test } from 'vitest';
import { describeDiagnostic, toEditorWords } from './messages.ts';

const FILE_WORDS =
  /[a-z\d][A-Z]|--[a-z]|the rule [a-z]|\b(capture|deck|preset): |^(squares|players|games|seed) is/;
const encode = (text: string): Uint8Array => new TextEncoder().encode(text);
const DECK = { decks: { luck: { cards: { 'forward 1': 1 } } } };

test.each([
  [{ squares: 1 }, '“Squares” is 1'],
  [{ players: 'x' }, '“Players” is "x"'],
  [{ secondsPerTurn: 0 }, '“Seconds a turn” is'],
  [{ longWait: 0 }, '“Turns in a long wait” is'],
  [{ simulation: { games: 0, seed: -1, maxRounds: 0 } }, '“Rounds before giving up” is'],
  [{ rules: { rollAgainOn: 9 } }, '“Roll again on” is 9'],
  [{ rules: { rollAgainOn: 'x', dice: 'x' } }, '“Dice” is'],
  [
    { ...DECK, rules: { deck: 'luck', rollAgainOn: 6, trapRoll: 'walk', opening: { 6: 9 } } },
    '“rolls the dice”',
  ],
  [DECK, 'make a card square'],
  [{ jumps: { 3: 9, 9: 15 } }, '“stops there” or “takes that one too”'],
  [{ jumps: { 3: 9, 9: 3 }, rules: { chain: 'follow' } }, '“A jump that ends on another” to'],
  [{ jumps: { 1: 9 } }, '“begin off the board”'],
  [{ effects: { 4: 'safe' }, rules: { capture: 'none' } }, 'shares its square anyway'],
  [{ rules: { dice: [2] } }, '“A roll past the last square”'],
  [{ targets: { seatAdvantage: { max: 5 } } }, '“advantage of the best seat”'],
  [{ variants: { Slow: { targets: { p90Minutes: { min: 3, max: 2 } } } } }, '“time of 9 games in 10”'],
  [{ squares: 5000, simulation: { games: 1e6, maxRounds: 1e6 } }, 'lower “Rounds before giving up”'],
])('what the engine says of %j is put in the words of the controls', (keys, words) => {
  const file = encode(JSON.stringify({ squares: 20, ...keys }));
  const { diagnostics } = analyze(file, { key: 'board.json' });
  const messages = diagnostics
    .filter(({ severity }) => severity !== 'note')
    .map(({ message }) => toEditorWords(message));
  expect(messages.join('\n')).toContain(words);
  expect(messages.filter((message) => FILE_WORDS.test(message))).toEqual([]);
});

test('the designer’s own text is left as it is', () => {
  expect(toEditorWords('in the variant "longWait", longWait is 0')).toBe(
    'in the variant "longWait", “Turns in a long wait” is 0',
  );
});

test('a fault in a file names no flag, and a key only to spell it', () => {
  const describeFile = (text: string): string =>
    readBoard(encode(text)).diagnostics.map(describeDiagnostic).join();
  expect(describeFile('squares: 20\nlongWait: 0')).toMatch(/^Line 2: “Turns in a long wait” is 0/);
  expect(describeFile('squares: 20\njumps: { 1: 9 }')).toContain('“begin off the board”');
  expect(describeFile('squares: 20\nlongWiat: 3')).toContain('did you mean longWait?');
  expect(describeFile('# squares: 20\nsquare,to,mark\n4,,1\n')).toContain('at the top (if not');
});
