import type { Diagnostics } from '../diagnostics.ts';

export interface Target<Metric extends string = string> {
  metric: Metric;
  min?: number;
  max?: number;
  /** In place of limits, for a metric that is a word. */
  expected?: string;
  line?: number;
  /** Absent for a target of the file or a flag. */
  source?: 'brief';
}

/** One target for each metric, a flag beating the file. Flags serve every kind of file, so some may not apply. */
export function targetsFor<Metric extends string>(
  metrics: readonly Metric[],
  inFile: Target<Metric>[] | undefined,
  inFlags: Target[] | undefined,
  diagnostics: Diagnostics,
): Target<Metric>[] {
  const byMetric = new Map(inFile?.map((target) => [target.metric, target]));
  for (const target of inFlags ?? []) {
    const metric = metrics.find((each) => each === target.metric);
    const message = `--target ${target.metric} is for another kind of file, and is not judged here`;
    if (metric) byMetric.set(metric, { ...target, metric });
    else diagnostics.note('foreign-target', message);
  }
  return [...byMetric.values()];
}
