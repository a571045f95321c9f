import { formatInteger } from '../../core/prose.ts';
import { takePlaneCensus } from '../census/plane-census.ts';
import { findGrowth } from '../census/growth.ts';
import { MOST_CELLS, SURVEY_WORK, Surveyor } from '../census/surveyor.ts';
import type { Pattern, Rule } from '../model/plan.ts';
import {
  LifeLimitError,
  OPEN_FATE,
  orNullIfCostly,
  type RunResult,
  type Universe,
} from '../model/universe.ts';
import type { Fate } from '../schema.ts';
import { toPattern, visitBlocks } from './cells.ts';
import { advanceInCycle, findCycle, findRepeat, measureOutline, type Cycle, type Outline } from './cycle.ts';
import { Moment, Space } from './moment.ts';
import { LIMITS, type Limits } from './nodes.ts';

function firstMoment(pattern: Pattern, rule: Rule, limits: Limits): Moment {
  const space = new Space(rule, limits);
  return new Moment(space, space.buildTree(pattern));
}

/** Each `advance` has the whole budget of work, so a viewer can run without end. */
function asUniverse(moment: Moment): Universe {
  const { nodes, limits } = moment.space;
  return {
    get generation() {
      return moment.generation;
    },
    population: () => moment.population(),
    advance(generations) {
      nodes.budget.left = limits.work;
      moment.advance(generations);
    },
    bounds: () => moment.bounds(),
    forEachBlock: (area, zoom, visit) => visitBlocks(nodes, moment.tree, area, zoom, visit),
    pattern: (maxRuns) => toPattern(nodes, moment.tree, maxRuns),
  };
}

export function planeUniverse(pattern: Pattern, rule: Rule, limits: Limits = LIMITS): Universe {
  return asUniverse(firstMoment(pattern, rule, limits));
}

const COUNTED_IN_FULL = 1000;
const MOST_SAMPLES = 128;
/** Of the budget of work: the most that the search for a repeat may take, on top of what the run took. */
const SEARCH_SHARE = 0.3;
/** The same for the census. */
const SURVEY_SHARE = 0.2;
/** And for growth. To count the last generations of the puffer train takes about 0.3. */
const GROWTH_SHARE = 0.4;
/** Where the cells are few enough to survey, that takes up to 250 MB, so neither may then grow the table of nodes past this. */
const SURVEY_NODES = LIMITS.nodes / 2;

/** The generations to count. The sample is spaced by a power of two, which HashLife takes in one jump. */
function pickGenerations(generations: number): number[] {
  const stops = Array.from({ length: Math.min(generations, COUNTED_IN_FULL) + 1 }, (_, stop) => stop);
  if (generations <= COUNTED_IN_FULL) return stops;
  let stride = 1;
  while (stride * MOST_SAMPLES < generations) stride *= 2;
  // Many patterns settle before the first stride ends, so that part is sampled at powers of two.
  for (let stop = 1024; stop < stride; stop *= 2) stops.push(stop);
  for (let stop = stride; stop < generations; stop += stride) if (stop > COUNTED_IN_FULL) stops.push(stop);
  return [...stops, generations];
}

/** Advances `now` through the stops, and looks for a cycle by Brent's method. */
function follow(start: Moment, now: Moment, stops: number[]): { outlines: Outline[]; cycle: Cycle | null } {
  const outlines: Outline[] = [];
  const checkpoint = start.copy();
  let cycle: Cycle | null = null;
  for (const [index, stop] of stops.entries()) {
    if (cycle === null) now.advance(stop - now.generation);
    else advanceInCycle(now, cycle, stop - now.generation);
    outlines.push(measureOutline(now));
    if (cycle !== null || index === 0) continue;
    const shift = checkpoint.shiftTo(now);
    const count = index > COUNTED_IN_FULL ? index - COUNTED_IN_FULL : index;
    if (shift !== null)
      cycle = findCycle(start, { member: checkpoint, generations: stop - checkpoint.generation, shift });
    else if ((count & (count - 1)) === 0) checkpoint.become(now);
  }
  checkpoint.release();
  return { outlines, cycle };
}

function classifyCycle({ generation, period, shift }: Cycle, last: Moment): Fate {
  if (last.population() === 0) return { ...OPEN_FATE, type: 'dies', generation };
  if (generation + period > last.generation) return { ...OPEN_FATE };
  if (shift.some((distance) => distance !== 0)) return { type: 'moves', generation, period, shift };
  return { type: period === 1 ? 'still' : 'oscillates', generation, period, shift: null };
}

function searchForFate(start: Moment, last: Moment, outlines: Outline[]): Fate {
  if (last.population() === 0)
    return classifyCycle(findCycle(start, { member: last, generations: 1, shift: [0, 0] }), last);
  const { budget } = last.space.nodes;
  const share = SEARCH_SHARE * last.space.limits.work;
  const left = budget.left;
  budget.left = share;
  const repeat = findRepeat(start, last, outlines);
  if (repeat === null) return { ...OPEN_FATE };
  if (typeof repeat === 'number') return { ...OPEN_FATE, longestPeriodRuledOut: repeat };
  budget.left += left;
  return classifyCycle(findCycle(start, repeat), last);
}

/** Null if that runs out. The run's own budget is left as it was, so these answers never cost it its fate. */
function onOwnBudget<Answer>(last: Moment, find: () => Answer | null, share = SURVEY_SHARE): Answer | null {
  const { space } = last;
  const { nodes } = space;
  const { budget, maxNodes } = nodes;
  const [left, held] = [budget.left, new Set(space.holders)];
  if (last.population() <= MOST_CELLS)
    nodes.maxNodes = Math.max(nodes.mostUsed, Math.min(maxNodes, SURVEY_NODES));
  budget.left = share * space.limits.work;
  const answer = orNullIfCostly(find);
  budget.left = left;
  nodes.maxNodes = maxNodes;
  for (const holder of space.holders) if (!held.has(holder)) space.holders.delete(holder);
  return answer;
}

/** A start of millions of runs, and the file that it came from, have already taken much of the memory. */
function limitsFor({ runs }: Pattern): Limits {
  return runs.length / 3 > 500_000 ? { ...LIMITS, nodes: LIMITS.nodes / 4 } : LIMITS;
}

/** It steps cells one by one, and its memory grows with its work, so it may do less after a run that has taken much. */
function createSurveyor(rule: Rule, { space }: Moment): Surveyor {
  const work = SURVEY_WORK * (space.limits.work / LIMITS.work);
  return new Surveyor(rule, space.nodes.mostUsed > SURVEY_NODES / 2 ? work / 6 : work);
}

export function runPlane(
  pattern: Pattern,
  rule: Rule,
  generations: number,
  limits: Limits = limitsFor(pattern),
): RunResult {
  const start = firstMoment(pattern, rule, limits);
  const now = start.copy();
  try {
    const { outlines, cycle } = follow(start, now, pickGenerations(generations));
    const population = outlines.map(({ generation, population }): [number, number] => [
      generation,
      population,
    ]);
    const run = { start, last: now, population };
    let survey = onOwnBudget(now, () => takePlaneCensus(run, createSurveyor(rule, now)));
    const fate = cycle
      ? classifyCycle(cycle, now)
      : survey?.drifts
        ? { ...OPEN_FATE }
        : searchForFate(start, now, outlines);
    if (fate.period) survey ??= onOwnBudget(now, () => takePlaneCensus(run, createSurveyor(rule, now), true));
    const growth =
      survey || fate.type !== 'open' ? null : onOwnBudget(now, () => findGrowth(run), GROWTH_SHARE);
    now.space.holders.clear();
    return {
      population,
      fate,
      census: survey?.census ?? null,
      growth,
      last: asUniverse(now.copy()),
    };
  } catch (error) {
    if (!(error instanceof LifeLimitError)) throw error;
    const reached = formatInteger(now.generation);
    throw new LifeLimitError(
      `${error.message} It reached generation ${reached}: ask for no more generations than that, or use a torus.`,
    );
  }
}
