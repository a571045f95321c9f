// Measures boards, more or less closely, and counts the work that this takes.
import type { Histogram } from '../../statistics/histogram.ts';
import { EFFORT } from '../effort.ts';
import { solve } from '../exact/solve.ts';
import { exactFigures, sampledFigures } from '../figures.ts';
import type { Design } from '../read/read.ts';
import { playBlock, sampleOf } from '../sample.ts';
import type { Board } from '../schema.ts';
import { compile, type Table } from '../table.ts';
import type { Reading } from './miss.ts';

/** A board is solved if that takes no more than `work`, and is otherwise played. Each lens has dice of its own. */
const LENSES = {
  glance: { work: 2.5e6, games: 2500, rolls: 2e5, maxRounds: 30_000 },
  look: { work: 1e7, games: 30_000, rolls: 3e6, maxRounds: 30_000 },
  study: { work: 1e8, games: 300_000, rolls: 3e7, maxRounds: 1e6 },
  /** The search never sees these dice, so it cannot profit from their luck. The games and the cap are an analysis's. */
  confirm: { work: 2e8, ...EFFORT.refined, maxRounds: Infinity },
} as const;
export type Lens = keyof typeof LENSES;

/** In the solver's units. */
const WORK_OF = { roll: 2.5, sample: 1e5, square: 300, squareAndRoll: 60 };

/** An analysis passes a sampled figure that is two standard errors inside its limit; the rest allows for its luck. */
const STANDARD_ERRORS_INSIDE = 4.5;

export interface Measure extends Reading {
  /** How far inside its limits a figure should be for a later analysis to pass it. See `missOf`. */
  margin: number;
  /** If the figures are sampled. */
  histogram?: Histogram;
}

export class Gauge {
  spent = 0;
  readonly #design: Design;
  /** What it takes to solve the first board. */
  readonly #solving: number;

  constructor(design: Design) {
    this.#design = design;
    const limits = { maxRounds: design.simulation.maxRounds, maxWork: LENSES.confirm.work };
    const solution = design.exact === 'never' ? null : solve(compile(design.board), limits);
    this.#solving = solution && 'exact' in solution ? solution.work : Infinity;
  }

  /** Pays for `passes` walks over every roll from every square. */
  walk({ squares, totals }: Table, passes = 1): void {
    this.spent += passes * squares * (WORK_OF.square + WORK_OF.squareAndRoll * totals.size);
  }

  measure(board: Board, lens: Lens): Measure {
    const table = compile(board);
    this.spent += WORK_OF.square * table.squares;
    return this.#solved(table, lens) ?? this.#played(table, lens);
  }

  #solved(table: Table, lens: Lens): Measure | undefined {
    const { work } = LENSES[lens];
    if (this.#solving > work) return undefined;
    const solution = solve(table, { maxRounds: this.#design.simulation.maxRounds, maxWork: 2 * work });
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

  #played(table: Table, lens: Lens): Measure {
    const { games, rolls, maxRounds } = LENSES[lens];
    const { simulation } = this.#design;
    const plan = { games, seed: simulation.seed, maxRounds: Math.min(maxRounds, simulation.maxRounds) };
    const tally = playBlock(table, plan, `tune ${lens}`, { index: 0, games }, rolls);
    this.spent += WORK_OF.sample + WORK_OF.roll * tally.rolls;
    const sample = sampleOf(tally, plan);
    const laterGames = Math.min(EFFORT.refined.games, (EFFORT.refined.rolls * tally.games) / tally.rolls);
    const isSolvedLater = lens !== 'study' && this.#solving <= LENSES.study.work;
    return {
      figures: sampledFigures(sample),
      lengths: sample.rounds.histogram,
      histogram: sample.rounds.histogram,
      stdevRounds: sample.rounds.stdev ?? 0,
      margin: isSolvedLater ? 0 : STANDARD_ERRORS_INSIDE / Math.sqrt(laterGames),
    };
  }
}
