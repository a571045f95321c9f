import pMap from 'p-map';
import { KINDS, summarize, upgradeResult, type Result } from '@boardwright/engine';
import type { Changes, HistoryEntry, LastGood } from '@boardwright/site/contract';
import { digest, HISTORY, historyFolder } from './keys.ts';
import { CONCURRENCY, type Pipeline } from './pipeline.ts';
import { formatJson, ifUnchanged, parseJson, type Store, type Stored } from './store/store.ts';

const HISTORY_LENGTH = 50;

/** A board may be redrawn whole, and its list and page must stay small. */
const MAX_CHANGES = 12;

/** Version 0.2.0 stored these for every kind, so programs that read a history may rely on them. */
const RELEASED_FIELDS = { board: [], boardCount: 0, figures: [] };

const RESULT_FILE = /^\d+-[0-9a-f]{12}\.json$/;
const DATED_ENTRY = /"date":"(\d{4}-[\d-]{5}T[\d:.]{12}Z)","sha256":[^,]*,"file":"([^"]+)"/g;

export type { HistoryEntry };

/** `history/HASH/index.json`, newest first. */
export interface History {
  key: string;
  entries: HistoryEntry[];
}

export function historyKey(key: string): string {
  return `${historyFolder(key)}index.json`;
}

/** Empty if the index is missing or damaged. A valid index has at least one entry. */
export function parseHistory(list: Stored | undefined): HistoryEntry[] {
  const entries = parseJson<History>(list)?.entries;
  return Array.isArray(entries) && entries.every(isEntry) ? entries : [];
}

function isEntry(entry: Partial<HistoryEntry> | null): boolean {
  const { revision, file, date, name, status } = entry ?? {};
  return (
    [file, date, name, status].every((field) => typeof field === 'string') &&
    RESULT_FILE.test(String(file)) &&
    Number.parseInt(String(file), 10) === revision &&
    !Number.isNaN(Date.parse(String(date)))
  );
}

/**
 * Makes `result` the newest entry, unless it already is, and gives the entries as stored.
 * `seen` is the list as the caller last read it. `wasPublished` says that the key has a result or a page.
 */
export async function addToHistory(
  { site, isListingFree, onHistoryRebuilt }: Pipeline,
  result: Result,
  stamp: string,
  { seen, wasPublished }: { seen: Stored | undefined; wasPublished: boolean },
): Promise<HistoryEntry[]> {
  const { key } = result.source;
  const folder = historyFolder(key);
  const listed = parseHistory(seen);
  // An ordinary first upload to S3 must not pay for a listing.
  const mayBeLost = listed.length === 0 && (seen !== undefined || wasPublished || isListingFree);
  const earlier = mayBeLost ? await recoverEntries(site, folder, seen) : listed;
  const entries = [...earlier];
  const newest = earlier.at(0);
  const json = formatJson(result);

  if (!newest?.file.endsWith(hashSuffix(json))) {
    const file = `${(newest?.revision ?? 0) + 1}${hashSuffix(json)}`;
    entries.unshift(await makeEntry(site, result, { file, date: new Date().toISOString() }, earlier));
    await site.put(folder + file, json);
  }
  const history: History = { key, entries: entries.slice(0, HISTORY_LENGTH) };
  await site.put(historyKey(key), formatJson(history), { stamp, ...ifUnchanged(seen) });
  // A first run that died before writing the index leaves only this result, which is no loss.
  if (mayBeLost && (seen || wasPublished || entries.length > 1)) onHistoryRebuilt?.(key, earlier.length);
  if (entries.length > HISTORY_LENGTH) await dropUpTo(site, folder, entries[HISTORY_LENGTH].revision);
  return history.entries;
}

/** A file is named by content as well as number, so that concurrent runs never overwrite each other's files. */
function hashSuffix(json: string): string {
  return `-${digest(json).slice(0, 12)}.json`;
}

/** Gives nothing if a stored result is not what its file is named after. */
function parseIntact(stored: Stored | undefined, file: string): Result | undefined {
  const result = parseJson<Result>(stored);
  return result && file.endsWith(hashSuffix(formatJson(result))) ? (result as Result) : undefined;
}

async function makeEntry(
  site: Store,
  result: Result,
  { file, date }: Pick<HistoryEntry, 'file' | 'date'>,
  earlier: HistoryEntry[],
): Promise<HistoryEntry> {
  return {
    revision: Number.parseInt(file, 10),
    date,
    sha256: result.source.sha256,
    file,
    ...summarize(result),
    changes: await findChanges(site, result, earlier),
  };
}

/**
 * The entries of the sound results in a history's folder. A date comes from what is left of the list, or else from the
 * file.
 */
async function recoverEntries(
  site: Store,
  folder: string,
  damaged: Stored | undefined,
): Promise<HistoryEntry[]> {
  const remains = new TextDecoder().decode(damaged?.bytes ?? undefined);
  const dates = new Map([...remains.matchAll(DATED_ENTRY)].map(([, date, file]) => [file, date]));
  const files = (await site.list(folder))
    .map((key) => key.slice(folder.length))
    .filter((file) => RESULT_FILE.test(file));

  const readFile = async (file: string): Promise<{ file: string; date: string; result: Result }[]> => {
    const stored = await site.get(folder + file);
    const result = parseIntact(stored, file);
    if (!result) return [];
    const date = dates.get(file) ?? (stored?.modified ?? new Date()).toISOString();
    return [{ file, date, result: upgradeResult(result) }];
  };
  const found = (await pMap(files, readFile, { concurrency: CONCURRENCY })).flat();
  // A killed run leaves a file under the same number as a later one. The listed file wins, or else the later.
  found.sort((a, b) => Number(dates.has(a.file)) - Number(dates.has(b.file)) || a.date.localeCompare(b.date));
  const byRevision = new Map(found.map((each) => [Number.parseInt(each.file, 10), each]));

  const entries: HistoryEntry[] = [];
  for (const [, { result, ...place }] of [...byRevision].sort(([a], [b]) => a - b))
    entries.unshift(await makeEntry(site, result, place, entries));
  return entries;
}

/** Reads one earlier result, however long the history is. */
async function findChanges(
  site: Store,
  result: Result,
  earlier: HistoryEntry[],
): Promise<Changes | undefined> {
  const lastGood = earlier.find(({ status, kind }) => status === 'ok' && kind === result.kind);
  if (result.status !== 'ok' || !lastGood) return undefined;
  const before = parseJson<Result>(await site.get(historyFolder(result.source.key) + lastGood.file));
  if (before?.status !== 'ok' || before.schemaVersion !== result.schemaVersion) return undefined;
  if (before.kind !== result.kind || !(result.kind in before)) return undefined;
  const diff = KINDS[result.kind].diff(upgradeResult(before as Result) as typeof result, result, {
    maxChanges: MAX_CHANGES,
  });
  return { since: lastGood.revision, ...RELEASED_FIELDS, ...diff };
}

/** What the page of a broken result shows under its errors. It costs one read, and none for a sound result. */
export async function findLastGood(
  site: Store,
  { status, source, schemaVersion }: Result,
  entries: HistoryEntry[],
): Promise<LastGood | undefined> {
  const entry = entries.find((each) => each.status === 'ok');
  if (status === 'ok' || !entry) return undefined;
  const result = parseIntact(await site.get(historyFolder(source.key) + entry.file), entry.file);
  return result?.status === 'ok' && result.schemaVersion === schemaVersion ? { entry, result } : undefined;
}

/** Goes by the listing, so that it also clears what killed runs left behind. */
async function dropUpTo(site: Store, folder: string, revision: number): Promise<void> {
  for (const key of await site.list(folder)) {
    if (Number.parseInt(key.slice(folder.length), 10) <= revision) await site.delete(key);
  }
}

/** Returns whether there was any. The index is deleted last, so that a concurrent run starts a new one. */
export async function forgetHistory(site: Store, key: string): Promise<boolean> {
  const stored = await site.list(historyFolder(key));
  if (stored.length === 0) return false;
  const files = stored.filter((file) => file !== historyKey(key));
  await pMap(files, (file) => site.delete(file), { concurrency: CONCURRENCY });
  await site.delete(historyKey(key));
  return true;
}

/** Of these files of history, those that belong to none of `keptKeys`, by folder. */
export function listObsoleteHistory(files: string[], keptKeys: string[]): Map<string, string[]> {
  const folders = new Map<string, string[]>();
  for (const file of files) {
    const folder = file.slice(0, file.lastIndexOf('/') + 1);
    folders.set(folder, [...(folders.get(folder) ?? []), file]);
  }
  for (const key of keptKeys) folders.delete(historyFolder(key));
  return folders;
}

/** Deletes the history of every key but these. */
export async function purgeHistory(site: Store, keptKeys: string[]): Promise<void> {
  const obsolete = listObsoleteHistory(await site.list(HISTORY), keptKeys);
  await pMap([...obsolete.values()].flat(), (key) => site.delete(key), { concurrency: CONCURRENCY });
}
