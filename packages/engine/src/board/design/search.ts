// Adds the most helpful change until the targets are met, then drops, swaps and shrinks changes while they stay met.
import { Random } from '../../core/random.ts';
import type { Design } from '../model/design.ts';
import { editCost, type Edit } from './edits.ts';
import type { Evaluator } from './evaluator.ts';
import { Proposals } from './proposals.ts';
import { compareCandidates, Trials, type Trial } from './trials.ts';

/** In the solver's units. No step begins with less than `least` left. */
const WORK = { usual: 7.5e9, longBoard: 14e9, least: 3e8 };

const LONG_BOARD = 500;

/** A further change must close this share of the gap, or of a `FAR` one if the gap is wider. */
const WORTHWHILE = 0.02;
const FAR = 0.25;

export interface Bounds {
  locked: readonly number[];
  maxChanges: number;
}

export class Search {
  readonly #evaluator: Evaluator;
  readonly #allowance: number;
  readonly #maxChanges: number;
  readonly #proposals: Proposals;
  readonly #trials: Trials;
  /** Each is better than the one before. */
  readonly #leaders: Trial[];

  constructor(design: Design, bounds: Bounds, evaluator: Evaluator, onProgress: (share: number) => void) {
    this.#evaluator = evaluator;
    this.#allowance = design.board.squares > LONG_BOARD ? WORK.longBoard : WORK.usual;
    this.#maxChanges = bounds.maxChanges;
    this.#proposals = new Proposals(
      design.board,
      bounds.locked,
      Random.stream(design.simulation.seed, 'tune'),
    );
    this.#trials = new Trials(design, evaluator, () =>
      onProgress(Math.min(1, evaluator.spent / this.#allowance)),
    );
    this.#leaders = [this.#trials.evaluate([], 'fine')];
  }

  /** The best set of edits, followed by the larger ones that also seemed to meet the targets. */
  run(): Edit[][] {
    for (let hasImproved = true; hasImproved && this.#left > WORK.least;) {
      hasImproved = this.#extend() || this.#revise();
    }
    const others = this.#leaders.slice(0, -1).filter(({ loss }) => loss === 0);
    return [this.#leader, ...others.reverse()].map(({ edits }) => edits);
  }

  get #leader(): Trial {
    return this.#leaders[this.#leaders.length - 1];
  }

  get #left(): number {
    return this.#allowance - this.#evaluator.spent;
  }

  #extend(): boolean {
    const { edits, loss } = this.#leader;
    if (loss === 0 || edits.length >= this.#maxChanges) return false;
    const share = 1 / Math.max(4, Math.min(12, this.#maxChanges - edits.length - 1));
    return this.#consider(this.#bestAfter(edits, share));
  }

  /** Long moves are proposed only every few squares, so the best are tried again with their neighbours. */
  #bestAfter(made: Edit[], share: number): Trial | undefined {
    const joining = (edits: Edit[]): Edit[][] => edits.map((edit) => [...made, edit]);
    const finalists = this.#finalists(joining(this.#proposals.after(made)), share);
    if (finalists.at(0)?.loss === 0) return finalists[0];
    const neighbours = finalists.flatMap(({ edits }) => this.#proposals.near(edits[made.length], made));
    return [...finalists, ...this.#finalists(joining(neighbours), share / 3)].sort(compareCandidates).at(0);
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
    const { edits, loss } = this.#leader;
    const useful = loss > 0 ? rivals : rivals.filter((rival) => editCost(rival) < editCost(edits[index]));
    this.#offer(
      useful.map((rival) => edits.with(index, rival)),
      share,
    );
  }

  #offer(candidates: Edit[][], share: number): boolean {
    return this.#consider(this.#finalists(candidates, share).at(0));
  }

  /** Spends up to a share of the work that is left. */
  #finalists(candidates: Edit[][], share: number): Trial[] {
    return this.#left < WORK.least ? [] : this.#trials.finalists(candidates, share * this.#left);
  }

  /** Says whether it took the lead. */
  #consider(best: Trial | undefined): boolean {
    if (!best || compareCandidates(best, this.#leader) >= 0) return false;
    const isLonger = best.edits.length > this.#leader.edits.length;
    const gain = this.#leader.loss - best.loss;
    if (isLonger && gain < WORTHWHILE * Math.min(this.#leader.loss, FAR)) return false;
    this.#leaders.push(best);
    return true;
  }
}
