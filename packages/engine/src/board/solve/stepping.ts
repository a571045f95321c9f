// Follows a chain turn by turn, until what remains is a geometric tail. docs/development/exact.md has the argument.
import { FINISHED, OPENING, STUCK } from './chain.ts';
import type { LengthDistribution, RoundShares } from './distribution.ts';
import type { Sweeper } from './sweep.ts';
import type { WorkBudget } from './work-budget.ts';

const TOLERANCE = 1e-9;
const ROUNDS_BETWEEN_CHECKS = 4;
/** The work of a round apart from its sweeps. */
const ROUND_WORK = 1000;
/** Bounds the memory of the record, which holds a standing for every round followed. */
const MOST_ROUNDS = 400_000;

/** The chances that a running game ends in one turn, each way. */
interface Hazard {
  win: number;
  stick: number;
}

/** Two values for every node, taken one turn further into the future by each step. */
class Outlook {
  values: Float64Array;
  #spare: Float64Array;

  constructor(size: number) {
    this.values = new Float64Array(2 * size);
    this.#spare = new Float64Array(2 * size);
  }

  step(sweeper: Sweeper): void {
    sweeper.sweep(this.values, this.#spare);
    [this.values, this.#spare] = [this.#spare, this.values];
  }
}

/** The distribution of a chain, or null if it has not settled before only `reserve` work is left. */
export function solveByStepping(
  sweeper: Sweeper,
  canStick: boolean,
  budget: WorkBudget,
  reserve: number,
): LengthDistribution | null {
  const { size, players } = sweeper.chain;
  // From each node: the chance of a win on the latest turn, and of running on after it.
  const outlook = new Outlook(size);
  outlook.values[2 * FINISHED] = 1;
  for (let node = OPENING; node < size; node++) outlook.values[2 * node + 1] = 1;
  // From each node: the chance of getting stuck on that turn.
  const sticking = canStick ? new Outlook(size) : null;
  if (sticking) sticking.values[2 * STUCK] = 1;

  const work = ROUND_WORK + size + players * sweeper.work * (canStick ? 2 : 1);
  const record: RoundShares[] = [];
  let [finished, stuck, running] = [0, 0, 1];
  let [sumOfTurns, sumOfSquares] = [0, 0];
  while (record.length < MOST_ROUNDS && budget.left - work >= reserve) {
    budget.spend(work);
    const wins = new Array<number>(players).fill(0);
    record.push({ finished, stuck, running, wins });
    let [win, stick, turn] = [0, 0, 0];
    for (let seat = 0; seat < players; seat++) {
      outlook.step(sweeper);
      sticking?.step(sweeper);
      win = outlook.values[2 * OPENING];
      stick = sticking?.values[2 * OPENING] ?? 0;
      turn = (record.length - 1) * players + seat + 1;
      wins[seat] = win;
      finished += win;
      stuck += stick;
      sumOfTurns += win * turn;
      sumOfSquares += win * turn * turn;
    }
    running = outlook.values[2 * OPENING + 1];
    if (running > 0 && record.length % ROUNDS_BETWEEN_CHECKS !== 0) continue;

    const before = win + stick + running;
    // No game ended on this turn, so there is no rate to extrapolate: assume that none is left running.
    const hazard = win + stick > 0 ? { win: win / before, stick: stick / before } : { win: 1, stick: 0 };
    if (running > 0) {
      const wait = 1 / (hazard.win + hazard.stick);
      const horizon = turn + wait;
      const late = running * hazard.win * wait;
      const mean = (sumOfTurns + late * horizon) / (finished + late);
      const spread =
        sumOfSquares + late * (horizon * horizon + wait * wait) - (finished + late) * mean * mean;
      // An error in the rates that is too small to move the variance.
      const slack = (TOLERANCE * Math.max(0, spread)) / (horizon * horizon * horizon);
      if (!holdsEverywhere(hazard, slack, outlook.values, sticking?.values)) continue;
    }
    return withTail(record, { finished, stuck, running, wins: [] }, hazard, budget);
  }
  return null;
}

/** Whether games from every node end at these rates, give or take `slack`. If so, they do on all later turns too. */
function holdsEverywhere(
  hazard: Hazard,
  slack: number,
  outlook: Float64Array,
  sticking?: Float64Array,
): boolean {
  const near = (found: number, expected: number): boolean =>
    Math.abs(found - expected) <= (TOLERANCE / 100) * expected + slack;
  for (let pair = 2 * OPENING; pair < outlook.length; pair += 2) {
    const stick = sticking ? sticking[pair] : 0;
    const before = outlook[pair] + outlook[pair + 1] + stick;
    if (!near(outlook[pair], hazard.win * before) || !near(stick, hazard.stick * before)) return false;
  }
  return true;
}

function withTail(
  record: RoundShares[],
  last: RoundShares,
  { win, stick }: Hazard,
  budget: WorkBudget,
): LengthDistribution {
  const players = record[0].wins.length;
  const rate = win + stick;
  function after(rounds: number): RoundShares {
    budget.spend(rounds < record.length ? 50 : 500);
    if (rounds < record.length) return record[rounds];
    const { kept, lost } = decay(rate, (rounds - record.length) * players);
    const running = last.running * kept;
    const wins = [running * win];
    while (wins.length < players) wins.push(wins[wins.length - 1] * Math.max(0, 1 - rate));
    return {
      finished: last.finished + last.running * lost * (win / rate),
      stuck: last.stuck + last.running * lost * (stick / rate),
      running,
      wins,
    };
  }
  return { after, smoothFrom: record.length, period: 1 };
}

/** (1 − rate) to the power of `turns`, and its complement, by doubling. `1 - rate` would round a tiny rate away. */
function decay(rate: number, turns: number): { kept: number; lost: number } {
  let [kept, lost] = [1, 0];
  let [keeps, loses] = [Math.max(0, 1 - rate), rate];
  for (let left = turns; left > 0; left = Math.floor(left / 2)) {
    if (left % 2 === 1) {
      lost += kept * loses;
      kept *= keeps;
    }
    loses *= 1 + keeps;
    keeps = loses < 0.5 ? 1 - loses : keeps * keeps;
  }
  return { kept, lost };
}
