const NOBODY = -1;

/** Who led and who trailed in one game, round by round. */
export class Standings {
  leadChanges = 0;
  #leader = NOBODY;
  #rounds = 0;
  /** By round, a bit for each seat that was last. The roll budget bounds its length. */
  #trailing = new Uint16Array(256);

  reset(): void {
    this.leadChanges = 0;
    this.#leader = NOBODY;
    this.#rounds = 0;
  }

  /** Takes the positions at the end of each round, and at the winning move. */
  record(at: Int16Array): void {
    let front = at[0];
    let back = at[0];
    let leader = 0;
    let trailing = 1;
    for (let seat = 1; seat < at.length; seat++) {
      const square = at[seat];
      if (square >= front) {
        leader = square > front ? seat : NOBODY;
        front = square;
      }
      if (square <= back) {
        trailing = (square < back ? 0 : trailing) | (1 << seat);
        back = square;
      }
    }
    if (leader !== NOBODY && leader !== this.#leader) {
      if (this.#leader !== NOBODY) this.leadChanges++;
      this.#leader = leader;
    }
    if (++this.#rounds === this.#trailing.length) {
      const longer = new Uint16Array(2 * this.#rounds);
      longer.set(this.#trailing);
      this.#trailing = longer;
    }
    this.#trailing[this.#rounds] = front === back ? 0 : trailing;
  }

  /**
   * 1 if the winner alone was last at half time, 1/k if k players shared that place with the winner among them,
   * and otherwise 0. null if everybody was level.
   */
  comebackOf(winner: number): number | null {
    const trailing = this.#trailing[this.#rounds >> 1];
    if (trailing === 0) return null;
    let tied = 0;
    for (let bits = trailing; bits > 0; bits >>= 1) tied += bits & 1;
    return ((trailing >> winner) & 1) / tied;
  }
}
