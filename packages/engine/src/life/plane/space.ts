// The nodes that several moments of one run share, and what happens when they run out.
import type { Pattern, Rule } from '../model/plan.ts';
import { LifeLimitError } from '../model/universe.ts';
import { buildTree } from './cells.ts';
import { translate } from './frame.ts';
import { HashLife } from './hashlife.ts';
import type { Limits } from './limits.ts';
import { Nodes, NodesFull, type Tree } from './nodes.ts';

export class Space {
  readonly nodes: Nodes;
  readonly limits: Limits;
  /** The roots for garbage collection. */
  readonly holders = new Set<{ readonly tree: Tree }>();
  private readonly hashLife: HashLife;
  /** Lowered whenever a jump proves too long for the memory. */
  private longestPower = Infinity;

  constructor(rule: Rule, limits: Limits) {
    this.limits = limits;
    this.nodes = new Nodes(limits);
    this.hashLife = new HashLife(this.nodes, rule);
  }

  buildTree(pattern: Pattern): Tree {
    return this.attempt([], () => buildTree(this.nodes, pattern)) ?? outOfMemory();
  }

  translate(tree: Tree, rows: number, columns: number): Tree {
    return this.attempt([tree], () => translate(this.nodes, tree, rows, columns)) ?? outOfMemory();
  }

  advance(start: Tree, generations: number): Tree {
    let tree = start;
    for (let left = generations; left > 0;) {
      let power = 0;
      while (power < this.longestPower && 2 ** (power + 1) <= left) power++;
      const from = tree;
      this.nodes.budget.spend(2 * from.level);
      const next = this.attempt([from], () => this.hashLife.jump(from, power));
      if (next !== null) {
        tree = next;
        left -= 2 ** power;
      } else if (power > 0) {
        this.longestPower = power >> 1;
      } else {
        outOfMemory();
      }
    }
    return tree;
  }

  /** null if the nodes run out even straight after a collection. */
  private attempt(inputs: Tree[], operation: () => Tree): Tree | null {
    for (let tries = 0; tries < 2; tries++) {
      try {
        return operation();
      } catch (error) {
        if (!(error instanceof NodesFull)) throw error;
        const held = [...this.holders].map(({ tree }) => tree);
        this.nodes.collect([...inputs, ...held].map(({ root }) => root));
      }
    }
    return null;
  }
}

function outOfMemory(): never {
  throw new LifeLimitError('This pattern needs more than the limit of memory on the plane (400 MB).');
}
