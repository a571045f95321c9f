// A board's profile in words and figures.
import { formatEstimate, formatNumber, formatRanges, type Criterion } from '@boardwright/engine';
import type { Estimate, EstimateAtCount, Profile } from '@boardwright/engine';
import type { LengthUnit } from './brief.ts';

export const CRITERION_NAMES: Record<Criterion, string> = {
  length: 'Right length',
  longGames: 'Few very long games',
  fairness: 'Fair seats',
  comebacks: 'Comebacks',
  waiting: 'Nobody stuck for long',
};

/** `1 player`, `2–4 players`. */
export function describeCounts(counts: readonly number[], conjunction?: 'or'): string {
  return `${formatRanges(counts, conjunction)} player${counts.length === 1 && counts[0] === 1 ? '' : 's'}`;
}

/** ` with 4 players`, if the figure is the worst of several. */
export function describeWorstCount({ judged }: Profile, figure: EstimateAtCount): string {
  return judged.length > 1 && figure.value > 0 ? ` with ${describeCounts([figure.players])}` : '';
}

/** Nobody plans a game to a tenth of a minute, unless it is as short as this. */
const FEW_MINUTES = 2;

export function formatLength(length: Estimate | null, unit: LengthUnit): string {
  if (!length || unit === 'rounds') return formatEstimate(length);
  return (length.interval ? '≈' : '') + formatNumber(length.value, length.value < FEW_MINUTES ? 1 : 0);
}

/** The mean length at every count: `14`, or `9–17`. */
export function formatSpan({ shortest, longest }: Profile, unit: LengthUnit): string {
  const [low, high] = [shortest, longest].map((mean) => formatLength(mean, unit).replace('≈', ''));
  return (shortest?.interval || longest?.interval ? '≈' : '') + (low === high ? low : `${low}–${high}`);
}
