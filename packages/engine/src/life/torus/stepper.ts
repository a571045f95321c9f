import type { Rule } from '../plan.ts';
import type { Grid } from './grid.ts';

// Work is counted in words stepped under B3/S23. The rest are priced to match.
const WORK_PER_GENERATION = 100;
const WORK_PER_STRIP = 4;
const OTHER_RULES_FACTOR = 2;

/** Applies a rule to 32 cells at a time, by adding up each block of 3 × 3 in binary, a word for each digit. */
export class Stepper {
  /** All the work done so far. */
  work = 0;
  readonly #isConway: boolean;
  /** All ones or all zeros: at 2n, whether a dead cell in a block of n live ones lives next; at 2n + 1, a live one. */
  readonly #outcomes: Int32Array;

  constructor({ birth, survival }: Rule) {
    this.#isConway = birth === 0b1000 && survival === 0b1100;
    this.#outcomes = Int32Array.from(
      { length: 20 },
      (_, at) => -(((at & 1 ? survival << 1 : birth) >> (at >> 1)) & 1),
    );
  }

  /** Overwrites `to` with the generation after `from`. */
  step(from: Grid, to: Grid): void {
    const { occupied, height } = from;
    const last = occupied.length - 1;
    let words = 0;
    for (let strip = 0; strip <= last; strip++) {
      const west = strip === 0 ? last : strip - 1;
      const east = strip === last ? 0 : strip + 1;
      if (occupied[west] | occupied[strip] | occupied[east]) {
        to.occupied[strip] = this.#stepStrip(from, to.words, west, strip, east) === 0 ? 0 : 1;
        words += height + WORK_PER_STRIP;
      } else if (to.occupied[strip]) {
        to.words.fill(0, strip * height, (strip + 1) * height);
        to.occupied[strip] = 0;
      }
    }
    this.work += WORK_PER_GENERATION + last + (this.#isConway ? words : words * OTHER_RULES_FACTOR);
  }

  /** Returns the union of the words written. */
  #stepStrip(
    { words, width, height }: Grid,
    next: Int32Array,
    west: number,
    strip: number,
    east: number,
  ): number {
    const isConway = this.#isConway;
    const outcomes = this.#outcomes;
    const westBit = strip === 0 ? (width - 1) & 31 : 31;
    const eastBit = east === 0 ? (width - 1) & 31 : 31;
    const onTorus = ~(-2 << eastBit);
    const top = strip * height;
    const toWest = west * height - top;
    const toEast = east * height - top;

    // The sums of three cells side by side, for the row above and this one, slide down the strip.
    let above1 = 0;
    let above2 = 0;
    let level1 = 0;
    let level2 = 0;
    let cells = 0;
    let union = 0;

    for (let row = -1; row <= height; row++) {
      const at = top + (row < 0 ? height - 1 : row === height ? 0 : row);
      const middle = words[at];
      const left = (middle << 1) | ((words[at + toWest] >>> westBit) & 1);
      const right = (middle >>> 1) | ((words[at + toEast] & 1) << eastBit);
      const below1 = left ^ middle ^ right;
      const below2 = (left & middle) | (right & (left ^ middle));

      if (row > 0) {
        const ones = above1 ^ level1 ^ below1;
        const carry = (above1 & level1) | (below1 & (above1 ^ level1));
        const pairs = above2 ^ level2 ^ below2;
        const quads = (above2 & level2) | (below2 & (above2 ^ level2));
        const twos = pairs ^ carry;
        const fours = quads ^ (pairs & carry);
        let alive: number;
        if (isConway) {
          // A block of three, or of four about a live cell.
          alive = (ones & twos & ~fours) | (cells & fours & ~(ones | twos));
        } else {
          const from0 = choose(twos, outcome(outcomes, 0, ones, cells), outcome(outcomes, 2, ones, cells));
          const from4 = choose(twos, outcome(outcomes, 4, ones, cells), outcome(outcomes, 6, ones, cells));
          const eights = quads & pairs & carry;
          alive = choose(eights, choose(fours, from0, from4), outcome(outcomes, 8, ones, cells));
        }
        next[top + row - 1] = alive & onTorus;
        union |= alive;
      }
      above1 = level1;
      above2 = level2;
      level1 = below1;
      level2 = below2;
      cells = middle;
    }
    return union & onTorus;
  }
}

/** Bit by bit, `ifSet` where `selector` is set and `ifClear` elsewhere. */
function choose(selector: number, ifClear: number, ifSet: number): number {
  return ifClear ^ (selector & (ifClear ^ ifSet));
}

/** What becomes of `cells` in blocks of `even` live ones, or one more where `ones` is set. */
function outcome(outcomes: Int32Array, even: number, ones: number, cells: number): number {
  const at = 2 * even;
  return choose(
    ones,
    choose(cells, outcomes[at], outcomes[at + 1]),
    choose(cells, outcomes[at + 2], outcomes[at + 3]),
  );
}
