// Life on a torus, cell by cell and remembering every state: slow, and plainly right.
import type { Pattern, Rule, Torus } from '../src/life/model/plan.ts';
import type { Fate } from '../src/life/schema.ts';

/** Rows of 0 and 1. */
export type Cells = number[][];

export function cellsOf({ runs }: Pattern, { width, height }: Torus): Cells {
  const cells = Array.from({ length: height }, () => new Array<number>(width).fill(0));
  for (let at = 0; at < runs.length; at += 3)
    cells[runs[at]].fill(1, runs[at + 1], runs[at + 1] + runs[at + 2]);
  return cells;
}

export function patternOf(cells: Cells): Pattern {
  const runs = cells.flatMap((line, row) =>
    [...line.join('').matchAll(/1+/g)].flatMap((run) => [row, run.index, run[0].length]),
  );
  return { runs: Float64Array.from(runs) };
}

function step(cells: Cells, { birth, survival }: Rule): Cells {
  const [height, width] = [cells.length, cells[0].length];
  return cells.map((line, row) =>
    line.map((cell, column) => {
      let neighbours = -cell;
      for (let down = -1; down <= 1; down++) {
        for (let across = -1; across <= 1; across++) {
          neighbours += cells[(row + down + height) % height][(column + across + width) % width];
        }
      }
      return ((cell ? survival : birth) >> neighbours) & 1;
    }),
  );
}

export function runNaively(start: Cells, rule: Rule, generations: number) {
  const states = [start];
  while (states.length <= generations) states.push(step(states[states.length - 1], rule));
  const texts = states.map((cells) => cells.map((line) => line.join('')).join(''));
  const population = texts.map((text, generation) => [generation, text.replaceAll('0', '').length]);
  return { population, fate: fateOf(texts), last: states[generations] };
}

function fateOf(states: string[]): Fate {
  for (const [generation, state] of states.entries()) {
    if (!state.includes('1')) return { type: 'dies', generation, period: null, shift: null };
    const first = states.indexOf(state);
    const period = generation - first;
    if (period > 0)
      return { type: period === 1 ? 'still' : 'oscillates', generation: first, period, shift: null };
  }
  return { type: 'open', generation: null, period: null, shift: null };
}
