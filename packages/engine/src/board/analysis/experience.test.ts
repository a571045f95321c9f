import { expect, test } from 'vitest';
import { boardOf } from '../../../test/boards.ts';
import { Random } from '../../core/random.ts';
import { compile } from '../play/compile.ts';
import { drawAtRandom, playGame } from '../play/game.ts';
import { measureExperience } from './experience.ts';
import { Standings } from './standings.ts';

const PLAN = { seed: 1, maxRounds: 30_000, maxGames: 5, maxRolls: 1e6 };
const watch = (board, plan = {}) => measureExperience(compile(boardOf(board)), { ...PLAN, ...plan });
const means = ({ perGame }) =>
  Object.fromEntries(Object.keys(perGame).map((name) => [name, perGame[name].value]));

test('every jump of a followed chain is counted, and every square that it touches', () => {
  // The piece walks to 3, climbs to 7, slides to 4, walks to 6, misses a turn and walks to 8.
  const rules = { dice: [2], chain: 'follow' };
  const experience = watch({ squares: 8, players: 1, jumps: { 3: 7, 7: 4 }, skips: [6], rules });
  expect(means(experience)).toMatchObject({ ladders: 1, slides: 1, turnsLostToSkips: 1, longestWait: 1 });
  expect(experience.landings).toEqual([0, 0, 0, 1, 1, 0, 1, 1, 1]);
  expect(experience.jumps).toEqual([
    { from: 3, to: 7, perGame: 1, shareOfGames: 1 },
    { from: 7, to: 4, perGame: 1, shareOfGames: 1 },
  ]);
  expect(experience.longestWaits).toEqual([{ square: 6, shareOfGames: 1, meanTurns: 1 }]);
  expect(experience.comebackRate).toBeNull();
});

test('pieces that move in step have no captures, lead changes or comebacks under capture: none', () => {
  // Both walk to 2 and 3 and miss a turn; then seat 1 climbs to the finish.
  const experience = watch({
    squares: 6,
    players: 2,
    skips: [3],
    jumps: { 4: 6 },
    rules: { dice: [1], capture: 'none' },
  });
  expect(means(experience)).toMatchObject({ captures: 0, turnsLostToSkips: 2, ladders: 1, leadChanges: 0 });
  expect(experience.comebackRate).toBeNull();
});

test('a trap that opens one time in six costs five turns', () => {
  const board = { squares: 6, players: 1, traps: { 1: 6 }, rules: { finish: 'overshoot' } };
  const { turnsLostToTraps, longestWait } = watch(board, { maxGames: 10_000 }).perGame;
  expect(turnsLostToTraps.interval[0]).toBeLessThan(5);
  expect(turnsLostToTraps.interval[1]).toBeGreaterThan(5);
  expect(longestWait).toEqual(turnsLostToTraps);
});

test.each(['start', 'swap', 'none'])(
  'the counts agree with the moves of the same games under capture: %s',
  (capture) => {
    const rules = { capture, finish: 'stay', rollAgainOn: 6, thirdInARow: 'restart' };
    const board = { squares: 30, players: 3, jumps: { 3: 12, 20: 5 }, traps: { 9: 2 }, skips: [14], rules };
    const compiled = compile(boardOf(board));
    const random = Random.stream(1, 'experience');
    const moves = [];
    for (let game = 0; game < 100; game++)
      playGame(compiled, drawAtRandom(compiled, random), 30_000, (move) => moves.push(move));
    const perGame = (counts) => moves.filter(counts).length / 100;

    const experience = watch(board, { maxGames: 100 });
    expect(means(experience)).toMatchObject({
      captures: perGame((move) => move.captured),
      ladders: perGame((move) => move.to > move.landed),
      slides: perGame((move) => move.to < move.landed),
      turnsLostToSkips: perGame((move) => move.type === 'skip'),
      turnsLostToTraps: perGame((move) => move.type === 'held'),
    });
    expect(experience.captures).toEqual(
      Array.from({ length: 31 }, (_, square) => perGame((move) => move.captured && move.to === square)),
    );
  },
);

test('a stuck game is given up at once, and adds nothing to any figure', () => {
  // A 1 climbs to the finish; a 2 leads to square 3, which both slides come back to.
  const board = { squares: 8, players: 1, jumps: { 2: 8, 4: 3, 5: 3 }, rules: { dice: 'd2' } };
  const experience = watch(board, { maxRounds: 1e8, maxGames: 1000, maxRolls: 2000 });
  expect(experience.games + experience.unfinishedGames).toBe(1000);
  expect(experience.unfinishedGames).toBeGreaterThan(400);
  expect(experience.landings).toEqual([0, 0, 1, 0, 0, 0, 0, 0, 1]);
});

test('the game under way when the rolls run out is played to its end', () => {
  const board = { squares: 11, players: 1, rules: { dice: [1] } };
  expect(watch(board, { maxGames: 100, maxRolls: 25 })).toMatchObject({ games: 3, unfinishedGames: 0 });
});

test('nothing is reported when one game outlasts the whole budget', () => {
  expect(
    watch({ squares: 6, players: 2, rules: { dice: [1] } }, { maxRounds: 1e8, maxRolls: 1000 }),
  ).toBeNull();
});

function standingsAfter(...rounds) {
  const standings = new Standings();
  for (const at of rounds) standings.record(Int16Array.from(at));
  return standings;
}

test('the lead changes only when another player is alone in front', () => {
  expect(standingsAfter([3, 2], [4, 4], [6, 5], [7, 7], [8, 9], [12, 9]).leadChanges).toBe(2);
});

test('players who tie for last at half time share the credit, unless all are level', () => {
  const tied = standingsAfter([2, 3, 4], [3, 3, 9], [8, 4, 9], [9, 9, 10], [20, 9, 10]);
  expect([0, 1, 2].map((winner) => tied.comebackOf(winner))).toEqual([0.5, 0.5, 0]);
  expect(standingsAfter([4, 4], [9, 4]).comebackOf(0)).toBeNull();
  expect(standingsAfter([9, 1]).comebackOf(0)).toBeNull();
});

test('half time is remembered in a long game', () => {
  const rounds = Array.from({ length: 600 }, (_, index) => (index + 1 === 300 ? [1, 2] : [2, 1]));
  expect(standingsAfter(...rounds).comebackOf(0)).toBe(1);
});
