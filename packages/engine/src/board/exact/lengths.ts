// The quantiles and the distribution of a game's length, over the games that finish.
import type { Course } from './course.ts';
import { Declined } from './meter.ts';
import { isOver, TOO_LONG } from './moments.ts';

const MOST_POINTS = 1000;
const TAIL = 1e-6;
/** A share that is met exactly, as a half is by a coin, must not be missed by rounding. */
const ROUNDING = 1e-13;

export class Lengths {
  readonly #course: Course;
  /** A power of two, by which every game has finished that counts. */
  readonly #end: number = 1;
  readonly #lastRound: number;
  readonly #finished: number;

  /** A game that ends after `lastRound` counts as unfinished. */
  constructor(course: Course, lastRound = Infinity) {
    while (this.#end < lastRound && !isOver(course, this.#end)) this.#end *= 2;
    this.#course = course;
    this.#lastRound = lastRound;
    this.#finished = course.after(Math.min(this.#end, lastRound)).finished;
  }

  /** The first round by which this share has finished. */
  quantile(share: number): number {
    const wanted = this.#finished * (share - ROUNDING);
    let tooFew = 0;
    for (let step = this.#end / 2; step >= 1; step /= 2) {
      if (this.#course.after(tooFew + step).finished < wanted) tooFew += step;
    }
    if (tooFew + 1 > Number.MAX_SAFE_INTEGER * (1 - 2 / MOST_POINTS)) throw new Declined(TOO_LONG);
    return tooFew + 1;
  }

  /** [round, the share of all games that end by then but after the round before it in the list], evenly spaced. */
  distribution(minRounds: number): [number, number][] {
    const rounds = this.quantile(1 - TAIL) - minRounds + 1;
    // A power of two takes a squared course from one point to the next in a single product.
    let step = 1;
    while (rounds > step * MOST_POINTS) step *= 2;
    let before = this.#course.after(minRounds - 1);
    return Array.from({ length: Math.ceil(rounds / step) }, (_, index) => {
      const round = Math.min(this.#lastRound, minRounds - 1 + (index + 1) * step);
      const { wins, finished } = before;
      before = this.#course.after(round);
      const share = step === 1 ? wins.reduce((sum, win) => sum + win) : before.finished - finished;
      return [round, Math.max(0, share)];
    });
  }
}
