// Measures boards, more or less closely, and counts the work that this takes.
import { judge } from '../../core/targets/judge.ts';
import type { Target } from '../../core/targets/target.ts';
import { measureExperience } from '../analysis/experience.ts';
import { completeFigures, exactFigures, sampledFigures } from '../analysis/figures.ts';
import type { Measurement } from '../analysis/measure.ts';
import type { OutcomeFigures } from '../analysis/schema.ts';
import type { Board } from '../model/board.ts';
import { listPlayerCounts, needsExperience, type BoardMetric, type Design } from '../model/design.ts';
import { EFFORT } from '../model/limits.ts';
import { compile, type CompiledBoard } from '../play/compile.ts';
import { scaleAllowance } from '../simulate/budget.ts';
import { playBlock, toSample } from '../simulate/sample.ts';
import { solve } from '../solve/solve.ts';
import { narrow, type Reading } from './loss.ts';

/**
 * A board is solved if that takes no more than `work`, and is otherwise played. More games are followed move by move:
 * `glimpsed`, which is enough for a glaring finding, or `watched` where a target on what games are like is in doubt.
 * `stream` names the dice, which are never those of an analysis.
 */
const PRECISIONS = {
  coarse: {
    stream: 'tune glance',
    work: 2.5e6,
    games: 2500,
    rolls: 2e5,
    watched: 200,
    glimpsed: 100,
    maxRounds: 30_000,
  },
  medium: {
    stream: 'tune look',
    work: 1e7,
    games: 30_000,
    rolls: 3e6,
    watched: 1500,
    glimpsed: 300,
    maxRounds: 30_000,
  },
  fine: {
    stream: 'tune study',
    work: 1e8,
    games: 300_000,
    rolls: 3e7,
    watched: 8000,
    glimpsed: 600,
    maxRounds: 1e6,
  },
  /** For figures that are shown to the designer. The games and the cap are an analysis's. */
  shown: {
    stream: 'tune confirm',
    work: 2e8,
    ...EFFORT.refined,
    watched: EFFORT.experience.maxGames,
    glimpsed: EFFORT.experience.maxGames,
    maxRounds: Infinity,
  },
} as const;
export type Precision = keyof typeof PRECISIONS;

/** In the solver's units. */
const COST = { roll: 2.5, sample: 1e5, square: 300, squareAndRoll: 60 };

/** An analysis passes a sampled figure that is two standard errors inside its limit; the rest allows for its luck. */
const STANDARD_ERRORS_INSIDE = 4.5;

/** Of one count of players. */
export interface Evaluation extends Reading, Measurement {
  /** How far inside its limits a figure should be for a later analysis to pass it. See `targetLoss`. */
  margin: number;
}

/** The same for the figures of what games are like. */
export const EXPERIENCE_MARGIN = STANDARD_ERRORS_INSIDE / Math.sqrt(EFFORT.experience.maxGames);

type Outcomes = Omit<Evaluation, 'compiled' | 'figures' | 'experience'> & { figures: OutcomeFigures };

export class Evaluator {
  spent = 0;
  readonly #design: Design;
  readonly #experienceAims: Target<BoardMetric>[];
  /** By count of players: what it takes to solve the first board. */
  readonly #solving = new Map<number, number>();

  constructor(design: Design) {
    this.#design = design;
    this.#experienceAims = design.targets.filter((target) => needsExperience([target])).map(narrow);
    const limits = { maxRounds: design.simulation.maxRounds, maxWork: PRECISIONS.shown.work };
    const compiled = compile(design.board);
    for (const players of listPlayerCounts(design)) {
      const solution = design.exact === 'never' ? null : solve({ ...compiled, players }, limits);
      this.#solving.set(players, solution && 'exact' in solution ? solution.work : Infinity);
    }
  }

  /** Pays for `passes` walks over every roll from every square. */
  walk({ squares, earnsAnother }: CompiledBoard, passes = 1): void {
    this.spent += passes * squares * (COST.square + COST.squareAndRoll * earnsAnother.length);
  }

  /** At each count of players, rising. */
  measure(board: Board, precision: Precision): Evaluation[] {
    const fullest = compile(board);
    this.spent += COST.square * fullest.squares;
    return [...this.#solving].map(([players, solving]) => {
      const compiled = { ...fullest, players };
      const outcomes =
        this.#solved(compiled, precision, solving) ?? this.#played(compiled, precision, solving);
      return { ...outcomes, compiled, ...this.#addExperience(compiled, precision, outcomes.figures) };
    });
  }

  /** Following games is the dearest part, so it stops at a glimpse if that shows the targets to be well met. */
  #addExperience(
    compiled: CompiledBoard,
    precision: Precision,
    outcomes: OutcomeFigures,
  ): Pick<Evaluation, 'figures' | 'experience'> {
    const { stream, watched, glimpsed } = PRECISIONS[precision];
    const { brief, simulation } = this.#design;
    const watch = (maxGames: number): Pick<Evaluation, 'figures' | 'experience'> => {
      const maxRolls = (EFFORT.experience.maxRolls * maxGames) / EFFORT.experience.maxGames;
      const rolls = Math.min(maxRolls, maxGames * (outcomes.meanRounds?.value ?? 0) * compiled.players);
      this.spent += COST.roll * EFFORT.experienceCost * rolls;
      const plan = { ...simulation, maxGames, maxRolls, purpose: `${stream} experience` };
      const experience = rolls > 0 ? measureExperience(compiled, plan) : null;
      return { figures: completeFigures(outcomes, brief, experience), experience };
    };
    const aims = this.#experienceAims;
    const glimpse = watch(precision === 'coarse' && aims.length === 0 ? 0 : glimpsed);
    const isEnough = aims.every(
      (aim) => judge(aim, glimpse.figures[aim.metric], glimpsed).verdict === 'pass',
    );
    return isEnough || watched === glimpsed ? glimpse : watch(watched);
  }

  #solved(compiled: CompiledBoard, precision: Precision, solving: number): Outcomes | undefined {
    const { work } = PRECISIONS[precision];
    if (solving > work) return undefined;
    const solution = solve(compiled, { maxRounds: this.#design.simulation.maxRounds, maxWork: 2 * work });
    this.spent += solution.work;
    if ('declined' in solution) return undefined;
    const { exact } = solution;
    const { distribution, stdevRounds } = exact.withinCap ?? exact;
    return {
      exact,
      figures: exactFigures(exact),
      lengths: distribution,
      stdevRounds: stdevRounds ?? 0,
      margin: 0,
    };
  }

  #played(compiled: CompiledBoard, precision: Precision, solving: number): Outcomes {
    const { stream, games, rolls, maxRounds } = PRECISIONS[precision];
    const { simulation } = this.#design;
    const plan = { games, seed: simulation.seed, maxRounds: Math.min(maxRounds, simulation.maxRounds) };
    const tally = playBlock(compiled, plan, stream, { index: 0, games }, rolls);
    // A roll of the scalar kernel counts as several.
    this.spent += COST.sample + (COST.roll * tally.rolls * rolls) / scaleAllowance(compiled, rolls);
    const sample = toSample(tally, plan);
    const laterGames = Math.min(EFFORT.refined.games, (EFFORT.refined.rolls * tally.games) / tally.rolls);
    const isSolvedLater = precision !== 'fine' && solving <= PRECISIONS.fine.work;
    return {
      exact: null,
      figures: sampledFigures(sample),
      lengths: sample.rounds.histogram,
      histogram: sample.rounds.histogram,
      stdevRounds: sample.rounds.stdev ?? 0,
      margin: isSolvedLater ? 0 : STANDARD_ERRORS_INSIDE / Math.sqrt(laterGames),
    };
  }
}
