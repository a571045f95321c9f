// A brief in a board's file, a brief that boards share, and variants.
import { describe, expect, test } from 'vitest';
import { bytesOf, designOf, diagnosticsOf } from '../../../../test/boards.ts';
import { convert, readBrief } from '../../../index.ts';

const BRIEF = `players: 2-4
secondsPerTurn: 12
longWait: 5
targets:
  meanMinutes: { min: 8, max: 18 }
  longWaitRate: { max: 5% }
layout: { ladders: 4-6, traps: 0, longestJump: 25 }
`;
const BOARD = 'squares: 30\njumps: { 3: 11, 14: 5 }\ntraps: { 8: 6 }\n';
const withoutLines = ({ targets, variants, ...design }) => ({
  ...design,
  targets: targets.map((target) => ({ ...target, line: 0 })),
  variants: variants.map(({ name, board, brief }) => ({ name, board, brief })),
});

test('a brief reads from a board’s own file', () => {
  expect(designOf(BOARD + BRIEF)).toMatchObject({
    board: { players: 4 },
    brief: {
      minPlayers: 2,
      secondsPerTurn: 12,
      longWait: 5,
      layout: { counts: { ladder: { min: 4, max: 6 }, trap: { min: 0, max: 0 } }, longestJump: 25 },
    },
    targets: [
      { metric: 'meanMinutes', min: 8, max: 18 },
      { metric: 'longWaitRate', max: 0.05 },
    ],
  });
});

test.each(['2-4', '2 - 4', '2–4', '2..4', '2 to 4', '"2-4"', '{ min: 2, max: 4 }'])('players: %s', (range) =>
  expect(designOf(`${BOARD}players: ${range}`)).toMatchObject({
    board: { players: 4 },
    brief: { minPlayers: 2 },
  }),
);

test.each([
  'players: 4-2',
  'players: 0-3',
  'players: 2-11',
  'players: 2+',
  'players: [2, 4]',
  'players: { min: 2 }',
  'secondsPerTurn: 0',
  'secondsPerTurn: quick',
  'longWait: 2.5',
  'layout: { ladder s: many }',
  'layout: { bridges: 2 }',
])('%s is an error on its line', (line) =>
  expect(diagnosticsOf(BOARD + line)).toMatchObject([{ severity: 'error', line: 4 }]),
);

test('a share that has lost its per cent sign draws a warning, in a shared brief too', () => {
  const targets =
    'targets: { seatAdvantage: { max: 10 }, unfinishedRate: { max: 1 }, leadChanges: { min: 2 } }';
  for (const diagnostics of [diagnosticsOf(BOARD + targets), readBrief(bytesOf(targets)).diagnostics])
    expect(diagnostics).toMatchObject([
      { severity: 'warning', message: expect.stringContaining('did you mean 10%?') },
    ]);
});

test('a decimal comma reads in the seconds', () => {
  expect(designOf(`${BOARD}secondsPerTurn: 7,5`).brief.secondsPerTurn).toBe(7.5);
});

describe('a shared brief', () => {
  const own = `${BOARD}players: 6\nsecondsPerTurn: 20\nlongWait: 9\ntargets: { meanMinutes: { max: 30 } }`;

  test('beats the board, and flags beat both', () => {
    expect(designOf(own, { brief: BRIEF })).toMatchObject({
      board: { players: 4 },
      brief: { minPlayers: 2, secondsPerTurn: 12, longWait: 5 },
    });
    const { board, brief } = designOf(own, { brief: BRIEF, players: '3', secondsPerTurn: '8' });
    expect([board.players, brief.minPlayers, brief.secondsPerTurn]).toEqual([3, undefined, 8]);
  });

  test('has targets that hold as well as the board’s, and that no flag lifts', () => {
    const { targets } = designOf(own, { brief: BRIEF, target: ['meanMinutes=..40'] });
    expect(targets.map(({ metric, max, source }) => [metric, max, source])).toEqual([
      ['meanMinutes', 40, undefined],
      ['meanMinutes', 18, 'brief'],
      ['longWaitRate', 0.05, 'brief'],
    ]);
  });

  test('may be pasted with its code fence', () => {
    expect(designOf(own, { brief: `\`\`\`yaml\n${BRIEF}\`\`\`\n` })).toEqual(designOf(own, { brief: BRIEF }));
  });

  test('leaves a board its own size and rules', () => {
    const brief = 'squares: 64\nrules: { preset: basic }';
    expect(designOf(own, { brief }).board).toEqual(designOf(own).board);
  });

  test.each([
    ['', 'says nothing'],
    [BOARD, "belongs in a board's own file"],
    ['players: 2-4\ntargets: { meanMinuts: { max: 3 } }', 'meanMinutes'],
    ['2 to 4 players, about 15 minutes', 'a brief is YAML or JSON'],
  ])('%j is refused', (text, advice) => {
    expect(readBrief(bytesOf(text)).diagnostics).toMatchObject([
      { severity: 'error', message: expect.stringContaining(advice) },
    ]);
  });
});

describe('a variant', () => {
  const vary = (keys, flags?) => designOf(`${BOARD}variants:\n  Other: ${keys}`, flags).variants[0];

  test.each([
    ['{ jumps: { 14: null, 20: 2 } }', 'squares: 30\njumps: { 3: 11, 20: 2 }\ntraps: { 8: 6 }'],
    ['{ effects: { 3: null, 8: skip } }', 'squares: 30\njumps: { 14: 5 }\nskips: [8]'],
    ['{ traps: null }', 'squares: 30\njumps: { 3: 11, 14: 5 }'],
    ['{ rules: { preset: classic } }', `${BOARD}rules: { preset: classic }`],
    ['{ players: 3, squares: 40 }', `${BOARD.replace('30', '40')}players: 3`],
  ])('%s is laid over the board', (keys, same) => expect(vary(keys).board).toEqual(designOf(same).board));

  test('keeps the rule that it is about when a flag sets that rule', () => {
    expect(
      vary('{ rules: { finish: stay } }', { finish: 'overshoot', capture: 'none' }).board.rules,
    ).toMatchObject({
      finish: 'stay',
      capture: 'none',
    });
  });

  test.each([
    ['{ jumps: { 20: 99 } }', 'error', '99'],
    ['{ name: Mine }', 'error', 'cannot differ'],
    ['{ jumps: { 4: null, 20: 2 } }', 'warning', 'removes nothing'],
    ['{ jumps: { 3: 11 } }', 'warning', 'nothing differs'],
  ])('%s is told of by name, on its line', (keys, severity, words) => {
    const [found, ...others] = diagnosticsOf(`${BOARD}variants:\n  Other: ${keys}`);
    expect([found, others]).toMatchObject([{ severity, line: 5 }, []]);
    expect(found.message).toMatch(new RegExp(`variant "Other".*${words}`));
  });

  test('is refused where a very large board leaves no room for it', () => {
    const variants = { Stay: { rules: { finish: 'stay' } }, Pass: { rules: { finish: 'overshoot' } } };
    expect(diagnosticsOf({ squares: 10_000, players: '2-4', variants })).toEqual([]);
    expect(diagnosticsOf({ squares: 10_000, players: '1-10', variants })).toMatchObject([
      { code: 'beyond-limit', message: expect.stringContaining('has room for 1;') },
    ]);
  });

  test('is not called idle when a shared brief overrules its players', () => {
    expect(diagnosticsOf(`${BOARD}variants: { Party: { players: 6 } }`, { brief: BRIEF })).toMatchObject([
      { severity: 'note', message: expect.stringContaining('players is set by the shared brief') },
    ]);
  });

  test('is one of at most twelve', () => {
    const variants = Object.fromEntries(
      Array.from({ length: 13 }, (_, at) => [`v${at}`, { squares: 31 + at }]),
    );
    expect(diagnosticsOf({ squares: 30, variants })).toMatchObject([
      { severity: 'error', message: expect.stringContaining('12') },
    ]);
  });
});

test.each(['yaml', 'json', 'csv', 'text'])('converting to %s keeps the brief and the variants', (form) => {
  const file = `${BOARD}${BRIEF}variants:\n  "No trap, long": { traps: { 8: null }, squares: 40 }\n  Six: { players: 6 }`;
  expect(withoutLines(designOf(convert(bytesOf(file), form).text))).toEqual(withoutLines(designOf(file)));
});
