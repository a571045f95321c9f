import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { boardOf, vectors } from '../../../test/boards.ts';
import { generatedBoards } from '../../../test/generated-boards.ts';
import { Random } from '../../core/random.ts';
import { compile } from '../play/compile.ts';
import { tallyGames } from '../simulate/tally.ts';
import { buildChain } from './chain.ts';
import { mergeStuck } from './graph.ts';
import { computeMoments } from './moments.ts';
import { Positions } from './positions.ts';
import { solve, solveMean, WORK } from './solve.ts';
import { listTurnStarts, solveBySquaring } from './squaring.ts';
import { Sweeper } from './sweep.ts';
import { WorkBudget } from './work-budget.ts';

const attempt = (document, maxWork: number = WORK.auto, maxRounds = 30_000) =>
  solve(compile(boardOf(document)), { maxRounds, maxWork });

function exactOf(document, maxRounds?) {
  const answer = attempt(document, WORK.auto, maxRounds);
  if ('declined' in answer) throw new Error(answer.declined);
  return answer.exact;
}

function expectClose(found, expected) {
  for (const [name, value] of Object.entries(expected)) {
    expect([found[name]].flat(), name).toHaveLength([value].flat().length);
    [value].flat().forEach((wanted: number | null, index) => {
      const figure = [found[name]].flat()[index];
      if (!wanted) expect(figure, name).toBe(wanted);
      else expect(Math.abs(figure / wanted - 1), `${name} is ${figure}, not ${wanted}`).toBeLessThan(1e-8);
    });
  }
}

const sumOf = (figures) => figures.reduce((sum, figure) => sum + figure, 0);

/** With a d2, getting from `foot` to `foot + 2 × run` takes `run` twos in a row: any one slides back. */
const gauntlet = (foot, run) =>
  Object.fromEntries(Array.from({ length: run }, (_, index) => [foot + 2 * index + 1, foot]));

/** The wait for `run` heads in a row. */
const waitFor = (run) => ({
  mean: 2 ** (run + 1) - 2,
  variance: 2 ** (2 * run + 2) - (2 * run + 1) * 2 ** (run + 1) - 2,
});

const slow = (squares, jumps, players = 1, rules = {}) => ({
  squares,
  players,
  jumps,
  rules: { dice: 'd2', capture: 'none', ...rules },
});

test.each(vectors('exact'))('known answer $line $note', ({ board, expected }) => {
  const exact = exactOf(board);
  expectClose(exact, expected);
  if (expected.finishProbability === 1) expect(exact.finishProbability).toBe(1);
  expect(solveMean(compile(boardOf(board)), { maxRounds: 30_000, maxWork: WORK.auto })).toMatchObject({
    meanRounds: (exact.withinCap ?? exact).meanRounds,
  });
});

test.each(vectors('effect-answers'))('known answer with effects $line', ({ board, expected }) => {
  expectClose(exactOf(board), expected);
});

test.each([
  [{ rules: { rollAgainOn: 6, thirdInARow: 'cancel' } }, 'a cancelled turn'],
  [{ decks: { moves: ['forward 1', 'forward 2'] }, rules: { deck: 'moves' } }, 'the deck moves'],
])('a game that remembers more than its pieces is declined (%#)', (board, reason) => {
  expect(attempt({ squares: 12, ...board }).declined).toContain(reason);
});

describe('the distribution', () => {
  const coin = slow(6, { 2: 1, 3: 6 });

  test('lists every round until one game in a million is left', () => {
    const exact = exactOf(coin, 10);
    expect(exact).toMatchObject({ medianRounds: 1, p90Rounds: 4, p99Rounds: 7, unfinishedRate: 2 ** -10 });
    expect(exact.distribution).toEqual(
      Array.from({ length: 20 }, (_, at) => [at + 1, expect.closeTo(2 ** -(at + 1), 12)]),
    );
  });

  test('is thinned evenly on a long board, and loses nothing by it', () => {
    const { distribution } = exactOf(slow(41, gauntlet(1, 20)));
    expect(distribution.length).toBeGreaterThan(500);
    expect(distribution.length).toBeLessThanOrEqual(1000);
    expect(new Set(distribution.slice(1).map(([round], at) => round - distribution[at][0])).size).toBe(1);
    expect(sumOf(distribution.map(([, share]) => share))).toBeCloseTo(1 - 1e-6, 7);
  });
});

describe('slow boards', () => {
  test.each([10, 20, 40])('%i twos in a row', (run) => {
    const { mean, variance } = waitFor(run);
    const exact = exactOf(slow(2 * run + 1, gauntlet(1, run)));
    expectClose(exact, { meanRounds: mean, stdevRounds: Math.sqrt(variance), minRounds: run });
    expect(exact.finishProbability).toBe(1);
  });

  test('the quantiles of a million million rounds are those of an exponential', () => {
    const mean = waitFor(40).mean / 4;
    expectClose(exactOf(slow(81, gauntlet(1, 40), 4)), {
      meanRounds: mean,
      medianRounds: mean * Math.LN2,
      p99Rounds: mean * Math.log(100),
    });
  });

  test.each([
    [20, 18],
    [40, 12],
    [40, 40],
  ])('stages of %i and %i in a row add up', (first, second) => {
    const jumps = { ...gauntlet(1, first), ...gauntlet(1 + 2 * first, second) };
    expectClose(exactOf(slow(1 + 2 * (first + second), jumps)), {
      meanRounds: waitFor(first).mean + waitFor(second).mean,
      stdevRounds: Math.sqrt(waitFor(first).variance + waitFor(second).variance),
    });
  });

  test('the quicker of two players through two equal stages takes 5/4 of a stage', () => {
    const exact = exactOf(slow(161, { ...gauntlet(1, 40), ...gauntlet(81, 40) }, 2));
    expectClose(exact, { meanRounds: 1.25 * waitFor(40).mean, winProbability: [0.5, 0.5] });
  });

  test('two slow routes side by side are not taken for one', () => {
    const jumps = { 2: 5, 3: 101, ...gauntlet(5, 44), 93: 191, ...gauntlet(101, 45) };
    expectClose(exactOf(slow(191, jumps)), { meanRounds: 1 + (waitFor(44).mean + waitFor(45).mean) / 2 });
  });

  test('a slow stage that few games enter still counts', () => {
    const exits = Object.fromEntries(Object.keys(gauntlet(1, 30)).map((square) => [square, 141]));
    const exact = exactOf(slow(141, { ...exits, ...gauntlet(61, 40) }));
    expectClose(exact, { meanRounds: 2 - 2 ** -29 + 2 ** -30 * waitFor(40).mean });
  });

  test('a slow board may finish only sometimes', () => {
    const jumps = { ...gauntlet(1, 40), 82: 88, 83: 84, 85: 84, 86: 84 };
    const exact = exactOf(slow(88, jumps, 2));
    // The second piece home wins if the first is stuck, so two races in three end with the first.
    const stage = waitFor(40).mean;
    expectClose(exact, {
      finishProbability: 0.75,
      meanRounds: (2 / 3) * (stage / 2) + (1 / 3) * 1.5 * stage,
    });
  });

  test('a slow board may end only on every other round', () => {
    // Each two is followed by a skip, and each one slides to a skip.
    const skips = Array.from({ length: 20 }, (_, index) => 1 + 2 * index);
    const { mean, variance } = waitFor(20);
    expectClose(exactOf({ ...slow(41, gauntlet(1, 20)), skips }), {
      meanRounds: 2 * mean - 1,
      stdevRounds: 2 * Math.sqrt(variance),
    });
  });

  test('with captures, two pieces in step knock each other out', () => {
    // Of two pieces that start a run in the same round, the second lands on the first. A third of runs are lost so.
    const exact = exactOf(slow(81, gauntlet(1, 40), 2, { capture: 'start' }));
    expectClose(exact, { meanRounds: (2 / 3) * waitFor(40).mean });
  });

  test('with captures, two slow stages in a row are solved', () => {
    const rules = { capture: 'swap', dice: [1, 1, 1, 1, 1, 1, 1, 2] };
    const board = slow(25, { ...gauntlet(1, 6), ...gauntlet(13, 6) }, 2, rules);
    const exact = exactOf(board);
    const byParts = exact.distribution.map(([round, share]) => round * share);
    const step = exact.distribution[1][0] - exact.distribution[0][0];
    expect(exact.meanRounds).toBeGreaterThan(8 ** 6);
    expect((sumOf(byParts) - step / 2) / exact.meanRounds).toBeCloseTo(1, 3);
  });
});

test('a one-faced die gives a game with no spread', () => {
  expect(exactOf({ squares: 10, players: 3, rules: { dice: [3], capture: 'none' } })).toMatchObject({
    meanRounds: 3,
    stdevRounds: 0,
    winProbability: [1, 0, 0],
    distribution: [[3, 1]],
  });
});

test('a board that nobody can finish is solved for any number of players', () => {
  const exact = exactOf({ squares: 100, players: 10, rules: { dice: [2, 2, 4] } });
  expect(exact).toMatchObject({
    finishProbability: 0,
    meanRounds: null,
    unfinishedRate: 1,
    distribution: [],
  });
});

describe('declining', () => {
  test.each([
    [3, '3 players with captures have about 940,000 positions'],
    [4, '4 players with captures have about 90,000,000 positions'],
    [10, '10 players with captures have over 1,000,000,000,000 positions'],
  ])('%i players with captures on 100 squares cost almost nothing to decline', (players, declined) => {
    const answer = attempt({ squares: 100, players });
    expect(answer).toMatchObject({ declined });
    expect(answer.work).toBeLessThan(1e5);
  });

  test('no amount of work buys more memory than there is', () => {
    expect(attempt({ squares: 100, players: 4 }, Infinity)).toHaveProperty('declined');
  });

  test('running out of work gives no figure, and spends no more than was allowed', () => {
    const answer = attempt({ squares: 1000, players: 1 }, 1e6);
    expect(answer).toMatchObject({ declined: expect.stringContaining('more work') });
    expect(answer.work).toBeLessThanOrEqual(1e6);
  });

  test('games too long to count are declined', () => {
    expect(attempt(slow(141, gauntlet(1, 70)))).toMatchObject({
      declined: expect.stringContaining('counted'),
    });
  });
});

test('the simulator and the solver agree on generated boards', async () => {
  const [games, maxRounds] = [2000, 60];
  const agree = (board) => {
    const compiled = compile(board);
    const answer = solve(compiled, { maxRounds, maxWork: WORK.auto });
    if ('declined' in answer) throw new Error(answer.declined);
    const { distribution, unfinishedRate, winProbability, minRounds } = answer.exact;
    const { wins, lengths } = tallyGames(compiled, Random.stream(1, 'exact'), games, maxRounds);
    const margin = (share) => 5 * Math.sqrt(games * Math.max(0, share * (1 - share))) + 3;
    const expectAbout = (count, share) => expect(Math.abs(count - games * share)).toBeLessThan(margin(share));

    expectAbout(games - sumOf(wins), unfinishedRate);
    expect(Math.min(...lengths.keys())).toBeGreaterThanOrEqual(minRounds ?? Infinity);
    let ended = 0;
    for (const [round, share] of distribution.filter(([round]) => round <= maxRounds)) {
      ended += share;
      expectAbout(sumOf([...lengths].map(([rounds, count]) => (rounds <= round ? count : 0))), ended);
    }
    const endsLater = sumOf(winProbability) - (1 - unfinishedRate);
    if (endsLater < 1e-4) wins.forEach((count, seat) => expectAbout(count, winProbability[seat]));
  };
  await fc.assert(fc.property(generatedBoards({ maxSquares: 16 }), agree), { seed: 3, numRuns: 200 });
}, 60_000);

test('squaring agrees with stepping on generated boards', async () => {
  const agree = (board) => {
    const compiled = compile(board);
    const answer = solve(compiled, { maxRounds: 1, maxWork: WORK.auto });
    if ('declined' in answer) throw new Error(answer.declined);
    const { finishProbability, meanRounds, medianRounds, stdevRounds } = answer.exact;
    fc.pre(medianRounds !== null && (compiled.rules.capture !== 'none' || compiled.players === 1));
    const budget = new WorkBudget(Infinity);
    const chain = buildChain(compiled, new Positions(compiled), budget);
    mergeStuck(chain, budget);
    const moments = computeMoments(
      solveBySquaring(new Sweeper(chain, new WorkBudget(Infinity)), listTurnStarts(chain), budget),
      medianRounds,
      budget,
    );
    expectClose(moments, { finished: finishProbability, mean: meanRounds });
    expect(Math.abs(Math.sqrt(moments.variance) - stdevRounds)).toBeLessThan(1e-8 * meanRounds);
  };
  await fc.assert(fc.property(generatedBoards({ maxSquares: 11, maxPlayers: 2 }), agree), {
    seed: 4,
    numRuns: 100,
  });
}, 60_000);
