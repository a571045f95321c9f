// Runs the pattern away from the page. It answers each message with one of its own.
import { writeRle, type Area } from '@boardwright/engine';
import { findHome, measureExtent } from './extent.ts';
import type { Blocks, Stroke } from './paint.ts';
import { Run, type Cell, type Start } from './run.ts';

let run: Run;
let home: Area | null;

const tasks = {
  load(start: Start): void {
    run = new Run(start);
    home = start.world === 'plane' ? findHome(start.pattern) : null;
  },
  advanceTowards: (goal: number) => run.advanceTowards(goal),
  measure: () => ({
    generation: run.generation,
    population: run.population(),
    extent: measureExtent(run, home),
  }),
  listBlocks(area: Area, zoom: number): Blocks {
    const corners: number[] = [];
    run.forEachBlock(area, zoom, (row, column) => corners.push(row, column));
    return { corners: Float64Array.from(corners), zoom };
  },
  isAlive: (cell: Cell) => run.isAlive(cell),
  changesCells: ({ cells, alive }: Stroke) => cells.some((cell) => run.isAlive(cell) !== alive),
  applyStroke: ({ cells, alive }: Stroke) => run.pattern(cells, alive),
  writeRle: () => writeRle(run.pattern(), run.start.rule, run.start.world),
};

export type Tasks = typeof tasks;
export type Reply = { answer: unknown } | { failure: string };

addEventListener('message', ({ data: [name, ...values] }: MessageEvent<[keyof Tasks, ...unknown[]]>) => {
  try {
    postMessage({ answer: Reflect.apply(tasks[name], tasks, values) } satisfies Reply);
  } catch (error) {
    postMessage({ failure: error instanceof Error ? error.message : String(error) } satisfies Reply);
  }
});
