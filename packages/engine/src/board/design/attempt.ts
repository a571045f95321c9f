// One try at a board for a brief: the best of some sketches, improved a change at a time, and then confirmed.
import { Random } from '../../core/random.ts';
import { worstVerdict } from '../../core/targets/judge.ts';
import { assessBoard, type Assessment } from '../analysis/analyze.ts';
import type { Finding } from '../analysis/schema.ts';
import type { Board } from '../model/board.ts';
import type { Design } from '../model/design.ts';
import type { Placement } from '../model/effects.ts';
import { withPlacements } from '../model/placements.ts';
import { applyToPlacements } from './edits.ts';
import type { Precision } from './evaluator.ts';
import { listNewFindings } from './faults.ts';
import { LayoutFaults, NO_LAYOUT, type Layout } from './layout-faults.ts';
import { Looks } from './looks.ts';
import { toLayoutObstacle, type Obstacle } from './obstacles.ts';
import { Proposals } from './proposals.ts';
import { Scorer, type Score } from './scorer.ts';
import { sketch, spansTrack, suggestJumpCount, type Sketcher } from './sketch.ts';
import { Taste } from './taste.ts';

/** Plain data, so that a thread can be sent it. */
export interface AttemptPlan {
  /** Its board is a blank track. */
  design: Design;
  /** Those of the blank track, which are the rules' doing. A board should lose them, but may keep them. */
  findings: Finding[];
  seed: number;
  index: number;
}

export interface GeneratedBoard extends Assessment {
  board: Board;
}

/** `loss` is that of the nearest board. */
export type AttemptOutcome = { found: GeneratedBoard } | { loss: number; obstacles: Obstacle[] };

/** In the solver's units. */
const WORK = 3e9;
/** What proposing changes and looking at them costs, for each effect on the board. */
const STEP_WORK = 3e5;
const SKETCHES = { drawn: 60, evaluated: 10 };
/** In each step. */
const CHANGES = { lookedAt: 120, evaluated: 10 };

/** A stage ends on a board that passes after so many steps in a row have brought nothing better. */
const STAGES: { precision: Precision; patience: number }[] = [
  { precision: 'coarse', patience: 2 },
  { precision: 'medium', patience: 1 },
  { precision: 'fine', patience: 0 },
];

/** What each adds to a merit, in blemishes. Missing a target at all outweighs any likely clutter. */
const WEIGHT = { miss: 10, loss: 300, offCentre: 30, nearLimit: 30, newFinding: 20, oldFinding: 3 };

/** Looks alone are not worth a step that gains less. */
const LEAST_GAIN = 0.25;

interface Candidate {
  placements: Placement[];
  clutter: number;
}
interface Scored extends Candidate, Score {
  passes: boolean;
  /** Lower is better. */
  merit: number;
}

const NO_ROOM =
  'The track has no room for all that the layout asks for, with jumps apart and one beginning in each third. Ask for fewer, or use more squares.';

/** The same plan always has the same outcome. */
export function attemptBoard(plan: AttemptPlan): AttemptOutcome {
  return new Attempt(plan).run();
}

class Attempt {
  readonly #plan: AttemptPlan;
  readonly #scorer: Scorer;
  readonly #sketcher: Sketcher;
  /** The brief's, with wide limits on the jumps that it does not count. */
  readonly #layout: Layout;

  constructor(plan: AttemptPlan) {
    const { board: blank, brief } = plan.design;
    const layout = brief.layout ?? NO_LAYOUT;
    const { min, max } = suggestJumpCount(blank.squares);
    const wide = { min: Math.ceil(min / 2), max: Math.ceil(1.5 * max) };
    const random = Random.stream(plan.seed, 'generate', plan.index);
    this.#plan = plan;
    this.#scorer = new Scorer(plan.design);
    this.#sketcher = { blank, layout, taste: new Taste(blank, layout), looks: new Looks(blank), random };
    this.#layout = { ...layout, counts: { ladder: wide, slide: wide, ...layout.counts } };
  }

  run(): AttemptOutcome {
    const sketches = Array.from({ length: SKETCHES.drawn }, () => sketch(this.#sketcher));
    let best = this.#pickBest(sketches, SKETCHES.evaluated, 'coarse');
    if (!best) return { loss: Infinity, obstacles: [toLayoutObstacle(NO_ROOM)] };
    for (const { precision, patience } of STAGES) best = this.#improve(best, precision, patience);

    const { design, findings } = this.#plan;
    const board = this.#toBoard(best.placements);
    const assessment = assessBoard({ ...design, board });
    const isMet = worstVerdict(assessment.targets) === 'pass';
    const fresh = listNewFindings(findings, assessment.findings);
    if (isMet && fresh.length === 0) return { found: { board, ...assessment } };
    if (isMet) this.#scorer.record.addFindings(fresh);
    return { loss: best.loss, obstacles: this.#scorer.record.explain(assessment.playerCounts) };
  }

  #improve(first: Candidate, precision: Precision, patience: number): Scored {
    const { taste, random } = this.#sketcher;
    const { evaluator } = this.#scorer;
    let best = this.#score(first, precision);
    for (let idle = 0; evaluator.spent < WORK && !(best.passes && idle >= patience); idle++) {
      const { placements } = best;
      const board = this.#toBoard(placements);
      evaluator.spent += STEP_WORK * placements.length;
      const neighbours = new Proposals(board, this.#layout, taste, random)
        .after([])
        // Where tidy changes bring nothing, there are fewer to choose the tidiest from, so bolder ones get their turn.
        .slice(0, CHANGES.evaluated + CHANGES.lookedAt / (1 + idle))
        .map((edit) => applyToPlacements(placements, [edit]));
      const rival = this.#pickBest(neighbours, CHANGES.evaluated, precision);
      if (rival && rival.merit < best.merit - (best.passes ? LEAST_GAIN : 0)) [best, idle] = [rival, -1];
    }
    return best;
  }

  /** Evaluates the `most` that look best, among those that the brief allows. */
  #pickBest(choices: Placement[][], most: number, precision: Precision): Scored | undefined {
    const { blank, looks } = this.#sketcher;
    const tidiestFirst = choices
      .filter((each) => spansTrack(each, blank.squares) && new LayoutFaults(each, this.#layout).total === 0)
      .map((placements) => ({ placements, clutter: looks.measureBoard(placements) }))
      .sort((a, b) => a.clutter - b.clutter);
    const scored: Scored[] = [];
    for (const candidate of tidiestFirst) {
      if (scored.length >= most || (scored.length > 0 && this.#scorer.evaluator.spent > WORK)) break;
      const board = this.#toBoard(candidate.placements);
      if (this.#scorer.isPlayable(board) && this.#scorer.isSound(board))
        scored.push(this.#score(candidate, precision));
    }
    return scored.sort((a, b) => a.merit - b.merit).at(0);
  }

  #score({ placements, clutter }: Candidate, precision: Precision): Scored {
    const score = this.#scorer.score(this.#toBoard(placements), precision);
    const { loss, mayPass, offCentre, nearLimit, findings } = score;
    const fresh = listNewFindings(this.#plan.findings, findings).length;
    const meetsTargets = precision === 'fine' ? loss === 0 : mayPass;
    const merit =
      clutter +
      (meetsTargets ? 0 : WEIGHT.miss) +
      WEIGHT.loss * loss +
      WEIGHT.offCentre * offCentre +
      WEIGHT.nearLimit * nearLimit +
      WEIGHT.newFinding * fresh +
      WEIGHT.oldFinding * findings.length;
    return { ...score, placements, clutter, merit, passes: meetsTargets && fresh === 0 };
  }

  #toBoard(placements: readonly Placement[]): Board {
    return withPlacements(this.#sketcher.blank, placements);
  }
}
