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

  constructor({ width, height }: Torus) {
    this.width = width;
    this.height = height;
    this.occupied = new Uint8Array(Math.ceil(width / 32));
    this.words = new Int32Array(this.occupied.length * height);
  }

  static from(pattern: Pattern, torus: Torus): Grid {
    const grid = new Grid(torus);
    forEachRun(pattern, (row, start, length) => {
      const end = start + length;
      if (row < 0 || row >= grid.height || start < 0 || end > grid.width)
        throw new RangeError(`Row ${row + 1} of the pattern is not on a ${grid.width}x${grid.height} torus`);
      for (let column = start | 0; column < end; column++) grid.add(row | 0, column >> 5, 1 << column);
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
    into.words.set(this.words);
    into.occupied.set(this.occupied);
    return into;
  }

  equals(other: Grid): boolean {
    const { words } = this;
    for (let at = 0; at < words.length; at++) if (words[at] !== other.words[at]) return false;
    return true;
  }

  population(): number {
    return this.#sumOverStrips(cellsIn);
  }

  /** Equal grids have equal fingerprints; unequal ones seldom do. */
  fingerprint(): number {
    return this.#sumOverStrips(hashWords);
  }

  #sumOverStrips(measure: (words: Int32Array, top: number, end: number) => number): number {
    const { words, occupied, height } = this;
    let sum = 0;
    for (let strip = 0; strip < occupied.length; strip++) {
      if (occupied[strip]) sum = (sum + measure(words, strip * height, (strip + 1) * height)) | 0;
    }
    return sum;
  }

  runCount(): number {
    let count = 0;
    for (let strip = 0; strip < this.occupied.length; strip++) {
      for (let row = 0; row < this.height; row++) {
        const word = this.word(row, strip);
        const carried = strip > 0 ? this.word(row, strip - 1) >>> 31 : 0;
        count += countBits(word & ~((word << 1) | carried));
      }
    }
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

/** Adds four words at a time in binary, so that only the fours need their bits counted. */
function cellsIn(words: Int32Array, top: number, end: number): number {
  let ones = 0;
  let twos = 0;
  let cells = 0;
  let at = top;
  for (; at < end - 3; at += 4) {
    const a = words[at];
    const b = words[at + 1];
    const c = words[at + 2];
    const d = words[at + 3];
    const firstCarry = (a & b) | (ones & (a ^ b));
    ones ^= a ^ b;
    const secondCarry = (c & d) | (ones & (c ^ d));
    ones ^= c ^ d;
    cells += countBits((firstCarry & secondCarry) | (twos & (firstCarry ^ secondCarry))) << 2;
    twos ^= firstCarry ^ secondCarry;
  }
  for (; at < end; at++) cells += countBits(words[at]);
  return cells + 2 * countBits(twos) + countBits(ones);
}

/** Takes four words at a time, in two chains that the processor can run side by side. */
function hashWords(words: Int32Array, top: number, end: number): number {
  let first = top + 1;
  let second = ~top;
  let at = top;
  for (; at < end - 3; at += 4) {
    first = mix(mix(first ^ words[at]) ^ words[at + 1]);
    second = mix(mix(second ^ words[at + 2]) ^ words[at + 3]);
  }
  for (; at < end; at++) first = mix(first ^ words[at]);
  return mix(mix(first) ^ second);
}

function mix(word: number): number {
  const product = Math.imul(word, 0x9e3779b1);
  return (product << 15) | (product >>> 17);
}
