// What a pattern on the plane has come apart into, and since when. Every answer is proved; where the budget ends first, there is none.
import { cellsToPattern, listCells } from '../model/pattern.ts';
import type { Pattern } from '../model/plan.ts';
import { toPattern } from '../plane/cells.ts';
import type { Moment } from '../plane/moment.ts';
import type { Census } from '../schema.ts';
import { findLastMeeting } from './meetings.ts';
import { toCell } from './orbit.ts';
import { countApgcodes, MOST_CELLS, placeGroup, type Surveyor } from './surveyor.ts';

/** A ship that is passing close to something spoils a survey, so a second is made this many generations after the run. */
const SECOND_LOOK = 128;
const FIRST_STRIDE = 256;

function isSamePattern({ runs }: Pattern, other: Pattern | null): boolean {
  return runs.length === other?.runs.length && runs.every((value, index) => value === other.runs[index]);
}

export function readPattern(moment: Moment): Pattern | null {
  return moment.population() > MOST_CELLS ? null : toPattern(moment.space.nodes, moment.tree, MOST_CELLS);
}

export interface PlaneRun {
  start: Moment;
  last: Moment;
  /** [generation, cells], rising. */
  population: readonly (readonly [number, number])[];
}

/** `drifts` is whether the objects move apart, so that no generation repeats. `isOneGroup` is for a pattern that is known to repeat. */
export function takePlaneCensus(
  run: PlaneRun,
  surveyor: Surveyor,
  isOneGroup = false,
): { census: Census; drifts: boolean } | null {
  const { start, last, population } = run;
  for (const later of isOneGroup ? [0] : [0, SECOND_LOOK]) {
    const surveyed = last.copy().advance(later);
    const pattern = readPattern(surveyed);
    surveyed.release();
    if (!pattern) return null;
    const cells = listCells(pattern);
    const separated = isOneGroup ? [surveyor.toGroup(cells) ?? []].flat() : surveyor.separate(cells);
    if (!separated || (separated.length === 0 && cells.length > 0)) continue;

    const countCells = (generation: number): number =>
      separated.reduce(
        (sum, { orbit: { phases } }) =>
          sum + (phases.at((generation - surveyed.generation) % phases.length)?.length ?? 0),
        0,
      );
    const meeting = findLastMeeting(separated, -surveyed.generation - 1, surveyor);
    if (!meeting) continue;
    const { groups } = meeting;
    const differs = population.findLast(([generation, count]) => countCells(generation) !== count);
    const before = Math.max(differs?.[0] ?? -1, surveyed.generation + meeting.time);
    const generation = findFirstMatch(start, before, surveyed.generation, (moment) => {
      if (moment.population() !== countCells(moment.generation)) return false;
      const expected = groups.flatMap((group) => placeGroup(group, moment.generation - surveyed.generation));
      return isSamePattern(cellsToPattern(expected), readPattern(moment));
    });
    if (generation > last.generation) return null;
    const velocities = new Set(
      groups.map(({ orbit }) =>
        toCell(orbit.shift)
          .map((distance) => distance / orbit.phases.length)
          .join(),
      ),
    );
    const objects = surveyor.tally(countApgcodes(surveyor.listApgcodes(groups)));
    return { census: { generation, objects }, drifts: velocities.size > 1 };
  }
  return null;
}

/** The first generation after `before` that matches. `known` does, and so does each after one that does. */
function findFirstMatch(
  start: Moment,
  before: number,
  known: number,
  matches: (moment: Moment) => boolean,
): number {
  if (before < 0 && matches(start)) return 0;
  const failing = start.copy().advance(Math.max(0, before));
  const probe = start.copy();
  const tryStride = (stride: number): boolean => {
    if (failing.generation + stride >= known || matches(probe.become(failing).advance(stride))) return true;
    failing.become(probe);
    return false;
  };
  let stride = FIRST_STRIDE;
  while (!tryStride(stride)) stride *= 2;
  while (stride > 1) tryStride((stride /= 2));
  failing.release();
  probe.release();
  return failing.generation + 1;
}
