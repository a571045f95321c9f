// A game as a Markov chain. A node is a position and a phase of the turn, as the mover sees them.
import type { CompiledBoard } from '../play/compile.ts';
import { applyOutcome, beginTurn, neededChance } from '../play/interpreter.ts';
import { copyState, countPhases, createState, DEADLOCKED, OVER, WON, type GameState } from '../play/state.ts';
import type { Positions } from './positions.ts';
import type { WorkBudget } from './work-budget.ts';

/** The node of an outcome that leads to no next turn. It is worth nothing. */
export const NOWHERE = 0;
export const FINISHED = 1;
/** Stands for every node from which nobody can win. */
export const STUCK = 2;
export const OPENING = 3;

export interface Chain {
  readonly players: number;
  readonly size: number;
  /** For each of the board's chances, and then by outcome. */
  readonly odds: readonly Float64Array[];
  /** By node: the chance that it waits for. It has an edge for each outcome. */
  readonly chance: Uint8Array;
  /** By node, and one more for the end. */
  readonly firstEdge: Int32Array;
  /** By edge: the node at which the next turn begins or, negated, the one at which the same turn goes on. */
  readonly next: Int32Array;
}

const MOST_KEYS_IN_AN_ARRAY = 2 ** 26;

function fitsAnArray(compiled: CompiledBoard, { range }: Positions): boolean {
  return range * countPhases(compiled) <= MOST_KEYS_IN_AN_ARRAY;
}

export function workToBuildEdge(board: CompiledBoard, positions: Positions): number {
  return 30 + 15 * board.players + (fitsAnArray(board, positions) ? 0 : 150);
}

/** Finds every node that play can reach, by giving the interpreter every outcome. */
export function buildChain(
  board: CompiledBoard,
  positions: Positions,
  budget: WorkBudget,
  onDeadlock?: (edge: number, state: GameState) => void,
): Chain {
  const { players } = board;
  const { range } = positions;
  const odds = board.chances.map((each) => each.odds);
  // Pages of these arrays that are never written take no memory, so they start large enough for most boards.
  const likely = OPENING + 3 * positions.count;
  let keys = new Float64Array(likely);
  let chance = new Uint8Array(likely);
  let firstEdge = new Int32Array(likely + 1);
  let next = new Int32Array(likely * odds[board.turnChance].length);
  const array = fitsAnArray(board, positions) ? new Int32Array(range * countPhases(board)) : null;
  const map = new Map<number, number>();
  const [before, state] = [createState(board), createState(board)];
  let size = OPENING;

  function findNode(): number {
    const key = state.phase * range + positions.encode(state);
    const known = array ? array[key] : map.get(key);
    if (known) return known;
    if (array) array[key] = size;
    else map.set(key, size);
    if (size === keys.length) [keys, chance, firstEdge] = [grow(keys), grow(chance), grow(firstEdge)];
    keys[size] = key;
    return size++;
  }

  function follow(outcome: number, edge: number): number {
    copyState(before, state);
    if (state.phase !== OVER) applyOutcome(board, state, outcome);
    if (state.phase > OVER) return -findNode();
    if (state.phase === DEADLOCKED) onDeadlock?.(edge, state);
    if (state.phase < OVER) return state.phase === WON ? FINISHED : STUCK;
    beginTurn(board, state, 1 % players);
    return findNode();
  }

  const work = workToBuildEdge(board, positions);
  beginTurn(board, state, 0);
  findNode();
  for (let node = NOWHERE, edge = 0; node < size; node++) {
    before.phase = Math.floor(keys[node] / range);
    positions.decode(keys[node] - before.phase * range, before);
    if (before.phase !== OVER) chance[node] = neededChance(board, before);
    const outcomes = odds[chance[node]].length;
    while (edge + outcomes > next.length) next = grow(next);
    if (node >= OPENING) {
      budget.spend(outcomes * work);
      for (let outcome = 0; outcome < outcomes; outcome++)
        next[edge + outcome] = follow(outcome, edge + outcome);
    }
    firstEdge[node + 1] = edge += outcomes;
  }
  return { players, size, odds, chance, firstEdge, next: next.subarray(0, firstEdge[size]) };
}

function grow<Numbers extends Float64Array | Int32Array | Uint8Array>(array: Numbers): Numbers {
  const longer = new (array.constructor as new (length: number) => Numbers)(2 * array.length);
  longer.set(array);
  return longer;
}
