import { analyze, readBoard } from '@boardwright/engine';
import { expect, test } from 'vitest';
import { compareTerms, readDesignTerms, readResultTerms } from './targets.ts';

/** `file` is a board's keys, and then after `|` those of a shared brief. */
function readTerms(file) {
  const [own, brief] = file.split('|').map((keys) => `{ ${keys} }`);
  return readDesignTerms(readBoard(Buffer.from(own.replace('{', '{ squares: 30,')), { brief }).design);
}

const minutes = (limits) => `targets: { meanMinutes: { ${limits} } }`;
const WAITS = 'targets: { longWaitRate: { max: 5% } }';

test.each([
  [minutes('max: 18'), '', 'Removed the target for mean time: at most 18 minutes.'],
  [minutes('min: 8, max: 18'), minutes('max: 18'), 'to at most 18 minutes (before: 8 to 18 minutes).'],
  [minutes('min: 8, max: 18'), minutes('min: 9, max: 19'), 'Loosened the target for mean time'],
  ['players: 2-4', 'players: 2-3', 'No longer judged with 4 players.'],
  ['players: 1-4', 'players: 4-6', 'No longer judged with 1–3 players.'],
  [
    minutes('max: 18'),
    `secondsPerTurn: 8, ${minutes('max: 18')}`,
    '8 seconds (before: 10), which loosens the target for mean time.',
  ],
  [minutes('min: 8'), `secondsPerTurn: 12, ${minutes('min: 8')}`, 'A turn now takes 12 seconds'],
  [minutes('max: 18'), `secondsPerTurn: 5, ${minutes('max: 17')}`, 'A turn now takes 5 seconds'],
  [
    WAITS,
    `longWait: 9, ${WAITS}`,
    'long from 9 turns (before: 6), which loosens the target for games with a long wait.',
  ],
  [`|${WAITS}`, `longWait: 9|${WAITS}`, "which loosens the brief's target for games with a long wait."],
  ['', 'longWait: 40', 'which loosens the check for long waits.'],
  ['', 'targets: { unfinishedRate: { max: 50% } }', 'to at most 50% (before: at most 0.1%).'],
  ['', 'simulation: { maxRounds: 90000 }', 'which loosens the target for unfinished games.'],
  [
    'players: 2-3, targets: { seatEdge: { max: 0.02 } }',
    'players: 2-3, targets: { seatAdvantage: { max: 5% } }',
    'at most 4% and 6% with 2–3 players.',
  ],
  [
    `${minutes('max: 9')}|${minutes('max: 18')}`,
    `${minutes('max: 9')}|${minutes('max: 20')}`,
    "Loosened the brief's target",
  ],
])('from %j to %j is a regression', (before, after, message) => {
  expect(compareTerms(readTerms(before), readTerms(after)).regressions).toMatchObject([
    { message: expect.stringContaining(message) },
  ]);
});

test.each([
  ['', minutes('max: 18'), 'Added a target for mean time: at most 18 minutes.'],
  [minutes('max: 18'), minutes('min: 8, max: 17'), 'The target for mean time is now 8 to 17 minutes'],
  [minutes('min: 0, max: 18'), minutes('max: 18'), 'is now at most 18 minutes'],
  ['players: 2-3', 'players: 2-4', 'Now judged with 4 players.'],
  [
    minutes('max: 18'),
    `secondsPerTurn: 12, ${minutes('max: 18')}`,
    'A turn now takes 12 seconds (before: 10).',
  ],
  [minutes('max: 18'), `secondsPerTurn: 20, ${minutes('max: 36')}`, 'is now at most 36 minutes'],
  [WAITS, `longWait: 4, ${WAITS}`, 'A wait is now long from 4 turns (before: 6).'],
  ['', 'secondsPerTurn: 5', 'A turn now takes 5 seconds'],
  ['targets: { meanRounds: { max: 30 } }', minutes('max: 10'), 'but another asks as much.'],
  [minutes('max: 18'), `|${minutes('max: 18')}`, 'but another asks as much.'],
])('from %j to %j is a change, and no regression', (before, after, change) => {
  expect(compareTerms(readTerms(before), readTerms(after))).toEqual({
    regressions: [],
    changes: expect.arrayContaining([expect.stringContaining(change)]),
  });
});

const compareFiles = (...files) =>
  compareTerms(
    ...files.map((text) => readResultTerms(analyze(Buffer.from(text), { key: 'a', flags: { quick: true } }))),
  );

test('a target that is a word is loosened by any other word', () => {
  const files = ['dies', 'oscillates'].map((fate) => `pattern: glider\ntargets: { fate: ${fate} }`);
  expect(compareFiles(...files).regressions).toMatchObject([{ type: 'loosened-target', metric: 'fate' }]);
});

test('mending a deadlock loosens nothing', () => {
  const board = 'squares: 20\nplayers: 2\n';
  expect(compareFiles(`${board}effects: { 5: wait, 9: wait }`, board)).toEqual({
    regressions: [],
    changes: [],
  });
});
