// The solver's hot loop. Values lie in pairs, two to a node, as fetching a node costs more than the arithmetic.
import type { Chain } from './chain.ts';
import { extractContinuations, type Steps } from './continuations.ts';
import type { WorkBudget } from './work-budget.ts';

/** Smaller values become zero before they can turn subnormal, which processors handle very slowly. */
const LEAST = 1e-280;

/** Past this many nodes the values no longer fit in a processor's nearer caches. */
const CACHED_NODES = 100_000;

export function workToSweepNode(nodes: number, rolls: number): number {
  return (4 + 2.2 * rolls) * (nodes > CACHED_NODES ? 1.6 : 1);
}

/** Takes expectations over one whole turn. */
export class Sweeper {
  readonly chain: Chain;
  /** The cost of one sweep. */
  readonly work: number;
  readonly #steps: Steps;

  /** From here on, the chain has only the edges that end a turn. */
  constructor(chain: Chain, budget: WorkBudget) {
    const { size, next } = chain;
    this.chain = chain;
    this.#steps = extractContinuations(chain, budget);
    this.work = 50 + size * workToSweepNode(size, next.length / size) + 6 * this.#steps.target.length;
  }

  /** Sets each node's pair in `now` to what it can expect of the pairs in `later`, a turn on. */
  sweep(later: Float64Array, now: Float64Array): void {
    endTurns(this.chain, later, now);
    continueTurns(this.#steps, now);
  }
}

function endTurns({ size, odds, chance, next }: Chain, later: Float64Array, now: Float64Array): void {
  for (let node = 0, edge = 0; node < size;) {
    // Neighbours mostly wait for the same chance, and the loop is far quicker while that is fixed.
    const waitsFor = chance[node];
    const shares = odds[waitsFor];
    const outcomes = shares.length;
    do {
      let first = 0;
      let second = 0;
      for (let outcome = 0; outcome < outcomes; outcome++, edge++) {
        const to = next[edge] << 1;
        first += shares[outcome] * later[to];
        second += shares[outcome] * later[to + 1];
      }
      now[2 * node] = first < LEAST ? 0 : first;
      now[2 * node + 1] = second < LEAST ? 0 : second;
    } while (++node < size && chance[node] === waitsFor);
  }
}

function continueTurns({ target, source, factor }: Steps, now: Float64Array): void {
  for (let step = 0; step < target.length; step++) {
    const to = 2 * target[step];
    const from = 2 * source[step];
    if (to === from) {
      now[to] /= factor[step];
      now[to + 1] /= factor[step];
    } else {
      now[to] += factor[step] * now[from];
      now[to + 1] += factor[step] * now[from + 1];
    }
  }
}
