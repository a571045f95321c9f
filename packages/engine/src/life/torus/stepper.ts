import type { Rule } from '../model/plan.ts';
import type { Grid } from './grid.ts';
import { chooseKernel, conwayKernel, type Kernel } from './kernels.ts';

// Work is counted in words stepped under B3/S23. Other operations are costed in the same unit.
const WORK_PER_GENERATION = 100;
const WORK_PER_STRIP = 4;
const OTHER_RULES_FACTOR = 2;

/** Applies a rule to whole grids, and counts the work. */
export class Stepper {
  work = 0;
  readonly #kernel: Kernel;
  readonly #workPerWord: number;

  constructor(rule: Rule) {
    const isConway = rule.birth === 0b1000 && rule.survival === 0b1100;
    this.#kernel = isConway ? conwayKernel : chooseKernel(rule);
    this.#workPerWord = isConway ? 1 : OTHER_RULES_FACTOR;
  }

  /** Overwrites `to` with the generation after `from`. */
  step(from: Grid, to: Grid): void {
    const { occupied, width, height } = from;
    const lastBit = (width - 1) & 31;
    const last = occupied.length - 1;
    let words = 0;
    for (let strip = 0; strip <= last; strip++) {
      const west = strip === 0 ? last : strip - 1;
      const east = strip === last ? 0 : strip + 1;
      if (occupied[west] | occupied[strip] | occupied[east]) {
        const isOccupied = this.#kernel(from.words, to.words, {
          top: strip * height,
          height,
          toWest: (west - strip) * height,
          toEast: (east - strip) * height,
          westBit: strip === 0 ? lastBit : 31,
          eastBit: strip === last ? lastBit : 31,
        });
        to.occupied[strip] = isOccupied ? 1 : 0;
        words += height + WORK_PER_STRIP;
      } else if (to.occupied[strip]) {
        to.words.fill(0, strip * height, (strip + 1) * height);
        to.occupied[strip] = 0;
      }
    }
    this.work += WORK_PER_GENERATION + last + words * this.#workPerWord;
  }
}
