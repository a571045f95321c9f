import { analyze, describeTarget, type BoardResult } from '@boardwright/engine';
import { expect, test } from 'vitest';
import { judgeTargets } from '../../shared/report/targets.ts';
import { describeUnfinished, describeWaits, findExtremes, judgeFairness, judgeFaults } from './answer.ts';
import { listTraits } from './experience.ts';
import { binLengths } from './lengths.ts';
import { playingTime } from './pace.ts';

const analyzeBoard = (board: object, quick = false) =>
  analyze(new TextEncoder().encode(JSON.stringify(board)), {
    key: 'board.json',
    flags: { quick },
  }) as BoardResult;
const SPRINT = { squares: 8, players: 2, rules: { capture: 'none', finish: 'overshoot' } };
const sprint = analyzeBoard(SPRINT);

test('a race that the first seat mostly wins is called unfair', () => {
  expect(judgeFairness(sprint)).toMatchObject({ tone: 'bad', lead: 'It is unfair: seat 1 is favoured.' });
});

test('fairness scales with the table, and a range is as fair as its worst count', () => {
  const track = { squares: 60, jumps: { 30: 10, 50: 25 }, rules: { preset: 'classic' } };
  const judge = (players) => judgeFairness(analyzeBoard({ ...track, players }));
  expect([judge(1), judge(2)?.lead]).toEqual([null, 'It is fair.']);
  expect(judge('2-10')).toMatchObject({
    lead: 'It leans towards seat 1.',
    detail: expect.stringMatching(/^At worst, with 10 players, the best seat’s advantage is [12]\d\.\d%/),
  });
});

test('a range is told by its shortest and longest table, and by what goes wrong at any', () => {
  const wells = analyzeBoard({ squares: 30, players: '1-3', effects: { '4, 8': 'wait' } });
  expect(findExtremes(wells, 'meanRounds').map(({ players }) => players)).toEqual([1, 3]);
  expect(describeUnfinished(wells)).toMatch(/^\d+\.\d% of games with 1 player end in a deadlock\.$/);
  expect(judgeTargets(wells.targets)?.lead).toBe('Too many games do not finish with 1 and 2 players.');
});

test('waiting is told by how often it is long', () => {
  const result = analyzeBoard({ ...SPRINT, squares: 30, traps: { 12: 6 }, longWait: 9 });
  expect(describeWaits(result)).toMatch(/^Someone is stuck for 9 turns or more in ≈\d/);
  const names = listTraits(result).map(({ name }) => name);
  expect([names.includes('Long waits'), names.includes('Longest wait')]).toEqual([true, false]);
  expect(describeWaits(sprint)).toBe('');
});

test('a target counts once, however many counts it is judged at, and the standard one is not counted', () => {
  expect(judgeTargets(sprint.targets)).toBeNull();
  const judge = (targets) => judgeTargets(analyzeBoard({ ...SPRINT, players: '2-4', targets }).targets);
  expect(judge({ meanMinutes: { max: 9 } })?.lead).toBe('It meets its target with 2 to 4 players.');
  expect(judge({ meanMinutes: { max: 0.9 }, meanRounds: { max: 9 } })).toMatchObject({
    lead: 'It misses 1 of its 2 targets.',
    detail: 'Missed: mean time with 3 and 4 players.',
  });
});

test('a quick analysis vouches for neither fairness nor soundness', () => {
  const quick = analyzeBoard(SPRINT, true);
  expect(judgeFairness(quick)?.tone).toBe('caution');
  expect(judgeFaults(quick).lead).toBe('Faults were not looked for.');
});

test('a target that is unclear is not said to be met', () => {
  const target = { metric: 'meanRounds', max: 20, value: 19.9 };
  expect(judgeTargets([{ ...target, interval: [19, 21], verdict: 'unclear' }])?.lead).toMatch(
    /not yet shown/,
  );
});

test('a figure is not rounded onto the limit that it misses', () => {
  const words = describeTarget({
    metric: 'seatEdge',
    max: 0.02,
    value: 0.0203,
    interval: null,
    verdict: 'fail',
  });
  expect(words).toMatchObject({ limit: 'at most 2 points', value: '2.03 points', basis: 'exact' });
});

test('the charts lose no game, and follow the exact distribution', () => {
  const lengths = binLengths(sprint);
  expect(lengths?.bins.reduce((sum, bin) => sum + lengths.gamesIn(bin), 0)).toBe(1000);
  // A seat needs 7 from two dice, which 21 rolls in 36 give.
  expect(lengths?.finishedBy(2)).toBeCloseTo(1 - (15 / 36) ** 2, 8);
});

test('playing time takes the unit that suits it', () => {
  expect([3, 60, 3600, 1e8].map((turns) => playingTime(turns, 10))).toEqual([
    '30 seconds',
    '10 minutes',
    '10 hours',
    '32 years',
  ]);
});

test('a rough figure is rounded once', () => {
  expect(playingTime(20.76, 10)).toBe('3 minutes');
});
