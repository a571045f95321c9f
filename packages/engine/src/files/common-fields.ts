import { formatInteger } from '../core/prose.ts';
import { isShare } from '../core/targets/target-words.ts';
import type { Target } from '../core/targets/target.ts';
import { described, getText, mismatch, oneOf, parseShare, refine, text, type Field } from './fields.ts';
import { section } from './section.ts';
import { toTree } from './tree.ts';

/** The keys that a document of any kind may have. */
export const ABOUT_FIELDS = {
  name: described(text(200), "The title of the report; the file's name if left out."),
  description: described(text(2000), 'A few sentences for the report.'),
  author: described(text(200), 'Who made it.'),
  $schema: described(text(2000), 'Where an editor finds this schema.'),
};

const bound: Field<number> = {
  schema: { anyOf: [{ type: 'number' }, { type: 'string', pattern: '^-?[0-9.]+ ?%$' }] },
  read(node, name, diagnostics) {
    const value = parseShare(getText(node).trim());
    return Number.isFinite(value)
      ? value
      : mismatch(node, name, 'a number such as 25, 0.02 or 2%', diagnostics);
  },
};

const BOUNDS = section({ min: bound, max: bound });

const range: Field<Omit<Target, 'metric'>> = {
  schema: { ...BOUNDS.schema, minProperties: 1 },
  read(node, name, diagnostics) {
    const errors = diagnostics.errorCount;
    const { min, max } = BOUNDS.read(node, name, diagnostics) ?? {};
    if (diagnostics.errorCount > errors) return undefined;
    const refuse = (problem: string): undefined =>
      diagnostics.error('empty-target', `the target ${name} has ${problem}`, node.line);
    if (min === undefined && max === undefined) return refuse('no limit; give it a min, a max or both');
    if (min !== undefined && max !== undefined && min > max)
      return refuse(`a min of ${min} above its max of ${max}; swap them`);
    const tooLarge = [min, max].find((limit) => limit !== undefined && limit > 1);
    if (tooLarge && isShare(name)) {
      const message = `the target ${name} is a share, so ${tooLarge} means ${formatInteger(100 * tooLarge)}%; did you mean ${tooLarge}%?`;
      diagnostics.warning('share-above-one', message, node.line);
    }
    return { min, max, line: node.line };
  },
};

/** The choices of each metric that is a word and not a figure. */
export type Words = Partial<Record<string, readonly string[]>>;

function word(choices: readonly string[]): Field<Omit<Target, 'metric'>> {
  return refine(oneOf(choices), (expected, { line }) => ({ expected, line }));
}

/** A document's `targets`: `{ meanRounds: { min: 15, max: 25 } }`. */
export function targetsField<Metric extends string>(
  metrics: readonly Metric[],
  words: Words = {},
): Field<Target<Metric>[]> {
  const byMetric = section(
    Object.fromEntries(metrics.map((metric) => [metric, words[metric] ? word(words[metric]) : range])),
  );
  return refine(byMetric, (given) =>
    Object.entries(given).flatMap(([metric, limits]) =>
      limits ? [{ metric: metric as Metric, ...limits }] : [],
    ),
  );
}

/** One or more of `meanRounds=15..25`. Either end may be left open, and a lone number is both. */
export function targetFlag<Metric extends string>(
  metrics: readonly Metric[],
  words: Words = {},
): Field<Target<Metric>[]> {
  return {
    schema: { type: 'array', items: { type: 'string' } },
    read(node, name, diagnostics) {
      return (node.type === 'list' ? node.items : [node]).flatMap((item) => {
        const [, written, span] = /^([^=]+)=(.+)$/.exec(getText(item)) ?? [];
        const [min, max = min, ...surplus] = span?.split('..') ?? [];
        const expected = 'like meanRounds=15..25, p90Rounds=..40 or meanRounds=10..';
        if (span === undefined || surplus.length > 0)
          return mismatch(item, name, expected, diagnostics) ?? [];
        const metric = oneOf(metrics).read(toTree(written), `the metric of ${name}`, diagnostics);
        const choices = metric && words[metric];
        const limits = choices
          ? word(choices).read(toTree(span), written, diagnostics)
          : range.read(toTree({ min: min || undefined, max: max || undefined }), written, diagnostics);
        return metric && limits ? [{ metric, ...limits }] : [];
      });
    },
  };
}
