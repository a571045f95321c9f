// A game as a Markov chain. A node is a position and a phase of the turn, as the mover sees them.
import type { CompiledBoard } from '../play/compile.ts';
import { applyRoll, beginTurn, OVER, startingPieces, TRAPPED, WON, type Phase } from '../play/interpreter.ts';
import type { Positions } from './positions.ts';
import type { WorkBudget } from './work-budget.ts';

/** The node of a roll that leads to no next turn. It is worth nothing. */
export const NOWHERE = 0;
export const FINISHED = 1;
/** Stands for every node from which nobody can win. */
export const STUCK = 2;
export const OPENING = 3;

export interface Chain {
  readonly players: number;
  readonly size: number;
  /** By roll. */
  readonly odds: Float64Array;
  /** By node and then roll: the node at which the next turn begins. */
  readonly next: Int32Array;
  /** By node: where the same turn goes on, or NOWHERE. One roll at most does so: it opens a trap or earns another. */
  readonly again: Int32Array;
  /** By node: which roll that is. */
  readonly againRoll: Uint8Array;
}

const PHASES = TRAPPED + 1;
const MOST_KEYS_IN_AN_ARRAY = 2 ** 26;

function fitsAnArray({ range }: Positions): boolean {
  return range * PHASES <= MOST_KEYS_IN_AN_ARRAY;
}

export function workToBuildNode({ totals, players }: CompiledBoard, positions: Positions): number {
  return totals.size * (30 + 15 * players + (fitsAnArray(positions) ? 0 : 150));
}

/** Finds every node that play can reach, by trying every roll with the rules of turn.ts. */
export function buildChain(table: CompiledBoard, positions: Positions, budget: WorkBudget): Chain {
  const { players } = table;
  const { range } = positions;
  const rolls = [...table.totals.keys()];
  // Pages of these arrays that are never written take no memory.
  const most = OPENING + positions.count * (table.rollAgainOn > 0 && table.thirdInARow !== 'move' ? 3 : 2);
  const keys = new Float64Array(most);
  const next = new Int32Array(most * rolls.length);
  const again = new Int32Array(most);
  const againRoll = new Uint8Array(most);
  const array = fitsAnArray(positions) ? new Int32Array(range * PHASES) : null;
  const map = new Map<number, number>();
  const before = startingPieces(table);
  const pieces = startingPieces(table);
  let size = OPENING;

  function nodeOf(phase: Phase, mover: number): number {
    const key = phase * range + positions.encode(pieces, mover);
    const known = array ? array[key] : map.get(key);
    if (known) return known;
    if (array) array[key] = size;
    else map.set(key, size);
    keys[size] = key;
    return size++;
  }

  const work = workToBuildNode(table, positions);
  const follower = 1 % players;
  nodeOf(beginTurn(table, pieces, 0), 0);
  for (let node = OPENING; node < size; node++) {
    budget.spend(work);
    const phase = Math.floor(keys[node] / range) as Phase;
    positions.decode(keys[node] - phase * range, before);
    for (let roll = 0; roll < rolls.length; roll++) {
      for (let seat = 0; seat < players; seat++) {
        pieces.at[seat] = before.at[seat];
        pieces.owesSkip[seat] = before.owesSkip[seat];
      }
      const after = phase === OVER ? OVER : applyRoll(table, pieces, 0, phase, rolls[roll]);
      if (after > OVER) {
        again[node] = nodeOf(after, 0);
        againRoll[node] = roll;
      } else {
        next[node * rolls.length + roll] =
          after === WON ? FINISHED : nodeOf(beginTurn(table, pieces, follower), follower);
      }
    }
  }
  return {
    players,
    size,
    odds: Float64Array.from(table.totals.values()),
    next: next.subarray(0, size * rolls.length),
    again: again.subarray(0, size),
    againRoll,
  };
}
