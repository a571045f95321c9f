// Makes boards for a brief. Attempts are numbered and taken in order, so threads change only how soon they are done.
import { assessBoard } from '../analysis/analyze.ts';
import type { Board } from '../model/board.ts';
import type { Design } from '../model/design.ts';
import { withPlacements } from '../model/placements.ts';
import { attemptBoard, type AttemptOutcome, type AttemptPlan, type GeneratedBoard } from './attempt.ts';
import { NO_LAYOUT } from './layout-faults.ts';
import { toLayoutObstacle, type Obstacle } from './obstacles.ts';
import { explainImpossibleLayout } from './taste.ts';

export interface GenerateOptions {
  /** 10 unless given. */
  count?: number;
  /** Picks the boards. It is the simulation's unless given. */
  seed?: number;
  /** Boards that the new ones must differ from, as they do from each other. */
  others?: readonly Board[];
  /** Hears a share that rises to 1. */
  onProgress?: (share: number) => void;
  /** Hears of each board as soon as it is found. */
  onBoard?: (found: GeneratedBoard) => void;
}

export interface Generation {
  boards: GeneratedBoard[];
  /** Why there are fewer boards than were asked for, where the search can tell. */
  obstacles: Obstacle[];
}

export const BOARDS_TO_GENERATE = { usual: 10, most: 999 };

/** The search ends once the attempts since the last board add up to `all`. A board like an earlier one comes cheaply. */
const PATIENCE = { all: 30, miss: 5, tooAlike: 1 };

const TOO_ALIKE =
  'Further boards shared half of their jumps with one of these. Use more squares, or a looser layout.';
const TOO_FEW_JUMPS =
  'A jump must begin in each third of the track, but the layout allows fewer than 3 ladders and slides.';

/** Boards that pass a design's brief. They keep its board's size, rules, decks and colours, but no effect or label. */
export function generate(design: Design, options: GenerateOptions = {}): Generation {
  const collection = new BoardCollection(design, options);
  for (const plan of collection.planAttempts()) collection.add(attemptBoard(plan));
  return collection.finish();
}

/** `generate`, for a caller that makes the attempts itself. It may make them ahead, but must add their outcomes in order. */
export class BoardCollection {
  readonly #plan: Omit<AttemptPlan, 'index'>;
  readonly #options: GenerateOptions;
  readonly #count: number;
  readonly #others: readonly Board[];
  readonly #boards: GeneratedBoard[] = [];
  #nearest: { loss: number; obstacles: Obstacle[] } = { loss: Infinity, obstacles: [] };
  #patience = PATIENCE.all;
  #progress = 0;

  constructor(design: Design, options: GenerateOptions = {}) {
    const { count = BOARDS_TO_GENERATE.usual, seed = design.simulation.seed } = options;
    if (!Number.isInteger(count) || count < 1 || count > BOARDS_TO_GENERATE.most)
      throw new RangeError(
        `count is ${count}, but it must be a whole number from 1 to ${BOARDS_TO_GENERATE.most}`,
      );
    const blank = {
      ...design,
      board: withPlacements({ ...design.board, labels: undefined }, []),
      variants: [],
    };
    const findings = assessBoard(blank).findings.filter(({ code }) => code !== 'cannot-finish');
    this.#plan = { design: blank, findings, seed };
    this.#options = options;
    this.#count = count;
    this.#others = options.others ?? [];

    const layout = design.brief.layout ?? NO_LAYOUT;
    const mostJumps = (layout.counts.ladder?.max ?? Infinity) + (layout.counts.slide?.max ?? Infinity);
    const refusals = [
      ...explainImpossibleLayout(blank.board, layout),
      ...(mostJumps < 3 ? [TOO_FEW_JUMPS] : []),
    ];
    if (refusals.length > 0) [this.#nearest.obstacles, this.#patience] = [refusals.map(toLayoutObstacle), 0];
  }

  get isDone(): boolean {
    return this.#boards.length >= this.#count || this.#patience <= 0;
  }

  *planAttempts(): Generator<AttemptPlan> {
    // The others may have come from this seed's first attempts.
    for (let index = this.#others.length; !this.isDone; index++) yield { ...this.#plan, index };
  }

  add(outcome: AttemptOutcome): void {
    if (this.isDone) return;
    if (!('found' in outcome)) {
      this.#patience -= PATIENCE.miss;
      if (outcome.obstacles.length > 0 && outcome.loss <= this.#nearest.loss) this.#nearest = outcome;
    } else if (
      [...this.#others, ...this.#boards.map(({ board }) => board)].some((other) =>
        areAlike(other, outcome.found.board),
      )
    ) {
      this.#patience -= PATIENCE.tooAlike;
      this.#nearest = { loss: 0, obstacles: [toLayoutObstacle(TOO_ALIKE)] };
    } else {
      this.#patience = PATIENCE.all;
      this.#boards.push(outcome.found);
      this.#options.onBoard?.(outcome.found);
    }
    // The search ends either way, so whichever end is nearer shows how far it has come.
    const share = Math.max(
      this.#boards.length / this.#count,
      this.#boards.length > 0 ? 0 : 1 - this.#patience / PATIENCE.all,
    );
    if (!this.isDone && share > this.#progress) this.#options.onProgress?.((this.#progress = share));
  }

  finish(): Generation {
    this.#options.onProgress?.(1);
    const boards = this.#boards;
    return { boards, obstacles: boards.length < this.#count ? this.#nearest.obstacles : [] };
  }
}

/** Whether half or more of either one's jumps are the other's too. */
function areAlike(first: Board, second: Board): boolean {
  const [ours, theirs] = [first, second].map(({ jumps }) => Object.entries(jumps));
  const shared = ours.filter(([square, to]) => second.jumps[square] === to);
  return shared.length > 0 && 2 * shared.length >= Math.min(ours.length, theirs.length);
}
