// A Life result, for a terminal.
import type { Overview } from '../kind.ts';
import { counted, grouped } from '../prose.ts';
import type { LifeResult } from '../schema.ts';
import { roundTo } from '../statistics/rounding.ts';
import { verdictLines } from '../targets/wording.ts';
import type { Life, Soups } from './schema.ts';
import { fateWords } from './wording.ts';

export function headline({ life }: LifeResult): string {
  const { soups, generations, finalPopulation } = life;
  if (!soups) {
    const last = `; ${counted(finalPopulation, 'cell')} at generation ${grouped(generations)}`;
    return fateWords(life) + (life.fate.type === 'dies' ? '' : last);
  }
  const when = soups.settled > 0 ? `, at generation ${spreadOf(soups.settlingGeneration)}` : '';
  const settled = `${grouped(soups.settled)} of ${counted(soups.count, 'start')} settled`;
  return `${settled} within ${counted(generations, 'generation')}${when}; final cells ${spreadOf(soups.finalPopulation)}`;
}

function spreadOf({ min, max, mean }: Soups['finalPopulation']): string {
  const [least, most, usual] = [min, max, mean].map((figure) => grouped(roundTo(figure ?? NaN, 1)));
  return `min ${least}, max ${most}, mean ${usual}`;
}

export function overview({ life, targets }: LifeResult): Overview {
  const { rule, world, generations, soups } = life;
  const where = world === 'plane' ? 'the plane' : `a ${world} torus`;
  return {
    world: [`${rule} on ${where}, for ${counted(generations, 'generation')}`],
    soup: soups ? soupLines(life, soups) : [],
    cells: [`${soups ? 'the first start has ' : ''}${populationLine(life)}`],
    targets: verdictLines(targets),
  };
}

function soupLines(life: Life, { density, seed, longestLived }: Soups): string[] {
  return [
    `density ${density}, seed ${seed}`,
    `the first start ${fateWords(life)}`,
    `the longest-lived, start ${grouped(longestLived.start)}, ${fateWords({ ...life, fate: longestLived.fate })}`,
  ];
}

function populationLine({ initialPopulation, finalPopulation, population, generations }: Life): string {
  const [when, most] = population.reduce((peak, point) => (point[1] > peak[1] ? point : peak));
  const peak = population.length > generations ? 'most' : 'most sampled';
  return `${grouped(initialPopulation)} at first and ${grouped(finalPopulation)} at last; ${peak} ${grouped(most)}, at generation ${grouped(when)}`;
}
