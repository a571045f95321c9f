import type { Diagnostics } from '../../core/diagnostics.ts';
import { countCells } from '../model/pattern.ts';
import type { LifePlan, Pattern, Rule, Soup, Torus, World } from '../model/plan.ts';
import { writeRle } from '../model/rle.ts';
import { nameRule } from '../model/rule.ts';
import { LifeLimitError, type Universe } from '../model/universe.ts';
import { nameWorld } from '../model/world.ts';
import { planeUniverse, runPlane } from '../plane/plane.ts';
import type { Life, Soups } from '../schema.ts';
import { runSoups, soupStart } from '../torus/soups.ts';
import { runTorus, torusUniverse } from '../torus/torus.ts';
import { snapshotPattern, snapshotUniverse, storedRuns } from './snapshot.ts';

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
  const { population, fate, last } =
    world === 'plane' ? runPlane(pattern, rule, generations) : runTorus(pattern, world, rule, generations);
  return {
    rule: nameRule(rule),
    world: nameWorld(world),
    generations,
    initialPopulation: countCells(pattern),
    finalPopulation: population[population.length - 1][1],
    population,
    fate,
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
