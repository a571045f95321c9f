// The catalog is all that uploads share, so it has one writer at a time. Its writes are conditional all the same,
// since a request from a writer that timed out can still arrive.
import pMap from 'p-map';
import { summarize, upgradeResult, type Result } from '@boardwright/engine';
import type { Catalog, CatalogEntry } from '@boardwright/site/contract';
import {
  CATALOG_KEY,
  digest,
  INDEX_KEY,
  isPreview,
  parseReportId,
  resultKey,
  RESULTS,
  toReportId,
} from './keys.ts';
import { CONCURRENCY, type Publisher } from './pipeline.ts';
import { formatJson, ifUnchanged, parseJson, repeatUntilStable, type Store } from './store/store.ts';

/** Brings the entries of these uploads up to date, reading no other result unless the catalog is lost. */
export function updateCatalog(publisher: Publisher, keys: string[]): Promise<Catalog> {
  const changed = new Set(keys.map(toReportId));
  return writeCatalog(publisher, async (reports) => {
    if (!Array.isArray(reports)) return readAllEntries(publisher.site);
    const fresh = await readEntries(publisher.site, [...changed]);
    return [...reports.filter(({ id }) => !changed.has(id)), ...fresh];
  });
}

/** Rebuilds the catalog from every result. */
export function rebuildCatalog(publisher: Publisher): Promise<Catalog> {
  return writeCatalog(publisher, () => readAllEntries(publisher.site));
}

function writeCatalog(
  { site, renderer }: Publisher,
  revise: (listed: CatalogEntry[] | undefined) => Promise<CatalogEntry[]>,
): Promise<Catalog> {
  return repeatUntilStable(CATALOG_KEY, async () => {
    const index = await site.head(INDEX_KEY);
    const stored = await site.get(CATALOG_KEY);
    const entries = await revise(parseJson<Catalog>(stored)?.reports);
    const catalog: Catalog = { reports: entries.sort((a, b) => (a.id < b.id ? -1 : 1)) };
    const json = formatJson(catalog);
    const hash = digest(json);
    if (!stored?.bytes || digest(stored.bytes) !== hash)
      await site.put(CATALOG_KEY, json, ifUnchanged(stored));

    // The page has its own stamp, so that the next run writes it if this one is killed between the two writes.
    const stamp = digest(`${hash} ${renderer.version}`);
    if (index?.stamp !== stamp) {
      await site.put(INDEX_KEY, await renderer.index(catalog, hash), { stamp, ...ifUnchanged(index) });
    }
    return catalog;
  });
}

async function readAllEntries(site: Store): Promise<CatalogEntry[]> {
  const ids = (await site.list(RESULTS)).flatMap((key) => parseReportId(key) ?? []);
  return readEntries(site, ids);
}

async function readEntries(site: Store, ids: string[]): Promise<CatalogEntry[]> {
  const listed = ids.filter((id) => !isPreview(id));
  const entries = await pMap(listed, (id) => readEntry(site, id), { concurrency: CONCURRENCY });
  return entries.filter((entry) => entry !== undefined);
}

async function readEntry(site: Store, id: string): Promise<CatalogEntry | undefined> {
  const result = parseJson<Result>(await site.get(resultKey(id)));
  return result?.source && toCatalogEntry(id, result as Result);
}

export function toCatalogEntry(id: string, result: Result): CatalogEntry {
  return { id, key: result.source.key, ...summarize(upgradeResult(result)) };
}
