import { describeTournamentChange, type FigureDifference } from '@boardwright/engine';
import type { Changes, HistoryEntry } from '../contract.ts';
import { lifeRemarks } from '../life/words.ts';

const MONTHS = ['Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug', 'Sep', 'Oct', 'Nov', 'Dec'];

/** `3 Feb 2026, 14:05 UTC`. A page is made once for readers in every time zone. */
export function formatDate(iso: string): string {
  const date = new Date(iso);
  return `${date.getUTCDate()} ${MONTHS[date.getUTCMonth()]} ${date.getUTCFullYear()}, ${iso.slice(11, 16)} UTC`;
}

/** What there is to say of a good result besides its list of changes. */
export function remarksOn(entry: HistoryEntry, previous: HistoryEntry | undefined): string[] {
  const { status, revision, changes, sha256, name } = entry;
  if (status !== 'ok') return [];
  if (revision === 1) return ['The first upload of this file.'];
  if (!changes && previous?.status === 'ok' && previous.kind !== entry.kind)
    return [`This file held a ${previous.kind === 'life' ? 'Life pattern' : previous.kind} before.`];
  if (entry.life) return lifeRemarks(entry.life, previous?.life);
  if (!changes) return ['There is no earlier working version to compare this one with.'];
  const followsGood = changes.since === revision - 1;
  return [
    !followsGood && `Compared with version ${changes.since}, the last that worked.`,
    previous?.sha256 === sha256 && 'The same file, analysed again.',
    followsGood && previous && previous.name !== name && `Renamed from “${previous.name}” to “${name}”.`,
    changes.tournament?.length === 0 && 'The entrants, format and results are unchanged.',
    !changes.tournament && changes.boardCount === 0 && 'The board and its rules are unchanged.',
    ...(changes.tournament ?? []).map(describeTournamentChange),
  ].filter((remark) => typeof remark === 'string');
}

/** Length and fairness are always asked after. The rest earn a line by changing, and two percentiles would only repeat. */
export function figuresWorthShowing({ figures, boardCount }: Changes): FigureDifference[] {
  return figures.filter(({ metric, verdict, before, after }) => {
    if (metric === 'meanRounds' || metric === 'seatEdge')
      return verdict === 'real' || (boardCount > 0 && (before ?? after) !== null);
    return verdict === 'real' && metric !== 'medianRounds' && metric !== 'p99Rounds';
  });
}
