import { formatInteger, pluralize } from '../core/prose.ts';
import { compareCells, describeCellChanges, type CellChanges } from './cell-changes.ts';
import { formatFate, formatOutcome, type LifeSummary } from './describe.ts';
import type { Life, LifeResult } from './schema.ts';

const LABELS = {
  rule: 'The rule is now',
  world: 'The world is now',
  generations: 'The number of generations is now',
  soups: 'The start is now',
  settled: 'The number of starts that settle is now',
  initialPopulation: 'The first population is now',
  finalPopulation: 'The last population is now',
  fate: 'Now it',
};
type Field = keyof typeof LABELS;

export interface LifeDiff {
  life: ({ type: Field; from: string | number; to: string | number } | ({ type: 'cells' } & CellChanges))[];
}

type Compared = Pick<Life, Exclude<Field, 'settled'> | 'first' | 'census' | 'growth'>;

/** An older result has no census, and its lack is no change. */
function formatEndings(...lives: Compared[]): string[] {
  const format = lives.every(({ census }) => census !== undefined) ? formatOutcome : formatFate;
  return lives.map((life) => format(life));
}

function listFields(life: Compared, fate: string): Record<Field, string | number> {
  const { soups } = life;
  return {
    ...life,
    soups: soups
      ? `${pluralize(soups.count, 'soup')} of density ${soups.density} with seed ${soups.seed}`
      : 'a pattern',
    settled: soups?.settled ?? 0,
    fate,
  };
}

export function diff(before: Compared, after: Compared): LifeDiff {
  const endings = formatEndings(before, after);
  const [from, to] = [listFields(before, endings[0]), listFields(after, endings[1])];
  const fields = (Object.keys(LABELS) as Field[]).filter(
    (type) => type !== 'settled' || (before.soups && after.soups),
  );
  const changed = fields.filter((type) => from[type] !== to[type]);
  const life: LifeDiff['life'] = changed.map((type) => ({ type, from: from[type], to: to[type] }));
  const cells = before.soups || after.soups ? undefined : compareCells(before, after);
  return { life: cells ? [{ type: 'cells', ...cells }, ...life] : life };
}

/** A summary has no settings of a soup, and only a thumbnail of the first generation. */
export function diffSummaries(before: LifeSummary, after: LifeSummary): LifeDiff {
  const [from, to] = [before, after].map((life) => ({ ...life, soups: null, first: life.thumbnail }));
  return diff(from, to);
}

export function describeDiff({ life }: LifeDiff): string[] {
  return life.map((change) => {
    if (change.type === 'cells') return describeCellChanges(change);
    const [from, to] = [change.from, change.to].map((value) =>
      typeof value === 'number' ? formatInteger(value) : value,
    );
    return `${LABELS[change.type]} ${to} (before: ${from}).`;
  });
}

export function describeImpact(before: LifeResult, after: LifeResult): { effect: string } {
  const [from, to] = formatEndings(before.life, after.life);
  return { effect: from === to ? `its fate is the same, and it ${to}` : 'its fate has changed' };
}
