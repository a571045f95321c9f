import { expect, test } from 'vitest';
import { boardOf, designOf, vectors } from '../../../test/boards.ts';
import { play } from './game.ts';
import { narrate } from './narrate.ts';

test.each(vectors('effect-games'))('known game with effects $line', ({ board, rolls, expected }) => {
  const design = designOf(board);
  const entries = [];
  const onMove = (move) => {
    entries.push(...move.entries);
    expect(narrate(move, design.board)).not.toMatch(/undefined|null|false/);
  };
  const { deadlocked, ...outcome } = play(design.board, {
    rolls,
    maxRounds: design.simulation.maxRounds,
    onMove,
  });
  expect(outcome).toEqual(expected);
  expect(deadlocked && outcome.winner).toBeFalsy();
  expect(play(design.board, { rolls: entries, maxRounds: design.simulation.maxRounds }).positions).toEqual(
    expected.positions,
  );
});

function tell(document, rolls) {
  const board = boardOf({ squares: 30, ...document });
  const told = [];
  const outcome = play(board, { rolls, onMove: (move) => told.push(`${move.seat} ${narrate(move, board)}`) });
  return { ...outcome, told };
}

test('cancel restores what a piece owed', () => {
  // Seat 1 is fined on 8, and seat 2 captures it there after a jump, which draws no card. That clears the fine.
  const board = {
    effects: { 3: 'to 8', 8: 'draw fines' },
    decks: { fines: { cards: { 'miss 2': 1 } } },
    rules: { dice: 'd8', chain: 'stop', rollAgainOn: 2, thirdInARow: 'cancel' },
  };
  const { told, positions } = tell(board, [7, 'miss 2', 2, 2, 2, 1]);
  expect(told.slice(1, 6)).toEqual([
    '2 rolls 2: 1 → 3, up a ladder to 8, sending seat 1 to the start',
    '2 rolls 2: 8 → 10',
    '2 rolls a third 2 and the whole turn is undone',
    '1 misses a turn on 8',
    '2 rolls 1: 1 → 2',
  ]);
  expect([told[6], positions]).toEqual(['1 misses a turn on 8', [8, 2]]);
});

test('stop halts a walk forward, but not a walk back', () => {
  const board = { players: 1, effects: { 4: 'stop', 7: 'draw cards' }, decks: { cards: ['back 5'] } };
  expect(tell(board, [6, 3, 'back 5']).told).toEqual([
    '1 rolls 6: 1 → 4, where it must stop',
    '1 rolls 3: 4 → 7, draws "back 5", 7 → 2',
  ]);
});

test('a deadlock ends the game in its round', () => {
  const { told, ...outcome } = tell({ effects: { '3, 5': 'wait' }, labels: { 5: 'Well' } }, [2, 4, 1, 1]);
  expect(outcome).toEqual({ rounds: 1, winner: null, positions: [3, 5], deadlocked: true });
  expect(told[1]).toMatch(/1 → 5 \(Well\).*deadlocked$/);
});

test('a turn that very nearly never ends is given up', () => {
  // Only 49 twos in a row end it, by winning.
  const jumps = Object.fromEntries(Array.from({ length: 49 }, (_, index) => [2 * index + 3, 2]));
  const effects = {
    [Object.keys(jumps)
      .map((square) => square - 1)
      .join()]: 'again',
  };
  const board = boardOf({ squares: 100, jumps, effects, rules: { dice: 'd2', capture: 'none' } });
  expect(play(board, { seed: 1, maxRounds: 50 })).toMatchObject({ winner: null, rounds: 1 });
});

test.each([
  [{ rules: { dice: '2d6', rollAgainOn: 'doubles' } }, [9], 'tells the dice apart'],
  [{ rules: { dice: '2d6' } }, ['4+7'], 'only the faces 1–6'],
  [
    { decks: { a: ['forward 1', 'forward 2'] }, rules: { deck: 'a' } },
    ['forward 1', 'forward 1'],
    'no longer in the deck',
  ],
  [{ decks: { a: ['forward 1', 'forward 2'] }, rules: { deck: 'a' } }, [3], 'needs a card of the deck a'],
  [{}, ['back 2'], 'needs a roll'],
])('a script that cannot be played is refused (%#)', (board, rolls, words) => {
  expect(() => tell(board, rolls)).toThrow(words);
});
