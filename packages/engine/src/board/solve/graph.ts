// What can happen at all. These answers come from the chain's edges, so no probability is too small to count.
import { FINISHED, NOWHERE, OPENING, STUCK, type Chain } from './chain.ts';
import type { WorkBudget } from './work-budget.ts';

/** The length of the shortest game, or null if there is none. */
export function fewestTurns({ size, firstEdge, next }: Chain, budget: WorkBudget): number | null {
  budget.spend(4 * next.length);
  const seen = new Uint8Array(size).fill(1, 0, OPENING);
  const queued = seen.slice();
  let nodes = [OPENING];
  for (let turns = 1; nodes.length > 0; turns++) {
    const following: number[] = [];
    // A turn that goes on adds to the list while it is read.
    for (const node of nodes) {
      if (seen[node]) continue;
      seen[node] = 1;
      for (let edge = firstEdge[node]; edge < firstEdge[node + 1]; edge++) {
        const to = next[edge];
        if (to === FINISHED) return turns;
        if (to < 0) nodes.push(-to);
        else if (!queued[to]) following.push(to);
        if (to > 0) queued[to] = 1;
      }
    }
    nodes = following;
  }
  return null;
}

/** Cuts off the nodes from which nobody can win, leading their edges to STUCK. Tells whether there were any. */
export function mergeStuck(chain: Chain, budget: WorkBudget): boolean {
  const { size, firstEdge, next } = chain;
  const canWin = findAncestors(chain, FINISHED, budget);
  if (!canWin.includes(0, OPENING)) return next.includes(STUCK);
  budget.spend(4 * next.length);
  for (let node = OPENING; node < size; node++) {
    for (let edge = firstEdge[node]; edge < firstEdge[node + 1]; edge++) {
      if (!canWin[node]) next[edge] = NOWHERE;
      else if (!canWin[Math.abs(next[edge])]) next[edge] = STUCK;
    }
  }
  return true;
}

/**
 * 1 for each node from which play can get to `end`. Nodes are numbered as play finds them, so a few passes from the
 * last to the first settle them all.
 */
export function findAncestors({ size, firstEdge, next }: Chain, end: number, budget: WorkBudget): Uint8Array {
  const canReach = new Uint8Array(size);
  canReach[end] = 1;
  for (let changed = true; changed;) {
    changed = false;
    let tried = 0;
    for (let node = size - 1; node >= OPENING; node--) {
      if (canReach[node]) continue;
      let reaches = 0;
      for (let edge = firstEdge[node]; edge < firstEdge[node + 1]; edge++, tried++)
        reaches |= canReach[Math.abs(next[edge])];
      canReach[node] = reaches;
      changed ||= reaches === 1;
    }
    budget.spend(2 * size + 3 * tried);
  }
  return canReach;
}

/** A number of steps that is a whole number of periods of every cyclic part of a square matrix. */
export function commonPeriod(matrix: Float64Array, size: number): number {
  const nodes = Array.from({ length: size }, (_, node) => node);
  const edges = nodes.map((from) => nodes.filter((to) => matrix[from * size + to] > 0));
  const depths = nodes.map((root) => {
    const depth = new Map([[root, 0]]);
    for (const [from, steps] of depth)
      for (const to of edges[from]) if (!depth.has(to)) depth.set(to, steps + 1);
    return depth;
  });
  let common = 1;
  const done = new Set<number>();
  for (const root of nodes) {
    if (done.has(root)) continue;
    const part = new Map([...depths[root]].filter(([node]) => depths[node].has(root)));
    let period = 0;
    for (const [from, steps] of part) {
      done.add(from);
      for (const to of edges[from]) period = gcd(period, steps + 1 - (part.get(to) ?? steps + 1));
    }
    if (period > 0) common *= period / gcd(common, period);
  }
  return common;
}

function gcd(a: number, b: number): number {
  return b === 0 ? a : gcd(b, a % b);
}
