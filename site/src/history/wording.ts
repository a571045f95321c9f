import {
  compareEstimates,
  DEFAULT_PACE,
  getScale,
  KINDS,
  pluralize,
  SCALED_METRICS,
  scaleEstimate,
  type ComparedMetric,
  type FigureDifference,
} from '@boardwright/engine';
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
  /** The version that its changes are from, if the history still has it. */
  base?: HistoryEntry,
): { remarks: string[]; changes?: string[]; figures?: FigureDifference[] } {
  const { kind, status, revision, sha256, name } = entry;
  if (status !== 'ok' || !kind) return { remarks: [] };
  if (revision === 1) return { remarks: ['The first upload of this file.'] };
  const diff = entry.changes ?? recoverChanges(entry, previous);
  if (!diff && previous?.status === 'ok' && previous.kind && previous.kind !== kind)
    return { remarks: [`This file held a ${KINDS[previous.kind].noun} before.`] };
  if (!diff) return { remarks: ['There is no earlier working version to compare this one with.'] };

  const followsGood = diff.since === revision - 1;
  const changes = [...KINDS[kind].describeDiff(diff), ...describeBriefChanges(base?.board, entry.board)];
  const figures = listFigures(diff, entry.board?.players, changes.length > 0);
  const remarks = [
    !followsGood && `Compared with version ${diff.since}, the last that worked.`,
    previous?.sha256 === sha256 && 'The same file, analysed again.',
    followsGood && previous && previous.name !== name && `Renamed from “${previous.name}” to “${name}”.`,
    changes.length === 0 && KINDS[kind].unchanged,
    figures.length > 0 && entry.board?.minPlayers && `The figures are for ${entry.board.players} players.`,
  ].filter((remark) => typeof remark === 'string');
  return { remarks, changes, figures };
}

/** These move minutes, waits and verdicts while the board stays as it was. */
function describeBriefChanges(before: HistoryEntry['board'], after: HistoryEntry['board']): string[] {
  if (!before || !after) return [];
  const [old, fresh] = [before, after].map((summary) => ({
    ...DEFAULT_PACE,
    minPlayers: summary.players,
    ...summary,
  }));
  return [
    (before.minPlayers ?? after.minPlayers) !== undefined &&
      old.minPlayers !== fresh.minPlayers &&
      `The fewest players are now ${fresh.minPlayers}, not ${old.minPlayers}.`,
    old.secondsPerTurn !== fresh.secondsPerTurn &&
      `A turn now takes ${pluralize(fresh.secondsPerTurn, 'second')}, not ${old.secondsPerTurn}.`,
    old.longWait !== fresh.longWait &&
      `A wait is now long from ${pluralize(fresh.longWait, 'turn')}, not ${old.longWait}.`,
  ].filter((change) => typeof change === 'string');
}

/** Version 0.2.0 stored no changes for Life, and its page compared the summaries. */
function recoverChanges(entry: HistoryEntry, previous: HistoryEntry | undefined): Changes | undefined {
  if (!entry.kind || !previous) return undefined;
  const [before, after] = [previous[entry.kind], entry[entry.kind]];
  const diff = before && after && KINDS[entry.kind].diffSummaries?.(before, after);
  return diff && { since: previous.revision, ...diff };
}

/** Length and fairness are shown after any change, and the rest only if they moved. */
const ALWAYS_SHOWN: ComparedMetric[] = ['meanMinutes', 'seatAdvantage'];
const SHOWN: ComparedMetric[] = [
  ...ALWAYS_SHOWN,
  'p90Minutes',
  'longWaitRate',
  'unfinishedRate',
  'comebackRate',
  'leadChanges',
];

function listFigures(diff: Changes, players: number | undefined, hasChanges: boolean): FigureDifference[] {
  const stored = diff.figures ?? [];
  const all = players === undefined ? stored : [...stored, ...scaleFigures(diff, players)];
  const find = (metric: ComparedMetric): FigureDifference | undefined =>
    all.find((each) => each.metric === metric);
  // Where long waits were not counted, the mean of the longest is all that is known.
  const metrics: ComparedMetric[] = find('longWaitRate')?.change ? SHOWN : [...SHOWN, 'longestWait'];
  return metrics
    .flatMap((metric) => find(metric) ?? [])
    .filter(
      ({ metric, verdict, before, after }) =>
        verdict === 'real' || (hasChanges && ALWAYS_SHOWN.includes(metric) && (before ?? after) !== null),
    );
}

/** Versions before 0.3.0 stored rounds and a seat's edge, and had one pace. `players` is the later version's count. */
function scaleFigures({ figures = [], board = [] }: Changes, players: number): FigureDifference[] {
  const [earlier = players] = board.flatMap((change) => (change.type === 'players' ? change.before : []));
  return (['meanMinutes', 'p90Minutes', 'seatAdvantage'] as const).flatMap((metric) => {
    const stored = figures.find((each) => each.metric === SCALED_METRICS[metric]);
    if (!stored) return [];
    const scale = (side: 'before' | 'after', count: number): FigureDifference['before'] =>
      metric === 'seatAdvantage' && count === 1
        ? null
        : scaleEstimate(stored[side], getScale(metric, count, DEFAULT_PACE));
    return compareEstimates(metric, scale('before', earlier), scale('after', players));
  });
}
