// Where the rule is applied: to a block of 32 × 32 cells, a whole row at a time. Looking up the parts of so small a block
// would cost more than stepping it.
import type { Rule } from '../model/plan.ts';
import { isConway } from '../model/rule.ts';
import { EMPTY, type Nodes } from './nodes.ts';

const rows = new Int32Array(32);

/** Adds the cells of a 16 × 16 square to `rows`. */
function unpack(nodes: Nodes, square: number, top: number, left: number): void {
  if (square === EMPTY) return;
  for (let part = 0; part < 4; part++) {
    const west = nodes.quarter(nodes.quarter(square, part & 2), part & 1);
    const east = nodes.quarter(nodes.quarter(square, (part & 2) + 1), part & 1);
    for (let row = 0; row < 4; row++) {
      const cells = ((west >>> (8 * row)) & 0xff) | (((east >>> (8 * row)) & 0xff) << 8);
      rows[top + 4 * part + row] |= cells << left;
    }
  }
}

function pack(row: number, column: number): number {
  let word = 0;
  for (let index = 0; index < 4; index++) word |= ((rows[row + index] >>> column) & 0xff) << (8 * index);
  return word;
}

function packLeaf(nodes: Nodes, row: number, column: number): number {
  return nodes.leaf(pack(row, column), pack(row + 4, column));
}

/** The leaf whose corner lies at `row` and `column` of the square. */
export function leafAt(nodes: Nodes, square: number, row: number, column: number): number {
  rows.fill(0);
  unpack(nodes, square, 0, 0);
  return packLeaf(nodes, row, column);
}

/**
 * For each total of a 3 × 3 block that can leave its middle cell alive, six masks: four that turn the total's binary
 * digits into all ones, then whether a dead cell is born and whether a live one survives. Conway's rule has a formula
 * instead, which takes half the time.
 */
export type CompiledRule = Int32Array | 'conway';

export function compileRule(rule: Rule): CompiledRule {
  if (isConway(rule)) return 'conway';
  const { birth, survival } = rule;
  const masks: number[] = [];
  for (let total = 1; total <= 9; total++) {
    const born = (birth >> total) & 1;
    const survives = (survival >> (total - 1)) & 1;
    if (born + survives === 0) continue;
    masks.push(...[0, 1, 2, 3].map((digit) => ((total >> digit) & 1) - 1), -born, -survives);
  }
  return Int32Array.from(masks);
}

/** The next generation of a row's `cells`, from the binary digits of each block's total. */
function applyMasks(
  masks: Int32Array,
  cells: number,
  ones: number,
  twos: number,
  fours: number,
  eights: number,
): number {
  let next = 0;
  for (let at = 0; at < masks.length; at += 6) {
    next |=
      (ones ^ masks[at]) &
      (twos ^ masks[at + 1]) &
      (fours ^ masks[at + 2]) &
      (eights ^ masks[at + 3]) &
      ((~cells & masks[at + 4]) | (cells & masks[at + 5]));
  }
  return next;
}

/**
 * Rows and columns within `margin` of the edge come out wrong, for want of neighbours. `rows` is passed in because
 * a parameter is quicker to read than the module's constant.
 */
function step(rows: Int32Array, rule: CompiledRule, margin: number): void {
  let aboveLow = 0;
  let aboveHigh = 0;
  let ownLow = 0;
  let ownHigh = 0;
  let own = 0;
  for (let row = margin - 1; row <= 32 - margin; row++) {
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
      rows[row - 1] =
        rule === 'conway'
          ? // A total of 3, or of 4 where the middle cell is one of them.
            (ones ^ fours) & (twos ^ fours) & (ones | own)
          : applyMasks(rule, own, ones, twos, fours, quads & pairs & carry);
    }
    aboveLow = ownLow;
    aboveHigh = ownHigh;
    ownLow = belowLow;
    ownHigh = belowHigh;
    own = below;
  }
}

/** The centre of a 32 × 32 block, up to eight generations on. */
export function evolveBlock(nodes: Nodes, block: number, rule: CompiledRule, generations: number): number {
  rows.fill(0);
  for (let part = 0; part < 4; part++)
    unpack(nodes, nodes.quarter(block, part), 8 * (part & 2), 16 * (part & 1));
  for (let margin = 9 - generations; margin <= 8; margin++) step(rows, rule, margin);
  return nodes.join(
    packLeaf(nodes, 8, 8),
    packLeaf(nodes, 8, 16),
    packLeaf(nodes, 16, 8),
    packLeaf(nodes, 16, 16),
  );
}
