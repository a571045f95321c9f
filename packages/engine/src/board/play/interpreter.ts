// The rules of a turn, written once. A turn is `beginTurn`, then `applyRoll` for as long as a roll is wanted.
import { SKIP, STAYS, type CompiledBoard } from './compile.ts';

/** By seat, counting from 0: where each piece stands, and whether it owes a skip. */
export interface Pieces {
  readonly at: Int16Array;
  readonly owesSkip: Uint8Array;
}

/** How far a turn has come. Every phase above `OVER` wants a roll. */
export type Phase =
  typeof WON | typeof OVER | typeof FIRST_ROLL | typeof SECOND_ROLL | typeof THIRD_ROLL | typeof TRAPPED;
export const WON = -1;
export const OVER = 0;
export const FIRST_ROLL = 1;
export const SECOND_ROLL = 2;
export const THIRD_ROLL = 3;
export const TRAPPED = 4;

export function startingPieces({ players, start }: CompiledBoard): Pieces {
  return { at: new Int16Array(players).fill(start), owesSkip: new Uint8Array(players) };
}

export function beginTurn(table: CompiledBoard, pieces: Pieces, seat: number): Phase {
  if (pieces.owesSkip[seat] === 1) {
    pieces.owesSkip[seat] = 0;
    return OVER;
  }
  const mark = table.mark[pieces.at[seat]];
  return mark === 0 || mark === SKIP ? FIRST_ROLL : TRAPPED;
}

export function applyRoll(
  table: CompiledBoard,
  pieces: Pieces,
  seat: number,
  phase: Phase,
  roll: number,
): Phase {
  const from = pieces.at[seat];
  if (phase === TRAPPED) return roll === table.mark[from] ? FIRST_ROLL : OVER;

  const earnsAnother = roll === table.rollAgainOn;
  if (earnsAnother && phase === THIRD_ROLL) {
    if (table.thirdInARow === 'restart') put(table, pieces, seat, table.start);
    return OVER;
  }

  const to = table.rest[from + roll];
  if (to !== STAYS) {
    if (table.capture !== 'none' && to !== table.start) capture(table, pieces, seat, to);
    put(table, pieces, seat, to);
    if (to === table.squares) return WON;
  }

  if (!earnsAnother || table.mark[pieces.at[seat]] !== 0) return OVER;
  // Under `move` the third roll is like any other, so there is nothing to count.
  if (table.thirdInARow === 'move') return FIRST_ROLL;
  return phase === FIRST_ROLL ? SECOND_ROLL : THIRD_ROLL;
}

function capture(table: CompiledBoard, pieces: Pieces, mover: number, square: number): void {
  const { at } = pieces;
  for (let seat = 0; seat < at.length; seat++) {
    if (at[seat] === square && seat !== mover) {
      put(table, pieces, seat, table.capture === 'swap' ? at[mover] : table.start);
      return;
    }
  }
}

function put(table: CompiledBoard, pieces: Pieces, seat: number, square: number): void {
  pieces.at[seat] = square;
  pieces.owesSkip[seat] = table.mark[square] === SKIP ? 1 : 0;
}
