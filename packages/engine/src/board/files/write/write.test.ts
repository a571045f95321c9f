import * as fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { bytesOf, designOf } from '../../../../test/boards.ts';
import { generatedEffectBoards } from '../../../../test/generated-boards.ts';
import { BOARD_FORMS, FormError, OPTION_VALUES, readBoard, writeBoard } from '../../../index.ts';

const RUNS = { seed: 1, numRuns: 150 };
const some = (fields) => fc.record(fields, { requiredKeys: [] });
const square = fc.integer({ min: 1, max: 30 });
const awkward = fc.constantFrom(...',;=+-@"\'\\#: \ta1é{[', ',=', ';@', ',"', 'null', '🎲');
const prose = fc.oneof(fc.string({ unit: awkward }), fc.string({ unit: 'binary' }));

const documents = fc.record({
  name: prose,
  description: prose,
  author: prose,
  squares: fc.integer({ min: 30, max: 60 }),
  players: fc.integer({ min: 1, max: 10 }),
  jumps: fc.array(fc.tuple(square, square)).map(Object.fromEntries),
  traps: fc
    .array(
      fc.tuple(
        square.map((n) => 2 * Math.ceil(n / 2)),
        fc.integer({ min: 2, max: 4 }),
      ),
    )
    .map(Object.fromEntries),
  skips: fc.array(square.map((n) => 2 * Math.ceil(n / 2) - 1)),
  rules: some({
    ...Object.fromEntries(
      Object.entries(OPTION_VALUES).map(([key, words]) => [key, fc.constantFrom(...words)]),
    ),
    start: fc.constantFrom(0, 1),
    dice: fc.constantFrom('d8', '2d6', [1, 2, 2, 3, 4]),
    rollAgainOn: fc.constantFrom(3, null),
  }),
  simulation: some({ games: fc.integer({ min: 1 }), seed: fc.maxSafeNat(), maxRounds: square }),
  targets: some({
    meanRounds: fc.record({ min: fc.constantFrom(-1, 0, 1.125), max: fc.constantFrom(25, 1e21) }),
    seatEdge: fc.record({ max: fc.constantFrom('0.7%', 1e-9) }),
  }),
});

function contentsOf(file) {
  const { about, design } = readBoard(bytesOf(file));
  const { name = '', description = '', author = '' } = about;
  const targets = design?.targets.map(({ metric, min, max }) => ({ metric, min, max }));
  return design && { name, description, author, ...design, targets };
}

const files = documents.map(contentsOf).filter(Boolean);

const names = fc.constantFrom('red', 'no', 'null', 'true', "o'k", 'a_b', 'end', 'constructor', 'é 2b', 'y');
const labels = fc.oneof(
  prose,
  fc.constantFrom('Start', 'Gate #2', "'Inn'", '007', '1-2', 'a|"b', 'TRUE', 'x: "y"'),
);
const effectFiles = fc
  .record({
    board: generatedEffectBoards({ memory: true }),
    labels: fc.dictionary(fc.integer({ min: 0, max: 8 }).map(String), labels, { maxKeys: 3 }),
    name: names,
    hasCycle: fc.boolean(),
    first: fc.constantFrom([], [0]),
  })
  .map(({ board, labels, name, hasCycle, first }) => {
    const colours = hasCycle ? ['red', name, 'blue'] : { [name]: [7], red: ['1-3', 8], blue: [5] };
    const skips = board.rules.start === 0 ? [...first, ...board.skips] : board.skips;
    const document = JSON.stringify({ ...board, skips }).replaceAll('luck', name);
    return contentsOf({ ...JSON.parse(document), colours, labels });
  })
  .filter(Boolean);
const allFiles = fc.oneof(files, effectFiles);

test.each(BOARD_FORMS)('every board comes back from %s with all its settings', async (form) => {
  await fc.assert(
    fc.property(
      form === 'text' ? files : allFiles,
      (file) => void expect(contentsOf(writeBoard(file, form))).toEqual(file),
    ),
    RUNS,
  );
});

test.each([',', ';', '\t'])('no cell is a formula when a spreadsheet splits at %j', async (delimiter) => {
  const holds = (file, form) => {
    const cells = writeBoard(file, form)
      .split('\n')
      .flatMap((line) => line.split(delimiter));
    expect(cells.filter((cell) => /^\s*["=+@-]/.test(cell))).toEqual([]);
  };
  await fc.assert(fc.property(allFiles, fc.constantFrom('csv', 'tsv'), holds), RUNS);
});

test.each([false, true])('a CSV survives being opened and saved (every cell quoted: %s)', async (quotes) => {
  const holds = (file) => {
    const rows = Papa.parse(writeBoard(file, 'csv'), { delimiter: ',' }).data.map((row) => [...row, '', '']);
    expect(contentsOf(Papa.unparse(rows, { quotes }))).toEqual(file);
  };
  await fc.assert(fc.property(allFiles, holds), RUNS);
});

test('defaults are left out', () => {
  const design = designOf({ size: 9, ladders: [[2, 5]], rules: { preset: 'classic', start: 0, dice: 'd4' } });
  expect(writeBoard(design, 'yaml')).toBe(
    'squares: 9\nplayers: 2\njumps: { 2: 5 }\nrules: { preset: classic, dice: d4 }\n',
  );
});

test('text refuses a trap that it has no mark for', () => {
  const design = designOf({ squares: 20, traps: { 5: 7 }, rules: { dice: 'd8' } });
  expect(() => writeBoard(design, 'text')).toThrow(FormError);
  expect(designOf(writeBoard(design, 'csv')).board).toEqual(design.board);
});

test('squares that do the same share a key, in track order', () => {
  const effects = { 2: 'repeat', 3: '+9', '5-7, 9': 'repeat', 11: ['stop', 'skip'], 14: 'to 1' };
  expect(writeBoard(designOf({ squares: 30, effects }), 'yaml')).toContain(
    'effects:\n  2, 5-7, 9: repeat\n  3: to 12\n  11: [ miss 1, stop ]\n  14: to start\n',
  );
});

test.each([
  [{ effects: { 4: 'again' } }, '"again" on 4'],
  [{ decks: { luck: ['forward 1'] } }, 'the deck luck'],
  [{ skips: [0] }, '"skip" on 0'],
  [{ jumps: { 4: 0 } }, '"to 0" on 4'],
])('text refuses %j', (contents, words) => {
  const design = designOf({ squares: 20, rules: { start: 0 }, ...contents });
  expect(() => writeBoard(design, 'text')).toThrow(`cannot hold ${words}`);
});
