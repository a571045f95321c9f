import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { boardOf } from '../../../test/boards.ts';
import { generatedBoards, generatedEffectBoards } from '../../../test/generated-boards.ts';
import { Random } from '../../core/random.ts';
import { compile } from '../play/compile.ts';
import { limitRolls } from '../play/interpreter.ts';
import { solve, WORK } from '../solve/solve.ts';
import { chooseSimulator } from './sample.ts';
import { scalarKernelAccepts, tallyWithScalarKernel } from './scalar-kernel.ts';
import { tallyWithSimdKernel } from './simd-kernel.ts';
import { tallyGames } from './tally.ts';

const isAccepted = (board) => scalarKernelAccepts(compile(board));

const dice = () => Random.stream(1, 'test');

function expectSameGames(compiled, games, maxRounds, maxRolls = Infinity, random = dice) {
  const [quick, plain] = [random(), random()];
  const tally = tallyWithScalarKernel(compiled, quick, games, maxRounds, maxRolls);
  expect(tally).toEqual(tallyGames(compiled, plain, games, maxRounds, maxRolls));
  expect(quick.state).toEqual(plain.state);
  return tally;
}

test.each([
  ['every effect', generatedEffectBoards({ memory: true }).filter(isAccepted), 600],
  [
    'every effect and a crowd',
    generatedEffectBoards({ memory: true, maxSquares: 30, maxPlayers: 10 }).filter(isAccepted),
    200,
  ],
  ['jumps, traps and skips', generatedBoards({ maxPlayers: 5 }), 100],
])("with %s it plays the interpreter's games, draw for draw", async (_, boards, numRuns) => {
  const agree = (board, maxRounds) => void expectSameGames(compile(board), 40, maxRounds, 20_000);
  await fc.assert(fc.property(boards, fc.constantFrom(1, 3, 8, 40, 40), agree), { seed: 1, numRuns });
});

test('it agrees with the solver', async () => {
  const [games, maxRounds] = [10_000, 30];
  const expectShare = (count, share) =>
    expect(Math.abs(count - games * share)).toBeLessThan(4.5 * Math.sqrt(games * share * (1 - share)) + 3);
  const agree = (board) => {
    const compiled = compile(board);
    const { exact } = solve(compiled, { maxRounds, maxWork: WORK.auto });
    const { wins } = tallyWithScalarKernel(compiled, dice(), games, maxRounds);
    const { winProbability } = exact.withinCap ?? exact;
    wins.forEach((won, seat) => expectShare(won, winProbability[seat]));
  };
  await fc.assert(fc.property(generatedEffectBoards({ maxPlayers: 2 }).filter(isAccepted), agree), {
    seed: 2,
    numRuns: 40,
  });
});

test('it rolls ten dice that are told apart as the interpreter does', () => {
  const effects = { 55: 'trap 1+2+3+4+5+6+7+8+9+10 or 54', 110: 'repeat' };
  const rules = { dice: '10d10', rollAgainOn: '2+3+4+5+5+6+6+7+8+9 or 1+2+3+4+5+6+7+8+9+10' };
  expectSameGames(compile(boardOf({ squares: 300, players: 10, effects, rules })), 2000, 30_000);
});

test('it throws away the same few draws as the interpreter', () => {
  const compiled = compile(boardOf({ squares: 30, effects: { 4: 'repeat' } }));
  // The first output is the sum of the first, second and last words.
  for (let seed = 1; seed < 9; seed++)
    expectSameGames(compiled, 1, 100, Infinity, () => new Random([-seed, seed, 12_345 * seed, 0]));
});

test('it counts games too long for its table of lengths', () => {
  const compiled = compile(boardOf({ squares: 100, players: 1, effects: { '2-99': 'miss 100' } }));
  const { lengths, rolls } = expectSameGames(compiled, 10, 30_000);
  expect(Math.min(...lengths.keys())).toBeGreaterThan(1024);
  // Missed turns are work too, though they take no roll.
  expect(rolls).toBeGreaterThan((10 * 1024) / 3);
});

test('a turn that goes on and on is given up at the same roll', () => {
  const decks = { spin: { shuffle: 'always', cards: { again: 998, 'forward 1': 1 } } };
  const compiled = compile(boardOf({ squares: 500, players: 1, decks, rules: { deck: 'spin' } }));
  expect(expectSameGames(compiled, 3, 1000)).toMatchObject({
    rolls: 3 * limitRolls(compiled, 1000),
    wins: [0],
  });
});

test('one board for several counts of players deadlocks only while they can all wait', () => {
  const compiled = compile(boardOf({ squares: 20, effects: { '5, 9': 'wait' } }));
  const deadlocks = [3, 1, 2].map(
    (players) => expectSameGames({ ...compiled, players }, 200, 100).deadlocked,
  );
  expect(deadlocks.map(Boolean)).toEqual([false, true, true]);
});

test('a board goes to the fastest simulator that knows all that is on it', () => {
  const compiled = compile(boardOf({ squares: 20, effects: { 5: 'wait' } }));
  const having = (traits) => ({ ...compiled, traits: { ...compiled.traits, ...traits } });
  expect(chooseSimulator(compile(boardOf({ squares: 20, skips: [5] })))).toBe(tallyWithSimdKernel);
  expect(chooseSimulator(compiled)).toBe(tallyWithScalarKernel);
  expect(chooseSimulator(having({ effects: new Set(['fork']) }))).toBe(tallyGames);
  expect(chooseSimulator(having({ cards: new Set(['steal']) }))).toBe(tallyGames);
});
