// A board's profile in words and figures.
import {
  formatEstimate,
  formatNumber,
  formatPercent,
  formatRanges,
  type Criterion,
} from '@boardwright/engine';
import type { Estimate, EstimateAtCount, Profile } from '@boardwright/engine';
import type { BriefView } from './brief.ts';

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

/** As `formatEstimate`, but with the same decimals for every figure, so that a column can be read down. */
export function formatFixed(figure: Estimate | null, decimals: number, unit?: 'share'): string {
  if (!figure) return formatEstimate(figure);
  const text = (unit ? formatPercent : formatNumber)(figure.value, decimals);
  return figure.interval?.some((end) => end !== 0) && /^\d/.test(text) ? `≈${text}` : text;
}

export const formatScore = (total: Estimate | null): string => formatFixed(total, 1);

export type WantedLength = Pick<BriefView, 'wanted' | 'unit'>;

/** Nobody plans a game to a tenth of a minute, unless it should be as short as this. */
const FEW_MINUTES = 5;

/** The brief sets the precision, so all boards have the same. */
export function formatLength(
  length: Estimate | null,
  { wanted, unit }: WantedLength,
  decimalsOfRounds = 0,
): string {
  const decimals = unit === 'rounds' ? decimalsOfRounds : wanted < FEW_MINUTES ? 1 : 0;
  const least = 10 ** -decimals;
  return length && length.value < least / 2 ? `<${least}` : formatFixed(length, decimals);
}

/** The mean length at every count: `14`, or `9–17`. */
export function formatSpan({ shortest, longest }: Profile, brief: WantedLength): string {
  const [low, high] = [shortest, longest].map((mean) => formatLength(mean, brief, 1).replace('≈', ''));
  const isSampled = (shortest?.interval || longest?.interval) && !low.startsWith('<');
  return (isSampled ? '≈' : '') + (low === high ? low : `${low}–${high}`);
}
