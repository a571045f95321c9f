// Measures boards, more or less closely, and counts the work that this takes.
import type { Histogram } from '../../core/statistics/histogram.ts';
import { exactFigures, sampledFigures } from '../analysis/figures.ts';
import type { Board } from '../model/board.ts';
import type { Design } from '../model/design.ts';
import { EFFORT } from '../model/limits.ts';
import { compile, type CompiledBoard } from '../play/compile.ts';
import { playBlock, toSample } from '../simulate/sample.ts';
import { solve } from '../solve/solve.ts';
import type { Reading } from './loss.ts';

/** A board is solved if that takes no more than `work`, and is otherwise played. `stream` names its dice, and is fixed so that a seed keeps its result. */
const PRECISIONS = {
  coarse: { stream: 'tune glance', work: 2.5e6, games: 2500, rolls: 2e5, maxRounds: 30_000 },
  medium: { stream: 'tune look', work: 1e7, games: 30_000, rolls: 3e6, maxRounds: 30_000 },
  fine: { stream: 'tune study', work: 1e8, games: 300_000, rolls: 3e7, maxRounds: 1e6 },
  /** The search never sees these dice, so it cannot profit from their luck. The games and the cap are an analysis's. */
  confirm: { stream: 'tune confirm', work: 2e8, ...EFFORT.refined, maxRounds: Infinity },
} as const;
export type Precision = keyof typeof PRECISIONS;

/** In the solver's units. */
const COST = { roll: 2.5, sample: 1e5, square: 300, squareAndRoll: 60 };

/** An analysis passes a sampled figure that is two standard errors inside its limit; the rest allows for its luck. */
const STANDARD_ERRORS_INSIDE = 4.5;

export interface Evaluation extends Reading {
  /** How far inside its limits a figure should be for a later analysis to pass it. See `missOf`. */
  margin: number;
  /** If the figures are sampled. */
  histogram?: Histogram;
}

export class Evaluator {
  spent = 0;
  readonly #design: Design;
  /** What it takes to solve the first board. */
  readonly #solving: number;

  constructor(design: Design) {
    this.#design = design;
    const limits = { maxRounds: design.simulation.maxRounds, maxWork: PRECISIONS.confirm.work };
    const solution = design.exact === 'never' ? null : solve(compile(design.board), limits);
    this.#solving = solution && 'exact' in solution ? solution.work : Infinity;
  }

  /** Pays for `passes` walks over every roll from every square. */
  walk({ squares, earnsAnother }: CompiledBoard, passes = 1): void {
    this.spent += passes * squares * (COST.square + COST.squareAndRoll * earnsAnother.length);
  }

  measure(board: Board, precision: Precision): Evaluation {
    const compiled = compile(board);
    this.spent += COST.square * compiled.squares;
    return this.#solved(compiled, precision) ?? this.#played(compiled, precision);
  }

  #solved(compiled: CompiledBoard, precision: Precision): Evaluation | undefined {
    const { work } = PRECISIONS[precision];
    if (this.#solving > work) return undefined;
    const solution = solve(compiled, { maxRounds: this.#design.simulation.maxRounds, maxWork: 2 * work });
    this.spent += solution.work;
    if ('declined' in solution) return undefined;
    const { exact } = solution;
    const { distribution, stdevRounds } = exact.withinCap ?? exact;
    return {
      figures: exactFigures(exact),
      lengths: distribution,
      stdevRounds: stdevRounds ?? 0,
      margin: 0,
    };
  }

  #played(compiled: CompiledBoard, precision: Precision): Evaluation {
    const { stream, games, rolls, maxRounds } = PRECISIONS[precision];
    const { simulation } = this.#design;
    const plan = { games, seed: simulation.seed, maxRounds: Math.min(maxRounds, simulation.maxRounds) };
    const tally = playBlock(compiled, plan, stream, { index: 0, games }, rolls);
    this.spent += COST.sample + COST.roll * tally.rolls;
    const sample = toSample(tally, plan);
    const laterGames = Math.min(EFFORT.refined.games, (EFFORT.refined.rolls * tally.games) / tally.rolls);
    const isSolvedLater = precision !== 'fine' && this.#solving <= PRECISIONS.fine.work;
    return {
      figures: sampledFigures(sample),
      lengths: sample.rounds.histogram,
      histogram: sample.rounds.histogram,
      stdevRounds: sample.rounds.stdev ?? 0,
      margin: isSolvedLater ? 0 : STANDARD_ERRORS_INSIDE / Math.sqrt(laterGames),
    };
  }
}
