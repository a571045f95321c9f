import { SAMPLE_DEFAULTS } from '../../core/limits.ts';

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

export const LIMITS = {
  torusSide: 4096,
  generations: { min: 0, max: 1e9 },
  /** How far from the origin a cell may start. */
  coordinate: 1e9,
} as const;

export const DEFAULTS = {
  rule: { birth: 0b1000, survival: 0b1100 },
  generations: 1000,
  namedWorld: { width: 60, height: 60 },
  cellsWorld: { width: 50, height: 50 },
  density: 0.5,
  ...SAMPLE_DEFAULTS,
} as const;

/** A mistake in a pattern, a rule or a world. `code` and `line` are those of its diagnostic. */
export class LifeFault extends Error {
  override name = 'LifeFault';
  readonly code: string;
  readonly line?: number;

  constructor(code: string, message: string, line?: number) {
    super(message);
    this.code = code;
    this.line = line;
  }
}
