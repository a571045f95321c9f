import type { Pattern, Rule, Torus } from '../plan.ts';
import type { Course } from '../universe.ts';
import { Grid } from './grid.ts';
import { History } from './history.ts';
import { Stepper } from './stepper.ts';
import { TorusUniverse } from './torus.ts';

const EVERY_GENERATION_TO = 1000;
const LATER_SAMPLES = 200;

export function runTorus(pattern: Pattern, torus: Torus, rule: Rule, generations: number): Course {
  const stepper = new Stepper(rule);
  const sample = sampleOf(generations);
  const population: [number, number][] = [];
  const history = new History(Grid.of(pattern, torus), stepper, generations, (grid, generation) => {
    if (generation === sample[population.length]) population.push([generation, grid.population()]);
  });
  population.push(...populationsInCycle(history, sample.slice(population.length)));
  return { population, fate: history.fate(), last: new TorusUniverse(history.last, generations, stepper) };
}

/** The later samples are evenly spaced on a logarithmic scale. */
function sampleOf(generations: number): number[] {
  const early = Array.from({ length: Math.min(generations, EVERY_GENERATION_TO) + 1 }, (_, index) => index);
  if (generations <= EVERY_GENERATION_TO) return early;
  const later = Array.from({ length: LATER_SAMPLES }, (_, index) =>
    Math.round(EVERY_GENERATION_TO * (generations / EVERY_GENERATION_TO) ** (index / LATER_SAMPLES)),
  );
  return [...new Set([...early, ...later, generations])];
}

/** Goes round the cycle once at most. */
function populationsInCycle(history: History, generations: number[]): [number, number][] {
  if (generations.length === 0) return [];
  const phases = [...new Set(generations.map((generation) => history.earliestLike(generation)))].sort(
    (a, b) => a - b,
  );
  const cursor = history.replay(phases[0]);
  const cells = phases.map((phase) => cursor.moveTo(phase).grid.population());
  return generations.map((generation) => [
    generation,
    cells[phases.indexOf(history.earliestLike(generation))],
  ]);
}
