import type { Pattern, Rule } from '../model/plan.ts';
import { LifeLimitError, type Area } from '../model/universe.ts';
import { buildTree } from './cells.ts';
import { translate } from './frame.ts';
import { HashLife } from './hashlife.ts';
import { bounds, fingerprint, population } from './measure.ts';
import { Nodes, NodesFull, type Limits, type Tree } from './nodes.ts';

/** The nodes that several moments of one run share, and what happens when they run out. */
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
  throw new LifeLimitError('This pattern needs more than the limit of memory on the plane.');
}

export type Shift = [rows: number, columns: number];

/** One generation of a run. Copies are cheap, but each keeps its nodes from being collected. */
export class Moment {
  readonly space: Space;
  tree: Tree;
  generation: number;

  constructor(space: Space, tree: Tree, generation = 0) {
    this.space = space;
    this.tree = tree;
    this.generation = generation;
    space.holders.add(this);
  }

  copy(): Moment {
    return new Moment(this.space, this.tree, this.generation);
  }

  release(): void {
    this.space.holders.delete(this);
  }

  become(other: Moment): this {
    this.tree = other.tree;
    this.generation = other.generation;
    return this;
  }

  advance(generations: number): this {
    this.tree = this.space.advance(this.tree, generations);
    this.generation += generations;
    return this;
  }

  population(): number {
    return population(this.space.nodes, this.tree.root);
  }

  bounds(): Area | null {
    return bounds(this.space.nodes, this.tree);
  }

  fingerprint(): string {
    this.space.nodes.budget.spend(20 * this.tree.level);
    return fingerprint(this.space.nodes, this.tree);
  }

  /** The shift that turns this into `other`, cell for cell, or null if none does. */
  shiftTo(other: Moment): Shift | null {
    if (this.tree.root === other.tree.root) return [0, 0];
    if (this.population() !== other.population()) return null;
    const from = this.bounds();
    const to = other.bounds();
    if (from === null || from.height !== to?.height || from.width !== to.width) return null;
    if (this.fingerprint() !== other.fingerprint()) return null;
    const shift: Shift = [to.row - from.row, to.column - from.column];
    return this.space.translate(this.tree, ...shift).root === other.tree.root ? shift : null;
  }
}
