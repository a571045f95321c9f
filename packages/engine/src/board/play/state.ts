// All that a game remembers, and the one encoding of it that every search uses.
import type { CompiledBoard } from './compile.ts';

// How far a turn has come. Every phase above `OVER` waits for a chance.
export const WON = -1;
export const OVER = 0;
export const FIRST_ROLL = 1;
export const SECOND_ROLL = 2;
export const THIRD_ROLL = 3;
export const TRAPPED = 4;
/** Every phase is below this. */
export const PHASES = 5;

export interface GameState {
  /** By seat, counting from 0: where each piece stands, and the turns that it owes. */
  readonly at: Int16Array;
  readonly owed: Uint8Array;
  /** Whose turn it is. */
  seat: number;
  phase: number;
}

export function createState({ players, rules }: CompiledBoard): GameState {
  return {
    at: new Int16Array(players).fill(rules.start),
    owed: new Uint8Array(players),
    seat: 0,
    phase: OVER,
  };
}

export function resetState({ rules }: CompiledBoard, state: GameState): void {
  state.at.fill(rules.start);
  state.owed.fill(0);
}

/** One seat's part of the state, as a number. A search treats it as opaque, but for its square. */
export function encodePiece({ squares }: CompiledBoard, { at, owed }: GameState, seat: number): number {
  return at[seat] + (squares + 1) * owed[seat];
}

export function decodePiece(
  { squares }: CompiledBoard,
  { at, owed }: GameState,
  seat: number,
  piece: number,
): void {
  at[seat] = piece % (squares + 1);
  owed[seat] = piece / (squares + 1);
}

export function copyState(from: GameState, to: GameState): void {
  for (let seat = 0; seat < from.at.length; seat++) {
    to.at[seat] = from.at[seat];
    to.owed[seat] = from.owed[seat];
  }
  to.seat = from.seat;
  to.phase = from.phase;
}
