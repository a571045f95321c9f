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

/** By node: the turns that a piece must still begin in order to finish, and the order in which those were found. */
interface Distances {
  readonly turns: Float64Array;
  readonly rank: Int32Array;
}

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
  readonly #fines: number[];
  readonly #nodes = new Map<number, number>();
  readonly #unexplored: number[] = [];
  /** By square: whether a piece has been put there with each of the fines. */
  readonly #isPutOn: Uint8Array;
  #canFinish = false;
  #distances: Distances | undefined;
  #edgeCount = 0;

  /** Nothing is explored until it is asked for. */
  constructor(board: CompiledBoard) {
    this.#board = board;
    this.#state = createState({ ...board, players: 1 });
    this.#pair = createState({ ...board, players: 2 });
    this.#phaseCount = countPhases(board);
    this.#fines = listFines(board);
    this.#isPutOn = new Uint8Array(board.squares);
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

  /** Of the nodes that have been explored. */
  get edgeCount(): number {
    return this.#edgeCount;
  }

  /** Gives a function from a node to those that lead to it, once for each edge. */
  reverse(): (node: number) => Int32Array {
    const { next } = this.exploreAll();
    const begins = new Int32Array(next.length + 1);
    for (const targets of next) for (const target of targets) begins[target + 1]++;
    for (let node = 0; node < next.length; node++) begins[node + 1] += begins[node];
    const [sources, filled] = [new Int32Array(this.#edgeCount), begins.slice()];
    next.forEach((targets, node) => {
      for (const target of targets) sources[filled[target]++] = node;
    });
    return (node) => sources.subarray(begins[node], begins[node + 1]);
  }

  measureDistances(): Distances {
    if (this.#distances?.turns.length === this.next.length) return this.#distances;
    const listSources = this.reverse();
    const { next, phases } = this;
    const turns = new Float64Array(next.length).fill(Infinity);
    const rank = new Int32Array(next.length);
    // Dijkstra's search, backwards from the finish, with a queue for each number of turns.
    const queues: (number[] | undefined)[] = [[FINISH]];
    turns[FINISH] = 0;
    for (let needed = 0, settled = 0; needed < queues.length; needed++) {
      for (const node of queues[needed] ?? []) {
        rank[node] = settled++;
        for (const source of listSources(node)) {
          if (turns[source] < Infinity) continue;
          turns[source] = needed + (phases[source] === OVER ? 1 : 0);
          (queues[turns[source]] ??= []).push(source);
        }
      }
    }
    return (this.#distances = { turns, rank });
  }

  #exploreOne(): boolean {
    const node = this.#unexplored.pop();
    if (node === undefined) return false;
    const board = this.#board;
    const hasCompany = board.players > 1;
    const square = this.squares[node];
    if (hasCompany && canBePutAnywhere(board) && !this.#isPutOn[square]) {
      this.#isPutOn[square] = 1;
      for (const fine of this.#fines) this.#visitPut(square, fine);
    }
    const beginnings = hasCompany && board.traits.canDeadlock ? 2 : 1;
    const outcomes =
      this.phases[node] === OVER
        ? beginnings
        : board.chances[neededChance(board, this.#restore(node))].odds.length;
    this.#edgeCount += outcomes;
    // An array that grows by `push` has room for 17 at least, and most nodes have one edge.
    const targets = (this.next[node] = new Array<number>(outcomes));
    for (let outcome = 0; outcome < outcomes; outcome++) {
      // A cancelled turn goes back to a node that is already known, and leads nowhere that it does not.
      let isCancelled = false;
      this.#step(
        node,
        outcome,
        board.traits.turnHasMemory ? (type) => (isCancelled ||= type === 'cancel') : undefined,
      );
      targets[outcome] = isCancelled ? node : this.#visit();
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

/** By a board's tables, which `{ ...board, players }` shares: the graphs made so far, each with the board it was for. */
const graphs = new WeakMap<object, { board: CompiledBoard; graph: SoloGraph }[]>();

/** Many steps of one analysis ask, so it is kept for as long as the board is, and shared by its counts of players. */
export function getSoloGraph(board: CompiledBoard): SoloGraph {
  const made = graphs.get(board.travels) ?? [];
  const known = made.find(
    ({ board: other }) =>
      other.rules === board.rules &&
      other.traits === board.traits &&
      mindsCompany(other) === mindsCompany(board),
  );
  if (known) return known.graph;
  const graph = new SoloGraph(board);
  graphs.set(board.travels, [...made, { board, graph }]);
  return graph;
}

/** Whether other pieces can bring one to a state that it would not reach alone, other than the start. */
function mindsCompany(board: CompiledBoard): boolean {
  return board.players > 1 && (canBePutAnywhere(board) || board.traits.canDeadlock);
}

/** A swap can put a piece wherever one has stood, and a block can end its turn there. */
function canBePutAnywhere({ traits, rules }: CompiledBoard): boolean {
  return traits.piecesSwap || rules.capture === 'block';
}

/** The most nodes between turns that the board's graph can have, for any count of players. */
export function countRestingStates(board: CompiledBoard): number {
  const mostFined = Math.max(...listFines(board));
  return board.missedTurns.reduce((sum, turns) => sum + 1 + turns + mostFined, 0);
}

/** The turns that a card can add to what a square costs. */
function listFines({ chances }: CompiledBoard): number[] {
  const cards = chances.flatMap(({ actions }) => actions);
  return [...new Set([0, ...cards.map((card) => (card.type === 'miss' ? card.turns : 0))])];
}
