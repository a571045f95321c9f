// Adds the most helpful change until the layout is kept and the targets are met, then drops, swaps and shrinks changes while they stay met.
import { Random } from '../../core/random.ts';
import type { Finding } from '../analysis/schema.ts';
import { editCost, type Edit } from './edits.ts';
import type { Evaluator } from './evaluator.ts';
import { Proposals } from './proposals.ts';
import type { Scorer } from './scorer.ts';
import { Taste } from './taste.ts';
import { compareCandidates, Trials, type Start, type Trial } from './trials.ts';

/** In the solver's units. No step begins with less than `least` left. */
const WORK = { usual: 7.5e9, longBoard: 14e9, least: 3e8 };

const LONG_BOARD = 500;

/** A further change must close this share of the gap, or of a `FAR` one if the gap is wider. */
const WORTHWHILE = 0.02;
const FAR = 0.25;

/** A change that only the layout asks for is chosen from this many, which are those that look best. */
const TIDIEST = 40;

/** About what `listFindings` costs. */
const VETTING_WORK = 2e8;

export interface SearchPlan extends Start {
  locked: readonly number[];
  maxChanges: number;
  seed: number;
  /** The findings of a full analysis, which sees more than a trial does. */
  listFindings(edits: Edit[]): Finding[];
  onProgress(share: number): void;
}

export class Search {
  readonly #plan: SearchPlan;
  readonly #evaluator: Evaluator;
  readonly #allowance: number;
  readonly #proposals: Proposals;
  readonly #trials: Trials;
  /** Each is better than the one before. */
  readonly #leaders: Trial[];

  constructor(plan: SearchPlan, scorer: Scorer) {
    const { board, layout, locked, seed } = plan;
    const { evaluator } = scorer;
    const [before, work] = [evaluator.spent, board.squares > LONG_BOARD ? WORK.longBoard : WORK.usual];
    this.#plan = plan;
    this.#evaluator = evaluator;
    this.#allowance = before + work;
    this.#proposals = new Proposals(
      board,
      layout,
      new Taste(board, layout, locked),
      Random.stream(seed, 'tune'),
    );
    this.#trials = new Trials(plan, scorer, () =>
      plan.onProgress(Math.min(1, (evaluator.spent - before) / work)),
    );
    this.#leaders = [this.#trials.evaluate([], 'fine')];
  }

  /** Ever better sets of edits, from none at all, with the best first. */
  run(): Edit[][] {
    while (this.#mendLayout());
    // The changes that the layout asks for are made anyway, so they get the first chance to meet the targets.
    if (this.#leader.loss > 0) this.#revise();
    for (let hasImproved = true; hasImproved && this.#left > WORK.least;) {
      hasImproved = this.#extend() || this.#revise();
    }
    return this.#leaders.map(({ edits }) => edits).reverse();
  }

  get #leader(): Trial {
    return this.#leaders[this.#leaders.length - 1];
  }

  get #left(): number {
    return this.#allowance - this.#evaluator.spent;
  }

  #mendLayout(): boolean {
    const { edits } = this.#leader;
    const faults = this.#trials.countLayoutFaults(edits);
    if (faults === 0 || edits.length >= this.#plan.maxChanges) return false;
    const tidiest = this.#proposals
      .after(edits)
      .map((edit) => [...edits, edit])
      .filter((joined) => this.#trials.countLayoutFaults(joined) < faults)
      .map((joined) => ({ joined, clutter: this.#trials.measureClutter(joined) }))
      .sort((a, b) => a.clutter - b.clutter)
      .map(({ joined }) => joined);
    const share = 1 / (2 * faults + 4);
    return this.#offer(tidiest.slice(0, TIDIEST), share) || this.#offer(tidiest.slice(TIDIEST), share);
  }

  #extend(): boolean {
    const { edits, loss } = this.#leader;
    if (loss === 0 || edits.length >= this.#plan.maxChanges) return false;
    const share = 1 / Math.max(4, Math.min(12, this.#plan.maxChanges - edits.length - 1));
    return this.#consider(this.#bestAfter(edits, share));
  }

  /** Long moves are proposed only every few squares, so the best are tried again with their neighbours. */
  #bestAfter(made: Edit[], share: number): Trial[] {
    const joining = (edits: Edit[]): Edit[][] => edits.map((edit) => [...made, edit]);
    const finalists = this.#finalists(joining(this.#proposals.after(made)), share);
    if (finalists.at(0)?.loss === 0) return finalists;
    const neighbours = finalists.flatMap(({ edits }) => this.#proposals.near(edits[made.length], made));
    return [...finalists, ...this.#finalists(joining(neighbours), share / 3)].sort(compareCandidates);
  }

  #revise(): boolean {
    const before = this.#leader;
    this.#prune();
    this.#merge();
    const largestFirst = this.#leader.edits
      .map((edit, index) => ({ index, size: editCost(edit) }))
      .sort((a, b) => b.size - a.size);
    for (const { index } of largestFirst) this.#replace(index);
    for (const { index } of largestFirst) this.#adjust(index);
    const { edits, loss } = this.#leader;
    if (loss === 0 && edits.length > 1) this.#offer(this.#proposals.trades(edits), 1 / 3);
    return this.#leader !== before;
  }

  #prune(): void {
    const { edits } = this.#leader;
    const fewer = edits.map((_, index) => edits.toSpliced(index, 1));
    if (this.#offer(fewer, 1 / 8)) this.#prune();
  }

  /** Seeks one change that does the work of the last two. */
  #merge(): void {
    const { edits, loss } = this.#leader;
    if (loss === 0 && edits.length > 1) this.#consider(this.#bestAfter(edits.slice(0, -2), 1 / 4));
  }

  #replace(index: number): void {
    const others = this.#leader.edits.toSpliced(index, 1);
    this.#swap(index, this.#proposals.after(others), 1 / 4);
  }

  #adjust(index: number): void {
    const { edits } = this.#leader;
    this.#swap(index, this.#proposals.like(edits[index], edits.toSpliced(index, 1)), 1 / 12);
  }

  #swap(index: number, rivals: Edit[], share: number): void {
    const { edits, cost, loss } = this.#leader;
    const swapped = rivals.map((rival) => edits.with(index, rival));
    this.#offer(
      loss > 0 ? swapped : swapped.filter((each) => this.#trials.measureLeastCost(each) < cost),
      share,
    );
  }

  #offer(candidates: Edit[][], share: number): boolean {
    return this.#consider(this.#finalists(candidates, share));
  }

  /** Spends up to a share of the work that is left. */
  #finalists(candidates: Edit[][], share: number): Trial[] {
    return this.#left < WORK.least ? [] : this.#trials.finalists(candidates, share * this.#left);
  }

  /** Says whether one of them took the lead. */
  #consider(finalists: Trial[]): boolean {
    const best = finalists.find((trial) => this.#isBetter(trial) && this.#passesVetting(trial));
    if (best) this.#leaders.push(best);
    return best !== undefined;
  }

  #isBetter(trial: Trial): boolean {
    const { edits, loss } = this.#leader;
    const isWorthwhile =
      trial.edits.length <= edits.length || loss - trial.loss >= WORTHWHILE * Math.min(loss, FAR);
    return isWorthwhile && compareCandidates(trial, this.#leader) < 0;
  }

  /** Only a board that may be the answer is worth it. */
  #passesVetting(trial: Trial): boolean {
    if (trial.loss > 0) return true;
    this.#evaluator.spent += VETTING_WORK;
    return this.#trials.hasNoNewFinding(trial, this.#plan.listFindings(trial.edits));
  }
}
