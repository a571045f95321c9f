import type { Board } from '../model/board.ts';
import { jumpName } from '../model/effects.ts';
import type { Move } from './game.ts';

/** A move in words, to follow the player's name: `rolls 3: 1 → 4, up a ladder to 14`. */
export function narrate(move: Move, board: Board): string {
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
      return `rolls ${roll}: ${narrateWalk(move, board)}`;
  }
}

function narrateWalk({ roll, from, landed, to, captured }: Move, board: Board): string {
  const { squares, rules } = board;
  const bounced = rules.finish === 'bounce' && from + (roll ?? 0) > squares;
  const parts = [`${from} → ${landed}${bounced ? ` (bouncing off ${squares})` : ''}`];
  if (to !== landed)
    parts.push(`${jumpName(landed, to) === 'ladder' ? 'up a ladder' : 'down a slide'} to ${to}`);
  if (captured)
    parts.push(`sending seat ${captured.seat} to ${captured.to === rules.start ? 'the start' : captured.to}`);
  if (to === squares) parts.push('and wins');
  else if (to in board.traps) parts.push(`into a trap that needs ${board.traps[to]}`);
  else if (board.skips.includes(to)) parts.push('and will miss a turn');
  return parts.join(', ');
}
