// The quadtree's nodes. Equal squares of cells share one node, so comparing numbers compares cells.
import { LifeLimitError } from '../model/universe.ts';

/** A node of level n is 2^n cells wide. A leaf is two words of four rows, a byte a row, lowest bit leftmost. */
export const LEAF_LEVEL = 3;
/** Stands for an empty square of any level, and is its own four quarters. */
export const EMPTY = 0;
export const UNKNOWN = -1;
const LEAF_MARK = -1;
/** So small that the tables first grow before V8 has optimised their users, which it would otherwise have to do again. */
const FIRST_CAPACITY = 2 ** 4;

/** A square centred on the origin, outside which no cell lives. */
export interface Tree {
  root: number;
  level: number;
}

/** No node is free. Only the caller knows what is still needed, so it collects and tries again. */
export class NodesFull extends Error {}

function hash(a: number, b: number, c: number, d: number): number {
  let mixed = Math.imul(a, 0x9e3779b1);
  mixed = Math.imul(((mixed ^ (mixed >>> 15)) + b) | 0, 0x85ebca6b);
  mixed = Math.imul(((mixed ^ (mixed >>> 13)) + c) | 0, 0xc2b2ae35);
  mixed = Math.imul((mixed + d) | 0, 0x27d4eb2f);
  return mixed ^ (mixed >>> 15);
}

function copyInto<T extends Int32Array | Float64Array>(larger: T, old: T): T {
  larger.set(old);
  return larger;
}

export class Nodes {
  readonly budget: WorkBudget;
  /** Four to a node: north-west, north-east, south-west, south-east. */
  quarters = new Int32Array(4 * FIRST_CAPACITY);
  /** The node's centre, as many generations on as a quarter of its width. */
  futures = new Int32Array(FIRST_CAPACITY);
  /** The node that the last other operation made of this one, and that operation's tag (0 for none). */
  memos = new Int32Array(FIRST_CAPACITY);
  tags = new Int32Array(FIRST_CAPACITY);
  /** 0 until counted. */
  populations = new Float64Array(FIRST_CAPACITY);
  fingerprints = new Int32Array(FIRST_CAPACITY);
  private buckets = new Int32Array(FIRST_CAPACITY);
  /** The next node of the same bucket, or of the free list. */
  private links = new Int32Array(FIRST_CAPACITY);
  private used = 1;
  private free = EMPTY;
  /** Tags below this are left for the sizes of steps. */
  private lastTag = 64;
  /** It may be lowered to `mostUsed`, or to a power of two above that. */
  maxNodes: number;

  constructor(limits: Limits) {
    this.maxNodes = limits.nodes;
    this.budget = new WorkBudget(limits.work);
  }

  /** The tables never shrink, so this is what takes memory, however few nodes are live. */
  get mostUsed(): number {
    return this.used;
  }

  quarter(node: number, index: number): number {
    return this.quarters[4 * node + index];
  }

  leafRow(leaf: number, row: number): number {
    return (this.quarter(leaf, row >> 2) >>> (8 * (row & 3))) & 0xff;
  }

  isLeaf(node: number): boolean {
    return this.quarter(node, 2) === LEAF_MARK;
  }

  leaf(top: number, bottom: number): number {
    return (top | bottom) === 0 ? EMPTY : this.join(top, bottom, LEAF_MARK, LEAF_MARK);
  }

  join(nw: number, ne: number, sw: number, se: number): number {
    if ((nw | ne | sw | se) === EMPTY) return EMPTY;
    const { quarters, links, buckets } = this;
    let node = buckets[hash(nw, ne, sw, se) & (buckets.length - 1)];
    for (; node !== EMPTY; node = links[node]) {
      const at = 4 * node;
      if (
        quarters[at] === nw &&
        quarters[at + 1] === ne &&
        quarters[at + 2] === sw &&
        quarters[at + 3] === se
      )
        return node;
    }
    return this.create(nw, ne, sw, se);
  }

  newTag(): number {
    return ++this.lastTag;
  }

  /** Frees every node that is no part of `roots`. */
  collect(roots: number[]): void {
    const kept = new Uint8Array(this.used);
    const keep = (node: number): void => {
      if (kept[node] === 1) return;
      kept[node] = 1;
      if (!this.isLeaf(node)) for (let index = 0; index < 4; index++) keep(this.quarter(node, index));
    };
    [EMPTY, ...roots].forEach(keep);
    this.buckets.fill(EMPTY);
    this.free = EMPTY;
    for (let node = this.used - 1; node > EMPTY; node--) {
      if (kept[node] === 1) {
        this.enter(node);
        if (kept[this.futures[node]] === 0) this.futures[node] = UNKNOWN;
        if (kept[this.memos[node]] === 0) this.tags[node] = 0;
      } else {
        this.links[node] = this.free;
        this.free = node;
      }
    }
    this.budget.spend(this.used / 4);
  }

  private create(nw: number, ne: number, sw: number, se: number): number {
    let node = this.free;
    if (node === EMPTY) {
      if (this.used === this.maxNodes) throw new NodesFull();
      if (this.used === this.links.length) this.grow();
      node = this.used++;
    } else {
      this.free = this.links[node];
    }
    this.quarters[4 * node] = nw;
    this.quarters[4 * node + 1] = ne;
    this.quarters[4 * node + 2] = sw;
    this.quarters[4 * node + 3] = se;
    this.futures[node] = this.fingerprints[node] = UNKNOWN;
    this.tags[node] = this.populations[node] = 0;
    this.enter(node);
    return node;
  }

  private enter(node: number): void {
    const { quarters } = this;
    const at = 4 * node;
    const mixed = hash(quarters[at], quarters[at + 1], quarters[at + 2], quarters[at + 3]);
    const bucket = mixed & (this.buckets.length - 1);
    this.links[node] = this.buckets[bucket];
    this.buckets[bucket] = node;
  }

  private grow(): void {
    const capacity = Math.min(4 * this.used, this.maxNodes);
    this.quarters = copyInto(new Int32Array(4 * capacity), this.quarters);
    this.futures = copyInto(new Int32Array(capacity), this.futures);
    this.memos = copyInto(new Int32Array(capacity), this.memos);
    this.tags = copyInto(new Int32Array(capacity), this.tags);
    this.populations = copyInto(new Float64Array(capacity), this.populations);
    this.fingerprints = copyInto(new Int32Array(capacity), this.fingerprints);
    this.buckets = new Int32Array(capacity);
    this.links = new Int32Array(capacity);
    for (let node = 1; node < this.used; node++) this.enter(node);
  }
}

export interface Limits {
  /** A power of two. A node takes 48 bytes. */
  nodes: number;
  /** One unit is about the cost of looking up one node. */
  work: number;
}

export const LIMITS: Limits = { nodes: 2 ** 22, work: 50_000_000 };

/** Work is counted, not timed, so that a file gets the same answer on every machine. */
export class WorkBudget {
  left: number;

  constructor(work: number) {
    this.left = work;
  }

  spend(work: number): void {
    this.left -= work;
    if (this.left < 0) {
      throw new LifeLimitError(
        'This pattern needs more than the limit of work on the plane (about 10 seconds).',
      );
    }
  }
}
