import { formatInteger } from '../../core/prose.ts';
import { Random } from '../../core/random.ts';
import { toHistogram } from '../../core/statistics/histogram.ts';
import { countApgcodes, Surveyor } from '../census/surveyor.ts';
import { listTorusObjects } from '../census/torus-census.ts';
import type { Pattern, Rule, Soup, Torus } from '../model/plan.ts';
import { LifeLimitError } from '../model/universe.ts';
import type { Fate, Soups } from '../schema.ts';
import { Grid } from './grid.ts';
import { History, WORK_BUDGET } from './history.ts';
import { Stepper } from './stepper.ts';

/** Seeding a start and setting up its history, in a `Stepper`'s units. Drawing it costs one more for each cell. */
const WORK_PER_START = 5000;
/** After this share of the budget, the starts so far are taken to show what the rest will cost. */
const SHARE_FOR_FORECAST = 1 / 20;

/** In a `Surveyor`'s units: enough for some 20,000 starts of 50 × 50. */
const SOUP_SURVEY_WORK = 2e7;
const MOST_KINDS = 200;

type SoupFigures = Omit<Soups, 'longestLived'> & { longestLived: Omit<Soups['longestLived'], 'rle'> };

/** `index` counts from 0. A start depends on neither the number of starts nor the rule. */
export function soupStart(soup: Soup, torus: Torus, index: number): Pattern {
  return drawStart(soup, torus, index).pattern();
}

export function runSoups(soup: Soup, torus: Torus, rule: Rule, generations: number): SoupFigures {
  const { count, seed, density } = soup;
  const stepper = new Stepper(rule, torus);
  // The census has a budget of its own, so that it costs no start its place.
  const [surveyor, surveyStepper] = [new Surveyor(rule, SOUP_SURVEY_WORK), new Stepper(rule, torus)];
  const found = new Map<string, number>();
  let surveyed = 0;
  const fates: Fate[] = [];
  const populations: number[] = [];
  for (let index = 0; index < count; index++) {
    const spent = stepper.work + index * (WORK_PER_START + torus.width * torus.height);
    const fitting = (index * WORK_BUDGET) / spent;
    if (spent > WORK_BUDGET * SHARE_FOR_FORECAST && fitting < count)
      throw tooManySoups(torus, count, 0.9 * fitting);

    const history = new History(drawStart(soup, torus, index), stepper, generations);
    fates.push(history.fate());
    populations.push(stepper.population(history.last));
    const apgcodes = listTorusObjects(history, surveyStepper, surveyor);
    if (apgcodes) countApgcodes(apgcodes, found);
    surveyed += Number(apgcodes !== null);
  }

  const lives = fates.map(({ generation }) => generation ?? Infinity);
  const longest = lives.indexOf(lives.reduce((most, life) => Math.max(most, life)));
  const settling = lives.filter(Number.isFinite);
  const lifespans = new Map<number, number>();
  for (const life of settling) lifespans.set(life, (lifespans.get(life) ?? 0) + 1);
  return {
    count,
    seed,
    density,
    settled: settling.length,
    settlingGeneration: measureSpread(settling),
    finalPopulation: measureSpread(populations),
    lifespans: toHistogram(lifespans),
    longestLived: { start: longest + 1, fate: fates[longest] },
    census: { starts: surveyed, objects: surveyor.tally(found).slice(0, MOST_KINDS), kinds: found.size },
  };
}

function drawStart({ seed, density }: Soup, torus: Torus, index: number): Grid {
  const random = Random.stream(seed, 'soup', index);
  const threshold = density * 2 ** 32;
  const grid = new Grid(torus);
  for (let row = 0; row < torus.height; row++) {
    for (let left = 0; left < torus.width; left += 32) {
      const cells = Math.min(32, torus.width - left);
      let word = 0;
      for (let bit = 0; bit < cells; bit++) word |= Number(random.bits() >>> 0 < threshold) << bit;
      grid.add(row, left >> 5, word);
    }
  }
  return grid;
}

function measureSpread(values: number[]): Soups['finalPopulation'] {
  if (values.length === 0) return { min: null, max: null, mean: null };
  return {
    min: values.reduce((least, value) => Math.min(least, value)),
    max: values.reduce((most, value) => Math.max(most, value)),
    mean: values.reduce((sum, value) => sum + value) / values.length,
  };
}

function tooManySoups({ width, height }: Torus, count: number, fitting: number): LifeLimitError {
  return new LifeLimitError(
    `${formatInteger(count)} soups of ${width}x${height} are beyond the budget of work. ` +
      `Ask for about ${formatInteger(Math.max(1, Math.floor(fitting)))} in simulation.games, ` +
      'for fewer generations, or for a smaller world.',
  );
}
