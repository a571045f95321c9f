import type { Result } from '@boardwright/engine';
import { pMapIterable } from 'p-map';
import { rebuildCatalog, updateCatalog } from './catalog.ts';
import { purgeHistory } from './history.ts';
import {
  CATALOG_KEY,
  INDEX_KEY,
  isIgnored,
  isIgnoredEntry,
  listPublished,
  resultKey,
  toReportId,
} from './keys.ts';
import type { Pipeline } from './pipeline.ts';
import { preparePublish, publish, withdraw, type Publication } from './publish.ts';
import { parseJson, type Store } from './store/store.ts';

/** Called for each upload, in order. One that cannot be published never holds up the next. */
export interface Progress {
  onPublication(publication: Publication): void;
  onError(key: string, error: unknown): void;
}

/** Makes the whole site agree with the uploads. Returns the IDs of the reports that it withdrew. */
export async function syncAll(
  pipeline: Pipeline,
  progress: Progress,
  { purge = false }: { purge?: boolean } = {},
): Promise<string[]> {
  const { site, uploads } = pipeline;
  // The site is listed first, so that an upload published in between is not taken for an orphan.
  const published = await listPublished(site);
  const unreadFolders: string[] = [];
  const listed = await uploads.list('', (key, error) => {
    if (isIgnoredEntry(key)) return;
    if (key.endsWith('/')) unreadFolders.push(key);
    progress.onError(key, error);
  });
  const keys = listed.filter((key) => !isIgnored(key)).sort();
  const live = new Set(keys.map(toReportId));

  const withdrawn: string[] = [];
  for (const id of published.filter((each) => !live.has(each))) {
    if (await isUnderAny(unreadFolders, site, id)) continue;
    await withdraw(site, id);
    withdrawn.push(id);
  }
  await publishEach(pipeline, keys, progress);
  if (purge && unreadFolders.length === 0) await purgeHistory(site, keys);
  else if (purge) progress.onError(unreadFolders[0], new Error('nothing is purged until this can be read'));
  await rebuildCatalog(pipeline);
  return withdrawn;
}

/** An upload in a folder that could not be read is not known to be gone. */
async function isUnderAny(folders: string[], site: Store, id: string): Promise<boolean> {
  if (folders.length === 0) return false;
  const key = parseJson<Result>(await site.get(resultKey(id)))?.source?.key ?? id;
  return folders.some((folder) => key.startsWith(folder));
}

/** Makes the site agree with these uploads, which may have been added, replaced or deleted. */
export async function syncKeys(pipeline: Pipeline, keys: string[], progress: Progress): Promise<void> {
  await publishEach(pipeline, keys, progress);
  await updateCatalog(pipeline, keys);
}

/** Analyses may run ahead. Writes are made one upload at a time, so that neither the site nor the log depends on timing. */
async function publishEach(pipeline: Pipeline, keys: string[], progress: Progress): Promise<void> {
  const { parallelAnalyses = 1 } = pipeline;
  const prepare = async (key: string): Promise<[string, () => Promise<Publication>]> => {
    if (parallelAnalyses === 1) return [key, () => publish(pipeline, key)];
    return [key, await preparePublish(pipeline, key).catch((error: unknown) => () => Promise.reject(error))];
  };
  // Enough queued to keep each thread busy, and few enough held to bound memory.
  const limits = { concurrency: 2 * parallelAnalyses, backpressure: 8 * parallelAnalyses };
  for await (const [key, finish] of pMapIterable(keys, prepare, limits))
    await finish().then(progress.onPublication, (error: unknown) => progress.onError(key, error));
}

/** Copies the site's static files. It removes none, since older pages may need them, and never replaces the index or the catalog. */
export async function copyStaticFiles(from: Store, site: Store): Promise<void> {
  for (const key of await from.list()) {
    if (key === INDEX_KEY || key === CATALOG_KEY) continue;
    const [wanted, present] = await Promise.all([from.get(key), site.get(key)]);
    if (!wanted?.bytes || (present?.bytes && Buffer.compare(wanted.bytes, present.bytes) === 0)) continue;
    await site.put(key, wanted.bytes);
  }
}
