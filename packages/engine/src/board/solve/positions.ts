import { SKIP, STAYS, type CompiledBoard } from '../play/compile.ts';
import type { Pieces } from '../play/interpreter.ts';

/** Numbers the ways in which the pieces can stand, and counts them before any is built. */
export class Positions {
  /** False is final. True leaves it to the chain, as a rule such as `forfeit` can still bar the way. */
  readonly mayFinish: boolean;
  /** The squares that a piece can rest on. A skip is there twice: paid, then owed. */
  readonly places: number[] = [];
  /** At most this many positions occur. */
  readonly count: number;
  /** Every position's number is below this. */
  readonly range: number = 1;
  readonly #placeOf: Int32Array;

  constructor({ squares, players, start, rest, totals, mark }: CompiledBoard) {
    const reached = new Set([start]);
    this.#placeOf = new Int32Array(squares);
    for (const square of reached) {
      if (square === squares) continue;
      this.#placeOf[square] = this.places.push(square) - 1;
      if (mark[square] === SKIP) this.places.push(square);
      for (const roll of totals.keys()) if (rest[square + roll] !== STAYS) reached.add(rest[square + roll]);
    }
    this.mayFinish = reached.has(squares);
    const shared = mark[start] === SKIP ? 2 : 1;
    const apart = this.places.length - shared;
    this.count = arrangements(players, shared, apart);
    for (let seat = 0; seat < players; seat++) this.range *= this.places.length;
  }

  /** Reads the seats round the table from `mover`, so that one chain serves every seat's turn. */
  encode({ at, owesSkip }: Pieces, mover: number): number {
    let position = 0;
    for (let left = at.length, seat = mover; left > 0; left--) {
      position = position * this.places.length + this.#placeOf[at[seat]] + owesSkip[seat];
      if (++seat === at.length) seat = 0;
    }
    return position;
  }

  /** Sets out a position with the mover in the first seat. */
  decode(position: number, { at, owesSkip }: Pieces): void {
    for (let seat = at.length - 1, rest = position; seat >= 0; seat--) {
      const others = Math.floor(rest / this.places.length);
      const place = rest - others * this.places.length;
      at[seat] = this.places[place];
      owesSkip[seat] = place - this.#placeOf[at[seat]];
      rest = others;
    }
  }
}

/** The ways to put pieces on `shared` places that hold any number and `apart` places that hold one. */
function arrangements(pieces: number, shared: number, apart: number): number {
  if (pieces === 0) return 1;
  const alone = apart > 0 ? apart * arrangements(pieces - 1, shared, apart - 1) : 0;
  return shared * arrangements(pieces - 1, shared, apart) + alone;
}
