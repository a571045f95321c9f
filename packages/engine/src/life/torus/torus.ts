import { listTorusObjects } from '../census/torus-census.ts';
import { countApgcodes, Surveyor } from '../census/surveyor.ts';
import { lowestBit } from '../model/bits.ts';
import type { Pattern, Rule, Torus } from '../model/plan.ts';
import type { Area, RunResult, Universe } from '../model/universe.ts';
import { Grid } from './grid.ts';
import { Cursor, History } from './history.ts';
import { Stepper } from './stepper.ts';

/** A longer advance looks out for a cycle, and is held to the budget of work. */
const MOST_PLAIN_STEPS = 64;

export function torusUniverse(pattern: Pattern, torus: Torus, rule: Rule): Universe {
  return new TorusUniverse(Grid.from(pattern, torus), 0, new Stepper(rule, torus));
}

class TorusUniverse implements Universe {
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
    return this.#stepper.population(this.#now.grid);
  }

  advance(generations: number): void {
    const target = this.generation + generations;
    if (generations <= MOST_PLAIN_STEPS) this.#now.moveTo(target);
    else {
      const { last } = new History(this.#now.grid, this.#stepper, generations);
      this.#now = new Cursor(last, target, this.#stepper);
    }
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
      for (let strip = Math.floor(left / 32); strip < grid.occupied.length; strip++) {
        if (corner(32 * strip) >= right) break;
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

const EVERY_GENERATION_TO = 1000;
const LATER_SAMPLES = 200;

export function runTorus(pattern: Pattern, torus: Torus, rule: Rule, generations: number): RunResult {
  const stepper = new Stepper(rule, torus);
  const sample = pickGenerations(generations);
  const population: [number, number][] = [];
  const history = new History(Grid.from(pattern, torus), stepper, generations, (grid, generation) => {
    if (generation === sample[population.length]) population.push([generation, stepper.population(grid)]);
  });
  population.push(...populationsInCycle(history, stepper, sample.slice(population.length)));
  const fate = history.fate();
  const surveyor = new Surveyor(rule);
  const apgcodes = listTorusObjects(history, stepper, surveyor);
  const census = apgcodes && {
    generation: fate.generation ?? 0,
    objects: surveyor.tally(countApgcodes(apgcodes)),
  };
  return {
    population,
    fate,
    census,
    growth: null,
    last: new TorusUniverse(history.last, generations, stepper),
  };
}

/** The later samples are evenly spaced on a logarithmic scale. */
function pickGenerations(generations: number): number[] {
  const early = Array.from({ length: Math.min(generations, EVERY_GENERATION_TO) + 1 }, (_, index) => index);
  if (generations <= EVERY_GENERATION_TO) return early;
  const later = Array.from({ length: LATER_SAMPLES }, (_, index) =>
    Math.round(EVERY_GENERATION_TO * (generations / EVERY_GENERATION_TO) ** (index / LATER_SAMPLES)),
  );
  return [...new Set([...early, ...later, generations])];
}

/** Goes round the cycle once at most. */
function populationsInCycle(history: History, stepper: Stepper, generations: number[]): [number, number][] {
  if (generations.length === 0) return [];
  const earliest = generations.map((generation) => history.earliestLike(generation));
  const phases = [...new Set(earliest)].sort((a, b) => a - b);
  const cursor = history.replay(phases[0]);
  const cells = phases.map((phase) => stepper.population(cursor.moveTo(phase).grid));
  return generations.map((generation, index) => [generation, cells[phases.indexOf(earliest[index])]]);
}
