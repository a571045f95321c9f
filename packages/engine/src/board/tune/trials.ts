// Picks the best of many candidates: a glance at all of them, a look at some, and a study of a few.
import type { Target } from '../../targets/target.ts';
import { withDefaultTarget, type BoardMetric } from '../metrics.ts';
import { reachOf } from '../reach.ts';
import type { Design } from '../read/read.ts';
import type { Board } from '../schema.ts';
import { compile } from '../table.ts';
import { edited, sizeOf, type Edit } from './edits.ts';
import type { Gauge, Lens } from './gauge.ts';
import { missOf } from './miss.ts';
import { noWorseThan } from './soundness.ts';

export interface Trial {
  edits: Edit[];
  /** 0 if the edited board meets its targets, with room to spare. */
  miss: number;
  /** Whether a closer lens might find no miss. */
  mayPass: boolean;
  isExact: boolean;
}

/** A board on which a piece can be stuck for ever misses by more than any other. */
const STUCK = 1000;

const HEATS = [
  { lens: 'glance', share: 0.55, most: Infinity },
  { lens: 'look', share: 0.2, most: 48 },
  { lens: 'study', share: 0.25, most: 6 },
] as const;

/** Nearer first, then fewer changes, then smaller ones. */
export function byMerit(a: Trial, b: Trial): number {
  return a.miss - b.miss || a.edits.length - b.edits.length || sizeOf(...a.edits) - sizeOf(...b.edits);
}

export class Trials {
  readonly #board: Board;
  readonly #targets: Target<BoardMetric>[];
  readonly #gauge: Gauge;
  readonly #isSound: (board: Board) => boolean;
  /** If not, vetting keeps them out, and no trial need look for them. */
  readonly #hadDeadEnds: boolean;
  readonly #onTrial: () => void;

  constructor({ board, targets }: Design, gauge: Gauge, onTrial: () => void) {
    this.#board = board;
    this.#targets = withDefaultTarget(targets);
    this.#gauge = gauge;
    this.#isSound = noWorseThan(board);
    this.#hadDeadEnds = this.#stuckMiss(board) > 0;
    this.#onTrial = onTrial;
  }

  /** The best few sound candidates that about `work` can find, by merit. The first in the list are the surest to be tried. */
  finalists(candidates: Edit[][], work: number): Trial[] {
    let field: (Pick<Trial, 'edits'> | Trial)[] = candidates.map((edits) => ({ edits }));
    let tried: Trial[] = [];
    for (const { lens, share, most } of HEATS) {
      const limit = this.#gauge.spent + share * work;
      tried = [];
      for (const entry of field) {
        if (tried.length >= most || this.#gauge.spent > limit) break;
        if (lens === 'look' && !this.#vet(entry.edits)) continue;
        tried.push('isExact' in entry && entry.isExact ? entry : this.of(entry.edits, lens));
      }
      field = mostPromisingFirst(tried);
    }
    return tried.sort(byMerit);
  }

  of(edits: Edit[], lens: Lens): Trial {
    this.#onTrial();
    const board = edited(this.#board, edits);
    const stuck = this.#hadDeadEnds ? this.#stuckMiss(board) : 0;
    if (stuck > 0) return { edits, miss: stuck, mayPass: false, isExact: true };
    const measure = this.#gauge.measure(board, lens);
    const { games } = measure.figures;
    const doubt = games === null ? 0 : 1 / Math.sqrt(games);
    return {
      edits,
      miss: missOf(this.#targets, measure, measure.margin),
      mayPass: missOf(this.#targets, measure, measure.margin - doubt) === 0,
      isExact: games === null,
    };
  }

  /** A wall too thick for one change gives way as more of its squares come within reach. */
  #stuckMiss(board: Board): number {
    const table = compile(board);
    this.#gauge.walk(table);
    const { deadEnds, unreachable } = reachOf(table);
    return deadEnds.length > 0 ? STUCK * (1 + unreachable.length) : 0;
  }

  #vet(edits: Edit[]): boolean {
    const board = edited(this.#board, edits);
    this.#gauge.walk(compile(board), 3);
    return this.#isSound(board);
  }
}

/** Takes turns between the nearest and the smallest that may pass, since a rough lens cannot tell which will win. */
function mostPromisingFirst(trials: Trial[]): Trial[] {
  const nearest = trials.toSorted(byMerit);
  const smallest = nearest
    .filter(({ mayPass }) => mayPass)
    .sort((a, b) => sizeOf(...a.edits) - sizeOf(...b.edits));
  return [...new Set(nearest.flatMap((trial, rank) => [trial, smallest.at(rank) ?? trial]))];
}
