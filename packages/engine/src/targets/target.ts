export interface Target<Metric extends string = string> {
  metric: Metric;
  min?: number;
  max?: number;
  line?: number;
}

/** One target for each metric: a later list beats an earlier one. */
export function mergeTargets<Metric extends string>(
  ...lists: (Target<Metric>[] | undefined)[]
): Target<Metric>[] {
  const all = lists.flatMap((list) => list ?? []);
  return [...new Map(all.map((target) => [target.metric, target])).values()];
}
