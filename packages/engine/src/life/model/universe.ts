// What the torus and the plane both offer.
import type { Census, Fate, Growth } from '../schema.ts';
import type { Pattern } from './plan.ts';

/** Going on would take more than the budget of memory or work. The message names the limit, and what would fit. */
export class LifeLimitError extends Error {
  override name = 'LifeLimitError';
}

/** For an answer that a result can do without. */
export function orNullIfCostly<Answer>(find: () => Answer | null): Answer | null {
  try {
    return find();
  } catch (error) {
    if (error instanceof LifeLimitError) return null;
    throw error;
  }
}

export interface Area {
  row: number;
  column: number;
  height: number;
  width: number;
}

/** A running world, which can be advanced and inspected. */
export interface Universe {
  readonly generation: number;
  population(): number;
  /** May throw a `LifeLimitError`, and is then as it was. */
  advance(generations: number): void;
  /** The smallest area that holds every live cell, or null if there is none. */
  bounds(): Area | null;
  /** Visits each block of `2 ** zoom` cells square that meets `area` and holds a live cell, by its top left corner. */
  forEachBlock(area: Area, zoom: number, visit: (row: number, column: number) => void): void;
  /** null if there are more than `maxRuns` runs. */
  pattern(maxRuns: number): Pattern | null;
}

/** The result of running one start. */
export interface RunResult {
  /** [generation, cells]: each from 0 to 1,000, then a sample that ends with the last generation. */
  population: [number, number][];
  fate: Fate;
  census: Census | null;
  growth: Growth | null;
  /** The last generation. Its own `generation` may be an earlier one of the same cycle. */
  last: Universe;
}

/** The fate of a run in which nothing repeats. */
export const OPEN_FATE: Readonly<Fate> = { type: 'open', generation: null, period: null, shift: null };
