/** Counts by square. A game's counts are held apart until it is known whether the game is to be kept. */
export class SquareCounts {
  /** Over the games kept. */
  readonly times: Float64Array;
  /** The games kept in which the square was counted at all. */
  readonly games: Float64Array;
  readonly #pending: Uint32Array;
  // Listed so that closing a short game on a long board does not cost a pass over every square.
  readonly #touched: Int16Array;
  #touchedCount = 0;

  constructor(squares: number) {
    this.times = new Float64Array(squares + 1);
    this.games = new Float64Array(squares + 1);
    this.#pending = new Uint32Array(squares + 1);
    this.#touched = new Int16Array(squares + 1);
  }

  add(square: number): void {
    if (this.#pending[square]++ === 0) this.#touched[this.#touchedCount++] = square;
  }

  closeGame(keep: boolean): void {
    while (this.#touchedCount > 0) {
      const square = this.#touched[--this.#touchedCount];
      if (keep) {
        this.times[square] += this.#pending[square];
        this.games[square]++;
      }
      this.#pending[square] = 0;
    }
  }
}
