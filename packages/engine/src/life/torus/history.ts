import { formatInteger } from '../../core/prose.ts';
import type { Torus } from '../model/plan.ts';
import { LifeLimitError, OPEN_FATE } from '../model/universe.ts';
import type { Fate } from '../schema.ts';
import { Grid } from './grid.ts';
import type { Stepper } from './stepper.ts';

/** In a `Stepper`'s units: a few seconds. It is counted and not timed, so every machine gives the same answer. */
export const WORK_BUDGET = 2e9;

/** A run that can only end within its budget by settling gets this share of it to do so. */
const SHARE_FOR_SETTLING = 1 / 3;

function tooManyGenerations({ width, height }: Torus, reached: number): LifeLimitError {
  const count = formatInteger(reached);
  return new LifeLimitError(
    `This run is beyond the budget of work: the ${width}x${height} torus had not settled after ${count} generations. ` +
      `Ask for at most ${count}, or for a smaller world.`,
  );
}

const MOST_CHECKPOINTS = 16;

interface Cycle {
  first: number;
  period: number;
}

/** A grid that steps forward. */
export class Cursor {
  grid: Grid;
  generation: number;
  #spare: Grid;
  readonly #stepper: Stepper;

  constructor(grid: Grid, generation: number, stepper: Stepper) {
    this.grid = grid.copy();
    this.generation = generation;
    this.#spare = new Grid(grid);
    this.#stepper = stepper;
  }

  moveTo(generation: number): this {
    for (; this.generation < generation; this.generation++) {
      const next = this.#spare;
      this.#stepper.step(this.grid, next);
      this.#spare = this.grid;
      this.grid = next;
    }
    return this;
  }
}

/**
 * Runs a start until it repeats or the generations are over. It keeps a fingerprint of every generation and a few
 * evenly spaced checkpoints. Fingerprints only say where to look: every repeat is proved on whole grids.
 */
export class History {
  /** Null if no state repeats within the run. */
  readonly cycle: Cycle | null;
  /** The last generation of the run. */
  readonly last: Grid;
  readonly #stepper: Stepper;
  readonly #generations: number;
  #fingerprints = new Int32Array(1024);
  /** Checkpoint i is generation i × `#spacing`. */
  #checkpoints: Grid[] = [];
  #spacing = 16;

  /** `watch` sees the generations from 0 in turn, until the cycle is noticed. */
  constructor(
    start: Grid,
    stepper: Stepper,
    generations: number,
    watch?: (grid: Grid, generation: number) => void,
    budget = WORK_BUDGET,
  ) {
    this.#stepper = stepper;
    this.#generations = generations;
    const cursor = new Cursor(start, 0, stepper);
    const workBefore = stepper.work;
    let earlier: number | null;
    for (;;) {
      const { grid, generation } = cursor;
      watch?.(grid, generation);
      earlier = this.#record(grid, generation);
      if (earlier !== null || generation === generations) break;

      const spent = stepper.work - workBefore;
      if (spent > budget * SHARE_FOR_SETTLING && (spent / generation) * generations > budget) {
        throw tooManyGenerations(start, generation);
      }
      cursor.moveTo(generation + 1);
    }
    earlier ??= this.#findLatestRepeat(cursor);
    this.cycle = earlier === null ? null : this.#cycleThrough(earlier, cursor.generation - earlier);
    const isLast = this.earliestLike(cursor.generation) === this.earliestLike(generations);
    this.last = isLast ? cursor.grid : this.replay(this.earliestLike(generations)).grid;
  }

  fate(): Fate {
    const { cycle } = this;
    // Without a cycle, the last cell died in the very last generation.
    if (this.last.isEmpty())
      return { ...OPEN_FATE, type: 'dies', generation: cycle?.first ?? this.#generations };
    if (!cycle) return { ...OPEN_FATE };
    const { first: generation, period } = cycle;
    return { type: period === 1 ? 'still' : 'oscillates', generation, period, shift: null };
  }

  /** The first generation with the same cells as this one. */
  earliestLike(generation: number): number {
    const { cycle } = this;
    return cycle && generation > cycle.first
      ? cycle.first + ((generation - cycle.first) % cycle.period)
      : generation;
  }

  replay(generation: number): Cursor {
    const index = Math.min(Math.floor(generation / this.#spacing), this.#checkpoints.length - 1);
    return new Cursor(this.#checkpoints[index], index * this.#spacing, this.#stepper).moveTo(generation);
  }

  /** Returns the generation of the checkpoint that this one repeats, if any. */
  #record(grid: Grid, generation: number): number | null {
    if (generation === this.#fingerprints.length) {
      const longer = new Int32Array(2 * generation);
      longer.set(this.#fingerprints);
      this.#fingerprints = longer;
    }
    const fingerprint = this.#stepper.fingerprint(grid);
    this.#fingerprints[generation] = fingerprint;
    for (let index = 0; index < this.#checkpoints.length; index++) {
      const earlier = index * this.#spacing;
      if (this.#fingerprints[earlier] === fingerprint && this.#checkpoints[index].equals(grid))
        return earlier;
    }
    if (generation === this.#checkpoints.length * this.#spacing) {
      if (this.#checkpoints.length === MOST_CHECKPOINTS) {
        this.#checkpoints = this.#checkpoints.filter((_, index) => index % 2 === 0);
        this.#spacing *= 2;
      }
      this.#checkpoints.push(grid.copy());
    }
    return null;
  }

  /** Finds a cycle that the checkpoints missed: if any state of a run is a repeat, so is its last. */
  #findLatestRepeat({ grid, generation }: Cursor): number | null {
    for (let earlier = generation - 1; earlier >= 0; earlier--) {
      if (this.#fingerprints[earlier] !== this.#fingerprints[generation]) continue;
      if (this.replay(earlier).grid.equals(grid)) return earlier;
    }
    return null;
  }

  #cycleThrough(generation: number, period: number): Cycle {
    let first = generation;
    while (first > 0 && this.#fingerprints[first - 1] === this.#fingerprints[first - 1 + period]) first--;
    if (first === generation) return { first, period };

    // Fingerprints that agree by chance would put the beginning too early.
    const [behind, ahead] = [this.replay(first), this.replay(first + period)];
    while (!behind.moveTo(first).grid.equals(ahead.moveTo(first + period).grid)) first++;
    return { first, period };
  }
}
