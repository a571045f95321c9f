// Files as people really bring them, and the rule that holds for all: no line is dropped in silence.
import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bytesOf } from '../test/boards.ts';
import { analyze, convert, readBoard } from './index.ts';

const SOLO = { preset: 'classic', players: 1 };
const readCase = (name) => readFileSync(new URL(`../test/cases/${name}`, import.meta.url));
const analyzeCase = (name, flags?) => analyze(readCase(name), { key: name, flags });
const saying = (words) => expect.stringContaining(words);

test.each([
  ['two-tables.csv', { jumps: { 4: 14, 9: 31, 17: 7, 54: 34 } }],
  ['settings-in-cells.csv', { players: 4, rules: { finish: 'overshoot' } }],
  ['relative-jump.yaml', { jumps: { 12: 15 } }],
  ['counted-pairs.txt', { players: 2, jumps: { 47: 12, 83: 55, 7: 35, 58: 90 } }],
])('%s is read whole', (name, board) => {
  expect(readBoard(readCase(name)).design.board).toMatchObject(board);
});

test.each([
  ['counted-pairs.txt', 34.2888],
  ['other-keys.json', 17.9205],
  ['pasted-assignment.py', 34.7183],
])('%s has the mean %d', (name, mean) => {
  expect(analyzeCase(name, SOLO).exact.meanRounds).toBeCloseTo(mean, 4);
});

test.each([
  ['entrants-other-header.csv', [1710, 1480, 1620]],
  ['numbered-entrants.tsv', [1850, 1700]],
  ['rating-column.csv', [2200, 1400]],
  ['format-name.yaml', [1500, 1500, 1500, 1500]],
])('%s has its entrants and their ratings', (name, ratings) => {
  expect(analyzeCase(name).tournament.entrants.map(({ rating }) => rating)).toEqual(ratings);
});

test.each(['4 to 14\n17 to 7', 'Jumps:\n4 to 14\n17 to 7'])('%j is a board, and no list of names', (file) => {
  expect(readBoard(bytesOf(file)).design.board.jumps).toEqual({ 4: 14, 17: 7 });
});

test('a picture drawn with spaces is a glider', () => {
  expect(analyzeCase('drawn-with-spaces.cells').life.fate).toMatchObject({ type: 'moves', period: 4 });
});

test.each([
  ['cut-short.rle', 'warning', '9 rows are declared, 6 are there, and there is no !'],
  ['one-stray-byte.csv', 'warning', 'not UTF-8, so it is read as Windows-1252'],
  ['cross-table.csv', 'error', 'this is a cross table'],
  ['matrix.json', 'error', 'array of squares, which is ambiguous'],
  ['no-space.yaml', 'error', 'as in "squares: 30"'],
  ['games.pgn', 'error', 'this is PGN'],
])('%s gets one %s', (name, severity, words) => {
  expect(analyzeCase(name).diagnostics).toMatchObject([{ severity, message: saying(words) }]);
});

test('the warning about the encoding names the line of the stray byte', () => {
  expect(analyzeCase('one-stray-byte.csv').diagnostics[0].line).toBe(4);
});

test('each failed formula is an error', () => {
  const { diagnostics } = analyzeCase('formula-errors.csv');
  expect(diagnostics).toMatchObject([4, 5, 6, 7, 8].map((line) => ({ severity: 'error', line })));
});

test.each([
  ['012 Shed Cup\n022 Oulu\n001    1 m    Aho, Aino                         1850', 'TRF'],
  ['1 2 3 4\n8 7 6 5\n9 3 11 12', 'a grid of squares'],
  ['3,11,ladder\n17,4,snake', 'no header'],
  ['4 14 a nice ladder\n17 7 ouch', 'no header'],
  ['Ladder from 4 to 14\nSnake from 17 to 7', 'jumps in words'],
  ['[[3, 11], [17, 4]]', 'a list of jumps'],
  ['["Aino", "Eero"]', 'a list of entrants'],
  ['[{ "squares": 30 }, { "squares": 40 }]', 'a list of games'],
  ['White,Black,Result\nAino,Eero,1-0', 'a table of results'],
  ['Ruutu;Kohde\nkolme;viisi', 'starts "Ruutu" and "Kohde"'],
  ['Aino, Eero, Mia', 'give each entrant a line'],
  ['import random\nsnakes = {17: 7}', 'program code'],
  ['. O .\n. . O\nO O O', 'a Life pattern'],
  ['0,1,0\n0,0,1\n1,1,1', 'a Life pattern'],
  ['Aino - Eero 1-0\nMia v Otso', 'a list of games'],
  ['buy dice\nask Mia', 'put the header "name"'],
  ['Aino\nEero\nMia\nformat: bracket', 'any settings above that'],
  ['30', '"squares: 30"'],
  ['squares 30\nplayers 2', 'without colons'],
  ['These are the boards for the winter range.\nAsk Aino before you change them.', 'prose'],
])('%j is no game, and is told what it looks like', (file, words) => {
  expect(readBoard(bytesOf(file)).diagnostics).toMatchObject([
    { code: 'unknown-form', message: saying(words) },
  ]);
});

describe('no line is dropped in silence', () => {
  const FILES = [
    '# squares: 60\nsquare,to,mark\n3,12,\n7,,skip\n19,4,',
    'Ladders\nfrom;to\n4;14\n9;31\nSnakes\nfrom;to\n17;7\n54;34',
    'Players,3\nfrom,to\n4,14\n17,8',
    '6 3\n1 0\n5 0\n3 7\n1 0\n5 3\n6 0',
    '47 12\n83 55\n7 35',
    '2\n47 12\n83 55\n1\n7 35',
    'snakes = {17: 7}\nladders = {4: 14}',
    'squares: 60\nplayers: 3\njumps:\n  4: 14\n  17: 7',
    'name,rating\nAino,1850\nEero,1700\nMia,1600',
    'name\nAino\nEero\nMia',
    'Aino\nEero\nMia',
    '!Name: Glider\n.O.\n..O\nOOO',
    '#N Glider\nx = 3, y = 3\nbo$2bo$\n3o!',
  ];
  /** No two of these, nor one of these and a line above, say the same thing. */
  const STRAYS = [
    ...[
      '21,45',
      '22;46',
      '23 48',
      '24\t49',
      '25,+3',
      '26,,skip',
      ',,oak',
      '#27,50',
      '# 28,51',
      '29 # oak,52',
    ],
    ...[
      '#NV;20',
      '#N/A',
      '####,8',
      'Winter race',
      'Draft 2: winter',
      '2024',
      '---',
      '"',
      '41: 2',
      'hops = {33: 2}',
    ],
    ...['finish,overshoot', 'Capture: none', 'dice,many', 'Otso,1400', 'Pia', '#1 seed,1900', 'Group B'],
    ...['O.O', '2o$2o!', '#C a remark', '!a remark', 'id: 7', 'author: Ilse'],
  ];

  function read(lines) {
    const { text, diagnostics } = convert(bytesOf(lines.join('\n')), 'json');
    return { game: text, diagnostics };
  }

  function isReported(diagnostics, line) {
    return diagnostics.some((each) => {
      const [, first, last] = /^lines (\d+)–(\d+)/.exec(each.message) ?? [];
      return each.line === line || (line >= first && line <= last) || each.message.includes(`line ${line} `);
    });
  }

  /** A header, a document's own comments and a last `!` hold nothing that could be lost. */
  function isSyntax(text, lines) {
    const isDocument = lines.some((line) => /^(jumps:|\w+ = \{)/.test(line));
    return /^(from[,;]to|name(,rating)?|x = .*|---)$/.test(text) || (isDocument && text.startsWith('#'));
  }

  test('each changes the game by being there, or is named by a diagnostic', async () => {
    const strays = fc.uniqueArray(fc.tuple(fc.constantFrom(...STRAYS), fc.nat(9)), {
      maxLength: 3,
      selector: ([text]) => text,
    });
    let sound = 0;
    await fc.assert(
      fc.property(fc.constantFrom(...FILES), strays, (file, added) => {
        const lines = added.reduce((all, [text, at]) => all.toSpliced(at, 0, text), file.split('\n'));
        const { game, diagnostics } = read(lines);
        if (game === undefined) return void expect(diagnostics[0].severity).toBe('error');
        sound++;
        const dropped = lines.filter(
          (text, index) =>
            !isSyntax(text, lines) &&
            !isReported(diagnostics, index + 1) &&
            read(lines.with(index, '')).game === game,
        );
        expect(dropped).toEqual([]);
      }),
      { seed: 1, numRuns: 1000 },
    );
    expect(sound).toBeGreaterThan(300);
  });

  test('a text board that is cut short anywhere is refused, and never read as pairs', async () => {
    const row = fc.tuple(fc.integer({ min: 1, max: 12 }), fc.integer({ min: 0, max: 7 }));
    const rows = fc.array(row, { minLength: 12, maxLength: 12 });
    await fc.assert(
      fc.property(fc.integer({ min: 1, max: 10 }), rows, fc.nat(), (players, squares, cut) => {
        const whole = [[12, players], ...squares].map((cells) => cells.join(' ')).join('\n');
        const { design } = readBoard(bytesOf(whole.slice(0, cut % whole.length)), { chain: 'stop' });
        expect(design).toBeUndefined();
      }),
      { seed: 1, numRuns: 1000 },
    );
  });
});
