// The figures that history and Compare set against each other, in a reader's words.
import {
  DEFAULTS,
  formatEstimate,
  formatRounded,
  type ComparedMetric,
  type DesignBrief,
  type Estimate,
  type FigureDifference,
  type Figures,
} from '@boardwright/engine';

interface Wording {
  label: string;
  /** What the figure counts. A figure without a noun is a share. */
  noun?: string;
}

export const METRICS: Record<ComparedMetric, Wording> = {
  meanRounds: { label: 'Average game in rounds', noun: 'round' },
  medianRounds: { label: 'Half end within', noun: 'round' },
  p90Rounds: { label: '9 in 10 end within', noun: 'round' },
  p99Rounds: { label: '99 in 100 end within', noun: 'round' },
  unfinishedRate: { label: 'Games left unfinished' },
  seatEdge: { label: 'Best seat’s edge', noun: 'point' },
  comebackRate: { label: 'Wins from last place' },
  leadChanges: { label: 'Lead changes a game', noun: 'change' },
  longestWait: { label: 'Longest wait', noun: 'turn' },
  meanMinutes: { label: 'Average game', noun: 'minute' },
  p90Minutes: { label: '9 in 10 end within', noun: 'minute' },
  seatAdvantage: { label: 'Best seat’s advantage' },
  longWaitRate: { label: 'Games with a long wait' },
};

export const VERDICTS: Record<FigureDifference['verdict'], string> = {
  real: 'a real difference',
  slight: 'too small to matter',
  unclear: 'could be chance',
  same: 'no difference',
  unknown: 'cannot be compared',
};

/** Long waits at the length by which boards are compared, whatever the board's own file calls long. */
export function readStandardWaits(figures: Figures, { longWait }: DesignBrief): Estimate | null {
  return longWait === DEFAULTS.longWait ? figures.longWaitRate : (figures.standardWaitRate ?? null);
}

export function metricUnit(metric: ComparedMetric): 'number' | 'share' | 'points' {
  const { noun } = METRICS[metric];
  if (noun === undefined) return 'share';
  return noun === 'point' ? 'points' : 'number';
}

/** `rounds`, to follow this figure. Nothing follows a share or a missing figure. */
export function nounAfter(metric: ComparedMetric, estimate: Estimate | null): string {
  const { noun } = METRICS[metric];
  if (!noun || !estimate) return '';
  return formatRounded(estimate, metricUnit(metric)) === '1' ? noun : `${noun}s`;
}

/** `≈12.4 minutes`, `3.8%`. */
export function formatFigure(metric: ComparedMetric, estimate: Estimate | null): string {
  return `${formatEstimate(estimate, metricUnit(metric))} ${nounAfter(metric, estimate)}`.trim();
}

/** The size of a difference, without its sign: `≈3.2 rounds`, `1.5 points`. */
export function formatGap(metric: ComparedMetric, change: Estimate): string {
  const size = formatEstimate(
    { ...change, value: Math.abs(change.value) },
    metricUnit(metric) === 'number' ? 'number' : 'points',
  );
  const noun = METRICS[metric].noun ?? 'point';
  // Percentiles are whole rounds, however narrow their intervals.
  const shown = noun === 'round' && metric !== 'meanRounds' ? size.replace(/\.0+$/, '') : size;
  return `${shown} ${noun}${/^≈?1$/.test(shown) ? '' : 's'}`;
}

/** `up 3.2 rounds` for a difference that matters, and otherwise why it does not. */
export function describeMovement({ metric, change, verdict }: FigureDifference): string {
  if (verdict !== 'real' || !change) return VERDICTS[verdict];
  return `${change.value > 0 ? 'up' : 'down'} ${formatGap(metric, change)}`;
}
