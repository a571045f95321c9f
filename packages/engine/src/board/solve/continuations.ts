// Any number of a node's outcomes may continue the turn, and may come back to it. What a node can expect is then the
// solution of linear equations. They are the same on every turn, so they are solved once, into a list of steps.
import { NOWHERE, OPENING, type Chain } from './chain.ts';
import type { WorkBudget } from './work-budget.ts';

/** Step i adds `factor` times the value of `source` to that of `target` or, if they are one node, divides it. */
export interface Steps {
  target: Int32Array;
  source: Int32Array;
  factor: Float64Array;
}

type AddStep = (target: number, source: number, factor: number) => void;

/** What a step that elimination has added costs to find. */
const FILL_WORK = 250;
/** A new entry costs more, for the memory that it holds until the end. */
const ENTRY_WORK = 2000;

/** Takes the edges that continue a turn out of the chain, and gives the steps that stand for them. */
export function extractContinuations(chain: Chain, budget: WorkBudget): Steps {
  const [target, source, factor]: number[][] = [[], [], []];
  const addStep: AddStep = (to, from, times) => {
    target.push(to);
    source.push(from);
    factor.push(times);
  };
  forEachComponent(chain, (nodes) => eliminate(chain, nodes, addStep, budget));
  return {
    target: Int32Array.from(target),
    source: Int32Array.from(source),
    factor: Float64Array.from(factor),
  };
}

/** Tarjan's strongly connected components of those edges, each after all that it leads to, and with its root first. */
function forEachComponent({ size, firstEdge, next }: Chain, visit: (nodes: number[]) => void): void {
  const DONE = 2 ** 31 - 1;
  /** By node: 1 more than the lowest place on `open` that it is known to reach. 0 until it is visited. */
  const low = new Int32Array(size);
  const open: number[] = [];
  const path: { node: number; place: number; edge: number }[] = [];
  const enter = (node: number): unknown =>
    path.push({ node, place: (low[node] = open.push(node)), edge: firstEdge[node] });

  for (let root = OPENING; root < size; root++) {
    let edge = firstEdge[root];
    while (edge < firstEdge[root + 1] && next[edge] >= 0) edge++;
    // Most nodes never continue a turn, and so need no step.
    if (low[root] === 0 && edge < firstEdge[root + 1]) enter(root);
    while (path.length > 0) {
      const top = path[path.length - 1];
      const { node, place } = top;
      while (top.edge < firstEdge[node + 1] && next[top.edge] >= 0) top.edge++;
      if (top.edge < firstEdge[node + 1]) {
        const to = -next[top.edge];
        if (low[to] === 0) enter(to);
        else [low[node], top.edge] = [Math.min(low[node], low[to]), top.edge + 1];
        continue;
      }
      path.pop();
      if (low[node] < place) continue;
      const nodes = open.splice(place - 1);
      for (const each of nodes) low[each] = DONE;
      visit(nodes);
    }
  }
}

/** Gaussian elimination within one component, the root last. All that it leads to is already solved. */
function eliminate(
  { odds, chance, firstEdge, next }: Chain,
  nodes: number[],
  addStep: AddStep,
  budget: WorkBudget,
): void {
  /** For each node of a loop: its odds of going on at each of the others. */
  let rows: Map<number, Map<number, number>> | undefined;
  const createRows = (): NonNullable<typeof rows> => new Map(nodes.map((node) => [node, new Map()]));
  if (nodes.length > 1) rows = createRows();
  for (const node of nodes) {
    for (let edge = firstEdge[node]; edge < firstEdge[node + 1]; edge++) {
      if (next[edge] >= 0) continue;
      const [to, share] = [-next[edge], odds[chance[node]][edge - firstEdge[node]]];
      next[edge] = NOWHERE;
      if (to === node) rows ??= createRows();
      const row = rows?.has(to) && rows.get(node);
      if (row) row.set(to, (row.get(to) ?? 0) + share);
      else addStep(node, to, share);
    }
  }
  if (!rows) return;

  const users = new Map(nodes.map((node) => [node, new Set<number>()]));
  for (const [node, row] of rows) for (const to of row.keys()) users.get(to)?.add(node);
  const [root, ...others] = rows;
  const order = [...others, root];
  for (const [node, row] of order) {
    const loop = row.get(node);
    for (const to of row.keys()) users.get(to)?.delete(node);
    if (loop !== undefined) {
      row.delete(node);
      addStep(node, node, 1 - loop);
      for (const [to, share] of row) row.set(to, share / (1 - loop));
    }
    for (const user of users.get(node) ?? []) {
      const theirs = rows.get(user) as Map<number, number>;
      const via = theirs.get(node) ?? 0;
      theirs.delete(node);
      addStep(user, node, via);
      budget.spend(FILL_WORK * Math.max(0, row.size - 1));
      const entries = theirs.size;
      for (const [to, share] of row) {
        const before = theirs.get(to);
        theirs.set(to, (before ?? 0) + via * share);
        if (before === undefined) users.get(to)?.add(user);
      }
      budget.spend(ENTRY_WORK * Math.max(0, theirs.size - entries - 1));
    }
  }
  for (const [node, row] of order.reverse()) for (const [to, share] of row) addStep(node, to, share);
}
