// Changes to a board. They refuse only what a board cannot express; the engine's reader judges the rest.
import {
  addPlacement,
  EFFECTS,
  isJump,
  listAllPlacements,
  placeJump,
  removePlacement,
} from '@boardwright/engine';
import type { Board, Effect, Placement } from '@boardwright/engine';
import { BLANK, validate, type Refusal } from './draft.ts';

export const listOnSquare = (board: Board, square: number): Placement[] =>
  listAllPlacements(board).filter((placement) => placement.square === square);

export const clearSquare = (board: Board, square: number): Board =>
  listOnSquare(board, square).reduce(removePlacement, board);

export function setEffect(board: Board, square: number, effect: Effect): Board | Refusal {
  if (isJump(effect) && effect.to === square)
    return { refusal: 'A jump cannot end on the square where it starts.' };
  const changed = addPlacement(board, { ...effect, square });
  // A preset may turn one kind of square into another as the board is read.
  const read = validate({ ...BLANK, board: changed });
  if ('refusal' in read || listOnSquare(read.board, square).some(({ type }) => type === effect.type))
    return changed;
  return {
    refusal: `The ${board.rules.preset} rules have no ${EFFECTS[effect.type].noun}s. Choose other rules first.`,
  };
}

/** Moves the end of a jump that is on `origin`. If there is none, draws a new jump from there. */
export function dragJump(board: Board, origin: number, target: number): Board | Refusal {
  const jumps = listAllPlacements(board).filter(isJump);
  const starting = jumps.find(({ square }) => square === origin);
  if (starting && jumps.some(({ square }) => square === target))
    return { refusal: `A jump already starts on ${target}. Move or remove that one first.` };
  if (starting) return setEffect(removePlacement(board, starting), target, placeJump(target, starting.to));
  const from = jumps.find(({ to }) => to === origin)?.square ?? origin;
  return setEffect(board, from, placeJump(from, target));
}
