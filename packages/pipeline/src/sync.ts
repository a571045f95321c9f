import { rebuildCatalog, updateCatalog } from './catalog.ts';
import { purgeHistory } from './history.ts';
import { CATALOG_KEY, idIn, idOf, INDEX_KEY, isIgnored, REPORTS, RESULTS } from './keys.ts';
import type { Pipeline } from './pipeline.ts';
import { publish, withdraw, type Outcome } from './publish.ts';
import type { Store } from './store/store.ts';

/** Hears of each upload as it is done. One that cannot be published never holds up the next. */
export interface Progress {
  onOutcome(outcome: Outcome): void;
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
  const published = [...(await site.list(RESULTS)), ...(await site.list(REPORTS))];
  const keys = (await uploads.list()).filter((key) => !isIgnored(key)).sort();
  const live = new Set(keys.map(idOf));
  const orphans = [...new Set(published.flatMap((key) => idIn(key) ?? []))].filter((id) => !live.has(id));

  for (const id of orphans) await withdraw(site, id);
  await publishEach(pipeline, keys, progress);
  if (purge) await purgeHistory(site, keys);
  await rebuildCatalog(pipeline);
  return orphans;
}

/** Makes the site agree with these uploads, which may have been added, replaced or deleted. */
export async function syncKeys(pipeline: Pipeline, keys: string[], progress: Progress): Promise<void> {
  await publishEach(pipeline, keys, progress);
  await updateCatalog(pipeline, keys);
}

async function publishEach(pipeline: Pipeline, keys: string[], progress: Progress): Promise<void> {
  for (const key of keys) {
    await publish(pipeline, key).then(
      (outcome) => progress.onOutcome(outcome),
      (error: unknown) => progress.onError(key, error),
    );
  }
}

/** Copies the site's static files. It removes none, since older pages may need them, and spares the live list. */
export async function copyStaticFiles(from: Store, site: Store): Promise<void> {
  for (const key of await from.list()) {
    if (key === INDEX_KEY || key === CATALOG_KEY) continue;
    const [wanted, present] = await Promise.all([from.get(key), site.get(key)]);
    if (!wanted?.bytes || (present?.bytes && Buffer.compare(wanted.bytes, present.bytes) === 0)) continue;
    await site.put(key, wanted.bytes);
  }
}
