// The shortest game: a depth-first search for a good one, and then a breadth-first search for a better.
import { takeCard } from '../play/chances.ts';
import type { CompiledBoard } from '../play/compile.ts';
import { applyOutcome, beginTurn, neededChance } from '../play/interpreter.ts';
import { getSoloGraph, START, type SoloGraph } from '../play/solo-graph.ts';
import {
  createState,
  DEADLOCKED,
  decodePiece,
  encodePiece,
  OVER,
  WON,
  type GameState,
} from '../play/state.ts';
import type { ShortestGame } from './schema.ts';

// Both searches count the outcomes that they try, never time, so that every machine gives the same answer.
const DEPTH_FIRST = { outcomes: 2e6, nodes: 250_000 };
/** An outcome counts once for each player, as that is what it costs to try. */
const BREADTH_FIRST_OUTCOMES = 600_000;

const MISSED_TURNS_IN_AN_OUTCOME = 32;

/** Above every rank, so that `turn * RANKS + rank` sorts by turn first. */
const RANKS = 2 ** 22;

type CardsLeft = readonly (readonly number[] | undefined)[];

/** A point at which a game waits for a chance or has been won, and how it came about. */
interface SearchNode {
  /** The state, as a string so that it can be a key. */
  readonly key: string;
  readonly round: number;
  readonly parent: SearchNode | null;
  /** What led here from `parent`. */
  readonly label: number | string;
  /** For each of the board's chances: the cards still in a deck that remembers. */
  readonly cardsLeft: CardsLeft;
}

/** The game that is won in the fewest rounds. null if no game can be won, or the bounded search found none. */
export function findShortestGame(board: CompiledBoard): ShortestGame | null {
  if (!getSoloGraph(board).canFinish) return null;
  const search = new Search(board);
  const alone = search.fewestTurnsAlone;
  const { traits, rules } = board;
  // A piece can beat its own rolls only by a swap, or by a block or a cancelled turn that spares it a third roll.
  const isSpared = rules.capture === 'block' && rules.rollAgainOn !== null && rules.thirdInARow !== 'move';
  const hasShortCuts = board.players > 1 && (traits.piecesSwap || traits.turnHasMemory || isSpared);
  const found = depthFirst(search);
  if (found?.round === (hasShortCuts ? 1 : alone)) return search.toGame(found, true);

  const toBeat = found?.round ?? Infinity;
  // A piece goes on from where it is, or is sent back and starts afresh.
  const soonest = (): number =>
    hasShortCuts
      ? search.round
      : Math.min(Math.floor(search.heuristic() / RANKS / board.players), search.round + alone - 1);
  const { better, complete } = breadthFirst(search, () => soonest() < toBeat);
  const best = better ?? found;
  return best && search.toGame(best, complete);
}

const split = (piece: number): number[] => [piece >> 16, piece & 0xffff];

/** A game that can be put back to any node, so that every outcome can be tried from there. */
class Search {
  readonly board: CompiledBoard;
  readonly state: GameState;
  readonly root: SearchNode;
  round = 1;
  /** What one node costs to keep, as a multiple of the usual. */
  readonly weight: number;
  /** What long runs of missed turns have cost, in outcomes. */
  waited = 0;
  #label: SearchNode['label'] = 0;
  #cardsLeft: CardsLeft;
  readonly #solo: SoloGraph;
  readonly #distances: ReturnType<SoloGraph['measureDistances']>;

  constructor(board: CompiledBoard) {
    this.board = board;
    this.state = createState(board);
    this.#solo = getSoloGraph(board);
    this.#distances = this.#solo.measureDistances();
    beginTurn(board, this.state, 0);
    this.#cardsLeft = board.chances.map(({ copies }) => copies);
    this.root = this.save(null);
    this.weight = 1 + Math.floor(this.root.key.length / 64);
  }

  get fewestTurnsAlone(): number {
    return this.#distances.turns[START];
  }

  save(parent: SearchNode | null): SearchNode {
    const { board, state } = this;
    const codes = [state.seat, state.phase + 1];
    for (let seat = 0; seat < board.players; seat++) codes.push(...split(encodePiece(board, state, seat)));
    for (const piece of state.began) codes.push(...split(piece));
    for (const left of this.#cardsLeft) codes.push(...(left ?? []));
    return {
      key: String.fromCharCode(...codes),
      round: this.round,
      parent,
      label: this.#label,
      cardsLeft: this.#cardsLeft,
    };
  }

  restore({ key, round, cardsLeft }: SearchNode): void {
    const { board, state } = this;
    const readPiece = (index: number): number =>
      (key.charCodeAt(2 + 2 * index) << 16) | key.charCodeAt(3 + 2 * index);
    this.round = round;
    this.#cardsLeft = cardsLeft;
    state.seat = key.charCodeAt(0);
    state.phase = key.charCodeAt(1) - 1;
    for (let seat = 0; seat < board.players; seat++) decodePiece(board, state, seat, readPiece(seat));
    for (let seat = 0; seat < state.began.length; seat++) state.began[seat] = readPiece(board.players + seat);
  }

  countOutcomes(node: SearchNode): number {
    this.restore(node);
    return this.board.chances[neededChance(this.board, this.state)].odds.length;
  }

  /** Plays an outcome from `node`, and then any turns that are missed. Says whether it could, and the game can go on. */
  advance(node: SearchNode, outcome: number): boolean {
    const { board, state } = this;
    this.restore(node);
    const chance = neededChance(board, state);
    const { copies, labels } = board.chances[chance];
    if (copies) {
      const left = takeCard(copies, node.cardsLeft[chance] ?? copies, outcome);
      if (!left) return false;
      this.#cardsLeft = node.cardsLeft.with(chance, left);
    }
    this.#label = labels[outcome];
    applyOutcome(board, state, outcome);
    for (let missed = 1; state.phase === OVER; missed++) {
      if (missed % MISSED_TURNS_IN_AN_OUTCOME === 0) this.waited++;
      if (state.seat === board.players - 1) this.round++;
      beginTurn(board, state, (state.seat + 1) % board.players);
    }
    return state.phase !== DEADLOCKED;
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
    const rolls: ShortestGame['rolls'] = [];
    for (let node = win; node.parent; node = node.parent) rolls.push(node.label);
    this.restore(win);
    return { rounds: win.round, winner: this.state.seat + 1, rolls: rolls.reverse(), proved };
  }
}

/** The most promising outcome first: the leader takes its quickest way, and the rest keep out of it. */
function depthFirst(search: Search): SearchNode | null {
  const { state } = search;
  const seen = new Set([search.root.key]);
  let node: SearchNode | null = search.root;
  for (
    let tried = 0;
    node && tried + search.waited < DEPTH_FIRST.outcomes && seen.size * search.weight < DEPTH_FIRST.nodes;
  ) {
    const outcomes = search.countOutcomes(node);
    const [seat, round, standing] = [state.seat, search.round, search.heuristic()];
    const leads = Math.floor(standing / RANKS) % search.board.players === seat;
    let [next, least]: [SearchNode | null, number] = [null, Infinity];
    for (let outcome = 0; outcome < outcomes; outcome++) {
      tried += search.weight;
      if (!search.advance(node, outcome)) continue;
      if (state.phase === WON) return search.save(node);
      // Of two outcomes that are as good, the one that ends the turn is the simpler.
      const score = search.heuristic() + (state.seat === seat && search.round === round ? 0.5 : 0);
      if (next && score >= least) continue;
      const candidate: SearchNode = search.save(node);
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
  search.waited = 0;
  const firstRound = new Map([[search.root.key, 1]]);
  const queues: (SearchNode[] | undefined)[] = [[], [search.root]];
  for (let round = 1, tried = 0; round < queues.length; round++) {
    for (const node of queues[round] ?? []) {
      if (firstRound.get(node.key) !== round) continue;
      const outcomes = search.countOutcomes(node);
      tried += outcomes * search.board.players * search.weight;
      if (tried + search.waited > BREADTH_FIRST_OUTCOMES) return { better: null, complete: false };
      for (let outcome = 0; outcome < outcomes; outcome++) {
        if (!search.advance(node, outcome) || !mayImprove()) continue;
        const next = search.save(node);
        if (search.state.phase === WON) return { better: next, complete: true };
        if (next.round >= (firstRound.get(next.key) ?? Infinity)) continue;
        firstRound.set(next.key, next.round);
        (queues[next.round] ??= []).push(next);
      }
    }
  }
  return { better: null, complete: true };
}
