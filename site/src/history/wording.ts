import { KINDS, type FigureDifference } from '@boardwright/engine';
import type { Changes, HistoryEntry } from '../contract.ts';

const MONTH = new Intl.DateTimeFormat('en-US', { month: 'short', timeZone: 'UTC' });

/** `3 Feb 2026, 14:05 UTC`. A page is made once for readers in every time zone. */
export function formatDate(iso: string): string {
  const date = new Date(iso);
  return `${date.getUTCDate()} ${MONTH.format(date)} ${date.getUTCFullYear()}, ${iso.slice(11, 16)} UTC`;
}

/** What a page says of one version: remarks, a sentence for each change, and the figures that are worth showing. */
export function describeRevision(
  entry: HistoryEntry,
  previous: HistoryEntry | undefined,
): { remarks: string[]; changes?: string[]; figures?: FigureDifference[] } {
  const { kind, status, revision, sha256, name } = entry;
  if (status !== 'ok' || !kind) return { remarks: [] };
  if (revision === 1) return { remarks: ['The first upload of this file.'] };
  const diff = entry.changes ?? recoverChanges(entry, previous);
  if (!diff && previous?.status === 'ok' && previous.kind && previous.kind !== kind)
    return { remarks: [`This file held a ${KINDS[previous.kind].noun} before.`] };
  if (!diff) return { remarks: ['There is no earlier working version to compare this one with.'] };

  const changes = KINDS[kind].describeDiff(diff);
  const followsGood = diff.since === revision - 1;
  const remarks = [
    !followsGood && `Compared with version ${diff.since}, the last that worked.`,
    previous?.sha256 === sha256 && 'The same file, analysed again.',
    followsGood && previous && previous.name !== name && `Renamed from “${previous.name}” to “${name}”.`,
    changes.length === 0 && KINDS[kind].unchanged,
  ].filter((remark) => typeof remark === 'string');
  return {
    remarks,
    changes,
    figures: diff.figures?.filter((each) => isWorthShowing(each, changes.length > 0)),
  };
}

/** Version 0.2.0 stored no changes for Life, and its page compared the summaries. */
function recoverChanges(entry: HistoryEntry, previous: HistoryEntry | undefined): Changes | undefined {
  if (!entry.kind || !previous) return undefined;
  const [before, after] = [previous[entry.kind], entry[entry.kind]];
  const diff = before && after && KINDS[entry.kind].diffSummaries?.(before, after);
  return diff && { since: previous.revision, ...diff };
}

/** Length and fairness are shown after any change, and the rest only if they moved. One percentile is enough. */
function isWorthShowing({ metric, verdict, before, after }: FigureDifference, hasChanges: boolean): boolean {
  if (metric === 'meanRounds' || metric === 'seatEdge')
    return verdict === 'real' || (hasChanges && (before ?? after) !== null);
  return verdict === 'real' && metric !== 'medianRounds' && metric !== 'p99Rounds';
}
