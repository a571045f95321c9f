import {
  createUniverse,
  forEachRun,
  formatNumber,
  LifeLimitError,
  PatternBuilder,
} from '@boardwright/engine';
import type { Area, Fate, Pattern, Rule, Universe, World } from '@boardwright/engine';

export type Cell = [row: number, column: number];

export interface Start {
  pattern: Pattern;
  world: World;
  rule: Rule;
  /** Unknown for a drawing. */
  fate: Fate | null;
}

const MAX_RUNS = 500_000;
const SLICE_MS = 20;

/** A running pattern. Whole periods of a known cycle are skipped, not computed. */
export class Run {
  readonly start: Start;
  generation = 0;
  readonly #universe: Universe;
  /** The pattern's offset from its place in the universe, due to skipped periods. */
  #offset: Cell = [0, 0];
  #stride = 1;

  constructor(start: Start) {
    this.start = start;
    this.#universe = createUniverse(start.pattern, start.world, start.rule);
  }

  /** Works towards a later generation for about one frame. May throw a `LifeLimitError`. */
  advanceTowards(goal: number): void {
    const deadline = performance.now() + SLICE_MS;
    this.#skipCycles(goal);
    while (this.generation < goal && performance.now() < deadline) {
      const began = performance.now();
      const step = Math.min(this.#stride, goal - this.generation);
      this.#universe.advance(step);
      this.generation += step;
      const took = performance.now() - began;
      if (took > 4 * SLICE_MS) this.#stride = Math.max(1, this.#stride / 2);
      else if (took < SLICE_MS && step === this.#stride) this.#stride *= 2;
      this.#skipCycles(goal);
    }
  }

  #skipCycles(goal: number): void {
    const { fate } = this.start;
    if (!fate || fate.generation === null || this.generation < fate.generation) return;
    const period = fate.period ?? 1;
    const cycles = Math.floor((goal - this.generation) / period);
    const [rows, columns] = fate.shift ?? [0, 0];
    this.generation += cycles * period;
    this.#offset = [this.#offset[0] + cycles * rows, this.#offset[1] + cycles * columns];
  }

  population(): number {
    return this.#universe.population();
  }

  bounds(): Area | null {
    const area = this.#universe.bounds();
    return area && { ...area, row: area.row + this.#offset[0], column: area.column + this.#offset[1] };
  }

  forEachBlock(area: Area, zoom: number, visit: (row: number, column: number) => void): void {
    const [rows, columns] = this.#offset;
    const own = { ...area, row: area.row - rows, column: area.column - columns };
    this.#universe.forEachBlock(own, zoom, (row, column) => visit(row + rows, column + columns));
  }

  isAlive([row, column]: Cell): boolean {
    let isAlive = false;
    this.forEachBlock({ row, column, height: 1, width: 1 }, 0, () => (isAlive = true));
    return isAlive;
  }

  /** The present generation, with these cells made alive or dead. May throw a `LifeLimitError`. */
  pattern(cells: Cell[] = [], alive = true): Pattern {
    const present = this.#universe.pattern(MAX_RUNS);
    if (!present)
      throw new LifeLimitError(
        `this generation has over ${formatNumber(MAX_RUNS)} runs of cells, too many to edit or save here`,
      );
    const builder = new PatternBuilder();
    const erased = alive ? [] : [...cells].sort((a, b) => a[1] - b[1]);
    forEachRun(present, (ownRow, ownColumn, length) => {
      const row = ownRow + this.#offset[0];
      let from = ownColumn + this.#offset[1];
      const end = from + length;
      for (const [gapRow, gap] of erased) {
        if (gapRow !== row || gap < from || gap >= end) continue;
        if (gap > from) builder.add(row, from, gap - from);
        from = gap + 1;
      }
      if (from < end) builder.add(row, from, end - from);
    });
    if (alive) for (const [row, column] of cells) builder.add(row, column);
    return builder.build();
  }
}
