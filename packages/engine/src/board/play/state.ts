// All that a game remembers, and the one encoding of it that every search uses.
import type { CompiledBoard } from './compile.ts';

// How far a turn has come. Every phase above `OVER` waits for a chance.
export const DEADLOCKED = -2;
export const WON = -1;
export const OVER = 0;
export const FIRST_ROLL = 1;
export const SECOND_ROLL = 2;
export const THIRD_ROLL = 3;
export const TRAPPED = 4;
/** From here on, a travel waits for a card. The phase also holds the roll that began it, and which of the three that was. */
export const DRAWING = 5;

/** Every phase of the board is below this. */
export function countPhases({ traits, earnsAnother }: CompiledBoard): number {
  return DRAWING + (traits.effects.has('draw') ? 3 * earnsAnother.length : 0);
}

export interface GameState {
  /** By seat, counting from 0: where each piece stands, and the turns that it owes. */
  readonly at: Int16Array;
  readonly owed: Uint8Array;
  /** Whose turn it is. */
  seat: number;
  phase: number;
  /** Under `thirdInARow: cancel`: each piece, encoded, as the turn began. */
  readonly began: Int32Array;
}

export function createState({ players, rules, traits }: CompiledBoard): GameState {
  return {
    at: new Int16Array(players).fill(rules.start),
    owed: new Uint8Array(players),
    seat: 0,
    phase: OVER,
    began: new Int32Array(traits.turnHasMemory ? players : 0),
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
  if (from.began.length > 0) to.began.set(from.began);
  to.seat = from.seat;
  to.phase = from.phase;
}
