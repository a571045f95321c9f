// The shortest game: a depth-first search for a good one, and then a breadth-first search for a better.
import type { CompiledBoard } from '../play/compile.ts';
import { applyOutcome, beginTurn, neededChance } from '../play/interpreter.ts';
import { getSoloGraph, START, type SoloGraph } from '../play/solo-graph.ts';
import { createState, decodePiece, encodePiece, OVER, WON, type GameState } from '../play/state.ts';
import type { ShortestGame } from './schema.ts';

// Both searches count the outcomes that they try, never time, so that every machine gives the same answer.
const DEPTH_FIRST = { outcomes: 2e6, nodes: 250_000 };
/** An outcome counts once for each player, as that is what it costs to try. */
const BREADTH_FIRST_OUTCOMES = 600_000;

/** Above every rank, so that `turn * RANKS + rank` sorts by turn first. */
const RANKS = 2 ** 22;

/** A point at which a game waits for a chance or has been won, and how it came about. */
interface SearchNode {
  /** The state, as a string so that it can be a key. */
  readonly key: string;
  readonly round: number;
  readonly parent: SearchNode | null;
  /** What led here from `parent`. */
  readonly outcome: number;
}

/** The game that is won in the fewest rounds. null if no game can be won, or the bounded search found none. */
export function findShortestGame(board: CompiledBoard): ShortestGame | null {
  if (!getSoloGraph(board).canFinish) return null;
  const search = new Search(board);
  const alone = search.fewestTurnsAlone;
  // Only a swap can put a piece anywhere sooner than its own rolls would.
  const swaps = board.traits.piecesSwap && board.players > 1;
  const found = depthFirst(search);
  if (found?.round === (swaps ? 1 : alone)) return search.toGame(found, true);

  const toBeat = found?.round ?? Infinity;
  // A piece goes on from where it is, or is sent back and starts afresh.
  const soonest = (): number =>
    swaps
      ? search.round
      : Math.min(Math.floor(search.heuristic() / RANKS / board.players), search.round + alone - 1);
  const { better, complete } = breadthFirst(search, () => soonest() < toBeat);
  const best = better ?? found;
  return best && search.toGame(best, complete);
}

/** A game that can be put back to any node, so that every outcome can be tried from there. */
class Search {
  readonly board: CompiledBoard;
  readonly state: GameState;
  readonly root: SearchNode;
  round = 1;
  readonly #solo: SoloGraph;
  readonly #distances: ReturnType<SoloGraph['measureDistances']>;

  constructor(board: CompiledBoard) {
    this.board = board;
    this.state = createState(board);
    this.#solo = getSoloGraph(board);
    this.#distances = this.#solo.measureDistances();
    beginTurn(board, this.state, 0);
    this.root = this.save(null, 0);
  }

  get fewestTurnsAlone(): number {
    return this.#distances.turns[START];
  }

  save(parent: SearchNode | null, outcome: number): SearchNode {
    const { board, state } = this;
    const codes = [state.seat, state.phase + 1];
    for (let seat = 0; seat < board.players; seat++) {
      const piece = encodePiece(board, state, seat);
      codes.push(piece >> 16, piece & 0xffff);
    }
    return { key: String.fromCharCode(...codes), round: this.round, parent, outcome };
  }

  restore({ key, round }: SearchNode): void {
    const { board, state } = this;
    this.round = round;
    state.seat = key.charCodeAt(0);
    state.phase = key.charCodeAt(1) - 1;
    for (let seat = 0; seat < board.players; seat++)
      decodePiece(board, state, seat, (key.charCodeAt(2 + 2 * seat) << 16) | key.charCodeAt(3 + 2 * seat));
  }

  countOutcomes(node: SearchNode): number {
    this.restore(node);
    return this.board.chances[neededChance(this.board, this.state)].odds.length;
  }

  /** Plays an outcome from `node`, and then any turns that are missed. */
  advance(node: SearchNode, outcome: number): void {
    const { board, state } = this;
    this.restore(node);
    applyOutcome(board, state, outcome);
    while (state.phase === OVER) {
      if (state.seat === board.players - 1) this.round++;
      beginTurn(board, state, (state.seat + 1) % board.players);
    }
  }

  /** Lower is better: the turn in which the best-placed piece would finish if left alone, and then its rank. */
  heuristic(): number {
    const { board, state } = this;
    const { turns, rank } = this.#distances;
    let best = Infinity;
    for (let seat = 0; seat < board.players; seat++) {
      const node = this.#solo.find(encodePiece(board, state, seat), seat === state.seat ? state.phase : OVER);
      if (node === undefined) continue;
      const round = this.round + turns[node] - (seat > state.seat ? 1 : 0);
      best = Math.min(best, (round * board.players + seat) * RANKS + rank[node]);
    }
    return best;
  }

  toGame(win: SearchNode, proved: boolean): ShortestGame {
    const rolls: number[] = [];
    for (let node = win; node.parent; node = node.parent) rolls.push(this.board.totals[node.outcome]);
    this.restore(win);
    return { rounds: win.round, winner: this.state.seat + 1, rolls: rolls.reverse(), proved };
  }
}

/** The most promising outcome first: the leader takes its quickest way, and the rest keep out of it. */
function depthFirst(search: Search): SearchNode | null {
  const { state } = search;
  const seen = new Set([search.root.key]);
  let node: SearchNode | null = search.root;
  for (let tried = 0; node && tried < DEPTH_FIRST.outcomes && seen.size < DEPTH_FIRST.nodes;) {
    const outcomes = search.countOutcomes(node);
    const [seat, round, standing] = [state.seat, search.round, search.heuristic()];
    const leads = Math.floor(standing / RANKS) % search.board.players === seat;
    let [next, least]: [SearchNode | null, number] = [null, Infinity];
    for (let outcome = 0; outcome < outcomes; outcome++) {
      tried++;
      search.advance(node, outcome);
      if (state.phase === WON) return search.save(node, outcome);
      // Of two outcomes that are as good, the one that ends the turn is the simpler.
      const score = search.heuristic() + (state.seat === seat && search.round === round ? 0.5 : 0);
      if (next && score >= least) continue;
      const candidate: SearchNode = search.save(node, outcome);
      if (seen.has(candidate.key)) continue;
      [next, least] = [candidate, score];
      if (!leads && score <= standing) break;
    }
    if (next) seen.add(next.key);
    node = next ?? node.parent;
  }
  return null;
}

/** Round by round, through every node that `mayImprove`. So the first win is the soonest. */
function breadthFirst(
  search: Search,
  mayImprove: () => boolean,
): { better: SearchNode | null; complete: boolean } {
  const firstRound = new Map([[search.root.key, 1]]);
  const queues: (SearchNode[] | undefined)[] = [[], [search.root]];
  for (let round = 1, tried = 0; round < queues.length; round++) {
    for (const node of queues[round] ?? []) {
      if (firstRound.get(node.key) !== round) continue;
      const outcomes = search.countOutcomes(node);
      if ((tried += outcomes * search.board.players) > BREADTH_FIRST_OUTCOMES)
        return { better: null, complete: false };
      for (let outcome = 0; outcome < outcomes; outcome++) {
        search.advance(node, outcome);
        if (!mayImprove()) continue;
        const next = search.save(node, outcome);
        if (search.state.phase === WON) return { better: next, complete: true };
        if (next.round >= (firstRound.get(next.key) ?? Infinity)) continue;
        firstRound.set(next.key, next.round);
        (queues[next.round] ??= []).push(next);
      }
    }
  }
  return { better: null, complete: true };
}
