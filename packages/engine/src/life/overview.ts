// A Life result, for a terminal.
import type { Overview } from '../core/kind.ts';
import { formatInteger, pluralize } from '../core/prose.ts';
import { roundTo } from '../core/statistics/rounding.ts';
import { verdictLines } from '../core/targets/wording.ts';
import type { LifeResult } from '../schema.ts';
import type { Life, Soups } from './schema.ts';
import { fateWords } from './wording.ts';

export function headline({ life }: LifeResult): string {
  const { soups, generations, finalPopulation } = life;
  if (!soups) {
    const last = `; ${pluralize(finalPopulation, 'cell')} at generation ${formatInteger(generations)}`;
    return fateWords(life) + (life.fate.type === 'dies' ? '' : last);
  }
  const when = soups.settled > 0 ? `, at generation ${spreadOf(soups.settlingGeneration)}` : '';
  const settled = `${formatInteger(soups.settled)} of ${pluralize(soups.count, 'start')} settled`;
  return `${settled} within ${pluralize(generations, 'generation')}${when}; final cells ${spreadOf(soups.finalPopulation)}`;
}

function spreadOf({ min, max, mean }: Soups['finalPopulation']): string {
  const [least, most, usual] = [min, max, mean].map((figure) => formatInteger(roundTo(figure ?? NaN, 1)));
  return `min ${least}, max ${most}, mean ${usual}`;
}

export function overview({ life, targets }: LifeResult): Overview {
  const { rule, world, generations, soups } = life;
  const where = world === 'plane' ? 'the plane' : `a ${world} torus`;
  return {
    world: [`${rule} on ${where}, for ${pluralize(generations, 'generation')}`],
    soup: soups ? soupLines(life, soups) : [],
    cells: [`${soups ? 'the first start has ' : ''}${populationLine(life)}`],
    targets: verdictLines(targets),
  };
}

function soupLines(life: Life, { density, seed, longestLived }: Soups): string[] {
  return [
    `density ${density}, seed ${seed}`,
    `the first start ${fateWords(life)}`,
    `the longest-lived, start ${formatInteger(longestLived.start)}, ${fateWords({ ...life, fate: longestLived.fate })}`,
  ];
}

function populationLine({ initialPopulation, finalPopulation, population, generations }: Life): string {
  const [when, most] = population.reduce((peak, point) => (point[1] > peak[1] ? point : peak));
  const peak = population.length > generations ? 'most' : 'most sampled';
  return `${formatInteger(initialPopulation)} at first and ${formatInteger(finalPopulation)} at last; ${peak} ${formatInteger(most)}, at generation ${formatInteger(when)}`;
}
