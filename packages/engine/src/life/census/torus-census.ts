// What a torus has settled into. The objects, each going on as it would on the plane, must give every generation of the cycle.
import { listCells } from '../model/pattern.ts';
import { orNullIfCostly } from '../model/universe.ts';
import { Grid } from '../torus/grid.ts';
import { Cursor, type History } from '../torus/history.ts';
import type { Stepper } from '../torus/stepper.ts';
import { MOST_CELLS, visitGroup, wrap, type Group, type Surveyor } from './surveyor.ts';

/** Groups that act on each other only in another phase must be taken together, so wider groups are tried in turn. */
const TOUCHING = [2, 4, 8];

/** An apgcode for each object. Null if it has not settled, or into what only a torus allows, such as a stripe right round it. */
export function listTorusObjects(
  { cycle, last }: History,
  stepper: Stepper,
  surveyor: Surveyor,
): string[] | null {
  if (last.isEmpty()) return [];
  if (!cycle || stepper.population(last) > MOST_CELLS) return null;
  const cells = listCells(last.pattern());

  const explainsCycle = (groups: Group[]): boolean => {
    const cursor = new Cursor(last, 0, stepper);
    const expected = new Grid(last);
    let count = 0;
    const add = (row: number, column: number): void => {
      const across = wrap(column, last.width);
      expected.add(wrap(row, last.height), across >> 5, 1 << across);
      count++;
    };
    for (let time = 1; ; time++) {
      const { grid } = cursor.moveTo(time);
      expected.clear();
      count = 0;
      for (const group of groups) visitGroup(group, time, add);
      surveyor.budget.spend(1 + count / 20 + grid.words.length / 500);
      if (count !== stepper.population(grid) || !expected.equals(grid)) return false;
      if (time >= cycle.period && groups.every(({ orbit }) => time % orbit.phases.length === 0)) return true;
    }
  };

  return orNullIfCostly(() => {
    for (const touching of TOUCHING) {
      const groups = surveyor.separate(cells, last, touching);
      if (groups && explainsCycle(groups)) return surveyor.listApgcodes(groups);
    }
    return null;
  });
}
