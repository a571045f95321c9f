import {
  BOARD_METRICS,
  pluralize,
  formatDecimal,
  describeChange,
  printable,
  type Estimate,
  type Figures,
  type Tuning,
} from '@boardwright/engine';
import type { Terminal } from '../terminal.ts';
import { printVerdicts } from '../verdicts/log.ts';

type Metric = (typeof BOARD_METRICS)[number];

/** Tells what was changed, what each change did, and where that leaves the targets. */
export function printTuning(tuning: Tuning, out: string, terminal: Terminal): void {
  const { steps, targets } = tuning;
  const lines = steps.length > 0 ? ['', ...stepLines(tuning), '', ...figureLines(tuning)] : [];
  for (const line of [outcomeOf(tuning), ...lines, '']) terminal.print(line);
  printVerdicts(targets, terminal);
  terminal.print(`\nWrote ${printable(out)}.`);
}

function outcomeOf({ met, steps }: Tuning): string {
  const changes = pluralize(steps.length, 'change');
  if (met)
    return steps.length > 0
      ? `The targets are met with ${changes}.`
      : 'The board meets its targets as it is.';
  const nearest = steps.length > 0 ? `The nearest has ${changes}.` : 'No change came nearer.';
  return `No board was found that meets the targets. ${nearest}\nWiden a target, lock less, or raise --max-changes.`;
}

function stepLines({ before, steps, targets }: Tuning): string[] {
  const aimedAt = BOARD_METRICS.filter((metric) => targets.some((target) => target.metric === metric));
  return steps.flatMap(({ change, figures }, index) => {
    const earlier = index > 0 ? steps[index - 1].figures : before;
    const effects = aimedAt
      .map((metric) => ({ metric, from: show(earlier, metric), to: show(figures, metric) }))
      .filter(({ from, to }) => from !== to)
      .map(({ metric, from, to }) => `     ${metric} ${from} → ${to}`);
    return [`  ${index + 1}. ${describeChange(change)}`, ...effects];
  });
}

function figureLines({ before, after }: Tuning): string[] {
  const row = (name: string, from: string, to: string): string =>
    `  ${name.padEnd(16)}${from.padEnd(18)}${to}`;
  const basis = ({ games }: Figures): string => (games === null ? 'exact' : pluralize(games, 'game'));
  return [
    row('', 'before', 'after'),
    ...BOARD_METRICS.map((metric) => row(metric, show(before, metric), show(after, metric))),
    row('basis', basis(before), basis(after)),
  ];
}

/** `31.38 ±0.08`, `39.23` if it is exact, or `1.20%` for a share. */
function show(figures: Figures, metric: Metric): string {
  const estimate: Estimate | null = figures[metric];
  if (!estimate) return 'none';
  const { value, interval } = estimate;
  const isShare = !metric.endsWith('Rounds');
  const digits = isShare || metric === 'meanRounds' ? 2 : 0;
  const fixed = (number: number): string => formatDecimal(isShare ? 100 * number : number, digits);
  if (interval && estimate.openEnded) return `${fixed(interval[0])} or more`;
  const reach = interval ? Math.max(value - interval[0], interval[1] - value) : 0;
  return `${fixed(value)}${isShare ? '%' : ''}${reach > 0 ? ` ±${fixed(reach)}` : ''}`;
}
