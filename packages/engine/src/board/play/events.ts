// What the interpreter tells whoever listens.

/** `from` and `to` are the same square unless the piece moves. */
export type EventType =
  /** A turn is missed: one that was owed, or one spent alone on a `wait` square. */
  | 'skip'
  | 'wait'
  /** A roll in a trap. */
  | 'held'
  | 'freed'
  /** The third roll that would earn another. `cancel` comes first for the mover, and then for any piece that goes back. */
  | 'forfeit'
  | 'restart'
  | 'cancel'
  /** A card is drawn: in place of a roll, or on a square. */
  | 'card'
  | 'draw'
  /** A walk that is too long to finish, or a `next` with too few squares ahead. */
  | 'stay'
  /** Square by square, either way, and then perhaps back from the last square; or straight there, by a card or an opening. */
  | 'walk'
  | 'bounce'
  | 'leap'
  /** A `stop` has cut the walk short. */
  | 'stop'
  /** Where any of those ends. */
  | 'land'
  /** A ladder or a slide, with all that follow it. See `forEachJump`. */
  | 'jump'
  | 'repeat'
  /** The travel would end on another piece, so the mover is back where it was. */
  | 'block'
  /** Its seat is that of the piece that was landed on. */
  | 'capture'
  /** The piece has come to rest on a mark. */
  | 'mark'
  /** Once for the mover, and once for the other piece. */
  | 'swap'
  /** A square or a card has earned another roll, and it will be made. */
  | 'again'
  | 'win'
  | 'deadlock';

/** Takes an event's fields one by one, since some listeners hear millions. Seats count from 0. */
export type Listener = (type: EventType, seat: number, from: number, to: number) => void;
