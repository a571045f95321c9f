import { countBits, lowestBit } from '../model/bits.ts';
import { forEachRun } from '../model/pattern.ts';
import type { Pattern, Torus } from '../model/plan.ts';

/**
 * One generation of a torus, a bit to a cell. It is cut into upright strips 32 cells wide, each stored top to bottom
 * with its leftmost cell in bit 0, so that a step reads memory in order and passes over empty strips.
 */
export class Grid {
  readonly width: number;
  readonly height: number;
  readonly words: Int32Array;
  /** For each strip, 1 if it holds a live cell and 0 if not. */
  readonly occupied: Uint8Array;

  /** `words` must be all zero. */
  constructor({ width, height }: Torus, words = new Int32Array(Math.ceil(width / 32) * height)) {
    this.width = width;
    this.height = height;
    this.occupied = new Uint8Array(Math.ceil(width / 32));
    this.words = words;
  }

  static from(pattern: Pattern, torus: Torus): Grid {
    const grid = new Grid(torus);
    forEachRun(pattern, (row, start, length) => {
      const end = start + length;
      if (row < 0 || row >= grid.height || start < 0 || end > grid.width)
        throw new RangeError(`Row ${row + 1} of the pattern is not on a ${grid.width}x${grid.height} torus`);
      for (let column = start | 0; column < end; column = (column | 31) + 1)
        grid.add(row | 0, column >> 5, (-1 >>> (32 - Math.min(32, end - column))) << column);
    });
    return grid;
  }

  /** Brings to life the cells whose bits are set. */
  add(row: number, strip: number, bits: number): void {
    this.words[strip * this.height + row] |= bits;
    if (bits !== 0) this.occupied[strip] = 1;
  }

  word(row: number, strip: number): number {
    return this.words[strip * this.height + row];
  }

  copy(into: Grid = new Grid(this)): Grid {
    const { words, occupied, height } = this;
    if (!occupied.includes(0)) into.words.set(words);
    else {
      // A lone glider on a large torus should not cost a copy of all of it in each generation.
      for (let strip = 0; strip < occupied.length; strip++)
        if (occupied[strip] | into.occupied[strip])
          into.words.set(words.subarray(strip * height, (strip + 1) * height), strip * height);
    }
    into.occupied.set(occupied);
    return into;
  }

  clear(): void {
    this.words.fill(0);
    this.occupied.fill(0);
  }

  isEmpty(): boolean {
    return !this.occupied.includes(1);
  }

  equals(other: Grid): boolean {
    const { words } = this;
    for (let at = 0; at < words.length; at++) if (words[at] !== other.words[at]) return false;
    return true;
  }

  runCount(): number {
    const { words, height } = this;
    let count = 0;
    // A run begins at each live cell whose left neighbour, perhaps in the strip before, is dead.
    for (let at = 0; at < words.length; at++)
      count += countBits(words[at] & ~((words[at] << 1) | (at < height ? 0 : words[at - height] >>> 31)));
    return count;
  }

  pattern(): Pattern {
    const runs = new Float64Array(3 * this.runCount());
    let end = 0;
    for (let row = 0; row < this.height; row++) {
      let previous = -2;
      for (let strip = 0; strip < this.occupied.length; strip++) {
        for (let word = this.word(row, strip); word !== 0; word &= word - 1) {
          const column = 32 * strip + lowestBit(word);
          if (column !== previous + 1) {
            runs[end] = row;
            runs[end + 1] = column;
            end += 3;
          }
          runs[end - 1]++;
          previous = column;
        }
      }
    }
    return { runs };
  }
}
