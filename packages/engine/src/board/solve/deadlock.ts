// How often a game ends in a deadlock, and where. A deadlock is only one of the ways to be stuck, so it is followed
// apart from the lengths.
import type { CompiledBoard } from '../play/compile.ts';
import { buildChain, FINISHED, OPENING, STUCK, type Chain } from './chain.ts';
import { findAncestors } from './graph.ts';
import type { Positions } from './positions.ts';
import type { WorkBudget } from './work-budget.ts';

const TOLERANCE = 1e-12;

/** Both are shares of all games, with no round cap. */
export interface DeadlockOdds {
  rate: number;
  /** That the game is deadlocked with a piece on that square. */
  bySquare: Map<number, number>;
}

export function findDeadlockOdds(
  board: CompiledBoard,
  positions: Positions,
  budget: WorkBudget,
): DeadlockOdds {
  const { start } = board.rules;
  // Such a game is over before its first roll, so it has no chain.
  if (board.players === 1 && board.marks[start]?.type === 'wait')
    return { rate: 1, bySquare: new Map([[start, 1]]) };

  const squaresByEdge = new Map<number, number[]>();
  const chain = buildChain(board, positions, budget, (edge, { at }) => squaresByEdge.set(edge, [...at]));
  const flows = followToDeadlock(chain, budget);
  const odds: DeadlockOdds = { rate: 0, bySquare: new Map() };
  for (const [edge, flow] of flows) {
    odds.rate += flow;
    for (const square of squaresByEdge.get(edge) ?? [])
      odds.bySquare.set(square, (odds.bySquare.get(square) ?? 0) + flow);
  }
  return odds;
}

/** Pushes the probability of the opening along the edges. Gives how much takes each edge that ends in a deadlock. */
function followToDeadlock(chain: Chain, budget: WorkBudget): Map<number, number> {
  const { size, odds, chance, firstEdge, next } = chain;
  const canDeadlock = findAncestors(chain, STUCK, budget).fill(0, FINISHED, OPENING);
  const flows = new Map<number, number>();
  const held = new Float64Array(size);
  held[OPENING] = 1;
  let deadlocked = 0;
  for (let moved = canDeadlock[OPENING]; moved > TOLERANCE * deadlocked;) {
    budget.spend(100 + 2 * size + 4 * next.length);
    moved = 0;
    for (let node = OPENING; node < size; node++) {
      const share = held[node];
      if (share === 0 || !canDeadlock[node]) continue;
      held[node] = 0;
      moved += share;
      const shares = odds[chance[node]];
      for (let outcome = 0, edge = firstEdge[node]; outcome < shares.length; outcome++, edge++) {
        const flow = share * shares[outcome];
        if (next[edge] !== STUCK) held[Math.abs(next[edge])] += flow;
        else {
          flows.set(edge, (flows.get(edge) ?? 0) + flow);
          deadlocked += flow;
        }
      }
    }
  }
  return flows;
}
