// From runs of cells to a tree.
import type { Pattern } from '../model/plan.ts';
import { SMALLEST_LEVEL } from './frame.ts';
import { EMPTY, LEAF_LEVEL, type Nodes, type Tree } from './nodes.ts';

export function plant(nodes: Nodes, { runs }: Pattern): Tree {
  const runRow = (run: number): number => runs[3 * run] ?? 0;
  const runStart = (run: number): number => runs[3 * run + 1] ?? 0;
  const runEnd = (run: number): number => runStart(run) + (runs[3 * run + 2] ?? 0);

  // Each square has the runs that meet it at the front of this list. It reorders only those, so nothing is copied.
  const order = new Int32Array(runs.length / 3).map((_, run) => run);

  const gather = (count: number, size: number, top: number, left: number): number => {
    let found = 0;
    for (let at = 0; at < count; at++) {
      const run = order[at] ?? 0;
      if (
        runRow(run) < top ||
        runRow(run) >= top + size ||
        runEnd(run) <= left ||
        runStart(run) >= left + size
      )
        continue;
      order[at] = order[found] ?? 0;
      order[found++] = run;
    }
    return found;
  };

  const leaf = (count: number, top: number, left: number): number => {
    let upper = 0;
    let lower = 0;
    for (let at = 0; at < count; at++) {
      const run = order[at] ?? 0;
      const row = runRow(run) - top;
      const cells = (1 << Math.min(runEnd(run) - left, 8)) - (1 << Math.max(runStart(run) - left, 0));
      if (row < 4) upper |= cells << (8 * row);
      else lower |= cells << (8 * (row - 4));
    }
    return nodes.leaf(upper, lower);
  };

  const allCross = (count: number, left: number, right: number): boolean => {
    for (let at = 0; at < count; at++) {
      const run = order[at] ?? 0;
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
    // Where no run begins or ends, east is as west: this is what makes a long run cheap.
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
