// From a tree to cells, and from runs of cells to a tree.
import type { Pattern } from '../model/plan.ts';
import type { Area } from '../model/universe.ts';
import { SMALLEST_LEVEL } from './frame.ts';
import { EMPTY, LEAF_LEVEL, type Nodes, type Tree } from './nodes.ts';

function holdsCell(nodes: Nodes, leaf: number, top: number, left: number, size: number): boolean {
  let cells = 0;
  for (let row = top; row < top + size; row++) cells |= nodes.leafRow(leaf, row);
  return ((cells >> left) & ((1 << size) - 1)) !== 0;
}

/** Blocks have their corners at multiples of their size. */
export function visitBlocks(
  nodes: Nodes,
  tree: Tree,
  area: Area,
  zoom: number,
  visit: (row: number, column: number) => void,
): void {
  const block = 2 ** zoom;
  const meets = (top: number, left: number, size: number): boolean =>
    top < area.row + area.height &&
    top + size > area.row &&
    left < area.column + area.width &&
    left + size > area.column;

  const walk = (node: number, size: number, top: number, left: number): void => {
    if (node === EMPTY) return;
    if (size <= block) {
      const row = Math.floor(top / block) * block;
      const column = Math.floor(left / block) * block;
      if (meets(row, column, block)) visit(row, column);
    } else if (!meets(top, left, size)) {
      return;
    } else if (nodes.isLeaf(node)) {
      for (let y = 0; y < size; y += block) {
        for (let x = 0; x < size; x += block) {
          if (holdsCell(nodes, node, y, x, block) && meets(top + y, left + x, block))
            visit(top + y, left + x);
        }
      }
    } else {
      walkQuarters(node, size / 2, top, left);
    }
  };

  const walkQuarters = (node: number, half: number, top: number, left: number): void => {
    for (let index = 0; index < 4; index++) {
      walk(nodes.quarter(node, index), half, top + (index >> 1) * half, left + (index & 1) * half);
    }
  };

  // The root straddles the origin, so it is never one block, however large blocks are.
  const half = 2 ** (tree.level - 1);
  walkQuarters(tree.root, half, -half, -half);
}

/** Equal nodes side by side. */
interface Stretch {
  node: number;
  column: number;
  count: number;
}

/** A run has two ends, and an end can account for at most three breaks between stretches. */
const STRETCHES_PER_RUN = 6;

/** The upper (0) or lower (2) half of a band, in nodes `size` wide; null if it has more than `most` stretches. */
function halve(nodes: Nodes, band: Stretch[], side: number, size: number, most: number): Stretch[] | null {
  const half: Stretch[] = [];
  const add = (node: number, column: number, count: number): void => {
    if (node === EMPTY) return;
    const last = half.at(-1);
    if (last?.node === node && last.column + last.count * size === column) last.count += count;
    else half.push({ node, column, count });
  };
  for (const { node, column, count } of band) {
    const west = nodes.quarter(node, side);
    const east = nodes.quarter(node, side + 1);
    if (west === east) {
      add(west, column, 2 * count);
      continue;
    }
    if (half.length + count > most) return null;
    for (let index = 0; index < 2 * count; index++)
      add(index % 2 === 0 ? west : east, column + index * size, 1);
  }
  return half;
}

export function toPattern(nodes: Nodes, tree: Tree, maxRuns: number): Pattern | null {
  const runs: number[] = [];
  const fits = (): boolean => runs.length <= 3 * maxRuns;
  const add = (row: number, column: number, length: number): void => {
    const lastLength = runs.at(-1) ?? 0;
    if (runs.at(-3) === row && runs.at(-2) === column - lastLength)
      runs[runs.length - 1] = lastLength + length;
    else runs.push(row, column, length);
  };

  const readRow = (leaves: Stretch[], top: number, row: number): void => {
    for (const { node, column, count } of leaves) {
      const cells = nodes.leafRow(node, row);
      if (cells === 0xff) add(top + row, column, 8 * count);
      if (cells === 0xff || cells === 0) continue;
      for (let x = 0; x < 8 * count && fits(); x++)
        if (((cells >> (x & 7)) & 1) === 1) add(top + row, column + x, 1);
    }
  };

  const read = (band: Stretch[], level: number, top: number): boolean => {
    if (band.length === 0) return true;
    if (level === LEAF_LEVEL) {
      for (let row = 0; row < 8; row++) readRow(band, top, row);
      return fits();
    }
    const size = 2 ** (level - 1);
    return [0, 1].every((lower) => {
      const half = halve(nodes, band, 2 * lower, size, STRETCHES_PER_RUN * (maxRuns + 1));
      return half !== null && read(half, level - 1, top + lower * size);
    });
  };

  const corner = -(2 ** (tree.level - 1));
  return read([{ node: tree.root, column: corner, count: 1 }], tree.level, corner)
    ? { runs: Float64Array.from(runs) }
    : null;
}

export function buildTree(nodes: Nodes, { runs }: Pattern): Tree {
  const runRow = (run: number): number => runs[3 * run];
  const runStart = (run: number): number => runs[3 * run + 1];
  const runEnd = (run: number): number => runStart(run) + runs[3 * run + 2];

  // Each square has the runs that meet it at the front of this list. It reorders only those, so nothing is copied.
  const order = new Int32Array(runs.length / 3).map((_, run) => run);

  const gather = (count: number, size: number, top: number, left: number): number => {
    let found = 0;
    for (let at = 0; at < count; at++) {
      const run = order[at];
      if (runRow(run) < top || runRow(run) >= top + size) continue;
      if (runEnd(run) <= left || runStart(run) >= left + size) continue;
      order[at] = order[found];
      order[found++] = run;
    }
    return found;
  };

  const leaf = (count: number, top: number, left: number): number => {
    let upper = 0;
    let lower = 0;
    for (let at = 0; at < count; at++) {
      const run = order[at];
      const row = runRow(run) - top;
      const cells = (1 << Math.min(runEnd(run) - left, 8)) - (1 << Math.max(runStart(run) - left, 0));
      if (row < 4) upper |= cells << (8 * row);
      else lower |= cells << (8 * (row - 4));
    }
    return nodes.leaf(upper, lower);
  };

  const allCross = (count: number, left: number, right: number): boolean => {
    for (let at = 0; at < count; at++) {
      const run = order[at];
      if (runStart(run) > left || runEnd(run) < right) return false;
    }
    return true;
  };

  const square = (candidates: number, level: number, top: number, left: number): number => {
    nodes.budget.spend(1 + (candidates >> 4));
    const size = 2 ** level;
    const count = gather(candidates, size, top, left);
    if (count === 0) return EMPTY;
    if (level === LEAF_LEVEL) return leaf(count, top, left);
    const half = size / 2;
    const nw = square(count, level - 1, top, left);
    const sw = square(count, level - 1, top + half, left);
    // Where no run begins or ends, the east half equals the west half, which makes a long run cheap.
    if (allCross(count, left, left + size)) return nodes.join(nw, nw, sw, sw);
    const ne = square(count, level - 1, top, left + half);
    return nodes.join(nw, ne, sw, square(count, level - 1, top + half, left + half));
  };

  const reach = order.reduce(
    (most, run) => Math.max(most, -runRow(run), runRow(run) + 1, -runStart(run), runEnd(run)),
    0,
  );
  let level = SMALLEST_LEVEL;
  while (2 ** (level - 1) < reach) level++;
  const corner = -(2 ** (level - 1));
  return { root: square(order.length, level, corner, corner), level };
}
