// Population, bounds and fingerprint of a tree, without visiting each cell.
import type { Area } from '../model/universe.ts';
import { countBits, lowestBit } from '../model/bits.ts';
import { EMPTY, LEAF_LEVEL, UNKNOWN, type Nodes, type Tree } from './nodes.ts';

export function population(nodes: Nodes, node: number): number {
  let cells = nodes.populations[node];
  if (cells > 0 || node === EMPTY) return cells;
  if (nodes.isLeaf(node)) cells = countBits(nodes.quarter(node, 0)) + countBits(nodes.quarter(node, 1));
  else for (let index = 0; index < 4; index++) cells += population(nodes, nodes.quarter(node, index));
  nodes.populations[node] = cells;
  return cells;
}

/** A side of a square, by the two quarters that lie along it. The other two are their mirror images. */
type Side = readonly [number, number];
const TOP: Side = [0, 1];
const BOTTOM: Side = [2, 3];
const LEFT: Side = [0, 2];
const RIGHT: Side = [1, 3];

function leafMargin(nodes: Nodes, leaves: number[], side: Side): number {
  let rows = 0;
  let columns = 0;
  for (const leaf of leaves) {
    for (let row = 0; row < 8; row++) {
      const cells = nodes.leafRow(leaf, row);
      columns |= cells;
      if (cells !== 0) rows |= 1 << row;
    }
  }
  const lines = side === TOP || side === BOTTOM ? rows : columns;
  return side === TOP || side === LEFT ? lowestBit(lines) : Math.clz32(lines) - 24;
}

/** A regular pattern's strip would double at each level, but in a short one repeats cost less than finding them. */
const SHORT_STRIP = 16;

function collectQuarters(nodes: Nodes, strip: number[], first: number, second: number): number[] {
  const found: number[] = [];
  for (const node of strip) {
    if (nodes.quarter(node, first) !== EMPTY) found.push(nodes.quarter(node, first));
    if (nodes.quarter(node, second) !== EMPTY) found.push(nodes.quarter(node, second));
  }
  return found.length > SHORT_STRIP ? [...new Set(found)] : found;
}

/** How many empty lines lie between a side of the tree and the nearest cell. */
function margin(nodes: Nodes, tree: Tree, side: Side): number {
  let strip = [tree.root];
  let lines = 0;
  for (let level = tree.level; level > LEAF_LEVEL; level--) {
    const outer = collectQuarters(nodes, strip, side[0], side[1]);
    if (outer.length === 0) lines += 2 ** (level - 1);
    strip = outer.length > 0 ? outer : collectQuarters(nodes, strip, 3 - side[0], 3 - side[1]);
  }
  return lines + leafMargin(nodes, strip, side);
}

export function bounds(nodes: Nodes, tree: Tree): Area | null {
  if (tree.root === EMPTY) return null;
  const size = 2 ** tree.level;
  const top = margin(nodes, tree, TOP);
  const left = margin(nodes, tree, LEFT);
  return {
    row: top - size / 2,
    column: left - size / 2,
    height: size - top - margin(nodes, tree, BOTTOM),
    width: size - left - margin(nodes, tree, RIGHT),
  };
}

/** Below 2^26, so that a product is exact. */
const PRIME = 67_108_859;
const ROW_BASE = 31_415_927;
const COLUMN_BASE = 27_182_819;

function raise(base: number, exponent: number): number {
  let result = 1;
  for (let left = exponent; left > 0; left = Math.floor(left / 2)) {
    if (left % 2 === 1) result = (result * base) % PRIME;
    base = (base * base) % PRIME;
  }
  return result;
}

const doublings = (base: number): number[] =>
  Array.from({ length: 64 }, (_, level) => raise(base, 2 ** level));
const ROW_FACTORS = doublings(ROW_BASE);
const COLUMN_FACTORS = doublings(COLUMN_BASE);
const ROW_SUMS = Array.from({ length: 256 }, (_, cells) => {
  let sum = 0;
  for (let column = 7; column >= 0; column--) sum = (sum * COLUMN_BASE + ((cells >> column) & 1)) % PRIME;
  return sum;
});

/** The sum of ROW_BASE^row × COLUMN_BASE^column over the live cells. */
function polynomial(nodes: Nodes, node: number, level: number): number {
  const known = nodes.fingerprints[node];
  if (known !== UNKNOWN) return known;
  nodes.budget.spend(3);
  let sum = 0;
  if (level === LEAF_LEVEL) {
    for (let row = 7; row >= 0; row--) sum = (sum * ROW_BASE + ROW_SUMS[nodes.leafRow(node, row)]) % PRIME;
  } else {
    for (let west = 2; west >= 0; west -= 2) {
      const east = polynomial(nodes, nodes.quarter(node, west + 1), level - 1) * COLUMN_FACTORS[level - 1];
      const half = (polynomial(nodes, nodes.quarter(node, west), level - 1) + east) % PRIME;
      sum = (sum * ROW_FACTORS[level - 1] + half) % PRIME;
    }
  }
  nodes.fingerprints[node] = sum;
  return sum;
}

/** Equal for trees that differ only by a shift, and seldom otherwise. */
export function fingerprint(nodes: Nodes, tree: Tree): string {
  const area = bounds(nodes, tree);
  if (area === null) return '';
  const half = 2 ** (tree.level - 1);
  // By Fermat's little theorem, this power undoes the pattern's offset in the tree.
  const undo = (base: number, offset: number): number =>
    raise(base, PRIME - 1 - ((offset + half) % (PRIME - 1)));
  const factor = (undo(ROW_BASE, area.row) * undo(COLUMN_BASE, area.column)) % PRIME;
  const sum = (polynomial(nodes, tree.root, tree.level) * factor) % PRIME;
  return [sum, area.height, area.width, population(nodes, tree.root)].join();
}
