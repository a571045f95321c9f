// The inner loops. They add up each block of 3 × 3 in binary, a word for each digit, and so step 32 cells at a time.
// The sums of three cells side by side slide down the strip, beginning with its last two rows, which wrap to the top.
// B3/S23 has a loop of its own, because sharing one through a branch or a callback costs it a third of its speed.
import type { Rule } from '../model/plan.ts';

/** Where a strip lies among a grid's words, and how it joins its neighbours. */
interface Strip {
  top: number;
  height: number;
  /** From a word to the word beside it. */
  toWest: number;
  toEast: number;
  /** The last bit in use, in the strip to the west and in this one. */
  westBit: number;
  eastBit: number;
}

/** Writes the next generation of a strip, and says whether it holds a live cell. */
export type Kernel = (words: Int32Array, next: Int32Array, strip: Strip) => boolean;

export const conwayKernel: Kernel = (words, next, strip) => {
  const { top, height, toWest, toEast, westBit, eastBit } = strip;
  const onTorus = ~(-2 << eastBit);
  const end = top + height;
  let written = end - 1;
  let cells = words[written];
  let above1 = sumDigit(words, strip, Math.max(top, end - 2), 1) | 0;
  let above2 = sumDigit(words, strip, Math.max(top, end - 2), 2) | 0;
  let level1 = sumDigit(words, strip, written, 1) | 0;
  let level2 = sumDigit(words, strip, written, 2) | 0;
  let union = 0;
  for (let at = top; at < end; at++) {
    const middle = words[at];
    const left = (middle << 1) | ((words[(at + toWest) | 0] >> westBit) & 1);
    const right = (middle >>> 1) | (words[(at + toEast) | 0] << eastBit);
    const below1 = left ^ right ^ middle;
    const below2 = majority(left, right, middle);

    const ones = above1 ^ level1 ^ below1;
    const carry = majority(above1, level1, below1);
    const pairs = above2 ^ level2 ^ below2;
    const twos = pairs ^ carry;
    const fours = majority(above2, level2, below2) ^ (pairs & carry);
    // A block of three, or of four about a live cell.
    const alive = (ones ^ fours) & (twos ^ fours) & (ones | cells) & onTorus;
    next[written] = alive;
    union |= alive;

    written = at;
    cells = middle;
    above1 = level1;
    above2 = level2;
    level1 = below1;
    level2 = below2;
  }
  return union !== 0;
};

export function chooseKernel({ birth, survival }: Rule): Kernel {
  // All ones or all zeros: at 2n, whether a dead cell in a block of n live ones lives next; at 2n + 1, a live one.
  const table = Int32Array.from(
    { length: 20 },
    (_, at) => -(((at & 1 ? survival << 1 : birth) >> (at >> 1)) & 1),
  );
  return (words, next, strip) => stepByTable(words, next, strip, table);
}

function stepByTable(words: Int32Array, next: Int32Array, strip: Strip, table: Int32Array): boolean {
  const { top, height, toWest, toEast, westBit, eastBit } = strip;
  const onTorus = ~(-2 << eastBit);
  const end = top + height;
  let written = end - 1;
  let cells = words[written];
  let above1 = sumDigit(words, strip, Math.max(top, end - 2), 1) | 0;
  let above2 = sumDigit(words, strip, Math.max(top, end - 2), 2) | 0;
  let level1 = sumDigit(words, strip, written, 1) | 0;
  let level2 = sumDigit(words, strip, written, 2) | 0;
  let union = 0;
  for (let at = top; at < end; at++) {
    const middle = words[at];
    const left = (middle << 1) | ((words[(at + toWest) | 0] >> westBit) & 1);
    const right = (middle >>> 1) | (words[(at + toEast) | 0] << eastBit);
    const below1 = left ^ right ^ middle;
    const below2 = majority(left, right, middle);

    const ones = above1 ^ level1 ^ below1;
    const carry = majority(above1, level1, below1);
    const pairs = above2 ^ level2 ^ below2;
    const twos = pairs ^ carry;
    const quads = majority(above2, level2, below2);
    const from0 = choose(twos, lookUp(table, 0, ones, cells), lookUp(table, 2, ones, cells));
    const from4 = choose(twos, lookUp(table, 4, ones, cells), lookUp(table, 6, ones, cells));
    const below8 = choose(quads ^ (pairs & carry), from0, from4);
    const alive = choose(quads & pairs & carry, below8, lookUp(table, 8, ones, cells)) & onTorus;
    next[written] = alive;
    union |= alive;

    written = at;
    cells = middle;
    above1 = level1;
    above2 = level2;
    level1 = below1;
    level2 = below2;
  }
  return union !== 0;
}

/** The ones or the twos of each cell's sum with its left and right neighbours. */
function sumDigit(words: Int32Array, strip: Strip, at: number, digit: 1 | 2): number {
  const middle = words[at];
  const left = (middle << 1) | ((words[at + strip.toWest] >> strip.westBit) & 1);
  const right = (middle >>> 1) | (words[at + strip.toEast] << strip.eastBit);
  return digit === 1 ? left ^ right ^ middle : majority(left, right, middle);
}

function majority(a: number, b: number, c: number): number {
  return (a & b) | (c & (a ^ b));
}

/** Bit by bit, `ifSet` where `selector` is set and `ifClear` elsewhere. */
function choose(selector: number, ifClear: number, ifSet: number): number {
  return ifClear ^ (selector & (ifClear ^ ifSet));
}

/** What becomes of `cells` in blocks of `even` live ones, or one more where `ones` is set. */
function lookUp(table: Int32Array, even: number, ones: number, cells: number): number {
  const at = 2 * even;
  return choose(ones, choose(cells, table[at], table[at + 1]), choose(cells, table[at + 2], table[at + 3]));
}
