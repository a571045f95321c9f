import { describeFate, pluralize, type LifeSummary } from '@boardwright/engine';
import { formatNumber } from '../shared/format.ts';

export const worldWords = (world: string): string =>
  world === 'plane' ? 'the unbounded plane' : `a ${world.replace('x', ' × ')} torus`;

export const fateSentence = (life: LifeSummary): string =>
  (life.soup ? 'A soup, by its first start: ' : '') + describeFate(life);

/** What a version's summary says, and how that differs from the version before. */
export function lifeRemarks(life: LifeSummary, before?: LifeSummary): string[] {
  const remarks = [fateSentence(life)];
  if (!before) return remarks;
  const facts: Record<string, (version: LifeSummary) => string> = {
    'The rule is': ({ rule }) => rule,
    'The world is': ({ world }) => worldWords(world),
    'The run is': ({ generations }) => pluralize(generations, 'generation'),
    'The first population is': ({ initialPopulation }) => formatNumber(initialPopulation),
    'The last population is': ({ finalPopulation }) => formatNumber(finalPopulation),
  };
  for (const [lead, of] of Object.entries(facts))
    if (of(life) !== of(before)) remarks.push(`${lead} now ${of(life)} (before: ${of(before)}).`);
  return remarks;
}
