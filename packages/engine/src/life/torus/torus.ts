import type { Pattern, Rule, Torus } from '../plan.ts';
import type { Area, Universe } from '../universe.ts';
import { Grid, lowestBit } from './grid.ts';
import { Cursor, History } from './history.ts';
import { Stepper } from './stepper.ts';

/** A longer advance looks out for a cycle, and is held to the budget of work. */
const MOST_PLAIN_STEPS = 64;

export function torusUniverse(pattern: Pattern, torus: Torus, rule: Rule): Universe {
  return new TorusUniverse(Grid.of(pattern, torus), 0, new Stepper(rule));
}

export class TorusUniverse implements Universe {
  #now: Cursor;
  readonly #stepper: Stepper;

  constructor(grid: Grid, generation: number, stepper: Stepper) {
    this.#now = new Cursor(grid, generation, stepper);
    this.#stepper = stepper;
  }

  get generation(): number {
    return this.#now.generation;
  }

  population(): number {
    return this.#now.grid.population();
  }

  advance(generations: number): void {
    const target = this.generation + generations;
    if (generations <= MOST_PLAIN_STEPS) this.#now.moveTo(target);
    else
      this.#now = new Cursor(
        new History(this.#now.grid, this.#stepper, generations).last,
        target,
        this.#stepper,
      );
  }

  bounds(): Area | null {
    const { grid } = this.#now;
    const [first, last] = [grid.occupied.indexOf(1), grid.occupied.lastIndexOf(1)];
    if (first < 0) return null;
    let [top, bottom, westmost, eastmost] = [grid.height, 0, 0, 0];
    for (let row = 0; row < grid.height; row++) {
      westmost |= grid.word(row, first);
      eastmost |= grid.word(row, last);
      let strip = first;
      while (strip <= last && grid.word(row, strip) === 0) strip++;
      if (strip <= last) [top, bottom] = [Math.min(top, row), row];
    }
    const column = 32 * first + lowestBit(westmost);
    return {
      row: top,
      column,
      height: bottom - top + 1,
      width: 32 * (last + 1) - Math.clz32(eastmost) - column,
    };
  }

  forEachBlock(area: Area, zoom: number, visit: (row: number, column: number) => void): void {
    if (area.height <= 0 || area.width <= 0) return;
    const { grid } = this.#now;
    const size = 2 ** zoom;
    const corner = (position: number): number => Math.floor(position / size) * size;
    const left = Math.max(0, corner(area.column));
    const right = Math.min(grid.width, area.column + area.width);
    const bottom = Math.min(grid.height, area.row + area.height);
    for (let top = Math.max(0, corner(area.row)); top < bottom; top += size) {
      const end = Math.min(grid.height, top + size);
      // The left edge of the first block in this band that is yet to be visited.
      let next = left;
      for (
        let strip = Math.floor(left / 32);
        strip < grid.occupied.length && corner(32 * strip) < right;
        strip++
      ) {
        let union = 0;
        for (let row = top; row < end; row++) union |= grid.word(row, strip);
        for (; union !== 0; union &= union - 1) {
          const column = corner(32 * strip + lowestBit(union));
          if (column < next || column >= right) continue;
          visit(top, column);
          next = column + size;
        }
      }
    }
  }

  pattern(maxRuns: number): Pattern | null {
    const { grid } = this.#now;
    return grid.runCount() > maxRuns ? null : grid.pattern();
  }
}
