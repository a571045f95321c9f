// Reaches any round of a small chain by squaring its matrix, however slow, staged or periodic the chain is.
import { FINISHED, OPENING, STUCK, type Chain } from './chain.ts';
import type { LengthDistribution, RoundShares } from './distribution.ts';
import { commonPeriod } from './graph.ts';
import type { Sweeper } from './sweep.ts';
import type { WorkBudget } from './work-budget.ts';

const PRODUCT_WORK = 1;
/** A product of two entries this small would be subnormal, and slow. */
const LEAST = 1e-150;

/** The nodes that a matrix needs: both ends, then those at which a turn can begin, the opening first. */
export function listTurnStarts({ size, next }: Chain): number[] {
  const begins = new Uint8Array(size).fill(1, FINISHED, OPENING + 1);
  for (const node of next) begins[node] = 1;
  return [...begins.keys()].filter((node) => node >= FINISHED && begins[node]);
}

/** About what a game of a million rounds costs, with half of the matrix empty. */
export function workToSquare(states: number): number {
  return 2e6 + PRODUCT_WORK * states * states * (15 * states + 5000);
}

const [AT_FINISHED, AT_STUCK, AT_OPENING] = [FINISHED, STUCK, OPENING].map((node) => node - FINISHED);

export function solveBySquaring(sweeper: Sweeper, states: number[], budget: WorkBudget): LengthDistribution {
  const { players } = sweeper.chain;
  const size = states.length;
  const turn = turnMatrix(sweeper, states, budget);

  /** Multiplies one row or many by a matrix. */
  function times(rows: Float64Array, matrix: Float64Array): Float64Array {
    const product = new Float64Array(rows.length);
    for (let row = 0; row < rows.length; row += size) {
      const used = multiplyRow(rows.subarray(row, row + size), matrix, product.subarray(row, row + size));
      budget.spend(600 + PRODUCT_WORK * size * (used + 8));
    }
    return product;
  }

  /** By seat, then state: the chance that the seat wins in a round that begins there. */
  const winning: Float64Array[] = [];
  let round = turn;
  let column = Float64Array.from(states, (_, from) =>
    from < AT_OPENING ? 0 : turn[from * size + AT_FINISHED],
  );
  for (let seat = 0; seat < players; seat++) {
    winning.push(column);
    column = column.map((_, from, last) => dot(turn.subarray(from * size, (from + 1) * size), last));
    if (seat > 0) round = times(round, turn);
  }

  /** The round's matrix to the powers 1, 2, 4 and so on. */
  const powers = [round];
  function advance(from: Float64Array, rounds: number): Float64Array {
    let shares = from;
    for (let left = rounds, bit = 0; left > 0; left = Math.floor(left / 2), bit++) {
      powers[bit] ??= times(powers[bit - 1], powers[bit - 1]);
      if (left % 2 === 1) shares = times(shares, powers[bit]);
    }
    return shares;
  }

  // Callers mostly move forward, and now and then step back a little: a stack of earlier answers serves both.
  const trail: { rounds: number; shares: Float64Array }[] = [
    { rounds: 0, shares: Float64Array.from(states, (node) => (node === OPENING ? 1 : 0)) },
  ];
  function after(rounds: number): RoundShares {
    while (trail[trail.length - 1].rounds > rounds) trail.pop();
    const last = trail[trail.length - 1];
    const shares = advance(last.shares, rounds - last.rounds);
    if (trail.length > 1000) trail.splice(1, 500);
    trail.push({ rounds, shares });
    budget.spend(300 + size * (10 + 2 * players));
    return {
      finished: shares[AT_FINISHED],
      stuck: shares[AT_STUCK],
      running: shares.subarray(AT_OPENING).reduce((sum, share) => sum + share),
      wins: winning.map((chances) => dot(shares, chances)),
    };
  }

  budget.spend(size * size * (200 + size));
  return { after, smoothFrom: 0, period: commonPeriod(round, size) };
}

function turnMatrix(sweeper: Sweeper, states: number[], budget: WorkBudget): Float64Array {
  const size = states.length;
  budget.spend(size * (sweeper.work + 10 * size));
  const matrix = new Float64Array(size * size);
  const later = new Float64Array(2 * sweeper.chain.size);
  const now = later.slice();
  states.forEach((target, to) => {
    later.fill(0)[2 * target] = 1;
    sweeper.sweep(later, now);
    states.forEach((node, from) => (matrix[from * size + to] = now[2 * node]));
  });
  for (const end of [AT_FINISHED, AT_STUCK]) matrix[end * size + end] = 1;
  return matrix;
}

/** Adds the matrix's rows four at a time, which spares most stores. Returns how many rows it could not skip. */
function multiplyRow(row: Float64Array, matrix: Float64Array, product: Float64Array): number {
  const size = row.length;
  let used = 0;
  let via = 0;
  for (; via + 4 <= size; via += 4) {
    const a = row[via];
    const b = row[via + 1];
    const c = row[via + 2];
    const d = row[via + 3];
    if (a + b + c + d === 0) continue;
    for (let to = 0, at = via * size; to < size; to++, at++) {
      product[to] +=
        a * matrix[at] + b * matrix[at + size] + c * matrix[at + 2 * size] + d * matrix[at + 3 * size];
    }
    used += 4;
  }
  for (; via < size; via++, used++) {
    for (let to = 0; to < size; to++) product[to] += row[via] * matrix[via * size + to];
  }
  // Each squaring would double the error in a row's sum, until it drowned a slow leak.
  let sum = 0;
  for (let to = 0; to < size; to++) sum += product[to];
  for (let to = 0; to < size; to++) product[to] = product[to] < LEAST ? 0 : product[to] / sum;
  return used;
}

function dot(left: Float64Array, right: Float64Array): number {
  let sum = 0;
  for (let index = 0; index < left.length; index++) sum += left[index] * right[index];
  return sum;
}
