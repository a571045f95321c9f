// Works out a cycle's first generation, period and shift from one repeat.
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
