// Finds out whether a run repeats, and then its cycle's first generation, period and shift.
// If any generation repeats an earlier one, so does the last, so the search starts there.
import { LifeLimitError } from '../model/universe.ts';
import type { Moment, Shift } from './moment.ts';

export interface Cycle {
  generation: number;
  period: number;
  shift: Shift;
}

function primeFactors(whole: number): number[] {
  const factors: number[] = [];
  let left = whole;
  for (let factor = 2; factor * factor <= left; factor++) {
    for (; left % factor === 0; left /= factor) factors.push(factor);
  }
  return left > 1 ? [...factors, left] : factors;
}

function shiftAfter(moment: Moment, generations: number): Shift | null {
  const later = moment.copy();
  const shift = moment.shiftTo(later.advance(generations));
  later.release();
  return shift;
}

/** Bisects: a generation that comes back after `period` is followed only by others that do. */
function firstGeneration(start: Moment, period: number, latest: number): number {
  if (shiftAfter(start, period) !== null) return 0;
  const before = start.copy();
  const probe = start.copy();
  for (let stride = 2 ** Math.floor(Math.log2(latest)); stride >= 1; stride /= 2) {
    if (before.generation + stride >= latest) continue;
    if (shiftAfter(probe.become(before).advance(stride), period) === null) before.become(probe);
  }
  before.release();
  probe.release();
  return before.generation + 1;
}

/** `member` comes back after `generations`, moved by `shift`. The least period divides that number. */
export interface Repeat {
  member: Moment;
  generations: number;
  shift: Shift;
}

export function findCycle(start: Moment, repeat: Repeat): Cycle {
  let { generations: period, shift } = repeat;
  for (const factor of primeFactors(period)) {
    const shorter = shiftAfter(repeat.member, period / factor);
    if (shorter === null) continue;
    period /= factor;
    shift = shorter;
  }
  return { generation: firstGeneration(start, period, repeat.member.generation), period, shift };
}

/** Advances a moment of the cycle, with whole periods done as one shift. */
export function advanceInCycle(moment: Moment, { period, shift }: Cycle, generations: number): void {
  const laps = Math.floor(generations / period);
  moment.advance(generations % period);
  moment.tree = moment.space.translate(moment.tree, laps * shift[0], laps * shift[1]);
  moment.generation += laps * period;
}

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
function countRuledOut(outline: Outline, goal: Outline): number {
  const growth = Math.max(goal.height - outline.height, goal.width - outline.width);
  if (growth > 0) return Math.ceil(growth / 2);
  const isSameSize = outline.height === goal.height && outline.width === goal.width;
  return isSameSize && outline.population === goal.population ? 0 : 1;
}

/** The longest period that the outlines leave possible. A growing pattern is left with none, or a short one. */
function longestPossible(start: Moment, last: Moment, outlines: Outline[]): number {
  const goal = measureOutline(last);
  let earliest = 0;
  for (const outline of outlines) {
    if (outline.generation <= earliest)
      earliest = Math.max(earliest, outline.generation + countRuledOut(outline, goal));
  }
  const scout = start.copy();
  // A leap is worth its cost while it is longer than the strides of the search that follows.
  let leap = Infinity;
  while (earliest < goal.generation && leap ** 2 > goal.generation - earliest) {
    leap = countRuledOut(measureOutline(scout.advance(earliest - scout.generation)), goal);
    earliest += leap;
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
