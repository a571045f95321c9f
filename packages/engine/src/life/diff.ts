import { formatInteger, pluralize } from '../core/prose.ts';
import { formatFate, type LifeSummary } from './describe.ts';
import type { Life, LifeResult } from './schema.ts';

const LABELS = {
  rule: 'The rule is now',
  world: 'The world is now',
  generations: 'The number of generations is now',
  soups: 'The start is now',
  initialPopulation: 'The first population is now',
  finalPopulation: 'The last population is now',
  fate: 'Now it',
};
type Field = keyof typeof LABELS;

export interface LifeDiff {
  /** `cells`: the first generation has as many cells as before, in other places. */
  life: ({ type: Field; from: string | number; to: string | number } | { type: 'cells' })[];
}

type Compared = Pick<Life, Field | 'first'>;

function listFields(life: Compared): Record<Field, string | number> {
  const { soups } = life;
  return {
    ...life,
    soups: soups
      ? `${pluralize(soups.count, 'soup')} of density ${soups.density} with seed ${soups.seed}`
      : 'a pattern',
    fate: formatFate(life),
  };
}

export function diff(before: Compared, after: Compared): LifeDiff {
  const [from, to] = [before, after].map(listFields);
  const changed = (Object.keys(LABELS) as Field[]).filter((type) => from[type] !== to[type]);
  const life: LifeDiff['life'] = changed.map((type) => ({ type, from: from[type], to: to[type] }));
  const isSameSize = from.soups === to.soups && from.initialPopulation === to.initialPopulation;
  return { life: isSameSize && before.first.rle !== after.first.rle ? [...life, { type: 'cells' }] : life };
}

/** A summary has no settings of a soup, and only a thumbnail of the first generation. */
export function diffSummaries(before: LifeSummary, after: LifeSummary): LifeDiff {
  const [from, to] = [before, after].map((life) => ({ ...life, soups: null, first: life.thumbnail }));
  return diff(from, to);
}

export function describeDiff({ life }: LifeDiff): string[] {
  return life.map((change) => {
    if (change.type === 'cells') return 'The first cells differ.';
    const [from, to] = [change.from, change.to].map((value) =>
      typeof value === 'number' ? formatInteger(value) : value,
    );
    return `${LABELS[change.type]} ${to} (before: ${from}).`;
  });
}

export function describeImpact(before: LifeResult, after: LifeResult): { effect: string } {
  const fate = formatFate(after.life);
  return {
    effect:
      fate === formatFate(before.life) ? `its fate is the same, and it ${fate}` : 'its fate has changed',
  };
}
