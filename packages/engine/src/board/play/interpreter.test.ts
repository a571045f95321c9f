import { describe, expect, test } from 'vitest';
import { boardOf, designOf, vectors } from '../../../test/boards.ts';
import { narrate, play } from '../../index.ts';

/** Each move as `seat:type:square`. */
function movesOf(document, rolls) {
  const moves = [];
  play(boardOf({ squares: 20, players: 1, ...document }), {
    rolls,
    onMove: ({ seat, type, to }) => moves.push(`${seat}:${type}:${to}`),
  });
  return moves.join(' ');
}

test.each(vectors('games'))('known game $line $note', ({ board, rolls, expected }) => {
  const design = designOf(board);
  expect(play(design.board, { rolls, maxRounds: design.simulation.maxRounds })).toEqual(expected);
});

describe('what follows from the rules', () => {
  test('any number of pieces share the start', () => {
    const board = boardOf({ squares: 20, players: 3, jumps: { 4: 1 } });
    const captures = [];
    const { positions } = play(board, { rolls: [3, 3, 3], onMove: (move) => captures.push(move.captured) });
    expect(positions).toEqual([1, 1, 1]);
    expect(captures).toEqual([null, null, null]);
    // Being put on the start would make seat 2 owe its skip.
    expect(movesOf({ players: 2, jumps: { 4: 1 }, skips: [1] }, [3, 1])).toBe('1:walk:1 2:walk:2 1:skip:1');
  });

  test('a skip on square 1 is not owed in round 1', () => {
    expect(movesOf({ skips: [1] }, [2])).toBe('1:walk:3');
  });

  test('a skip on square 1 is owed by a piece that slides, bounces or is knocked there', () => {
    expect(movesOf({ skips: [1], jumps: { 4: 1 } }, [3])).toBe('1:walk:1 1:skip:1');
    expect(movesOf({ squares: 6, skips: [1], rules: { dice: 'd12' } }, [12])).toBe('1:walk:1 1:skip:1');
    expect(movesOf({ players: 2, skips: [1] }, [3, 3])).toBe('1:walk:4 2:walk:4 1:skip:1');
  });

  test('a trap on square 1 holds from the first turn, and holds every piece sent back there', () => {
    expect(movesOf({ players: 2, traps: { 1: 6 } }, [5, 6, 2, 6, 2, 4])).toBe(
      '1:held:1 2:freed:1 2:walk:3 1:freed:1 1:walk:3 2:held:1',
    );
  });

  test('a ladder on square 1 is climbed only by a piece that walks onto it', () => {
    expect(movesOf({ jumps: { 1: 9 }, rules: { start: 0 } }, [1])).toBe('1:walk:9');
    expect(movesOf({ players: 2, jumps: { 1: 9 } }, [2, 2, 1])).toBe('1:walk:3 2:walk:3 1:walk:2');
  });

  test('only the mark where a piece comes to rest applies, so a jump hides the mark on its own square', () => {
    expect(movesOf({ jumps: { 3: 9 }, skips: [3] }, [2, 1])).toBe('1:walk:9 1:walk:10');
    expect(movesOf({ jumps: { 3: 9 }, skips: [9] }, [2])).toBe('1:walk:9 1:skip:9');
  });

  test('a mark under a jump applies to a piece that rests there, on the start or under chain: stop', () => {
    expect(movesOf({ jumps: { 1: 9 }, traps: { 1: 6 } }, [2])).toBe('1:held:1');
    expect(movesOf({ jumps: { 3: 9, 9: 15 }, skips: [9], rules: { chain: 'stop' } }, [2])).toBe(
      '1:walk:9 1:skip:9',
    );
  });

  test('a jump on the last square is ignored, and makes no chain', () => {
    const board = boardOf({ squares: 12, players: 1, jumps: { 4: 12, 12: 2 } });
    expect(play(board, { rolls: [3] })).toEqual({ rounds: 1, winner: 1, positions: [12] });
  });

  test("a piece that bounces back onto its own square does not capture itself, and that square's mark applies again", () => {
    expect(movesOf({ squares: 8, skips: [6] }, [5, 4])).toBe('1:walk:6 1:skip:6 1:walk:6 1:skip:6');
  });

  test('a captured piece that owed a skip no longer owes it', () => {
    expect(movesOf({ players: 2, skips: [4] }, [3, 3, 1])).toBe('1:walk:4 2:walk:4 1:walk:2 2:skip:4');
  });
});

test('a roll that the dice cannot show is refused', () => {
  const board = boardOf({ squares: 20, rules: { dice: '2d6' } });
  expect(() => play(board, { rolls: [7, 1] })).toThrow('roll 2 is 1, but 2d6 rolls only 2–12');
});

test('a move is told with its jump, its capture and its mark', () => {
  const board = boardOf({ squares: 20, jumps: { 3: 9 }, traps: { 9: 4 } });
  const told = [];
  play(board, { rolls: [2, 2], onMove: (move) => told.push(narrate(move, board)) });
  expect(told[1]).toBe(
    'rolls 2: 1 → 3, up a ladder to 9, sending seat 1 to the start, into a trap that needs 4',
  );
});

test('a move has its events, and is told alike without them', () => {
  const board = boardOf({
    squares: 10,
    jumps: { 9: 5, 5: 3 },
    skips: [3],
    rules: { dice: 'd12', chain: 'follow' },
  });
  const moves = [];
  play(board, { rolls: [2, 10], onMove: (move) => moves.push(move) });
  const { events, ...bare } = moves[1];
  expect(events.map(({ type, seat, from, to }) => `${type} ${seat}: ${from}-${to}`)).toEqual([
    'walk 2: 1-10',
    'bounce 2: 10-9',
    'land 2: 9-9',
    'jump 2: 9-5',
    'jump 2: 5-3',
    'capture 1: 3-1',
    'mark 2: 3-3',
  ]);
  expect(narrate(bare, board)).toBe(narrate(moves[1], board));
});
