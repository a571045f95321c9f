import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { bytesOf } from '../../../../test/boards.ts';
import { editBoardFile, readBoard, writeBoard } from '../../../index.ts';

const FILES = {
  yaml: `# one
name: Marathon # two
squares: 30
jumps:
  3: 11
  # three
  14: 5
skips: [9]
rules:
  # four
  capture: none
  finish: bounce
decks:
  luck:
    # five
    +1: 2
    back 2: 1
targets:
  meanRounds:
    min: 5
    max: 9
variants:
  Quick: { rules: { finish: overshoot } }
  Crowd: { players: 6 }
`,
  json: '{\n\t"size": 30,\n\t"ladders": [[3, 11]],\n\t"effects": { "14": "to start" },\n\t"rules": { "preset": "classic" }\n}\n',
  csv: '# one\r\n# size: 30 # two\r\n# rules: { capture: none }\r\nfrom,to,notes\r\n3,11,"three, oak"\r\n14,5,four\r\n',
  tsv: '# squares: 30\n# targets: { p90Rounds: { max: 40 } }\nsquare\teffect\tlabel\tcolour\tart\n3\tforward 8\tGate\tred\tone\n9\tagain\t\t\ttwo\n',
  text: `one\n# two\n30 2\n${Array.from({ length: 30 }, (_, at) => (at === 2 ? '11 0 # three' : `${at + 1} 0`)).join('\n')}\n`,
};

function read(bytes) {
  const { about, design } = readBoard(bytes);
  return design && { ...about, ...design };
}
const toDocument = (file) => JSON.parse(writeBoard(file, 'json'));
const decode = (bytes) => new TextDecoder().decode(bytes);
const listWords = (text) => text.match(/\b(one|two|three|four|five)\b/g) ?? [];

function edited(file, changes, form?) {
  const original = typeof file === 'string' ? bytesOf(file) : file;
  const wanted = read(bytesOf({ ...toDocument(read(original)), ...changes }));
  const result = editBoardFile(original, wanted, form);
  return { ...result, text: decode(result.bytes) };
}

const some = (fields) => fc.record(fields, { requiredKeys: [] });
const any = fc.constantFrom;
const bySquare = (squares, values) =>
  fc.dictionary(any(...squares), values, { maxKeys: 3, noNullPrototype: true });
const classicEdits = {
  name: any(undefined, 'Pond', 'a: "b", #1', 'null'),
  squares: any(24, 40),
  players: any(1, 3, '2-4'),
  secondsPerTurn: any(7.5, 30),
  longWait: any(5),
  jumps: bySquare(['3', '4', '14', '20'], any(1, 5, 11, 22)),
  traps: bySquare(['6', '7'], any(2, 4)),
  skips: fc.subarray([9, 12]),
  labels: bySquare(['3', '8'], any('Inn', '=1+1', 'Gate #2')),
  colours: any(undefined, ['red', 'blue'], { red: [3, 4], gold: [8] }),
  rules: some({
    preset: any('classic', 'extended', 'basic'),
    start: any(0, 1),
    capture: any('none', 'block'),
    dice: any('d4', '2d6'),
    rollAgainOn: any(4),
    trapRoll: any('walk'),
    opening: any({ 3: 10 }),
  }),
  simulation: some({ games: any(200), seed: any(7), maxRounds: any(99) }),
  targets: some({ meanRounds: any({ max: 12 }, { min: 5, max: 20 }), meanMinutes: any({ min: 3 }) }),
  variants: any(undefined, { Crowd: { players: 6 } }),
};
const allEdits = {
  ...classicEdits,
  effects: bySquare(['9', '15', '16'], any('again', 'miss 2', 'repeat', ['safe', 'stop'], 'swap last')),
  decks: any(
    undefined,
    { luck: { cards: { 'forward 1': 3, 'back 2': 1, again: 1 } } },
    { 'big wheel': { shuffle: 'always', cards: { 'forward 1': 2, 'back 3': 1 } } },
  ),
};

test.each(Object.keys(FILES))(
  'any run of edits to a %s file reads back, and keeps what was written',
  async (form) => {
    const edits = fc.array(some(form === 'text' ? classicEdits : allEdits), { minLength: 1, maxLength: 2 });
    const holds = (steps) => {
      let bytes = bytesOf(FILES[form]);
      for (const changes of steps) {
        const wanted = read(bytesOf({ ...toDocument(read(bytes)), ...changes }));
        fc.pre(wanted !== undefined);
        const result = editBoardFile(bytes, wanted);
        const [before, after] = [decode(bytes), decode(result.bytes)];
        const named = (file) => ({ ...toDocument(file), variants: file.variants.map(({ name }) => name) });
        expect(named(read(result.bytes))).toEqual(named(wanted));
        expect(result.losses.filter((loss) => !loss.includes('stood beside'))).toEqual([]);
        expect(listWords(after + result.losses.join(' ')).sort()).toEqual(listWords(before).sort());
        ({ bytes } = result);
      }
    };
    await fc.assert(fc.property(edits, holds), { seed: 1, numRuns: 40 });
  },
);

test.each([...Object.values(FILES), '3 11\n14 5\n8 20\n', 'name: Caf\xe9\nsquares: 9\n'])(
  'a board that has not changed keeps its bytes: %#',
  (text) => {
    const bytes = Uint8Array.from(text, (character: string) => character.charCodeAt(0));
    expect(editBoardFile(bytes, read(bytes))).toMatchObject({ bytes, losses: [] });
  },
);

test('a deck, a target and a variant are edited where they stand', () => {
  const { text, losses } = edited(FILES.yaml, {
    decks: { fate: { cards: { 'forward 1': 4, 'back 2': 1 } } },
    targets: { meanRounds: { max: 9 } },
    variants: { Quick: { rules: { finish: 'overshoot' } } },
  });
  expect(losses).toEqual([]);
  expect(text).toBe(
    FILES.yaml
      .replace('luck', 'fate')
      .replace('+1: 2', '+1: 4')
      .replace(/ +(min|Crowd):.*\n/g, ''),
  );
});

test('a remark that begins like a setting is not written over', () => {
  const { text } = edited('# squares: 30\n# labels: on stickers\nfrom,to\n3,11\n', { labels: { 3: 'Oak' } });
  expect(text).toContain('# labels: on stickers\n# labels: { 3: Oak }\n');
});

test.each([
  [
    'text',
    FILES.text,
    { effects: { 5: 'again' } },
    undefined,
    ['"again" on 5', '“# two”', '“# three”', '“one”'],
  ],
  ['a table made YAML', FILES.csv, {}, 'yaml', ['column “notes”', '“# one”', '“# two”']],
  [
    'aliases',
    'squares: 30\njumps: { 3: &top 11, 8: *top }\n',
    { jumps: { 3: 12, 8: 11 } },
    undefined,
    ['&top'],
  ],
  ['a removed line', 'squares: 30\nname: A # mine\n', { name: undefined }, undefined, ['“# mine”']],
  [
    'Windows-1252',
    Buffer.from('name: Caf\xe9\nsquares: 9\n', 'latin1'),
    { players: 3 },
    undefined,
    ['UTF-8'],
  ],
])('what cannot be kept of %s is named', (_, file, changes, form, named) => {
  const { losses } = edited(file, changes, form);
  for (const words of named) expect(losses.join('\n')).toContain(words);
});

test("a row's notes go along with a jump that moves", () => {
  const bytes = bytesOf('# squares: 30\nsquare,to,notes\n17,5,mud # deep\n20,28,bus\n');
  const file = read(bytes);
  const edited = editBoardFile(bytes, { ...file, board: { ...file.board, jumps: { 18: 5, 20: 28 } } });
  expect(new TextDecoder().decode(edited.bytes)).toBe(
    '# squares: 30\nsquare,to,notes\n18,5,mud # deep\n20,28,bus\n',
  );
});
