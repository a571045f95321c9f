import type { Board } from '../model/board.ts';
import { describeEffect, isJump, placeJump } from '../model/effects.ts';
import { listPlacements } from '../model/placements.ts';
import type { GameEvent, Move } from './game.ts';

/** A move in words, to follow the player's name: `rolls 3: 1 → 4, up a ladder to 14`. */
export function narrate(move: Omit<Move, 'events'> & Partial<Move>, board: Board): string {
  const { roll, from } = move;
  switch (move.type) {
    case 'skip':
      return `misses a turn on ${from}`;
    case 'held':
      return `rolls ${roll} and stays in the trap on ${from}, which needs ${board.traps[from]}`;
    case 'freed':
      return `rolls ${roll} and is free of the trap on ${from}`;
    case 'stay':
      return `rolls ${roll}, too many to finish, and stays on ${from}`;
    case 'forfeit':
      return `rolls a third ${roll} and stays on ${from}`;
    case 'restart':
      return `rolls a third ${roll} and goes back to the start`;
    case 'walk':
      return `rolls ${roll}: ${narrateEvents(move.events ?? inferEvents(move, board), board).join(', ')}`;
  }
}

function narrateEvents(events: readonly GameEvent[], { rules }: Board): string[] {
  const parts: string[] = [];
  let origin = 0;
  for (const [index, { type, seat, from, to, effect }] of events.entries()) {
    const [before, after] = [events[index - 1], events[index + 1]];
    if (type === 'walk' || (type === 'jump' && before?.type !== 'jump')) origin = from;
    if (type === 'land')
      parts.push(`${origin} → ${to}${before.type === 'bounce' ? ` (bouncing off ${before.from})` : ''}`);
    // A chain is told by its two ends.
    else if (type === 'jump' && after?.type !== 'jump') parts.push(describeEffect(placeJump(origin, to)));
    else if (type === 'capture')
      parts.push(`sending seat ${seat} to ${to === rules.start ? 'the start' : to}`);
    else if (type === 'mark' && effect) parts.push(describeEffect(effect));
    else if (type === 'win') parts.push('and wins');
  }
  return parts;
}

/** For a move that a program has built, or has kept without its events. */
function inferEvents(
  { seat, roll, from, landed, to, captured }: Omit<Move, 'events'>,
  board: Board,
): GameEvent[] {
  const { squares, rules } = board;
  const effect = listPlacements(board).find((each) => each.square === to && !isJump(each));
  const events: (GameEvent | false | null)[] = [
    { type: 'walk', seat, from, to: landed },
    rules.finish === 'bounce' &&
      from + (roll ?? 0) > squares && { type: 'bounce', seat, from: squares, to: landed },
    { type: 'land', seat, from: landed, to: landed },
    to !== landed && { type: 'jump', seat, from: landed, to },
    captured && { type: 'capture', from: to, ...captured },
    { type: to === squares ? 'win' : 'mark', seat, from: to, to, effect },
  ];
  return events.flatMap((event) => event || []);
}
