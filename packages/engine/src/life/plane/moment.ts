import type { Area } from '../model/universe.ts';
import { bounds, fingerprint, population } from './measure.ts';
import type { Tree } from './nodes.ts';
import type { Space } from './space.ts';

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
