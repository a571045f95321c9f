import type { CompiledBoard } from '../play/compile.ts';
import { canShare } from '../play/interpreter.ts';
import { FINISH, getSoloGraph } from '../play/solo-graph.ts';
import { decodePiece, DRAWING, encodePiece, type GameState } from '../play/state.ts';

/** Numbers the ways in which the pieces can stand, and counts them before any is built. */
export class Positions {
  /** Every state that one piece can be in, encoded. */
  readonly pieces: number[];
  /** At most this many positions occur. */
  readonly count: number;
  /** The outcomes of cards drawn on squares, on average for each state of a piece. */
  readonly cardEdges: number;
  /** Every position's number is below this. */
  readonly range: number = 1;
  readonly #board: CompiledBoard;
  /** By encoded piece: its place in `pieces`. */
  readonly #places: Int32Array;

  constructor(board: CompiledBoard) {
    const graph = getSoloGraph(board).exploreAll();
    const squares = new Map(graph.pieces.map((piece, node) => [piece, graph.squares[node]]));
    squares.delete(graph.pieces[FINISH]);
    this.#board = board;
    this.pieces = [...squares.keys()];
    this.#places = new Int32Array(1 + this.pieces.reduce((a, b) => Math.max(a, b)));
    this.pieces.forEach((piece, place) => (this.#places[piece] = place));
    this.cardEdges =
      graph.next.reduce((sum, edges, node) => sum + (graph.phases[node] >= DRAWING ? edges.length : 0), 0) /
      squares.size;
    const shared = [...squares.values()].filter((square) => canShare(board, square)).length;
    this.count = countArrangements(board.players, shared, squares.size - shared);
    for (let seat = 0; seat < board.players; seat++) this.range *= squares.size;
  }

  /** Reads the seats round the table from the mover, so that one chain serves every seat's turn. */
  encode(state: GameState): number {
    const { players } = this.#board;
    let position = 0;
    for (let left = players, { seat } = state; left > 0; left--) {
      position = position * this.pieces.length + this.#places[encodePiece(this.#board, state, seat)];
      if (++seat === players) seat = 0;
    }
    return position;
  }

  /** Sets out a position with the mover in the first seat. */
  decode(position: number, state: GameState): void {
    for (let seat = this.#board.players - 1, rest = position; seat >= 0; seat--) {
      const others = Math.floor(rest / this.pieces.length);
      decodePiece(this.#board, state, seat, this.pieces[rest - others * this.pieces.length]);
      rest = others;
    }
    state.seat = 0;
  }
}

/** The ways to put pieces on `shared` places that hold any number and `apart` places that hold one. */
function countArrangements(pieces: number, shared: number, apart: number): number {
  if (pieces === 0) return 1;
  const alone = apart > 0 ? apart * countArrangements(pieces - 1, shared, apart - 1) : 0;
  return shared * countArrangements(pieces - 1, shared, apart) + alone;
}
