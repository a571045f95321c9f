// Gosper's algorithm: each node caches its centre some generations on.
import type { Rule } from '../model/plan.ts';
import { between, trim, widen } from './frame.ts';
import { compileRule, evolveBlock, type CompiledRule } from './leaves.ts';
import { EMPTY, LEAF_LEVEL, UNKNOWN, type Nodes, type Tree } from './nodes.ts';

const BLOCK_LEVEL = LEAF_LEVEL + 2;
/** And one more for each generation. */
const BLOCK_WORK = 16;
const NODE_WORK = 12;

export class HashLife {
  private readonly nodes: Nodes;
  private readonly rule: CompiledRule;

  constructor(nodes: Nodes, rule: Rule) {
    this.nodes = nodes;
    this.rule = compileRule(rule);
  }

  /** The tree `2 ** power` generations on. */
  jump(tree: Tree, power: number): Tree {
    // Wide enough that cells spreading at one a generation stay within the centre.
    const level = Math.max(tree.level + 2, power + 3);
    const root = this.evolve(widen(this.nodes, tree, level), level, power);
    return trim(this.nodes, { root, level: level - 1 });
  }

  /** The node's centre after `2 ** power` generations, or as many as the node is wide enough to tell. */
  private evolve(node: number, level: number, power: number): number {
    if (node === EMPTY) return EMPTY;
    const { nodes } = this;
    if (power >= level - 2) {
      let future = nodes.futures[node];
      if (future === UNKNOWN) {
        future = this.compute(node, level, level - 2);
        nodes.futures[node] = future;
      }
      return future;
    }
    if (nodes.tags[node] !== power + 1) {
      const future = this.compute(node, level, power);
      nodes.memos[node] = future;
      nodes.tags[node] = power + 1;
    }
    return nodes.memos[node];
  }

  private compute(node: number, level: number, power: number): number {
    const { nodes } = this;
    if (level === BLOCK_LEVEL) {
      nodes.budget.spend(BLOCK_WORK + (1 << power));
      return evolveBlock(nodes, node, this.rule, 1 << power);
    }
    nodes.budget.spend(NODE_WORK);
    const below = level - 1;
    const nw = nodes.quarter(node, 0);
    const ne = nodes.quarter(node, 1);
    const sw = nodes.quarter(node, 2);
    const se = nodes.quarter(node, 3);
    const northWest = this.evolve(nw, below, power);
    const north = this.evolve(this.beside(nw, ne), below, power);
    const northEast = this.evolve(ne, below, power);
    const west = this.evolve(this.stacked(nw, sw), below, power);
    const middle = this.evolve(between(nodes, nw, ne, sw, se), below, power);
    const east = this.evolve(this.stacked(ne, se), below, power);
    const southWest = this.evolve(sw, below, power);
    const south = this.evolve(this.beside(sw, se), below, power);
    const southEast = this.evolve(se, below, power);
    return nodes.join(
      this.finish(northWest, north, west, middle, below, power),
      this.finish(north, northEast, middle, east, below, power),
      this.finish(west, middle, southWest, south, below, power),
      this.finish(middle, east, south, southEast, below, power),
    );
  }

  /** A jump of full length has its second half still to go. A shorter one is complete. */
  private finish(nw: number, ne: number, sw: number, se: number, level: number, power: number): number {
    const { nodes } = this;
    return power > level - 2
      ? this.evolve(nodes.join(nw, ne, sw, se), level, power)
      : between(nodes, nw, ne, sw, se);
  }

  private beside(west: number, east: number): number {
    const { nodes } = this;
    return nodes.join(
      nodes.quarter(west, 1),
      nodes.quarter(east, 0),
      nodes.quarter(west, 3),
      nodes.quarter(east, 2),
    );
  }

  private stacked(north: number, south: number): number {
    const { nodes } = this;
    return nodes.join(
      nodes.quarter(north, 2),
      nodes.quarter(north, 3),
      nodes.quarter(south, 0),
      nodes.quarter(south, 1),
    );
  }
}
