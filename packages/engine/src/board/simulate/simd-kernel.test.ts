import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { boardOf } from '../../../test/boards.ts';
import { generatedBoards } from '../../../test/generated-boards.ts';
import { Random } from '../../core/random.ts';
import { compile } from '../play/compile.ts';
import { solve, WORK } from '../solve/solve.ts';
import { tallyWithSimdKernel } from './simd-kernel.ts';
import { tallyGames } from './tally.ts';

const dice = () => Random.stream(1, 'test');
const tableOf = (document) => compile(boardOf(document));
const endedBy = ({ lengths }, round) =>
  [...lengths].reduce((sum, [rounds, games]) => sum + (rounds <= round ? games : 0), 0);

function expectShare(count, games, share) {
  const error = Math.sqrt(games * Math.max(0, share * (1 - share)));
  expect(Math.abs(count - games * share)).toBeLessThan(4.5 * error + 3);
}

test('with a one-faced die it plays the very games of the plain simulator', async () => {
  const agree = (board, face, games, maxRounds) => {
    const compiled = compile({ ...board, rules: { ...board.rules, dice: [face], rollAgainOn: null } });
    const { rolls, ...plain } = tallyGames(compiled, dice(), games, maxRounds);
    expect(tallyWithSimdKernel(compiled, dice(), games, maxRounds)).toEqual({
      ...plain,
      rolls: expect.any(Number),
    });
    expect(rolls).toBeGreaterThan(0);
  };
  const upTo = (max) => fc.integer({ min: 1, max });
  const boards = generatedBoards({ maxSquares: 30, maxPlayers: 10 });
  await fc.assert(fc.property(boards, upTo(3), upTo(70), upTo(40), agree), { seed: 1, numRuns: 500 });
});

test('it agrees with the plain simulator under every rule, round cap included', async () => {
  const [games, maxRounds] = [4000, 25];
  const expectAlike = (a, b) => {
    const share = (a + b) / (2 * games);
    expect(Math.abs(a - b)).toBeLessThan(4.5 * Math.sqrt(2 * games * share * (1 - share)) + 3);
  };
  const agree = (board) => {
    const compiled = compile(board);
    const [quick, plain] = [tallyWithSimdKernel, tallyGames].map((tally) =>
      tally(compiled, dice(), games, maxRounds),
    );
    expect(quick.games).toBe(games);
    expect(Math.max(...quick.lengths.keys())).toBeLessThanOrEqual(maxRounds);
    for (const round of [1, 2, 4, 8, 16, maxRounds])
      expectAlike(endedBy(quick, round), endedBy(plain, round));
    quick.wins.forEach((wins, seat) => expectAlike(wins, plain.wins[seat]));
  };
  await fc.assert(fc.property(generatedBoards({ maxPlayers: 5 }), agree), { seed: 2, numRuns: 150 });
});

test.each([
  ['d6', 1e7, {}],
  ['2d3', 2e6, { capture: 'swap', rollAgainOn: 4, thirdInARow: 'restart' }],
  [[1, 1, 2, 3, 5], 2e6, { finish: 'stay' }],
])('with %j it matches the exact answer over %i games', (notation, games, rules) => {
  const marks = { jumps: { 4: 9, 10: 2 }, traps: { 5: 3, 8: 2 }, skips: [1, 7] };
  const compiled = tableOf({ squares: 12, players: 2, ...marks, rules: { ...rules, dice: notation } });
  const { exact } = solve(compiled, { maxRounds: 1000, maxWork: WORK.auto });
  const tally = tallyWithSimdKernel(compiled, dice(), games, 1000);
  expectShare(tally.wins[0], games, exact.winProbability[0]);
  for (const [round, share] of exact.distribution.slice(0, 20)) {
    expectShare(tally.lengths.get(round) ?? 0, games, share);
  }
});

test.each(['d100', '10d10', 'd6'])('the largest board is played with %s', (notation) => {
  const compiled = tableOf({
    squares: 10_000,
    players: 10,
    traps: {},
    rules: { preset: 'basic', dice: notation },
  });
  const [quick, plain] = [tallyWithSimdKernel, tallyGames].map((tally) => {
    const { lengths } = tally(compiled, dice(), 60, 1e8);
    return [...lengths].reduce((sum, [rounds, games]) => sum + rounds * games, 0);
  });
  expect(quick / plain).toBeCloseTo(1, 1);
});

test('a call leaves nothing behind for the next', () => {
  const compiled = tableOf({ squares: 30, players: 3, rules: { rollAgainOn: 6 } });
  const first = tallyWithSimdKernel(compiled, dice(), 21, 100);
  tallyWithSimdKernel(
    tableOf({ squares: 500, players: 10, skips: [3], rules: { dice: '3d6' } }),
    dice(),
    99,
    20,
  );
  expect(tallyWithSimdKernel(compiled, dice(), 21, 100)).toEqual(first);
});

test('past the allowance no game begins, and every game begun is played out', () => {
  const compiled = tableOf({ squares: 100, players: 2 });
  const tally = tallyWithSimdKernel(compiled, dice(), 1e6, 30_000, 1e5);
  expect(tally.rolls).toBeGreaterThanOrEqual(1e5);
  expect(tally.rolls).toBeLessThan(1.05e5);
  expect(endedBy(tally, Infinity)).toBe(tally.games);
  expect(tallyWithSimdKernel(compiled, dice(), 1000, 30_000, 1).games).toBe(1);
  expect(tallyWithSimdKernel(compiled, dice(), 1000, 30_000, 0).games).toBe(0);
});
