import {
  boardChanges,
  figureDifferences,
  summarize,
  tournamentChanges,
  type Result,
} from '@boardwright/engine';
import type { Changes, HistoryEntry } from '@boardwright/site/contract';
import pMap from 'p-map';
import { digest } from './digest.ts';
import { HISTORY, historyFolder } from './keys.ts';
import { CONCURRENCY } from './pipeline.ts';
import { formatJson, parseJson } from './store/json.ts';
import { asSeen, type Store, type Stored } from './store/store.ts';

const HISTORY_LENGTH = 50;

/** A board may be redrawn whole, and its list and page must stay small. */
const MOST_BOARD_CHANGES = 12;

export type { HistoryEntry };

/** `history/HASH/index.json`, newest first. */
export interface History {
  key: string;
  entries: HistoryEntry[];
}

export function historyKey(key: string): string {
  return `${historyFolder(key)}index.json`;
}

export function entriesIn(list: Stored | undefined): HistoryEntry[] {
  const entries = parseJson<History>(list)?.entries;
  return Array.isArray(entries) ? entries : [];
}

/**
 * Makes `result` the newest entry, unless it already is, and gives the entries as stored.
 * `seen` is the list as the caller last read it.
 */
export async function record(
  site: Store,
  result: Result,
  stamp: string,
  seen: Stored | undefined,
): Promise<HistoryEntry[]> {
  const { key, sha256 } = result.source;
  const folder = historyFolder(key);
  const entries = entriesIn(seen);
  const newest = entries.at(0);
  const json = formatJson(result);
  // Named by content as well as number, so that a run that loses the list cannot spoil the winner's file.
  const suffix = `-${digest(json).slice(0, 12)}.json`;

  if (!newest?.file.endsWith(suffix)) {
    const revision = (newest?.revision ?? 0) + 1;
    const file = `${revision}${suffix}`;
    const changes = await changesIn(site, result, entries);
    await site.put(folder + file, json);
    entries.unshift({
      revision,
      date: new Date().toISOString(),
      sha256,
      file,
      ...summarize(result),
      changes,
    });
  }
  const history: History = { key, entries: entries.slice(0, HISTORY_LENGTH) };
  await site.put(historyKey(key), formatJson(history), { stamp, ...asSeen(seen) });
  if (entries.length > HISTORY_LENGTH) await dropUpTo(site, folder, entries[HISTORY_LENGTH].revision);
  return history.entries;
}

/** Reads one earlier result, however long the history is. */
async function changesIn(site: Store, result: Result, earlier: HistoryEntry[]): Promise<Changes | undefined> {
  const lastGood = earlier.find(({ status, kind }) => status === 'ok' && kind === result.kind);
  if (result.status !== 'ok' || !lastGood) return undefined;
  const before = parseJson<Result>(await site.get(historyFolder(result.source.key) + lastGood.file));
  if (before?.status !== 'ok' || before.schemaVersion !== result.schemaVersion) return undefined;
  if (before.kind === 'tournament' && result.kind === 'tournament') {
    if (!before.tournament) return undefined;
    const tournament = tournamentChanges(before.tournament, result.tournament);
    return { since: lastGood.revision, board: [], boardCount: 0, figures: [], tournament };
  }
  if (before.kind !== 'board' || result.kind !== 'board') return undefined;
  const { board, figures, experience = null } = before;
  if (!board || !figures) return undefined;
  const changes = boardChanges(board, result.board);
  return {
    since: lastGood.revision,
    board: changes.slice(0, MOST_BOARD_CHANGES),
    boardCount: changes.length,
    figures: figureDifferences({ figures, experience }, result),
  };
}

/** Goes by the listing, so that it also clears what killed runs left behind. */
async function dropUpTo(site: Store, folder: string, revision: number): Promise<void> {
  for (const key of await site.list(folder)) {
    if (Number.parseInt(key.slice(folder.length), 10) <= revision) await site.delete(key);
  }
}

/** Says whether there was any. The list goes last, so that a run that overtook this one starts it anew. */
export async function forgetHistory(site: Store, key: string): Promise<boolean> {
  const stored = await site.list(historyFolder(key));
  if (stored.length === 0) return false;
  const files = stored.filter((file) => file !== historyKey(key));
  await pMap(files, (file) => site.delete(file), { concurrency: CONCURRENCY });
  await site.delete(historyKey(key));
  return true;
}

/** Deletes the history of every key but these. */
export async function purgeHistory(site: Store, keptKeys: string[]): Promise<void> {
  const kept = new Set(keptKeys.map(historyFolder));
  const doomed = (await site.list(HISTORY)).filter(
    (key) => !kept.has(key.slice(0, key.lastIndexOf('/') + 1)),
  );
  await pMap(doomed, (key) => site.delete(key), { concurrency: CONCURRENCY });
}
