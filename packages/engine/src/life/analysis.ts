import type { Diagnostics } from '../core/diagnostics.ts';
import { populationOf } from './pattern.ts';
import type { LifePlan, Pattern, Soup, Torus } from './plan.ts';
import { runPlane } from './plane/course.ts';
import { writeRle } from './rle.ts';
import { nameRule } from './rule.ts';
import type { Life, Soups } from './schema.ts';
import { snapshotOfPattern, snapshotOfUniverse, storedRuns } from './snapshot.ts';
import { runTorus } from './torus/course.ts';
import { runSoups, soupStart } from './torus/soups.ts';
import { LifeLimitError } from './universe.ts';
import { nameWorld } from './world.ts';

/** Gives undefined after reporting that the run is beyond the budget. */
export function analyzeLife(plan: LifePlan, diagnostics: Diagnostics): Life | undefined {
  const { start, world } = plan;
  try {
    if ('runs' in start) return lifeOf(start, plan, null);
    if (world === 'plane') throw new RangeError('a soup needs a torus');
    const soups = soupsOf(start, world, plan);
    return lifeOf(soupStart(start, world, 0), plan, soups);
  } catch (error) {
    if (error instanceof LifeLimitError) return diagnostics.error('beyond-limit', error.message);
    throw error;
  }
}

function lifeOf(pattern: Pattern, { rule, world, generations }: LifePlan, soups: Soups | null): Life {
  const { population, fate, last } =
    world === 'plane' ? runPlane(pattern, rule, generations) : runTorus(pattern, world, rule, generations);
  return {
    rule: nameRule(rule),
    world: nameWorld(world),
    generations,
    initialPopulation: populationOf(pattern),
    finalPopulation: population[population.length - 1][1],
    population,
    fate,
    first: snapshotOfPattern(pattern),
    last: snapshotOfUniverse(last),
    soups,
  };
}

function soupsOf(soup: Soup, torus: Torus, { rule, generations }: LifePlan): Soups {
  const soups = runSoups(soup, torus, rule, generations);
  const pattern = soupStart(soup, torus, soups.longestLived.start - 1);
  const rle = storedRuns(pattern) && writeRle(pattern, rule, torus);
  return { ...soups, longestLived: { ...soups.longestLived, rle } };
}
