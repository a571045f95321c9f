import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { boardOf } from '../../../../test/boards.ts';
import { shareInterval } from '../../../core/statistics/intervals.ts';
import { compile } from '../../play/compile.ts';
import { measureExperience } from '../experience.ts';
import { listFindings, mergeFindings } from './findings.ts';
import { amount, percent } from './wording.ts';

const exactly = (value) => ({ value, interval: null });
const sampled = (wins, games) => ({ value: wins / games, interval: shareInterval(wins, games) });
const example = (name) =>
  readFileSync(new URL(`../../../../../../examples/${name}`, import.meta.url), 'utf8');
const SOUND = {
  medianRounds: exactly(23),
  p99Rounds: exactly(72),
  unfinishedRate: exactly(0),
  seatShares: [],
};
const PLAIN = { squares: 20, jumps: { 5: 9 } };

function findings(file, figures = {}, exact = null) {
  const board = boardOf(file);
  const compiled = compile(board);
  const experience = measureExperience(compiled, {
    seed: 1,
    maxRounds: 30_000,
    maxGames: 1000,
    maxRolls: 1e6,
  });
  return listFindings(compiled, { board, experience, exact, longWait: 6, figures: { ...SOUND, ...figures } });
}

test('the classic board has none', () => {
  expect(findings(example('classic.yaml'), { seatShares: [exactly(0.508), exactly(0.492)] })).toEqual([]);
});

test('a board that nobody can finish has that finding alone, with its wall', () => {
  const board = { squares: 9, jumps: { 4: 2, 5: 3 }, rules: { dice: 'd2' } };
  expect(findings(board, { unfinishedRate: exactly(1) })).toMatchObject([
    { code: 'cannot-finish', squares: [4, 5] },
  ]);
});

test('a pit names its wall, and its endless games are not blamed on the round cap too', () => {
  const exact = { finishProbability: 0.7, minRounds: 5 };
  const [pit, ...others] = findings(example('the-pit.yaml'), { unfinishedRate: exactly(0.3) }, exact);
  expect(pit).toMatchObject({ code: 'trapped-for-ever', squares: [30, 31, 32, 33, 34, 35] });
  expect(pit.message).toMatch(/squares 18–29 .* 30% of games never end/);
  expect(others).toEqual([]);
});

test('a pit says so when a capture can free the piece', () => {
  const [pit] = findings(example('the-pit.yaml').replace('capture: none', 'capture: start'));
  expect(pit.message).toContain('being captured can free it');
});

test('games that outlast the round cap are a problem from one in a hundred', () => {
  const severities = (rate) =>
    findings(PLAIN, { unfinishedRate: exactly(rate) }).map(({ severity }) => severity);
  expect([0.0005, 0.005, 0.05].map(severities)).toEqual([[], ['remark'], ['problem']]);
});

test('an edge must be both large and beyond noise', () => {
  const edge = (wins, games) =>
    findings(PLAIN, { seatShares: [sampled(games - wins, games), sampled(wins, games)] });
  expect(edge(60, 100)).toEqual([]);
  expect(edge(520_000, 1e6)).toEqual([]);
  expect(edge(600, 1000)).toMatchObject([{ code: 'seat-edge', evidence: { seat: 2, share: 0.6 } }]);
});

test('a long tail blames the slide that costs the most ground', () => {
  const board = { squares: 40, jumps: { 12: 11, 38: 2 } };
  expect(findings(board, { p99Rounds: exactly(150) })).toMatchObject([{ code: 'long-tail', squares: [38] }]);
});

test('jumps that are almost never taken make one finding', () => {
  const board = { squares: 11, players: 1, jumps: { 2: 7, 3: 5, 8: 1 }, rules: { dice: [2] } };
  expect(findings(board)).toMatchObject([
    {
      squares: [2, 8],
      message: 'The ladder on 2 and the slide on 8 were never taken in 1,000 finished games.',
    },
  ]);
});

test('a long wait blames the trap or the finish rule', () => {
  const rules = { dice: '2d6', finish: 'overshoot' };
  const [trap] = findings({
    squares: 30,
    players: 1,
    jumps: { 5: 8, 6: 8, 7: 8, 9: 8, 10: 8 },
    traps: { 8: 12 },
    rules,
  });
  expect(trap).toMatchObject({ code: 'long-wait', severity: 'problem', squares: [8] });
  expect(trap.advice).toContain('likelier roll');
  const [finish] = findings({ squares: 30, players: 1, rules: { dice: 'd20', finish: 'stay' } });
  expect(finish.message).toContain('needs an exact roll');
});

test('waiting is judged by how often it is long', () => {
  const file = readFileSync(new URL('../../../../test/cases/long-waits.yaml', import.meta.url), 'utf8');
  const wait = findings(file).find(({ code }) => code === 'long-wait');
  expect(wait.evidence).toMatchObject({ veryLongWait: 10, veryLongWaitRate: expect.closeTo(0.3, 1) });
  expect(wait.evidence.longestWait).toBeLessThan(10);
});

test('a roll to start is not mended with a skip', () => {
  const [wait] = findings({ ...PLAIN, traps: { 1: 6 } });
  expect(wait.message).toContain('having to roll 6 to start');
  expect(wait.advice).not.toContain('skip');
});

test('fairness scales with the table', () => {
  const slope = (count, best) =>
    Array.from({ length: count }, (_, seat) => exactly(best - (2 * (best - 1 / count) * seat) / (count - 1)));
  expect(findings(PLAIN, { seatShares: slope(10, 0.116) })).toMatchObject([{ code: 'seat-edge' }]);
  expect(findings(PLAIN, { seatShares: slope(2, 0.516) })).toEqual([]);
});

test('an empty track is told that nothing happens on it, and so is one with a ladder that is seldom met', () => {
  expect(findings({ squares: 40 })).toMatchObject([
    { code: 'nothing-happens', evidence: { eventsPerTurn: 0 } },
  ]);
  expect(findings({ squares: 300, jumps: { 50: 60 } })[0].message).toMatch(/^Almost nothing happens/);
});

test('over a range, a problem lists only the counts at which it is one', () => {
  const at = (players, severity) => ({
    players,
    findings: [{ code: 'long-wait', severity, message: `Stuck in ${players}0%.` }],
  });
  expect(mergeFindings([at(2, 'problem'), at(3, 'problem'), at(4, 'remark')])).toMatchObject([
    {
      severity: 'problem',
      players: [2, 3],
      message: 'With 3 players, stuck in 30%. It shows with 2 and 4 too.',
    },
  ]);
});

test('figures are rounded to what is known', () => {
  expect(amount(exactly(1234))).toBe('1,234');
  expect(amount({ value: 1234, interval: [1100, 1400] })).toBe('about 1,200');
  expect([exactly(0.5432), sampled(543, 1000), exactly(0.99999)].map(percent)).toEqual([
    '54.3%',
    'about 54%',
    'over 99.9%',
  ]);
});
