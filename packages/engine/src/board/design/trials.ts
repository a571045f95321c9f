// Picks the best of many sets of edits: all are evaluated coarsely, some more closely, and a few finely.
import type { Figures, Finding } from '../analysis/schema.ts';
import type { Board } from '../model/board.ts';
import { isJump, type Placement } from '../model/effects.ts';
import { listPlacements } from '../model/placements.ts';
import { applyEdits, applyToPlacements, editCost, placedBy, span, type Edit } from './edits.ts';
import type { Precision } from './evaluator.ts';
import { listNewFindings } from './faults.ts';
import { LayoutFaults, type Layout } from './layout-faults.ts';
import { Looks } from './looks.ts';
import type { Score, Scorer } from './scorer.ts';

export interface Trial extends Score {
  edits: Edit[];
  /** What a designer would hold against it, in squares moved: its size, looks and side effects, and figures close to their limits. */
  cost: number;
}

/** Added to the loss for each change that the layout still needs, so that those come first. */
const LAYOUT_FAULT = 10;

/** In squares moved. Any edit that reaches the middle half beats one that does not. */
const COST = {
  clutter: 5,
  offCentre: { atAll: 1000, times: 100 },
  nearLimit: { atAll: 15, times: 200 },
  /** For what nobody asked for: times the rise in the share of games with a long wait, and the change in length as a ratio. */
  longWaits: 300,
  length: 60,
};

/** For each effect on a first draft. The length is a share of the track. */
const FIRST_DRAFT = { mostClutter: 0.9, shortestJump: 0.12 };

const STAGES = [
  { precision: 'coarse', share: 0.5, most: Infinity },
  { precision: 'medium', share: 0.25, most: 32 },
  { precision: 'fine', share: 0.25, most: 5 },
] as const;

/** Nearer first, then fewer changes, then better ones. */
export function compareCandidates(a: Trial, b: Trial): number {
  return a.loss - b.loss || a.edits.length - b.edits.length || a.cost - b.cost;
}

/** The board that edits are made to, and what they are held to. */
export interface Start {
  board: Board;
  figures: Figures;
  findings: readonly Finding[];
  /** Whether some target says how long a game should be. */
  aimsAtLength: boolean;
  layout: Layout;
  /** Whether the board is so bare that what is added must look well, and figures must be clear of their limits. */
  isFirstDraft: boolean;
}

export class Trials {
  readonly #start: Start;
  readonly #placements: Placement[];
  readonly #scorer: Scorer;
  readonly #looks: Looks;
  readonly #onTrial: () => void;

  constructor(start: Start, scorer: Scorer, onTrial: () => void) {
    this.#start = start;
    this.#placements = listPlacements(start.board);
    this.#scorer = scorer;
    this.#looks = new Looks(start.board);
    this.#onTrial = onTrial;
  }

  /** The best few sound candidates that about `work` can find, by merit. The first in the list are the surest to be tried. */
  finalists(candidates: Edit[][], work: number): Trial[] {
    const { evaluator } = this.#scorer;
    let remaining = candidates;
    let tried: Trial[] = [];
    for (const { precision, share, most } of STAGES) {
      const limit = evaluator.spent + share * work;
      tried = [];
      for (const edits of remaining) {
        if (tried.length >= most || evaluator.spent > limit) break;
        if (precision === 'coarse' && !(this.#looksWellEnough(edits) && this.#isPlayable(edits))) continue;
        if (precision === 'medium' && !this.#isSound(edits)) continue;
        const trial = this.evaluate(edits, precision);
        if (this.hasNoNewFinding(trial, trial.findings)) tried.push(trial);
      }
      remaining = mostPromisingFirst(tried).map(({ edits }) => edits);
    }
    return tried.sort(compareCandidates);
  }

  evaluate(edits: Edit[], precision: Precision): Trial {
    this.#onTrial();
    const score = this.#scorer.score(applyEdits(this.#start.board, edits), precision);
    const faults = this.countLayoutFaults(edits);
    const penalties = (['offCentre', 'nearLimit'] as const).map(
      (key) => score[key] && COST[key].atAll + COST[key].times * score[key],
    );
    return {
      ...score,
      edits,
      loss: score.loss + LAYOUT_FAULT * faults + (this.#start.isFirstDraft ? score.nearLimit : 0),
      mayPass: score.mayPass && faults === 0,
      cost: this.measureLeastCost(edits) + penalties[0] + penalties[1] + this.#measureSideEffects(score),
    };
  }

  /** As much of a trial's cost as is known without evaluating it. */
  measureLeastCost(edits: readonly Edit[]): number {
    return editCost(...edits) + COST.clutter * this.measureClutter(edits);
  }

  countLayoutFaults(edits: readonly Edit[]): number {
    return new LayoutFaults(applyToPlacements(this.#placements, edits), this.#start.layout).total;
  }

  /** Of what the edits place. */
  measureClutter(edits: readonly Edit[]): number {
    const all = applyToPlacements(this.#placements, edits);
    const placed = edits.flatMap((edit) => placedBy(edit) ?? []);
    return placed.reduce((sum, placement) => sum + this.#looks.measureClutter(placement, all), 0);
  }

  hasNoNewFinding({ loss }: Trial, findings: readonly Finding[]): boolean {
    const fresh = listNewFindings(this.#start.findings, findings);
    if (loss === 0) this.#scorer.record.addFindings(fresh);
    return fresh.length === 0;
  }

  #measureSideEffects({ figures: after }: Score): number {
    const { figures: before, aimsAtLength } = this.#start;
    const moreWaits = (after?.longWaitRate?.value ?? 0) - (before.longWaitRate?.value ?? 1);
    const stretch =
      after?.meanRounds && before.meanRounds && !aimsAtLength
        ? after.meanRounds.value / before.meanRounds.value
        : 1;
    return COST.longWaits * Math.max(0, moreWaits) + COST.length * Math.abs(Math.log(stretch));
  }

  #looksWellEnough(edits: Edit[]): boolean {
    const { isFirstDraft, board } = this.#start;
    if (!isFirstDraft) return true;
    const all = applyToPlacements(this.#placements, edits);
    const shortest = Math.min(
      FIRST_DRAFT.shortestJump * board.squares,
      (this.#start.layout.longestJump ?? Infinity) / 2,
    );
    return all.every(
      (each) =>
        (!isJump(each) || span(each) >= shortest) &&
        this.#looks.measureClutter(each, all) <= FIRST_DRAFT.mostClutter,
    );
  }

  #isPlayable(edits: Edit[]): boolean {
    return this.#scorer.isPlayable(applyEdits(this.#start.board, edits));
  }

  #isSound(edits: Edit[]): boolean {
    // The board is measured after each step, too.
    if (edits.some((_, count) => count > 0 && !this.#isPlayable(edits.slice(0, count)))) return false;
    return this.#scorer.isSound(applyEdits(this.#start.board, edits));
  }
}

/** Takes turns between the nearest and the cheapest that may pass, since a coarse evaluation cannot tell which will win. */
function mostPromisingFirst(trials: Trial[]): Trial[] {
  const nearest = trials.toSorted(compareCandidates);
  const cheapest = nearest.filter(({ mayPass }) => mayPass).sort((a, b) => a.cost - b.cost);
  return [...new Set(nearest.flatMap((trial, rank) => [trial, cheapest.at(rank) ?? trial]))];
}
