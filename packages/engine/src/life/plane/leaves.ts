// Where the rule is applied: to the four leaves of a 16 × 16 square, a whole row at a time.
import type { Rule } from '../model/plan.ts';
import type { Nodes } from './nodes.ts';

const rows = new Int32Array(16);

function unpack(nodes: Nodes, square: number): void {
  for (let part = 0; part < 4; part++) {
    const west = nodes.quarter(nodes.quarter(square, part & 2), part & 1);
    const east = nodes.quarter(nodes.quarter(square, (part & 2) + 1), part & 1);
    for (let row = 0; row < 4; row++) {
      rows[4 * part + row] = ((west >>> (8 * row)) & 0xff) | (((east >>> (8 * row)) & 0xff) << 8);
    }
  }
}

function pack(row: number, column: number): number {
  let word = 0;
  for (let index = 0; index < 4; index++) word |= ((rows[row + index] >>> column) & 0xff) << (8 * index);
  return word;
}

/** The leaf whose corner lies at `row` and `column` of the square. */
export function leafAt(nodes: Nodes, square: number, row: number, column: number): number {
  unpack(nodes, square);
  return nodes.leaf(pack(row, column), pack(row + 4, column));
}

/**
 * For each total of a 3 × 3 block that can leave its middle cell alive, six masks: four that turn the total's binary
 * digits into all ones, then whether a dead cell is born and whether a live one survives.
 */
export function compileRule({ birth, survival }: Rule): Int32Array {
  const masks: number[] = [];
  for (let total = 1; total <= 9; total++) {
    const born = (birth >> total) & 1;
    const survives = (survival >> (total - 1)) & 1;
    if (born + survives === 0) continue;
    masks.push(...[0, 1, 2, 3].map((digit) => ((total >> digit) & 1) - 1), -born, -survives);
  }
  return Int32Array.from(masks);
}

/** Rows and columns within `margin` of the edge come out wrong, for want of neighbours. */
function step(masks: Int32Array, margin: number): void {
  let aboveLow = 0;
  let aboveHigh = 0;
  let ownLow = 0;
  let ownHigh = 0;
  let own = 0;
  for (let row = margin - 1; row <= 16 - margin; row++) {
    const below = rows[row];
    const sides = (below << 1) ^ (below >> 1);
    const belowLow = sides ^ below;
    const belowHigh = ((below << 1) & (below >> 1)) | (sides & below);
    if (row > margin) {
      const ones = aboveLow ^ ownLow ^ belowLow;
      const carry = (aboveLow & ownLow) | ((aboveLow ^ ownLow) & belowLow);
      const pairs = aboveHigh ^ ownHigh ^ belowHigh;
      const quads = (aboveHigh & ownHigh) | ((aboveHigh ^ ownHigh) & belowHigh);
      const twos = pairs ^ carry;
      const fours = quads ^ (pairs & carry);
      const eights = quads & pairs & carry;
      let next = 0;
      for (let at = 0; at < masks.length; at += 6) {
        next |=
          (ones ^ masks[at]) &
          (twos ^ masks[at + 1]) &
          (fours ^ masks[at + 2]) &
          (eights ^ masks[at + 3]) &
          ((~own & masks[at + 4]) | (own & masks[at + 5]));
      }
      rows[row - 1] = next & 0xffff;
    }
    aboveLow = ownLow;
    aboveHigh = ownHigh;
    ownLow = belowLow;
    ownHigh = belowHigh;
    own = below;
  }
}

/** The leaf at the centre of the square, up to four generations on. */
export function evolveSquare(nodes: Nodes, square: number, masks: Int32Array, generations: number): number {
  unpack(nodes, square);
  for (let margin = 5 - generations; margin <= 4; margin++) step(masks, margin);
  return nodes.leaf(pack(4, 4), pack(8, 4));
}
