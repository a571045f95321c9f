// Picks the best of many candidates: all are evaluated coarsely, some more closely, and a few finely.
import { Diagnostics } from '../../core/diagnostics.ts';
import type { Target } from '../../core/targets/target.ts';
import { isJudged, withDefaultTarget } from '../analysis/metrics.ts';
import { mayBeEndless, refuseEndless } from '../files/read/endless.ts';
import { layOut } from '../files/read/layout.ts';
import { warnAbout } from '../files/read/warnings.ts';
import type { Board } from '../model/board.ts';
import { needsExperience, type BoardMetric, type Design } from '../model/design.ts';
import { listAllPlacements } from '../model/placements.ts';
import { compile } from '../play/compile.ts';
import { findReach } from '../play/reach.ts';
import { applyEdits, editCost, type Edit } from './edits.ts';
import { EXPERIENCE_MARGIN, type Evaluation, type Evaluator, type Precision } from './evaluator.ts';
import { removeScale, targetLoss } from './loss.ts';

export interface Trial {
  edits: Edit[];
  /** 0 if the edited board meets its targets, with room to spare. */
  loss: number;
  /** Whether a finer evaluation might find no loss. */
  mayPass: boolean;
  isExact: boolean;
}

/** A board on which a piece can be stuck for ever misses by more than any other. */
const STUCK = 1000;

const STAGES = [
  { precision: 'coarse', share: 0.55, most: Infinity },
  { precision: 'medium', share: 0.2, most: 48 },
  { precision: 'fine', share: 0.25, most: 6 },
] as const;

/** Nearer first, then fewer changes, then smaller ones. */
export function compareCandidates(a: Trial, b: Trial): number {
  return a.loss - b.loss || a.edits.length - b.edits.length || editCost(...a.edits) - editCost(...b.edits);
}

export class Trials {
  readonly #board: Board;
  readonly #brief: Design['brief'];
  readonly #targets: Target<BoardMetric>[];
  readonly #evaluator: Evaluator;
  readonly #isSound: (board: Board) => boolean;
  /** If not, the soundness check rejects new ones, and no trial need look for them. */
  readonly #hadDeadEnds: boolean;
  readonly #mayBeEndless: boolean;
  readonly #onTrial: () => void;

  constructor({ board, brief, targets }: Design, evaluator: Evaluator, onTrial: () => void) {
    this.#board = board;
    this.#brief = brief;
    this.#targets = withDefaultTarget(targets);
    this.#evaluator = evaluator;
    this.#isSound = noWorseThan(board);
    this.#hadDeadEnds = this.#stuckLoss(board) > 0;
    this.#mayBeEndless = mayBeEndless(compile(board));
    this.#onTrial = onTrial;
  }

  /** The best few sound candidates that about `work` can find, by merit. The first in the list are the surest to be tried. */
  finalists(candidates: Edit[][], work: number): Trial[] {
    let remaining: (Pick<Trial, 'edits'> | Trial)[] = candidates.map((edits) => ({ edits }));
    let tried: Trial[] = [];
    for (const { precision, share, most } of STAGES) {
      const limit = this.#evaluator.spent + share * work;
      tried = [];
      for (const entry of remaining) {
        if (tried.length >= most || this.#evaluator.spent > limit) break;
        if (precision === 'coarse' && this.#isEndless(entry.edits)) continue;
        if (precision === 'medium' && !this.#checkSoundness(entry.edits)) continue;
        tried.push('isExact' in entry && entry.isExact ? entry : this.evaluate(entry.edits, precision));
      }
      remaining = mostPromisingFirst(tried);
    }
    return tried.sort(compareCandidates);
  }

  evaluate(edits: Edit[], precision: Precision): Trial {
    this.#onTrial();
    const board = applyEdits(this.#board, edits);
    const stuck = this.#hadDeadEnds ? this.#stuckLoss(board) : 0;
    if (stuck > 0) return { edits, loss: stuck, mayPass: false, isExact: true };
    const evaluations = this.#evaluator.measure(board, precision);
    return {
      edits,
      loss: this.#sumLosses(evaluations, 0),
      mayPass: this.#sumLosses(evaluations, 1) === 0,
      isExact: evaluations.every(({ exact, experience }) => exact && !experience),
    };
  }

  /** Over every target at every count. Each sampled figure is given the benefit of `doubt` standard errors. */
  #sumLosses(evaluations: Evaluation[], doubt: number): number {
    let sum = 0;
    for (const evaluation of evaluations) {
      const { figures, experience } = evaluation;
      for (const target of this.#targets) {
        if (!isJudged(target.metric, figures.players, evaluations.length)) continue;
        const [margin, games] = needsExperience([target])
          ? [EXPERIENCE_MARGIN, experience?.games]
          : [evaluation.margin, figures.games];
        const unscaled = removeScale(target, figures.players, this.#brief);
        sum += targetLoss(unscaled, evaluation, margin - (games ? doubt / Math.sqrt(games) : 0));
      }
    }
    return sum;
  }

  /** Penalises unreachable squares, so that a partial fix scores better. */
  #stuckLoss(board: Board): number {
    const compiled = compile(board);
    this.#evaluator.walk(compiled);
    const { deadEnds, unreachable } = findReach(compiled);
    return deadEnds.length > 0 ? STUCK * (1 + unreachable.length) : 0;
  }

  /** Such a board cannot be played at all, so this comes before any evaluation. */
  #isEndless(edits: Edit[]): boolean {
    if (!this.#mayBeEndless) return false;
    const board = applyEdits(this.#board, edits);
    const [compiled, diagnostics] = [compile(board), new Diagnostics()];
    this.#evaluator.walk(compiled, 2);
    refuseEndless(compiled, layOut(listAllPlacements(board), board, diagnostics), undefined, diagnostics);
    return diagnostics.errorCount > 0;
  }

  #checkSoundness(edits: Edit[]): boolean {
    // The board is measured after each step, too.
    if (edits.some((_, count) => count > 0 && this.#isEndless(edits.slice(0, count)))) return false;
    const board = applyEdits(this.#board, edits);
    this.#evaluator.walk(compile(board), 3);
    return this.#isSound(board);
  }
}

/** Takes turns between the nearest and the smallest that may pass, since a coarse evaluation cannot tell which will win. */
function mostPromisingFirst(trials: Trial[]): Trial[] {
  const nearest = trials.toSorted(compareCandidates);
  const smallest = nearest
    .filter(({ mayPass }) => mayPass)
    .sort((a, b) => editCost(...a.edits) - editCost(...b.edits));
  return [...new Set(nearest.flatMap((trial, rank) => [trial, smallest.at(rank) ?? trial]))];
}

/** These list squares, so their words change when a board is partly mended. The squares are compared instead. */
const ABOUT_REACH = ['unreachable-squares', 'dead-end-squares'];

/** Tells whether a board has any fault that `first` had not. */
function noWorseThan(first: Board): (board: Board) => boolean {
  const known = new Set(listFaults(first));
  return (board) => listFaults(board).every((fault) => known.has(fault));
}

function listFaults(board: Board): string[] {
  const diagnostics = new Diagnostics();
  const compiled = compile(board);
  warnAbout(compiled, layOut(listAllPlacements(board), board, diagnostics), diagnostics);
  const { unreachable, deadEnds } = findReach(compiled);
  return [
    ...diagnostics.list().flatMap(({ code, message }) => (ABOUT_REACH.includes(code) ? [] : message)),
    ...unreachable.map((square) => `unreachable ${square}`),
    ...deadEnds.map((square) => `dead end ${square}`),
  ];
}
