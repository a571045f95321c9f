import type { Diagnostics } from '../../core/diagnostics.ts';
import { exactly } from '../../core/statistics/estimate.ts';
import { judge, judgeWord } from '../../core/targets/judge.ts';
import type { Verdict } from '../../core/targets/schema.ts';
import type { Target } from '../../core/targets/target.ts';
import { countCells, findBounds, forEachRun, PatternBuilder } from '../model/pattern.ts';
import type { LifePlan, Pattern, Rule, Soup, Torus, World } from '../model/plan.ts';
import { encodeRuns, writeRle } from '../model/rle.ts';
import { nameRule, nameWorld } from '../model/rule.ts';
import { LifeLimitError, type Area, type Universe } from '../model/universe.ts';
import { planeUniverse, runPlane } from '../plane/plane.ts';
import type { Fate, Life, Snapshot, Soups } from '../schema.ts';
import { runSoups, soupStart } from '../torus/soups.ts';
import { runTorus, torusUniverse } from '../torus/torus.ts';

/** Gives undefined after reporting that the run is beyond the budget. */
export function analyzeLife(plan: LifePlan, diagnostics: Diagnostics): Life | undefined {
  const { start, world } = plan;
  try {
    if ('runs' in start) return runPattern(start, plan, null);
    if (world === 'plane') throw new RangeError('a soup needs a torus');
    const soups = sampleSoups(start, world, plan);
    return runPattern(soupStart(start, world, 0), plan, soups);
  } catch (error) {
    if (error instanceof LifeLimitError) return diagnostics.error('beyond-limit', error.message);
    throw error;
  }
}

function runPattern(pattern: Pattern, { rule, world, generations }: LifePlan, soups: Soups | null): Life {
  const { population, fate, census, growth, last } =
    world === 'plane' ? runPlane(pattern, rule, generations) : runTorus(pattern, world, rule, generations);
  return {
    rule: nameRule(rule),
    world: nameWorld(world),
    generations,
    initialPopulation: countCells(pattern),
    finalPopulation: population[population.length - 1][1],
    population,
    fate,
    census,
    growth,
    first: snapshotPattern(pattern),
    last: snapshotUniverse(last),
    soups,
  };
}

function sampleSoups(soup: Soup, torus: Torus, { rule, generations }: LifePlan): Soups {
  const soups = runSoups(soup, torus, rule, generations);
  const pattern = soupStart(soup, torus, soups.longestLived.start - 1);
  const rle = storedRuns(pattern) && writeRle(pattern, rule, torus);
  return { ...soups, longestLived: { ...soups.longestLived, rle } };
}

/** The pattern must already lie in its world. May throw a `LifeLimitError`. */
export function createUniverse(pattern: Pattern, world: World, rule: Rule): Universe {
  return world === 'plane' ? planeUniverse(pattern, rule) : torusUniverse(pattern, world, rule);
}

const MOST_CHARACTERS = 200_000;
/** A run takes at least a character, and so does the gap after it. */
const MOST_RUNS = MOST_CHARACTERS / 2;
/** No picture of this many blocks each way takes more than `MOST_CHARACTERS`. */
const MOST_BLOCKS = 440;

type Paint = (zoom: number, visit: (row: number, column: number, length?: number) => void) => void;

/** null if it is too long to store. */
function storedRuns(pattern: Pattern | null): string | null {
  const rle = pattern && pattern.runs.length <= 3 * MOST_RUNS ? encodeRuns(pattern) : null;
  return rle !== null && rle.length <= MOST_CHARACTERS ? rle : null;
}

function snapshotPattern(pattern: Pattern): Snapshot {
  return takeSnapshot(findBounds(pattern), storedRuns(pattern), (_zoom, visit) => forEachRun(pattern, visit));
}

function snapshotUniverse(universe: Universe): Snapshot {
  const area = universe.bounds() ?? { row: 0, column: 0, height: 0, width: 0 };
  const rle = storedRuns(universe.pattern(MOST_RUNS));
  return takeSnapshot(area, rle, (zoom, visit) => universe.forEachBlock(area, zoom, visit));
}

/** A generation as a result stores it: cell by cell if that is small enough, and otherwise zoomed out. */
function takeSnapshot(area: Area, rle: string | null, paint: Paint): Snapshot {
  const { row, column, height, width } = area;
  const frame = { row: row + 1, column: column + 1, height, width };
  if (rle !== null) return { ...frame, zoom: 0, rle };
  const zoom = Math.max(1, Math.ceil(Math.log2(Math.max(height, width) / MOST_BLOCKS)));
  return { ...frame, zoom, rle: encodeRuns(zoomOut(area, zoom, paint)) };
}

function zoomOut(area: Area, zoom: number, paint: Paint): Pattern {
  // Blocks lie on a grid of their own, so the area may meet one more of them than it spans. Another ends each row.
  const side = MOST_BLOCKS + 2;
  const size = 2 ** zoom;
  const [top, left] = [Math.floor(area.row / size), Math.floor(area.column / size)];
  const grid = new Uint8Array(side * side);
  paint(zoom, (row, column, length = 1) => {
    const start = (Math.floor(row / size) - top) * side - left;
    const last = start + Math.floor((column + length - 1) / size);
    for (let at = start + Math.floor(column / size); at <= last; at++) grid[at] = 1;
  });
  const builder = new PatternBuilder();
  for (let start = grid.indexOf(1); start >= 0;) {
    const end = grid.indexOf(0, start);
    builder.add(Math.floor(start / side), start % side, end - start);
    start = grid.indexOf(1, end);
  }
  return builder.build();
}

/** What a Life file's targets can name. */
export const LIFE_METRICS = [
  'fate',
  'period',
  'settlingGeneration',
  'initialPopulation',
  'finalPopulation',
] as const;
export type LifeMetric = (typeof LIFE_METRICS)[number];

/** The metrics that are words, with their choices. */
export const LIFE_WORDS: { fate: Fate['type'][] } = {
  fate: ['dies', 'still', 'oscillates', 'moves', 'open'],
};

export function judgeLife(targets: readonly Target<LifeMetric>[], life: Life): Verdict[] {
  const settlingGeneration = life.fate.generation ?? life.census?.generation ?? null;
  const figures = { ...life, period: life.fate.period, settlingGeneration };
  return targets.map((target) => {
    if (target.metric === 'fate') return judgeWord(target, life.fate.type);
    const figure = figures[target.metric];
    return judge(target, figure === null ? null : exactly(figure), null);
  });
}
