import type { Rule, Torus } from '../model/plan.ts';
import { isConway } from '../model/rule.ts';
import { instantiateLife } from './compiled.js';
import { Grid } from './grid.ts';

// Work is counted in words stepped under B3/S23. Other operations are costed in the same unit.
const WORK_PER_GENERATION = 100;
const WORK_PER_STRIP = 4;
const OTHER_RULES_FACTOR = 2;

const PAGE_BYTES = 2 ** 16;
/** The kernel reads a whole vector at the end of a strip. */
const OVERRUN_BYTES = 64;

/** Applies a rule to the grids of one torus, and counts the work. It is quickest on the grid that it last wrote. */
export class Stepper {
  work = 0;
  readonly #kernel = instantiateLife();
  readonly #workPerWord: number;
  /** These two lie in the kernel's memory. `#now` is a copy of `#original`, which only a step may change. */
  #now: Grid;
  #next: Grid;
  #original: Grid | undefined;

  constructor(rule: Rule, torus: Torus) {
    const { memory, FREE, prepare } = this.#kernel;
    const words = Math.ceil(torus.width / 32) * torus.height;
    const bytes = 16 * Math.ceil(words / 4) + OVERRUN_BYTES;
    memory.grow(Math.ceil((FREE.value + 2 * bytes) / PAGE_BYTES));
    [this.#now, this.#next] = [0, bytes].map(
      (offset) => new Grid(torus, new Int32Array(memory.buffer, FREE.value + offset, words)),
    );
    prepare(torus.height, rule.birth, rule.survival);
    this.#workPerWord = isConway(rule) ? 1 : OTHER_RULES_FACTOR;
  }

  /** Overwrites `to` with the generation after `from`. */
  step(from: Grid, to: Grid): void {
    const { occupied, width, height, words } = this.#load(from);
    const next = this.#next;
    const { stepStrip } = this.#kernel;
    const [source, target, bytes] = [words.byteOffset, next.words.byteOffset, 4 * height];
    const lastBit = (width - 1) & 31;
    const last = occupied.length - 1;
    let stepped = 0;
    for (let strip = 0; strip <= last; strip++) {
      const west = strip === 0 ? last : strip - 1;
      const east = strip === last ? 0 : strip + 1;
      if (occupied[west] | occupied[strip] | occupied[east]) {
        next.occupied[strip] = stepStrip(
          source + strip * bytes,
          source + west * bytes,
          source + east * bytes,
          strip === 0 ? lastBit : 31,
          strip === last ? lastBit : 31,
          target + strip * bytes,
        );
        stepped += height + WORK_PER_STRIP;
      } else if (next.occupied[strip]) {
        next.words.fill(0, strip * height, (strip + 1) * height);
        next.occupied[strip] = 0;
      }
    }
    this.work += WORK_PER_GENERATION + last + stepped * this.#workPerWord;
    this.#original = next.copy(to);
    this.#next = this.#now;
    this.#now = next;
  }

  population(grid: Grid): number {
    return this.#sumOverStrips(grid, this.#kernel.countStrip);
  }

  /** Equal grids have equal fingerprints; unequal ones seldom do. */
  fingerprint(grid: Grid): number {
    return this.#sumOverStrips(grid, this.#kernel.hashStrip);
  }

  #load(grid: Grid): Grid {
    if (grid !== this.#original) grid.copy(this.#now);
    this.#original = grid;
    return this.#now;
  }

  #sumOverStrips(grid: Grid, measure: (address: number, strip: number) => number): number {
    const { occupied, height, words } = this.#load(grid);
    const first = words.byteOffset;
    let sum = 0;
    for (let strip = 0; strip < occupied.length; strip++)
      if (occupied[strip]) sum = (sum + measure(first + 4 * height * strip, strip)) | 0;
    return sum;
  }
}
