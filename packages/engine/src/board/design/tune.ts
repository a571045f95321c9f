import { worstVerdict } from '../../core/targets/judge.ts';
import type { Verdict } from '../../core/targets/schema.ts';
import { describeFigure } from '../../core/targets/target-words.ts';
import { assessBoard, type Assessment } from '../analysis/analyze.ts';
import type { Figures, Finding } from '../analysis/schema.ts';
import { boardChanges, type BoardChange } from '../compare/changes.ts';
import type { Board } from '../model/board.ts';
import { BOARD_METRICS, type BoardMetric, type Design } from '../model/design.ts';
import { listPlacements } from '../model/placements.ts';
import { applyEdits, farEnd, type Edit } from './edits.ts';
import { listNewFindings } from './faults.ts';
import { LayoutFaults, NO_LAYOUT, type Layout } from './layout-faults.ts';
import { explainLayout, type Obstacle } from './obstacles.ts';
import { Scorer } from './scorer.ts';
import { Search } from './search.ts';

export interface TuneOptions {
  /** Nothing is put on these squares, taken off them, or made to lead to or from them. */
  locked?: readonly number[];
  /** Unless given, 6 more than the layout needs. */
  maxChanges?: number;
  /** Hears a share that rises to 1. */
  onProgress?: (share: number) => void;
}

export interface Tuning {
  /** Whether `board` passes every target and keeps to the layout. If false, it is the nearest that was found. */
  met: boolean;
  board: Board;
  /** Figures are for the most players. */
  before: Figures;
  after: Figures;
  /** Each change, with the figures once it and those before it are made. */
  steps: { change: BoardChange; figures: Figures }[];
  /** The verdicts on `board`, the default target's included. */
  targets: Verdict[];
  /** Why the brief was not met, where the search can tell. */
  obstacles: Obstacle[];
  /** The remarks that have become problems, since no other board met the brief. */
  newProblems: Finding[];
}

export const DEFAULT_MAX_CHANGES = 6;

/** Each further try at confirming is another chance for luck to pass a board, so there are few. */
const MOST_TO_CONFIRM = 3;

/** Slides alone can lengthen a blank track, but nobody would draw such a game. That is only the second try. */
const BOTH_JUMPS = { ladder: { min: 1, max: Infinity }, slide: { min: 1, max: Infinity } };

const LENGTH_METRIC = /(Rounds|Minutes)$/;

/** A rise in the share of games, and a change as a share of the length. */
const NOTABLE = { moreWaits: 0.04, length: 0.25 };

/** Searches for the smallest change to a board's effects that meets its targets and keeps to its layout. */
export function tune(design: Design, options: TuneOptions = {}): Tuning {
  const { board: first, brief, simulation } = design;
  const layout = brief.layout ?? NO_LAYOUT;
  const placements = listPlacements(first);
  const { maxChanges = DEFAULT_MAX_CHANGES + new LayoutFaults(placements, layout).total } = options;
  if (!Number.isInteger(maxChanges) || maxChanges < 0)
    throw new RangeError(`maxChanges is ${maxChanges}, but it must be a whole number, 0 or more`);

  const report = inHundredths(options.onProgress);
  const scorer = new Scorer(design);
  const assess = rememberAssessments(design);
  const { findings, playerCounts: firstCounts } = assess([]);
  const before = firstCounts[firstCounts.length - 1];
  const keepsLayout = (edits: Edit[]): boolean =>
    new LayoutFaults(listPlacements(applyEdits(first, edits)), layout).total === 0;
  const isMet = (edits: Edit[]): boolean =>
    keepsLayout(edits) && worstVerdict(assess(edits).targets) === 'pass';

  const isBlank = placements.length === 0 && maxChanges > 2;
  const layouts: Layout[] = isBlank
    ? [{ ...layout, counts: { ...BOTH_JUMPS, ...layout.counts } }, layout]
    : [layout];
  /** `known` are the findings that a board may have. */
  function search(round: number, known: Finding[]): { passing?: Edit[]; nearest: Edit[] } {
    const plan = {
      board: first,
      figures: before,
      findings: known,
      aimsAtLength: design.targets.some(({ metric }) => LENGTH_METRIC.test(metric)),
      layout: layouts[round],
      isFirstDraft: isBlank && round === 0,
      locked: [...(options.locked ?? []), ...listVariantSquares(design)],
      maxChanges,
      seed: simulation.seed,
      listFindings: (made: Edit[]) => assess(made).findings,
      onProgress: (share: number) => report((0.95 * (round + share)) / layouts.length),
    };
    const isClean = (made: Edit[]): boolean => listNewFindings(known, assess(made).findings).length === 0;
    const found = new Search(plan, scorer).run();
    const passing = found.slice(0, MOST_TO_CONFIRM).find((made) => isMet(made) && isClean(made));
    return { passing, nearest: found.find(isClean) ?? [] };
  }

  let edits: Edit[] = [];
  for (const round of layouts.keys()) {
    if (isMet(edits)) break;
    const { passing, nearest } = search(round, findings);
    edits = passing ?? (edits.length === 0 || !keepsLayout(edits) ? nearest : edits);
  }
  // A remark that is nearly a problem already would forbid any longer game, so as a last resort it may become one.
  const inTheWay = findings.filter((each) => each.severity === 'remark' && scorer.record.wasInTheWay(each));
  if (!isMet(edits) && inTheWay.length > 0) {
    const tolerated = inTheWay.map((remark): Finding => ({ ...remark, severity: 'problem' }));
    edits = search(layouts.length - 1, [...findings, ...tolerated]).passing ?? edits;
  }

  const board = applyEdits(first, edits);
  const measureAfter = (count: number): Figures => {
    const made = edits.slice(0, count);
    const range =
      count > 0 && count < edits.length
        ? scorer.evaluator.measure(applyEdits(first, made), 'shown').map(({ figures }) => figures)
        : assess(made).playerCounts;
    return range[range.length - 1];
  };
  const { playerCounts, targets } = assess(edits);
  const missed = worstVerdict(targets) === 'pass' ? [] : scorer.record.explain(playerCounts);
  const tuning = {
    met: isMet(edits),
    board,
    before,
    after: measureAfter(edits.length),
    steps: edits.map((change, index) => ({ change, figures: measureAfter(index + 1) })),
    targets,
    obstacles: [...explainLayout(board, layout), ...missed],
    newProblems: listNewFindings(findings, assess(edits).findings),
  };
  report(1);
  return tuning;
}

/** What to tell of each change: the targets, and always waiting and long games, which a change can spoil unasked. */
export function listTuningMetrics({ targets, before, after }: Tuning): BoardMetric[] {
  // `seatAdvantage` is the one measure of fairness that readers get.
  const aimedAt = targets.map(({ metric }) => (metric === 'seatEdge' ? 'seatAdvantage' : metric));
  const told = [
    ...aimedAt,
    'meanMinutes',
    'p90Minutes',
    'p99Minutes',
    'longWaitRate',
    ...(after.players > 1 ? ['seatAdvantage'] : []),
  ];
  const alwaysFinishes = before.unfinishedRate.value === 0 && after.unfinishedRate.value === 0;
  return BOARD_METRICS.filter(
    (metric) => told.includes(metric) && !(metric === 'unfinishedRate' && alwaysFinishes),
  );
}

/** A line for each new problem, and for each thing that no target limits, and that the changes made much worse. */
export function describeSideEffects({ targets, before, after, newProblems }: Tuning): string[] {
  const isAimedAt = (pattern: RegExp): boolean => targets.some(({ metric }) => pattern.test(metric));
  const [waits, minutes] = (['longWaitRate', 'meanMinutes'] as const).map((metric) => {
    const [from, to] = [before, after].map((figures) => describeFigure(metric, figures[metric]).value);
    return {
      was: before[metric]?.value ?? NaN,
      is: after[metric]?.value ?? NaN,
      words: `from ${from} to ${to}`,
    };
  });
  const waitsMore = !isAimedAt(/^longWaitRate$/) && waits.is - waits.was > NOTABLE.moreWaits;
  const lastsLonger = !isAimedAt(LENGTH_METRIC) && Math.abs(minutes.is / minutes.was - 1) > NOTABLE.length;
  const unlimited = [
    ...(waitsMore ? [`Games with a long wait go ${waits.words}.`] : []),
    ...(lastsLonger ? [`The mean time goes ${minutes.words}.`] : []),
  ].map((sentence) => `${sentence} No target limits that; set one and tune again if it matters.`);
  const problems = newProblems.map(
    ({ message, advice }) =>
      `The targets were met only by letting a remark become a problem. ${message} ${advice}`,
  );
  return [...problems, ...unlimited];
}

/** The search steers by other dice than an analysis rolls, so it cannot profit from their luck. */
function rememberAssessments(design: Design): (edits: Edit[]) => Assessment {
  const known = new Map<string, Assessment>();
  return (edits) => {
    const key = JSON.stringify(edits);
    const assessment = known.get(key) ?? assessBoard({ ...design, board: applyEdits(design.board, edits) });
    known.set(key, assessment);
    return assessment;
  };
}

/** A variant is laid over the board, so a change where it differs could break it. */
function listVariantSquares({ board, variants }: Design): number[] {
  return variants.flatMap(({ board: variant }) => {
    const differing = boardChanges(board, variant).flatMap((change) =>
      change.type === 'added' || change.type === 'altered'
        ? [change.after.square, farEnd(change.after)]
        : change.type === 'removed'
          ? change.before.square
          : [],
    );
    const beyond = Array.from(
      { length: Math.max(0, board.squares - variant.squares) },
      (_, index) => variant.squares + index,
    );
    return [...differing, ...beyond];
  });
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
