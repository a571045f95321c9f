// The solver's hot loop. Values lie in pairs, two to a node, as fetching a node costs more than the arithmetic.
import { NOWHERE, OPENING, type Chain } from './chain.ts';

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
  /** Rings of nodes that a turn can go round for as long as it earns another roll. */
  readonly #rings: number[][] = [];
  /** The nodes whose turn can go on, each after the one where it does. A ring's first node is left out. */
  readonly #order: Int32Array;

  constructor(chain: Chain) {
    const { size, again, odds } = chain;
    const order: number[] = [];
    const seen = new Uint8Array(size);
    for (let first = OPENING; first < size; first++) {
      if (seen[first] || again[first] === NOWHERE) continue;
      const path: number[] = [];
      let node = first;
      for (; !seen[node] && again[node] !== NOWHERE; node = again[node]) {
        seen[node] = 1;
        path.push(node);
      }
      if (path.includes(node)) this.#rings.push(path.slice(path.indexOf(node)));
      for (const step of path.reverse()) if (step !== node) order.push(step);
    }
    this.chain = chain;
    this.#order = Int32Array.from(order);
    this.work = 50 + size * workToSweepNode(size, odds.length) + 6 * order.length + 20 * this.#rings.length;
  }

  /** Sets each node's pair in `now` to what it can expect of the pairs in `later`, a turn on. */
  sweep(later: Float64Array, now: Float64Array): void {
    endTurns(this.chain, later, now);
    for (const ring of this.#rings) closeRing(this.chain, ring, now);
    continueTurns(this.chain, this.#order, now);
  }
}

function endTurns({ size, odds, next }: Chain, later: Float64Array, now: Float64Array): void {
  const rolls = odds.length;
  for (let node = 0, edge = 0; node < size; node++) {
    let first = 0;
    let second = 0;
    for (let roll = 0; roll < rolls; roll++, edge++) {
      const to = next[edge] << 1;
      first += odds[roll] * later[to];
      second += odds[roll] * later[to + 1];
    }
    now[2 * node] = first < LEAST ? 0 : first;
    now[2 * node + 1] = second < LEAST ? 0 : second;
  }
}

/** Sums the geometric series of laps for the ring's first node. */
function closeRing({ odds, againRoll }: Chain, ring: number[], now: Float64Array): void {
  let first = 0;
  let second = 0;
  let reach = 1;
  for (const node of ring) {
    first += reach * now[2 * node];
    second += reach * now[2 * node + 1];
    reach *= odds[againRoll[node]];
  }
  now[2 * ring[0]] = first / (1 - reach);
  now[2 * ring[0] + 1] = second / (1 - reach);
}

function continueTurns({ odds, again, againRoll }: Chain, order: Int32Array, now: Float64Array): void {
  for (let index = 0; index < order.length; index++) {
    const node = order[index];
    const chance = odds[againRoll[node]];
    now[2 * node] += chance * now[2 * again[node]];
    now[2 * node + 1] += chance * now[2 * again[node] + 1];
  }
}
