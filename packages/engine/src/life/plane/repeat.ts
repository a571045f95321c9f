// If any generation of a run repeats an earlier one, the last does. This finds out whether it does.
import { LifeLimitError } from '../model/universe.ts';
import type { Repeat } from './cycle.ts';
import type { Moment } from './moment.ts';

/** The measures of a generation that a shift does not change. */
export interface Outline {
  generation: number;
  population: number;
  height: number;
  width: number;
}

export function measureOutline(moment: Moment): Outline {
  const { height, width } = moment.bounds() ?? { height: 0, width: 0 };
  return { generation: moment.generation, population: moment.population(), height, width };
}

/** How many generations, from this one on, cannot look like `goal`. Each side grows by one a generation at most. */
function unlikeFor(outline: Outline, goal: Outline): number {
  const growth = Math.max(goal.height - outline.height, goal.width - outline.width);
  if (growth > 0) return Math.ceil(growth / 2);
  return outline.population === goal.population &&
    outline.height === goal.height &&
    outline.width === goal.width
    ? 0
    : 1;
}

/** The longest period that the outlines leave possible. A growing pattern is left with none, or a short one. */
function longestPossible(start: Moment, last: Moment, outlines: Outline[]): number {
  const goal = measureOutline(last);
  let earliest = 0;
  for (const outline of outlines) {
    if (outline.generation <= earliest)
      earliest = Math.max(earliest, outline.generation + unlikeFor(outline, goal));
  }
  const scout = start.copy();
  // A leap is worth its cost while it is longer than the strides of the search that follows.
  for (
    let leap = Infinity;
    earliest < goal.generation && leap ** 2 > goal.generation - earliest;
    earliest += leap
  ) {
    leap = unlikeFor(measureOutline(scout.advance(earliest - scout.generation)), goal);
  }
  scout.release();
  return goal.generation - earliest;
}

/** Baby steps and giant steps beyond the last generation: periods up to n take about √n of each. */
class PeriodSearch {
  ruledOut = 0;
  private readonly seen = new Map<string, number[]>();
  private readonly last: Moment;
  private readonly baby: Moment;
  private readonly giant: Moment;
  private stride = 1;

  constructor(last: Moment) {
    this.last = last;
    this.baby = last.copy();
    this.giant = last.copy();
    this.noteBaby();
  }

  next(): Repeat | null {
    if (this.ruledOut >= 2 * this.stride ** 2) {
      for (let step = 0; step < this.stride; step++) {
        this.baby.advance(1);
        this.noteBaby();
      }
      this.stride *= 2;
    }
    this.giant.advance(this.stride);
    for (const generation of this.seen.get(this.giant.fingerprint()) ?? []) {
      const member = this.last.copy().advance(generation - this.last.generation);
      const shift = member.shiftTo(this.giant);
      if (shift !== null) return { member, generations: this.giant.generation - generation, shift };
      member.release();
    }
    this.ruledOut += this.stride;
    return null;
  }

  private noteBaby(): void {
    const key = this.baby.fingerprint();
    this.seen.set(key, [...(this.seen.get(key) ?? []), this.baby.generation]);
  }
}

/** Short periods come first, so that they are settled even if replaying the run uses up the budget. */
const SHORT_PERIODS = 8;

/**
 * A repeat, whose cycle may prove to close only after the run; null if the run has none; or, if the budget ends first,
 * the longest period ruled out.
 */
export function findRepeat(start: Moment, last: Moment, outlines: Outline[]): Repeat | null | number {
  const search = new PeriodSearch(last);
  const searchTo = (period: number): Repeat | null => {
    let repeat: Repeat | null = null;
    while (repeat === null && search.ruledOut < period) repeat = search.next();
    return repeat;
  };
  try {
    const hasGaps = outlines.length <= last.generation;
    return searchTo(hasGaps ? SHORT_PERIODS : 0) ?? searchTo(longestPossible(start, last, outlines));
  } catch (error) {
    if (error instanceof LifeLimitError) return search.ruledOut;
    throw error;
  }
}
