import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { boardOf, bytesOf, vectors } from '../../../test/boards.ts';
import { readBoard } from '../../index.ts';
import { compile } from '../play/compile.ts';
import { play } from '../play/game.ts';
import { applyOutcome, beginTurn } from '../play/interpreter.ts';
import { createState, OVER, WON } from '../play/state.ts';
import { findShortestGame } from './shortest.ts';

function replayed(board) {
  const game = findShortestGame(compile(board));
  if (game) {
    let used = 0;
    const outcome = play(board, { rolls: game.rolls, onMove: ({ roll }) => roll !== null && used++ });
    expect(outcome).toMatchObject({ rounds: game.rounds, winner: game.winner });
    expect(used).toBe(game.rolls.length);
  }
  return game;
}

/** Tries every roll of every seat, with no cleverness. */
function fewestRounds(compiled) {
  const seen = new Set();
  let turn = [createState(compiled)];
  for (let turns = 0; turn.length > 0; turns++) {
    const seat = turns % compiled.players;
    const open = turn;
    for (const state of open) beginTurn(compiled, state, seat);
    turn = [];
    for (const state of open) {
      if (state.phase === WON) return Math.floor(turns / compiled.players) + 1;
      const key = [seat, state.phase, state.at, state.owed].join();
      if (seen.has(key)) continue;
      seen.add(key);
      if (state.phase === OVER) turn.push(state);
      for (const outcome of state.phase === OVER ? [] : compiled.rolls.keys()) {
        const copy = { ...state, at: state.at.slice(), owed: state.owed.slice() };
        applyOutcome(compiled, copy, outcome);
        open.push(copy);
      }
    }
  }
  return null;
}

const square = fc.integer({ min: 1, max: 12 });
const boards = fc
  .record({
    squares: fc.constant(13),
    players: fc.integer({ min: 1, max: 3 }),
    jumps: fc.dictionary(square.map(String), square, { maxKeys: 5, noNullPrototype: true }),
    traps: fc.dictionary(square.map(String), fc.constant(2), { maxKeys: 2, noNullPrototype: true }),
    skips: fc.uniqueArray(square, { maxLength: 3 }),
    rules: fc.record({
      start: fc.constantFrom(0, 1),
      finish: fc.constantFrom('bounce', 'overshoot', 'stay'),
      capture: fc.constantFrom('start', 'swap', 'none'),
      chain: fc.constantFrom('stop', 'follow'),
      dice: fc.constantFrom([2], 'd2', 'd3', [2, 5], '2d2'),
      rollAgainOn: fc.constantFrom(null, 2),
      thirdInARow: fc.constantFrom('move', 'forfeit', 'restart'),
    }),
  })
  .map((document) => readBoard(bytesOf(document)).design?.board)
  .filter(Boolean);

test('on any small board it is as short as a search of everything finds, and it replays', async () => {
  const agrees = fc.property(boards, (board) => {
    const game = replayed(board);
    expect(game?.rounds ?? null).toBe(fewestRounds(compile(board)));
    expect(game?.proved).not.toBe(false);
  });
  await fc.assert(agrees, { seed: 1, numRuns: 250 });
});

test.each(vectors('exact'))('it takes the known fewest rounds: line $line', ({ board, expected }) => {
  expect(replayed(boardOf(board))?.rounds ?? null).toBe(expected.minRounds);
});

test('there is none when forced captures keep everybody from the finish', () => {
  expect(replayed(boardOf({ squares: 6, players: 2, rules: { dice: [1] } }))).toBeNull();
});

test('a crowded board with swaps gets a real game that is not called proved', () => {
  const board = boardOf({ squares: 601, players: 10, rules: { capture: 'swap' } });
  expect(replayed(board)).toMatchObject({ rounds: 100, proved: false });
});
