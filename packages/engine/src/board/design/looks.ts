// How a board looks on paper, as penalties: 0 is what a person would draw, and 1 is about one blemish.
import type { Board } from '../model/board.ts';
import { isJump, type Placement } from '../model/effects.ts';
import { countColumns, locateSquare } from '../model/grid.ts';
import { farEnd } from './edits.ts';

const PENALTY = {
  crossing: 2,
  /** A jump runs over a square where another effect begins or ends, or close beside another jump. */
  overlap: 1.2,
  /** A jump that stays in its row hides the squares between its ends. */
  level: 2.5,
  /** One that only reaches the square above is too short to draw. */
  stub: 1.2,
  /** For each square beyond a tidy length, and for each that it leans beyond a tidy slope. */
  long: 0.4,
  leaning: 0.35,
  /** Two effects begin within two squares along the track. */
  crowded: 0.6,
  /** Two of a kind begin together. It fades to nothing at a sixth of the track apart. */
  bunched: 1.2,
  /** Times the mean square of the distance from a square to the nearest effect. */
  bare: 3,
};

/** In squares on the paper. */
const NEAR = 0.6;
const TIDY_LENGTH = 3.7;

/** A long board is judged by this many of its squares. */
const MOST_SQUARES_LOOKED_AT = 100;

interface Point {
  column: number;
  row: number;
}
type Segment = [from: Point, to: Point];

export class Looks {
  readonly #squares: number;
  readonly #columns: number;
  /** A large board is drawn with larger jumps, so lengths are measured as on one of 100 squares. */
  readonly #scale: number;

  constructor(board: Pick<Board, 'squares' | 'columns'>) {
    this.#squares = board.squares;
    this.#columns = countColumns(board);
    this.#scale = Math.max(1, (board.squares / 100) ** 0.25);
  }

  /** What is wrong with one effect among the others. It may be in `others` itself. */
  measureClutter(placement: Placement, others: readonly Placement[]): number {
    return others.reduce(
      (sum, other) => (other === placement ? sum : sum + this.#measureClash(placement, other)),
      this.#measureShape(placement),
    );
  }

  /** What is wrong with the whole picture. */
  measureBoard(placements: readonly Placement[]): number {
    const clutter = placements.reduce(
      (sum, placement, index) => sum + this.measureClutter(placement, placements.slice(0, index)),
      0,
    );
    return clutter + PENALTY.bare * this.#measureBareness(placements);
  }

  /** How many pairs of jumps cross, as straight lines. */
  countCrossings(placements: readonly Placement[]): number {
    const jumps = placements.filter(isJump).map((jump) => this.#locate(jump));
    return jumps.flatMap((jump, index) => jumps.slice(0, index).filter((other) => cross(jump, other))).length;
  }

  #locate(placement: Placement): Segment {
    return [locateSquare(this.#columns, placement.square), locateSquare(this.#columns, farEnd(placement))];
  }

  #measureShape(placement: Placement): number {
    if (!isJump(placement)) return 0;
    const [from, to] = this.#locate(placement);
    const [across, up] = [Math.abs(to.column - from.column), Math.abs(to.row - from.row)];
    const length = Math.hypot(across, up);
    return (
      (up === 0 ? PENALTY.level : PENALTY.leaning * Math.max(0, across - 1.5 * up)) +
      (length === 1 ? PENALTY.stub : PENALTY.long * Math.max(0, length / this.#scale - TIDY_LENGTH))
    );
  }

  #measureClash(first: Placement, second: Placement): number {
    const [a, b] = [this.#locate(first), this.#locate(second)];
    const apart = Math.abs(first.square - second.square);
    const bunched =
      first.type === second.type ? Math.max(0, 1 - (6 * apart * this.#scale ** 2) / this.#squares) : 0;
    const crowded = (apart <= 2 ? PENALTY.crowded : 0) + PENALTY.bunched * bunched;
    if (cross(a, b)) return crowded + PENALTY.crossing;
    const gap = Math.min(distance(a[0], b), distance(a[1], b), distance(b[0], a), distance(b[1], a));
    return crowded + (gap < NEAR ? PENALTY.overlap : 0);
  }

  #measureBareness(placements: readonly Placement[]): number {
    if (placements.length === 0) return 0;
    const segments = placements.map((placement) => this.#locate(placement));
    const count = Math.min(this.#squares, MOST_SQUARES_LOOKED_AT);
    let sum = 0;
    for (let index = 0; index < count; index++) {
      const point = locateSquare(this.#columns, 1 + Math.floor(((index + 0.5) * this.#squares) / count));
      sum += segments.reduce((least, segment) => Math.min(least, distance(point, segment)), Infinity) ** 2;
    }
    return sum / count / this.#scale ** 2;
  }
}

function cross([a, b]: Segment, [c, d]: Segment): boolean {
  const side = (from: Point, to: Point, { column, row }: Point): number =>
    (to.column - from.column) * (row - from.row) - (to.row - from.row) * (column - from.column);
  return side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0;
}

function distance(point: Point, [from, to]: Segment): number {
  const [across, up] = [to.column - from.column, to.row - from.row];
  const [x, y] = [point.column - from.column, point.row - from.row];
  const along = Math.min(1, Math.max(0, (x * across + y * up) / (across ** 2 + up ** 2 || 1)));
  return Math.sqrt((x - along * across) ** 2 + (y - along * up) ** 2);
}
