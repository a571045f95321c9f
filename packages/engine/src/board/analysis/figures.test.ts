import { describe, expect, test } from 'vitest';
import { boardOf, designOf, resultOf } from '../../../test/boards.ts';
import { overview } from '../../kinds.ts';
import { finishedBy } from '../compare/curves.ts';
import { tune } from '../design/tune.ts';
import { OUTCOME_METRICS, SCALED_METRICS } from '../model/design.ts';
import { compile } from '../play/compile.ts';
import { solve, WORK } from '../solve/solve.ts';

const exactFor = (board, maxRounds) =>
  solve(compile(boardOf(board)), { maxRounds, maxWork: WORK.auto }).exact;

/** Twice the 95% margins, so that no honest figure among many falls outside. */
function expectAlike(solved, { value, interval }) {
  const [low, high] = interval ?? [value, value];
  expect(solved.interval).toBeNull();
  expect(solved.value).toBeGreaterThanOrEqual(2 * low - value - 1e-9);
  expect(solved.value).toBeLessThanOrEqual(2 * high - value + 1e-9);
}

test('figures leave out the games that meet the round cap, and `exact` does not', () => {
  const result = resultOf({ squares: 100, players: 2, simulation: { maxRounds: 30 } });
  expect(result.figures.meanRounds.value).toBeCloseTo(27.91, 1);
  expect(result.exact.meanRounds).toBeCloseTo(32.61, 2);
  expect(overview(result).length[1]).toBe('without the cap of 30 rounds, the mean would be 32.61');
});

describe('under a tight round cap', () => {
  const board = {
    squares: 20,
    players: 2,
    jumps: { 4: 11, 17: 3 },
    rules: { capture: 'none' },
    simulation: { maxRounds: 7 },
    targets: { meanRounds: { max: 6 }, p99Rounds: { max: 7 }, unfinishedRate: { max: 0.9 } },
  };
  const [solved, sampled] = [resultOf(board), resultOf(board, { exact: 'never' })];

  test('solved and sampled figures agree, for every count of players', () => {
    expect(solved.playerCounts).toHaveLength(6);
    for (const [index, figures] of solved.playerCounts.entries()) {
      const other = sampled.playerCounts[index];
      for (const metric of [...OUTCOME_METRICS, ...Object.keys(SCALED_METRICS)])
        expectAlike(figures[metric], other[metric]);
      figures.seatShares.forEach((share, seat) => expectAlike(share, other.seatShares[seat]));
    }
  });

  test('so does the worth of each jump', () => {
    expect(solved.worth).toHaveLength(2);
    for (const { square, rounds } of solved.worth)
      expectAlike(rounds, sampled.worth.find((each) => each.square === square).rounds);
  });

  test('so do the curves, which level off at the cap', () => {
    for (const round of [3, 7, 50])
      expect(finishedBy(solved)(round)).toBeCloseTo(finishedBy(sampled)(round), 2);
  });

  test('so do the verdicts, and the tuner', () => {
    for (const { targets } of [solved, sampled])
      expect(targets.map(({ verdict }) => verdict)).toEqual(['pass', 'pass', 'pass']);
    const before = Object.fromEntries(OUTCOME_METRICS.map((metric) => [metric, solved.figures[metric]]));
    expect(tune(designOf(board))).toMatchObject({ met: true, steps: [], before });
  });
});

test('a cap below the shortest game leaves no figure', () => {
  const { figures, exact } = resultOf({ squares: 30, players: 1 }, { maxRounds: 4 });
  expect(figures).toMatchObject({ meanRounds: null, seatShares: [], unfinishedRate: { value: 1 } });
  expect(exact.minRounds).toBe(5);
});

test('a cap that no game meets adds nothing to `exact`', () => {
  for (const maxRounds of [400, 30_000])
    expect(exactFor({ squares: 20, players: 2 }, maxRounds)).not.toHaveProperty('withinCap');
});

test.each([1, 2, 33, 1000, 12_345])('a geometric length cut off at %i rounds has its closed form', (cap) => {
  // Only a roll of 5, 1 face in 100, leaves square 1.
  const rules = { dice: [...new Array(99).fill(1), 5] };
  const exact = exactFor({ squares: 6, players: 1, jumps: { 2: 1 }, rules }, cap);
  const { meanRounds, medianRounds, finishProbability } = exact.withinCap ?? exact;
  const left = 0.99 ** cap;
  expect(finishProbability).toBeCloseTo(1 - left, 9);
  expect(meanRounds).toBeCloseTo(100 - (cap * left) / (1 - left), 7);
  expect(medianRounds).toBe(Math.ceil(Math.log((1 + left) / 2) / Math.log(0.99)));
});

test.each([101, 250, 777])('a slow board with a period is summed to round %i exactly', (cap) => {
  // Each try takes two rounds, and one in 50 wins.
  const rules = { dice: [...new Array(49).fill(1), 2], finish: 'overshoot' };
  const exact = exactFor({ squares: 8, players: 1, jumps: { 2: 4, 3: 4, 5: 1, 6: 8 }, rules }, cap);
  const [tries, left] = [Math.floor(cap / 2), 0.98 ** Math.floor(cap / 2)];
  expect(exact.withinCap.meanRounds).toBeCloseTo(2 * (50 - (tries * left) / (1 - left)), 7);
});
