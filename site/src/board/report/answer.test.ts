import { analyze, describeTarget, type BoardResult } from '@boardwright/engine';
import { expect, test } from 'vitest';
import { judgeTargets } from '../../shared/report/targets.ts';
import { formatRoughLength, judgeFairness, judgeFaults } from './answer.ts';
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

test('a quick analysis vouches for neither fairness nor soundness', () => {
  const quick = analyzeBoard(SPRINT, true);
  expect(judgeFairness(quick)?.tone).toBe('caution');
  expect(judgeFaults(quick).lead).toBe('Faults were not looked for.');
});

test('a target that is unclear is not said to be met', () => {
  const target = { metric: 'meanRounds', max: 20, value: 19.9 };
  expect(judgeTargets([{ ...target, interval: [19, 21], verdict: 'unclear' }]).lead).toMatch(/not yet shown/);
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
  expect([3, 60, 3600, 1e8].map((turns) => playingTime(turns))).toEqual([
    '30 seconds',
    '10 minutes',
    '10 hours',
    '32 years',
  ]);
});

test('a rough figure is rounded once', () => {
  expect(formatRoughLength({ value: 20.46, interval: null })).toBe('about 20 rounds');
  expect(playingTime(20.76)).toBe('3 minutes');
});
