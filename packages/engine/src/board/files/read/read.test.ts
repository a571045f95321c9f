import { describe, expect, test } from 'vitest';
import { boardOf, designOf, diagnosticsOf } from '../../../../test/boards.ts';
import { FlagError } from '../../../index.ts';

const TEXT = '6 2\n1 0\n5 0\n3 7\n1 0\n5 3\n6 0\n';
const plain = (squares) =>
  `${squares} 2\n${Array.from({ length: squares }, (_, i) => `${i + 1} 0\n`).join('')}`;

test('text, YAML and JSON give the same board', () => {
  const document = { squares: 6, players: 2, jumps: { 2: 5, 4: 1 }, traps: { 5: 3 }, skips: [3] };
  expect(boardOf(TEXT)).toMatchObject(document);
  expect(boardOf(document)).toEqual(boardOf(TEXT));
  expect(boardOf('squares: 6\njumps:\n  4: 1\n  2: 5\ntraps: { 5: 3 }\nskips: [3]')).toEqual(boardOf(TEXT));
});

test('under basic every mark is a skip', () => {
  expect(boardOf(TEXT, { preset: 'basic' })).toMatchObject({
    traps: {},
    skips: [3, 5],
    rules: { finish: 'overshoot' },
  });
});

test('a flag beats the file, and the file beats the preset', () => {
  const file = {
    squares: 20,
    rules: { preset: 'classic', finish: 'bounce', capture: 'swap', rollAgainOn: 6 },
  };
  expect(boardOf(file, { capture: 'start', rollAgainOn: 'none' }).rules).toMatchObject({
    start: 0,
    finish: 'bounce',
    capture: 'start',
    rollAgainOn: null,
  });
});

test('a bad flag is thrown under its own name', () => {
  expect(() => boardOf(TEXT, { thirdInARow: 'forfiet' })).toThrow(FlagError);
  expect(() => boardOf(TEXT, { thirdInARow: 'forfiet' })).toThrow(
    /^--third-in-a-row .* did you mean forfeit/,
  );
});

describe('comments in a text board', () => {
  test('carry document keys, rule options and simulation settings', () => {
    const design = designOf(
      `# Drawn on: a napkin\n# preset: classic\n# rules: { dice: [1, 2, 3] }\n# games: 50\n${TEXT}`,
    );
    expect(design.board.rules).toMatchObject({ preset: 'classic', dice: [1, 2, 3] });
    expect(design.simulation.games).toBe(50);
  });

  test('stay remarks unless they look like a setting', () => {
    expect(diagnosticsOf(`# Player: Aino\n# Note: new\n# Game: the second\n${TEXT}`)).toMatchObject([
      { severity: 'note', line: 1, message: expect.stringContaining('lines 1–3') },
    ]);
  });
});

test.each([
  [
    'jump-off-board',
    'squares: 100\njumps:\n  13: 140',
    3,
    'the ladder on 13 leads to 140, but the board ends at 100',
  ],
  ['mark-off-board', 'squares: 10\nskips: [11]', 2, 'a skip is on 11'],
  ['two-jumps', `# jumps: { 2: 3 }\n${TEXT}`, 4, 'a jump to 5 and another to 3 (line 1)'],
  ['two-marks', 'squares: 10\ntraps: { 3: 1 }\nskips: [3]', 3, 'a skip and a trap 1'],
  ['impossible-trap', 'squares: 10\ntraps: { 3: 1 }\nrules: { dice: 2d6 }', 2, '2d6 rolls only 2–12'],
  ['impossible-roll-again', 'squares: 10\nrules:\n  rollAgainOn: 7', 3, 'd6 rolls only 1–6'],
  ['impossible-roll-again', 'squares: 10\nrules: { rollAgainOn: 2, dice: [2, 2] }', 2, 'no turn would end'],
  ['chained-jumps', 'squares: 20\njumps: { 2: 5, 5: 9 }', 2, 'set the rule chain to stop'],
  ['jump-loop', 'squares: 20\njumps: { 2: 5, 5: 9, 9: 5 }\nrules: { chain: follow }', 2, '5 → 9 → 5'],
  ['row-count', `${TEXT}7 0\n`, 8, 'should have 6 squares, but has 7 rows'],
  ['bad-row', TEXT.replace('5 0', '5'), 3, 'has 1 value, but needs two'],
  ['bad-value', TEXT.replace('5 0', '5.5 0'), 3, 'is "5.5", but must be a whole number'],
  ['beyond-limit', TEXT.replace('6 2', '1000000000 2'), 1, 'from 6 to 10,000'],
  ['beyond-limit', 'squares: 10\nplayers: 11', 2, 'from 1 to 10'],
  ['beyond-limit', 'squares: 10\nrules: { dice: 11d2 }', 2, 'at most 10'],
  ['beyond-limit', 'squares: 10\nrules: { dice: 6d20 }', 2, 'the most allowed is 100'],
  ['unknown-key', 'squares: 10\npalyers: 3', 2, 'did you mean players?'],
  ['unknown-key', 'squares: 10\ndice: d8', 2, 'put it under rules'],
  ['unknown-key', `# palyers: 3\n${TEXT}`, 1, 'did you mean players?'],
  ['duplicate-key', '{"squares": 10,\n"squares": 12}', 2, 'here and on line 1'],
  ['duplicate-key', 'squares: 10\njumps:\n  2: 5\n  2: 6', 4, 'square 2 in jumps is given twice'],
  ['syntax', '{"squares": 10\n"players": 2}', 2, 'a comma is missing'],
  ['syntax', 'squares: 10\njumps:\n\t2: 5\nskips:\n  - 3', 3, 'indent with spaces'],
])('error %s gives its line and the way out (%#)', (code, file, line, words) => {
  expect(diagnosticsOf(file)).toMatchObject([
    { severity: 'error', code, line, message: expect.stringContaining(words) },
  ]);
});

test.each([
  ['jump-on-finish', { squares: 10, jumps: { 10: 2 } }],
  ['mark-on-finish', { squares: 10, skips: [10] }],
  ['hidden-mark', { squares: 10, jumps: { 3: 7 }, skips: [3] }],
  ['ladder-on-start', { squares: 10, jumps: { 1: 7 } }],
  ['unreachable-squares', { squares: 9, rules: { dice: [2, 4] } }],
  [
    'dead-end-squares',
    { squares: 10, rules: { dice: [2, 3], finish: 'stay', start: 0, preset: 'classic' }, jumps: { 2: 1 } },
  ],
  ['assumed-size', { players: 2 }],
  ['probably-basic', plain(6).replace('3 0', '3 1')],
  ['players-overridden', `# players: 4\n${TEXT}`],
  ['late-setting', `${TEXT}# players: 4`],
])('warning %s', (code, file) => {
  expect(diagnosticsOf(file)).toMatchObject([{ severity: 'warning', code }]);
});

test('naming a preset quiets the warning about basic', () => {
  expect(diagnosticsOf(plain(6).replace('3 0', '3 1'), { preset: 'extended' })).toEqual([]);
});

test('one run reports the first 50 mistakes, and counts the rest', () => {
  const diagnostics = diagnosticsOf(plain(70).replaceAll(' 0\n', ' 9\n'));
  expect(diagnostics).toHaveLength(51);
  expect(diagnostics[0]).toMatchObject({ line: 2, excerpt: '1 9' });
  expect(diagnostics[50].message).toMatch(/^20 more errors/);
});
