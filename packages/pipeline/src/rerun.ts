// Repairs a site in steps that may run concurrently with each other and with new uploads.
import pMap from 'p-map';
import { isDeepStrictEqual } from 'node:util';
import { summarize, type Result } from '@boardwright/engine';
import type { Catalog, CatalogEntry } from '@boardwright/site/contract';
import { toCatalogEntry } from './catalog.ts';
import { listObsoleteHistory, type History } from './history.ts';
import { CATALOG_KEY, HISTORY, isIgnored, isPreview, listPublished, resultKey, toReportId } from './keys.ts';
import { CONCURRENCY, type Pipeline } from './pipeline.ts';
import { publish, withdraw } from './publish.ts';
import { formatJson, parseJson, type Store } from './store/store.ts';

export interface CloudPipeline extends Pipeline {
  /** Asks the catalog's one writer to look at a key. */
  announce(key: string): Promise<void>;
  /** Tells whoever listens that a report was published. It never fails. */
  notify(result: Result): Promise<void>;
}

export interface Scope {
  prefix: string;
  purge: boolean;
}

/** Publishes these uploads in turn. One that fails does so alone. */
export async function republish(pipeline: CloudPipeline, keys: string[]): Promise<Note[]> {
  const listed = await readCatalog(pipeline.site);
  const notes: Note[] = [];
  for (const key of keys.filter((key) => !isIgnored(key))) {
    try {
      const { id, action, result } = await publish(pipeline, key);
      if (action === 'published') await pipeline.notify(result);
      // Each message rewrites the whole catalog, so an entry that is already correct is not announced.
      const isListed = action === 'unchanged' && isListedOnce(listed, id, result);
      if (!isListed && !isPreview(key)) await pipeline.announce(key);
      notes.push(result ? toNote(result, action) : { key, outcome: 'withdrawn' });
    } catch (error) {
      notes.push(failureNote(key, error));
    }
  }
  return notes;
}

function isListedOnce(entries: CatalogEntry[], id: string, result: Result): boolean {
  const listed = entries.filter((entry) => entry.id === id);
  return isDeepStrictEqual(listed, JSON.parse(formatJson([toCatalogEntry(id, result)])));
}

function toNote(result: Result, action: 'published' | 'unchanged'): Note {
  const { key } = result.source;
  if (result.status === 'ok') return { key, outcome: action };
  return { key, outcome: result.status, reason: summarize(result).reason };
}

/** Clears what deleted uploads left behind, and counts those that remain. */
export async function sweep(
  pipeline: CloudPipeline,
  { prefix, purge }: Scope,
): Promise<Required<JournalPage>> {
  const { site, uploads } = pipeline;
  // The site is read first, so that an upload published in between is not taken for an orphan.
  const listed = await readCatalog(site);
  const published = await listPublished(site);
  const history = purge ? await site.list(HISTORY) : [];
  const keys = (await uploads.list()).filter((key) => !isIgnored(key));

  const live = new Set(keys.map(toReportId));
  const ids = new Set([...published, ...listed.map(({ id }) => id)]);
  const orphans = [...ids].filter((id) => !live.has(id));
  const listedKeys = new Map(listed.map(({ id, key }) => [id, key]));
  const notes = await removeInScope(
    orphans,
    prefix,
    (id) => findOrphanKey(site, id, listedKeys.get(id)),
    (id, key) => removeOrphan(pipeline, id, key),
  );

  const obsolete = listObsoleteHistory(history, keys);
  const purged = await removeInScope(
    [...obsolete.keys()],
    prefix,
    (folder) => readHistoryKey(site, folder),
    (folder, key) => removeHistory(pipeline, obsolete.get(folder) ?? [], key),
  );

  // No upload has the empty key, but any message makes the writer renew a lost catalog and a stale index.
  await pipeline.announce('');
  return { notes: [...notes, ...purged], uploads: keys.filter((key) => key.startsWith(prefix)).length };
}

/** Removes each leftover whose upload began with `prefix`. One of unknown origin goes only if there is no prefix. */
async function removeInScope(
  names: string[],
  prefix: string,
  findKey: (name: string) => Promise<string | undefined>,
  remove: (name: string, key: string | undefined) => Promise<Note['outcome'] | undefined>,
): Promise<Note[]> {
  const visit = async (name: string): Promise<Note[]> => {
    let key: string | undefined;
    try {
      key = await findKey(name);
      const outcome = (key ?? '').startsWith(prefix) ? await remove(name, key) : undefined;
      return outcome ? [{ key: key ?? name, outcome }] : [];
    } catch (error) {
      return [failureNote(key ?? name, error)];
    }
  };
  return (await pMap(names, visit, { concurrency: CONCURRENCY })).flat();
}

/** A plain key is its own ID. Any other ID ends in the hash that names the key's history. */
async function findOrphanKey(site: Store, id: string, listedKey: unknown): Promise<string | undefined> {
  const fits = (key: unknown): key is string => typeof key === 'string' && toReportId(key) === id;
  const known = [id, listedKey].find(fits);
  if (known !== undefined) return known;
  const inResult = parseJson<Result>(await site.get(resultKey(id)))?.source?.key;
  if (fits(inResult)) return inResult;
  return [await readHistoryKey(site, `${HISTORY}${id.split('~').at(-1)}/`)].find(fits);
}

async function removeOrphan(
  pipeline: CloudPipeline,
  id: string,
  key?: string,
): Promise<'withdrawn' | undefined> {
  // `publish` looks at the bucket again, and so spares an upload that has just come back.
  const outcome = key === undefined || isIgnored(key) ? undefined : await publish(pipeline, key);
  if (!outcome) await withdraw(pipeline.site, id);
  if (outcome?.action === 'published') await pipeline.notify(outcome.result);
  if (!isPreview(id)) await pipeline.announce(key ?? id);
  return outcome?.result ? undefined : 'withdrawn';
}

async function readHistoryKey(site: Store, folder: string): Promise<string | undefined> {
  const key = parseJson<History>(await site.get(`${folder}index.json`))?.key;
  return typeof key === 'string' ? key : undefined;
}

async function removeHistory(
  { site, uploads }: Pipeline,
  files: string[],
  key?: string,
): Promise<'purged' | undefined> {
  if (key !== undefined && (await uploads.head(key))) return undefined;
  // Revisions begin with a digit, so the index is deleted last, and an interrupted sweep can still find their key.
  for (const file of files.toSorted()) await site.delete(file);
  return 'purged';
}

async function readCatalog(site: Store): Promise<CatalogEntry[]> {
  const reports: unknown = parseJson<Catalog>(await site.get(CATALOG_KEY))?.reports;
  return Array.isArray(reports) ? reports.filter((entry) => typeof entry?.id === 'string') : [];
}

/** What became of one key. */
export interface Note {
  key: string;
  outcome: 'published' | 'unchanged' | 'invalid' | 'failed' | 'withdrawn' | 'purged';
  reason?: string;
}

export interface JournalPage {
  notes: Note[];
  /** On the sweep's page alone: how many uploads the run is to go over. */
  uploads?: number;
}

function failureNote(key: string, error: unknown): Note {
  return { key, outcome: 'failed', reason: error instanceof Error ? error.message : String(error) };
}

/** A rerun's progress, for the command that follows it: each step writes one page to a bucket. */
export class Journal {
  readonly #store: Store;
  readonly #folder: string;
  readonly #read = new Set<string>();

  constructor(store: Store, run: string) {
    this.#store = store;
    this.#folder = `${run}/`;
  }

  /** A step that is repeated gives the same name, and so replaces its page. */
  write(name: string, page: JournalPage): Promise<void> {
    return this.#store.put(`${this.#folder}${name}.json`, formatJson(page));
  }

  /** The pages that no earlier call returned. */
  async readNewPages(): Promise<JournalPage[]> {
    const keys = (await this.#store.list(this.#folder)).filter((key) => !this.#read.has(key));
    const stored = await pMap(keys, (key) => this.#store.get(key), { concurrency: CONCURRENCY });
    for (const key of keys) this.#read.add(key);
    return stored.map((page) => ({ notes: [], ...parseJson<JournalPage>(page) }));
  }
}
