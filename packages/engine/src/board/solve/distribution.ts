import { BudgetExceeded, type WorkBudget } from './work-budget.ts';

/** How games stand after some rounds. No share is found by subtracting the others, so a tiny one keeps its digits. */
export interface RoundShares {
  finished: number;
  /** Games that nobody can win any more. */
  stuck: number;
  running: number;
  /** By seat: the games won in the coming round. */
  wins: number[];
}

/** How a game's chances unfold, round by round. */
export interface LengthDistribution {
  after(rounds: number): RoundShares;
  /** From here on, wins may be expected to vary slowly from one period to the next. */
  readonly smoothFrom: number;
  /** In rounds. */
  readonly period: number;
}

/** The race between pieces that never meet, from the distribution of one. */
export function combineRacers(
  solo: LengthDistribution,
  players: number,
  budget: WorkBudget,
): LengthDistribution {
  function after(rounds: number): RoundShares {
    budget.spend(100 + 30 * players);
    const one = solo.after(rounds);
    const out = one.stuck + one.running;
    const stillOut = Math.max(0, out - one.wins[0]);
    const race: RoundShares = { finished: 0, stuck: 1, running: 0, wins: [] };
    let allOut = 1;
    // Each pass seats one more player, ahead of the others.
    for (let seated = 0; seated < players; seated++) {
      for (let seat = 0; seat < seated; seat++) race.wins[seat] *= stillOut;
      race.wins.push(one.wins[0] * allOut);
      race.finished += one.finished * allOut;
      race.running = race.running * one.stuck + one.running * allOut;
      race.stuck *= one.stuck;
      allOut *= out;
    }
    race.wins.reverse();
    return race;
  }
  return { ...solo, after };
}

/** A share of games too small to move any figure, even if they ran for as long as can be counted. */
const NEGLIGIBLE = 1e-60;
const LAST_ROUND = 1e18;

const TOO_LONG = 'its games can last more rounds than can be counted exactly';

/** Whether every game that will ever finish has done so. */
export function isOver(distribution: LengthDistribution, rounds: number): boolean {
  const { running, finished } = distribution.after(rounds);
  if (running > NEGLIGIBLE * finished) {
    if (rounds > LAST_ROUND) throw new BudgetExceeded(TOO_LONG);
    return false;
  }
  if (finished < 1e-80) throw new BudgetExceeded('its chance of finishing is too small to compute');
  return true;
}

const MOST_POINTS = 1000;
const TAIL = 1e-6;
/** A share that is met exactly, as a half is by a coin, must not be missed by rounding. */
const ROUNDING = 1e-13;

/** Over the games that finish. */
export class Quantiles {
  readonly #distribution: LengthDistribution;
  /** A power of two, by which every game has finished that counts. */
  readonly #end: number = 1;
  readonly #lastRound: number;
  readonly #finished: number;

  /** A game that ends after `lastRound` counts as unfinished. */
  constructor(distribution: LengthDistribution, lastRound = Infinity) {
    while (this.#end < lastRound && !isOver(distribution, this.#end)) this.#end *= 2;
    this.#distribution = distribution;
    this.#lastRound = lastRound;
    this.#finished = distribution.after(Math.min(this.#end, lastRound)).finished;
  }

  /** The first round by which this share has finished. */
  quantile(share: number): number {
    const wanted = this.#finished * (share - ROUNDING);
    let tooFew = 0;
    for (let step = this.#end / 2; step >= 1; step /= 2) {
      if (this.#distribution.after(tooFew + step).finished < wanted) tooFew += step;
    }
    if (tooFew + 1 > Number.MAX_SAFE_INTEGER * (1 - 2 / MOST_POINTS)) throw new BudgetExceeded(TOO_LONG);
    return tooFew + 1;
  }

  /** [round, the share of all games that end by then but after the round before it in the list], evenly spaced. */
  listPoints(minRounds: number): [number, number][] {
    const rounds = this.quantile(1 - TAIL) - minRounds + 1;
    // A power of two takes a squared distribution from one point to the next in a single product.
    let step = 1;
    while (rounds > step * MOST_POINTS) step *= 2;
    let before = this.#distribution.after(minRounds - 1);
    return Array.from({ length: Math.ceil(rounds / step) }, (_, index) => {
      const round = Math.min(this.#lastRound, minRounds - 1 + (index + 1) * step);
      const { wins, finished } = before;
      before = this.#distribution.after(round);
      const share = step === 1 ? wins.reduce((sum, win) => sum + win) : before.finished - finished;
      return [round, Math.max(0, share)];
    });
  }
}
