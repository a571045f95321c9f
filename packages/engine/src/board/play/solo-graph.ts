// Every state that one piece can be in, found by asking the interpreter. Reach, the shortest game and the solver's
// positions are all read from this.
import type { CompiledBoard } from './compile.ts';
import type { Listener } from './events.ts';
import { applyOutcome, beginTurn, neededChance, put } from './interpreter.ts';
import {
  countPhases,
  createState,
  DEADLOCKED,
  decodePiece,
  encodePiece,
  OVER,
  WON,
  type GameState,
} from './state.ts';

export const FINISH = 0;
export const START = 1;

export class SoloGraph {
  /** By node. A node whose phase is `OVER` is a piece between two turns. */
  readonly pieces: number[] = [];
  readonly phases: number[] = [];
  readonly squares: number[] = [];
  /** By node and then outcome. Between turns an edge begins the next: alone and, where that matters, in company. */
  readonly next: number[][] = [];
  readonly #board: CompiledBoard;
  readonly #state: GameState;
  /** The piece with another beside it, which is what ends a wait. */
  readonly #pair: GameState;
  readonly #phaseCount: number;
  /** The turns that a card can add to what a square costs. */
  readonly #fines: number[];
  readonly #nodes = new Map<number, number>();
  readonly #unexplored: number[] = [];
  #canFinish = false;

  /** Nothing is explored until it is asked for. */
  constructor(board: CompiledBoard) {
    this.#board = board;
    this.#state = createState({ ...board, players: 1 });
    this.#pair = createState({ ...board, players: 2 });
    this.#phaseCount = countPhases(board);
    const cards = board.chances.flatMap(({ actions }) => actions);
    this.#fines = [...new Set([0, ...cards.map((card) => (card.type === 'miss' ? card.turns : 0))])];
    this.#addNode(-1, WON, board.squares);
    this.#visit();
    // A piece that is sent back may owe what one that begins there does not.
    if (board.traits.piecesInteract) this.#visitPut(board.rules.start);
  }

  /** Also explores from squares that no play reaches. */
  addEverySquare(): this {
    for (let square = this.#board.rules.start; square < this.#board.squares; square++) this.#visitPut(square);
    return this;
  }

  /** The longest roll is followed first, so on most boards this explores very little. */
  get canFinish(): boolean {
    while (!this.#canFinish && this.#exploreOne());
    return this.#canFinish;
  }

  exploreAll(): this {
    while (this.#exploreOne());
    return this;
  }

  find(piece: number, phase: number): number | undefined {
    return phase === WON ? FINISH : this.#nodes.get(piece * this.#phaseCount + phase);
  }

  /** Plays every edge of a node again, for a listener. */
  replay(node: number, emit: Listener): void {
    this.next[node].forEach((_, outcome) => this.#step(node, outcome, emit));
  }

  /** By node: the turns that a piece must still begin in order to finish, and the order in which those were found. */
  measureDistances(): { turns: Float64Array; rank: Int32Array } {
    const { next, phases } = this.exploreAll();
    const sources = next.map((): number[] => []);
    next.forEach((targets, node) => targets.forEach((target) => sources[target].push(node)));
    const turns = new Float64Array(next.length).fill(Infinity);
    const rank = new Int32Array(next.length);
    // Dijkstra's search, backwards from the finish, with a queue for each number of turns.
    const queues: (number[] | undefined)[] = [[FINISH]];
    turns[FINISH] = 0;
    for (let needed = 0, settled = 0; needed < queues.length; needed++) {
      for (const node of queues[needed] ?? []) {
        rank[node] = settled++;
        for (const source of sources[node]) {
          if (turns[source] < Infinity) continue;
          turns[source] = needed + (phases[source] === OVER ? 1 : 0);
          (queues[turns[source]] ??= []).push(source);
        }
      }
    }
    return { turns, rank };
  }

  #exploreOne(): boolean {
    const node = this.#unexplored.pop();
    if (node === undefined) return false;
    const board = this.#board;
    const hasCompany = board.players > 1;
    // A swap can put a piece wherever one has stood, and a block can end its turn there.
    if (hasCompany && (board.traits.piecesSwap || board.rules.capture === 'block'))
      for (const fine of this.#fines) this.#visitPut(this.squares[node], fine);
    const beginnings = hasCompany && board.traits.canDeadlock ? 2 : 1;
    const outcomes =
      this.phases[node] === OVER
        ? beginnings
        : board.chances[neededChance(board, this.#restore(node))].odds.length;
    for (let outcome = 0; outcome < outcomes; outcome++) {
      // A cancelled turn goes back to a node that is already known, and leads nowhere that it does not.
      let isCancelled = false;
      this.#step(
        node,
        outcome,
        board.traits.turnHasMemory ? (type) => (isCancelled ||= type === 'cancel') : undefined,
      );
      this.next[node].push(isCancelled ? node : this.#visit());
    }
    return true;
  }

  #restore(node: number): GameState {
    decodePiece(this.#board, this.#state, 0, this.pieces[node]);
    this.#state.phase = this.phases[node];
    return this.#state;
  }

  #step(node: number, outcome: number, emit?: Listener): void {
    const state = this.#restore(node);
    if (state.phase !== OVER) applyOutcome(this.#board, state, outcome, emit);
    else if (outcome === 0) beginTurn(this.#board, state, 0, emit);
    else {
      for (const seat of [0, 1]) decodePiece(this.#board, this.#pair, seat, this.pieces[node]);
      beginTurn(this.#board, this.#pair, 0, emit);
      decodePiece(this.#board, state, 0, encodePiece(this.#board, this.#pair, 0));
      state.phase = this.#pair.phase;
    }
    if (state.phase === DEADLOCKED) state.phase = OVER;
  }

  #visitPut(square: number, fine = 0): void {
    put(this.#board, this.#state, 0, square);
    this.#state.owed[0] += fine;
    this.#state.phase = OVER;
    this.#visit();
  }

  /** The node of the present state, which is added if it is new. */
  #visit(): number {
    const { at, phase } = this.#state;
    const piece = encodePiece(this.#board, this.#state, 0);
    this.#canFinish ||= phase === WON;
    const known = this.find(piece, phase);
    if (known !== undefined) return known;
    const node = this.#addNode(piece, phase, at[0]);
    this.#nodes.set(piece * this.#phaseCount + phase, node);
    this.#unexplored.push(node);
    return node;
  }

  #addNode(piece: number, phase: number, square: number): number {
    this.phases.push(phase);
    this.squares.push(square);
    this.next.push([]);
    return this.pieces.push(piece) - 1;
  }
}

const graphs = new WeakMap<CompiledBoard, SoloGraph>();

/** Many steps of one analysis ask, so it is kept for as long as the board is. */
export function getSoloGraph(board: CompiledBoard): SoloGraph {
  const graph = graphs.get(board) ?? new SoloGraph(board);
  graphs.set(board, graph);
  return graph;
}
