import type { Table } from '../table.ts';
import { applyRoll, beginTurn, OVER, startingPieces, type Phase, type Pieces } from '../turn.ts';

/** A moment at which a game wants a roll or has been won, and how it came about. */
export interface Moment {
  /** The seat, the phase and the pieces, packed into a string so that it can be a key. */
  readonly state: string;
  readonly round: number;
  /** null at the outset. */
  readonly before: Moment | null;
  /** The roll that led here from `before`. */
  readonly roll: number;
}

/** A game that can be put back to any moment, so that a search can try every roll from there. */
export class Cursor {
  readonly pieces: Pieces;
  round = 1;
  seat = 0;
  phase: Phase;
  readonly outset: Moment;
  readonly #table: Table;

  constructor(table: Table) {
    this.#table = table;
    this.pieces = startingPieces(table);
    this.phase = beginTurn(table, this.pieces, 0);
    this.outset = this.save(null, 0);
  }

  save(before: Moment | null, roll: number): Moment {
    const { at, owesSkip } = this.pieces;
    const codes = [this.seat, this.phase + 1];
    for (let seat = 0; seat < at.length; seat++) codes.push(2 * at[seat] + owesSkip[seat]);
    return { state: String.fromCharCode(...codes), round: this.round, before, roll };
  }

  restore({ state, round }: Moment): void {
    const { at, owesSkip } = this.pieces;
    this.round = round;
    this.seat = state.charCodeAt(0);
    this.phase = (state.charCodeAt(1) - 1) as Phase;
    for (let seat = 0; seat < at.length; seat++) {
      const code = state.charCodeAt(2 + seat);
      at[seat] = code >> 1;
      owesSkip[seat] = code & 1;
    }
  }

  /** Plays `roll` from `moment`, and then any turns that are missed. */
  advance(moment: Moment, roll: number): void {
    this.restore(moment);
    this.phase = applyRoll(this.#table, this.pieces, this.seat, this.phase, roll);
    while (this.phase === OVER) {
      this.seat = (this.seat + 1) % this.#table.players;
      if (this.seat === 0) this.round++;
      this.phase = beginTurn(this.#table, this.pieces, this.seat);
    }
  }
}
