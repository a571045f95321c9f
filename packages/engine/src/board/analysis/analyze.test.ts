import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { resultOf, vectors } from '../../../test/boards.ts';
import { Result } from '../../schema.ts';
import { play } from '../play/game.ts';

const [classic] = vectors('exact');
const codesOf = (result) => result.diagnostics.map(({ code }) => code);
const worthAt = (result, square) => result.worth.find((each) => each.square === square);

describe('a board that can be solved', () => {
  const result = resultOf(classic.board);

  test('has exact figures and no refined sample', () => {
    expect(result).toMatchObject({
      refined: null,
      figures: { games: null, meanRounds: { value: expect.closeTo(39.2251223, 6), interval: null } },
    });
  });

  test('shows that the slide on 56 of the classic board shortens the game', () => {
    expect(result.worth).toHaveLength(19);
    expect(worthAt(result, 56)).toMatchObject({
      type: 'slide',
      effect: 'shortens',
      games: null,
      rounds: { value: expect.closeTo(-0.014, 3) },
    });
  });

  test('keeps the shortest, a typical and the longest game of the sample, roll for roll', () => {
    const { min, median, max } = result.simulation.rounds;
    const { shortest, typical, longest } = result.replays;
    const replayed = [shortest, typical, longest].map(({ rolls }) => play(result.board, { rolls }));
    expect(replayed).toMatchObject([min, median, max].map((rounds) => ({ rounds, winner: 1 })));
  });

  test('gives length and fairness for 1 to 6 players', () => {
    expect(result.playerCounts.map(({ players }) => players)).toEqual([1, 2, 3, 4, 5, 6]);
    expect(result.playerCounts[1].meanRounds.value).toBeCloseTo(26.330956642, 7);
    expect(result.playerCounts[1].seatEdge.value).toBeCloseTo(0.00791159387, 8);
  });
});

describe('four players with captures', () => {
  const result = resultOf(readFileSync(new URL('../../../../../bench/board.txt', import.meta.url), 'utf8'));

  test('say why there is no exact answer, and put each seat within 0.2 of a point', () => {
    expect(result.exact).toBeNull();
    expect(codesOf(result)).toContain('no-exact-answer');
    const reaches = result.refined.seats.map(({ winRateInterval: [low, high] }) => (high - low) / 2);
    expect(Math.max(...reaches)).toBeLessThan(0.002);
    expect(result.figures.games).toBe(result.refined.games);
  });

  test('follow the schema', () => {
    expect(Result.parse(result)).toEqual(result);
  });
});

test('a sampled worth is called a change only when it stands out among all the comparisons', () => {
  // Even squares cannot be reached, so these 30 skips do nothing. One or two of their 95% intervals will miss zero.
  const skips = Array.from({ length: 30 }, (_, index) => 2 * index + 2);
  const board = { squares: 63, players: 1, skips, jumps: { 5: 41 }, rules: { dice: [2, 4, 6] } };
  const { worth } = resultOf(board, { exact: 'never' });
  expect(worth.filter(({ effect }) => effect !== 'unclear')).toMatchObject([
    { square: 5, effect: 'shortens' },
  ]);
  expect(worth).toHaveLength(31);
});

test('a mark that never applies is worth nothing, and the only way to finish is needed', () => {
  const wall = { 10: 9, 11: 9, 12: 9, 13: 9, 14: 9, 15: 9 };
  const result = resultOf(
    { squares: 20, players: 1, jumps: { 3: 17, ...wall }, skips: [3] },
    { maxRounds: 200 },
  );
  expect(result.worth.filter(({ square }) => square === 3)).toMatchObject([
    { type: 'ladder', effect: 'needed', rounds: null },
    { type: 'skip', effect: 'none' },
  ]);
});

test('player counts run to the count of the board', () => {
  expect(resultOf({ squares: 10, players: 8, rules: { capture: 'none' } }).playerCounts).toHaveLength(8);
});

test('--quick computes the simulation alone, and the same one', () => {
  const quick = resultOf(classic.board, { quick: true });
  expect(quick).toMatchObject({ exact: null, refined: null, experience: null, worth: [], playerCounts: [] });
  expect(quick.simulation).toEqual(resultOf(classic.board).simulation);
});

describe('targets', () => {
  const small = { squares: 10, players: 1 };

  test('are judged on the exact figure, and a flag beats the file', () => {
    const file = { ...small, targets: { meanRounds: { min: 15, max: 25 }, p90Rounds: { max: 1 } } };
    expect(resultOf(file, { target: ['p90Rounds=..50'] }).targets).toMatchObject([
      { metric: 'meanRounds', min: 15, max: 25, interval: null, verdict: 'fail', line: 1 },
      { metric: 'p90Rounds', max: 50, verdict: 'pass' },
      { metric: 'unfinishedRate', max: 0.001, verdict: 'pass' },
    ]);
  });

  test('always include unfinished games within the round cap, unless the board sets its own', () => {
    expect(resultOf(small, { maxRounds: 5 }).targets).toMatchObject([
      { metric: 'unfinishedRate', verdict: 'fail' },
    ]);
    expect(resultOf(small, { maxRounds: 5, target: 'unfinishedRate=..90%' }).targets).toMatchObject([
      { max: 0.9, verdict: 'pass' },
    ]);
  });
});
