import {
  describeLimit,
  describeValue,
  KINDS,
  type Difference,
  type Estimate,
  type OkResult,
  type Result,
} from '@boardwright/engine';
import type { Comparison } from '../verdicts/judged.ts';

const MAX_CHANGES = 20;

const MEANINGS: Record<Difference['verdict'], string> = {
  real: 'more than noise',
  slight: 'more than noise, but too small to matter',
  unclear: 'could be noise',
  same: 'no change',
  unknown: 'cannot be compared',
};

export const UNCHANGED: Comparison = { ...remark('Unchanged since the baseline.'), isNews: false };
export const NEW = remark('New since the baseline.');

/** `pairs` is how many files are compared in this run: the more there are, the more noise can pass for a change. */
export function compare(before: Result, after: Result, pairs: number): Comparison {
  if (after.status !== 'ok') {
    return remark(`It was ${before.status === 'ok' ? 'valid' : 'invalid too'} at the baseline.`);
  }
  if (before.status !== 'ok')
    return remark('It was invalid at the baseline, so there is nothing to compare.');
  const comparison = compareGames(before, after, pairs);
  return { ...comparison, changes: [...comparison.changes, ...targetChanges(before, after)] };
}

/** A reviewer must see when a board passes only because its target has moved. */
function targetChanges(before: Result, after: Result): string[] {
  const [old, fresh] = [before, after].map(
    ({ targets }) => new Map(targets.map((target) => [target.metric, describeLimit(target)])),
  );
  return [...new Set([...old.keys(), ...fresh.keys()])].flatMap((metric) => {
    const [was, is] = [old.get(metric), fresh.get(metric)];
    if (was === is) return [];
    if (was && is) return [`The target for ${metric} is now ${is} (before: ${was}).`];
    return [`${is ? 'Added a' : 'Removed the'} target for ${metric}: ${is ?? was}.`];
  });
}

function compareGames(before: OkResult, after: OkResult, pairs: number): Comparison {
  const kind = KINDS[before.kind];
  if (before.kind !== after.kind)
    return remark(`It was a ${kind.noun} at the baseline, so there is nothing to compare.`);
  const diff = kind.diff(before, after, { maxChanges: MAX_CHANGES, pairs });
  const changes = kind.describeDiff(diff);
  if (changes.length === 0)
    return remark(`The file has changed since the baseline, but the ${kind.noun} has not.`);
  const { effect, figures = [] } = kind.describeImpact(before, after, diff);
  return {
    isNews: true,
    summary: `Since the baseline: ${effect}.`,
    changes,
    figures: figures.map(({ metric, before, after, change, verdict }) => ({
      metric,
      before: formatEstimate(before),
      after: formatEstimate(after),
      change: (change && change.value > 0 ? '+' : '') + formatEstimate(change),
      meaning: MEANINGS[verdict],
    })),
  };
}

function formatEstimate(estimate: Estimate | null): string {
  return describeValue(estimate ?? { value: null, interval: null });
}

function remark(summary: string): Comparison {
  return { isNews: true, summary, changes: [], figures: [] };
}
