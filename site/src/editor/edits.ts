// Changes to a board. They refuse only what a board cannot express; the engine's reader judges the rest.
import type { Board } from '@boardwright/engine';
import type { Refusal } from './draft.ts';

/** A trap is the roll that frees it. */
export type Mark = number | 'skip' | undefined;

/** An end of the jump that starts on `square`. The far end of a jump that is not there yet draws one. */
export interface JumpEnd {
  square: number;
  end: 'from' | 'to';
}

const without = (record: Record<string, number>, square: number): Record<string, number> =>
  Object.fromEntries(Object.entries(record).filter(([key]) => Number(key) !== square));

export const withoutJump = (board: Board, square: number): Board => ({
  ...board,
  jumps: without(board.jumps, square),
});

export function findJumpEnd({ jumps }: Board, square: number): JumpEnd {
  if (square in jumps) return { square, end: 'from' };
  const arriving = Object.keys(jumps).find((from) => jumps[from] === square);
  return { square: Number(arriving ?? square), end: 'to' };
}

export function withEndMoved(board: Board, { square, end }: JumpEnd, target: number): Board | Refusal {
  const [from, to] = end === 'from' ? [target, board.jumps[square]] : [square, target];
  if (from === to) return { refusal: 'A jump cannot end on the square where it starts.' };
  if (from !== square && from in board.jumps)
    return { refusal: `A jump already starts on ${from}. Move or remove that one first.` };
  return { ...board, jumps: { ...without(board.jumps, square), [from]: to } };
}

export const markOn = ({ traps, skips }: Board, square: number): Mark =>
  skips.includes(square) ? 'skip' : traps[square];

export function withMark(board: Board, square: number, mark: Mark): Board | Refusal {
  const traps = without(board.traps, square);
  const skips = board.skips.filter((each) => each !== square);
  if (typeof mark !== 'number') return { ...board, traps, skips: mark ? [...skips, square] : skips };
  if (board.rules.preset === 'basic')
    return { refusal: 'The basic rules have no traps. Choose other rules first.' };
  return { ...board, traps: { ...traps, [square]: mark }, skips };
}

/** Every kind of dice can roll its highest total, so that is what frees a new trap. */
export function highestRoll({ rules: { dice } }: Board): number {
  if (typeof dice !== 'string') return Math.max(...dice);
  const [count, faces] = dice.split('d');
  return Number(count || 1) * Number(faces);
}
