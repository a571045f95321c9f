/** Bit n is set if n live neighbours bring a cell to life, or keep it alive. Bit 0 of `birth` is never set. */
export interface Rule {
  birth: number;
  survival: number;
}

export interface Torus {
  width: number;
  height: number;
}

export type World = Torus | 'plane';

/**
 * Live cells as horizontal runs: row, column and length, again and again. Coordinates count from 0, and on the plane
 * may be negative. Runs come in reading order, and neither touch nor overlap.
 */
export interface Pattern {
  runs: Float64Array;
}

export interface Soup {
  density: number;
  count: number;
  seed: number;
}

/** A checked file. A pattern is already in its place in the world, and a soup's world is a torus. */
export interface LifePlan {
  rule: Rule;
  world: World;
  generations: number;
  start: Pattern | Soup;
}
