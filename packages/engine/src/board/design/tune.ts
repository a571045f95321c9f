import { worstVerdict } from '../../core/targets/judge.ts';
import type { Verdict } from '../../core/targets/schema.ts';
import { judgeMeasurements } from '../analysis/measure.ts';
import type { Figures } from '../analysis/schema.ts';
import type { BoardChange } from '../compare/changes.ts';
import type { Board } from '../model/board.ts';
import type { Design } from '../model/design.ts';
import { applyEdits, type Edit } from './edits.ts';
import { Evaluator } from './evaluator.ts';
import { Search } from './search.ts';

export interface TuneOptions {
  /** Nothing is put on these squares, taken off them, or made to lead to or from them. */
  locked?: readonly number[];
  /** 6 unless given. */
  maxChanges?: number;
  /** Hears a share that rises to 1. */
  onProgress?: (share: number) => void;
}

export interface Tuning {
  /** If false, `board` is the nearest that was found. */
  met: boolean;
  board: Board;
  /** Figures are for the most players. */
  before: Figures;
  after: Figures;
  /** Each change, with the figures once it and those before it are made. */
  steps: { change: BoardChange; figures: Figures }[];
  /** The verdicts on `board`, the default target's included. */
  targets: Verdict[];
}

export const DEFAULT_MAX_CHANGES = 6;

/** Each further try at confirming is another chance for luck to pass a board, so there are few. */
const MOST_TO_CONFIRM = 3;

/** Searches for the smallest change to a board's jumps and marks that meets its targets. */
export function tune(design: Design, options: TuneOptions = {}): Tuning {
  const { locked = [], maxChanges = DEFAULT_MAX_CHANGES, onProgress } = options;
  if (!Number.isInteger(maxChanges) || maxChanges < 0)
    throw new RangeError(`maxChanges is ${maxChanges}, but it must be a whole number, 0 or more`);

  const report = inHundredths(onProgress);
  const evaluator = new Evaluator(design);
  function confirm(edits: Edit[]): { figures: Figures; targets: Verdict[]; met: boolean } {
    const board = applyEdits(design.board, edits);
    const range = evaluator.measure(board, 'confirm');
    const targets = judgeMeasurements(design.targets, range);
    const { figures } = range[range.length - 1];
    return { figures, targets, met: worstVerdict(targets) === 'pass' };
  }

  const before = confirm([]);
  const found = before.met
    ? [[]]
    : new Search(design, { locked, maxChanges }, evaluator, (share) => report(0.95 * share)).run();
  const finalists = found.slice(0, MOST_TO_CONFIRM);
  const edits = finalists.length > 1 ? (finalists.find((each) => confirm(each).met) ?? found[0]) : found[0];
  const stages = edits.map((_, index) => confirm(edits.slice(0, index + 1)));
  const after = stages.at(-1) ?? before;
  report(1);
  return {
    met: after.met,
    board: applyEdits(design.board, edits),
    before: before.figures,
    after: after.figures,
    steps: edits.map((change, index) => ({ change, figures: stages[index].figures })),
    targets: after.targets,
  };
}

/** A listener may draw or post a message each time, so it hears only of whole hundredths. */
function inHundredths(onProgress: TuneOptions['onProgress']): (share: number) => void {
  let told = -1;
  return (share) => {
    const hundredths = Math.floor(100 * share);
    if (hundredths <= told) return;
    told = hundredths;
    onProgress?.(hundredths / 100);
  };
}
