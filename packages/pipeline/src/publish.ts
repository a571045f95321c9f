import { maxFileBytes, type Result } from '@boardwright/engine';
import { digest } from './digest.ts';
import { fingerprintOf, makeEdition, type Edition } from './edition.ts';
import { entriesIn, forgetHistory, historyKey, record, type HistoryEntry } from './history.ts';
import { historyFolder, idOf, isIgnored, isPreview, reportKey, resultKey } from './keys.ts';
import type { Pipeline } from './pipeline.ts';
import { settle } from './settle.ts';
import { formatJson, parseJson } from './store/json.ts';
import { asSeen, type Head, type Store, type Stored } from './store/store.ts';

export type Outcome =
  | { key: string; id: string; action: 'published' | 'unchanged'; result: Result }
  | { key: string; id: string; action: 'withdrawn' | 'ignored'; result?: undefined };

/** The analysis failed, and the site still shows an earlier result of the same bytes. */
export class ResultKeptError extends Error {
  override name = 'ResultKeptError';

  constructor(reason: string) {
    super(`the analysis failed, so the earlier result was kept: ${reason}`);
  }
}

/** An upload and everything that is made from it, as last read. */
interface Sight {
  upload?: Stored;
  page?: Head;
  history?: Stored;
  result?: Stored;
}

/**
 * Makes the site agree with what `key` holds now, whatever event prompted the call. It may be repeated, raced
 * and killed at any point: a run ends only on a look that finds nothing to mend, so the last writer always checks.
 */
export async function publish(pipeline: Pipeline, key: string): Promise<Outcome> {
  const id = idOf(key);
  if (isIgnored(key)) return { key, id, action: 'ignored' };
  const made = new Map<string, Edition>();
  let wrote = false;

  return settle<Outcome>(key, async () => {
    const sight = await look(pipeline, key, id);
    if (!sight.upload) {
      const forgot = isPreview(key) && (await forgetHistory(pipeline.site, key));
      if (!forgot && !sight.page && !sight.result) return { key, id, action: 'withdrawn' };
      await withdraw(pipeline.site, id);
      return undefined;
    }

    const fingerprint = fingerprintOf(pipeline, sight.upload);
    const edition =
      storedEdition(sight, fingerprint) ??
      made.get(fingerprint) ??
      (await makeEdition(pipeline, key, sight.upload, parseJson<Result>(sight.result)));
    made.set(fingerprint, edition);

    if (agrees(sight, edition)) {
      if (edition.keptDespite !== undefined) throw new ResultKeptError(edition.keptDespite);
      return { key, id, action: wrote ? 'published' : 'unchanged', result: edition.result };
    }
    wrote = true;
    await write(pipeline, id, edition, sight);
    return undefined;
  });
}

/** Publishes the upload as `failed` without analysing it. Says whether it did: a sound result of these bytes stays. */
export async function publishFailure(pipeline: Pipeline, key: string, reason: string): Promise<boolean> {
  try {
    const { result } = await publish({ ...pipeline, analyze: () => Promise.reject(new Error(reason)) }, key);
    return result?.status === 'failed';
  } catch (error) {
    if (error instanceof ResultKeptError) return false;
    throw error;
  }
}

/** The result goes first, so that there is never one without its page. */
export async function withdraw(site: Store, id: string): Promise<void> {
  // Only the result can say whose history goes with an orphaned preview.
  const preview = isPreview(id) ? parseJson<Result>(await site.get(resultKey(id)))?.source : undefined;
  if (preview) await forgetHistory(site, preview.key);
  await site.delete(resultKey(id));
  await site.delete(reportKey(id));
}

async function look({ uploads, site }: Pipeline, key: string, id: string): Promise<Sight> {
  const [page, history, result] = await Promise.all([
    site.head(reportKey(id)),
    site.get(historyKey(key)),
    site.get(resultKey(id)),
  ]);
  // Read last: the upload is then no older than anything that a conditional write could replace.
  const upload = await uploads.get(key, maxFileBytes(key));
  return { upload, page, history, result };
}

function storedEdition({ result }: Sight, stamp: string): Edition | undefined {
  const stored = result?.stamp === stamp ? parseJson<Result>(result) : undefined;
  return stored && { result: stored as Result, stamp };
}

/** A page shows the history too, which can grow while the upload goes from one content to another and back. */
function pageStamp(stamp: string, entries: HistoryEntry[]): string {
  return digest(`${stamp} ${formatJson(entries)}`);
}

function agrees({ page, history, result }: Sight, { stamp }: Edition): boolean {
  const entries = currentEntries(history, stamp);
  return entries !== undefined && result?.stamp === stamp && page?.stamp === pageStamp(stamp, entries);
}

/** The entries of a list that is sound and up to date. */
function currentEntries(history: Stored | undefined, stamp: string): HistoryEntry[] | undefined {
  const entries = history?.stamp === stamp ? entriesIn(history) : [];
  return entries.length > 0 ? entries : undefined;
}

/** The history goes before the page that shows it. The result goes last, so that whoever waits for it finds both. */
async function write(
  pipeline: Pipeline,
  id: string,
  { result, stamp }: Edition,
  sight: Sight,
): Promise<void> {
  const { site, renderer } = pipeline;
  const past = { seen: sight.history, wasPublished: Boolean(sight.page ?? sight.result) };
  const entries = currentEntries(sight.history, stamp) ?? (await record(pipeline, result, stamp, past));
  const wanted = pageStamp(stamp, entries);
  if (sight.page?.stamp !== wanted) {
    const history = { folder: historyFolder(result.source.key), entries };
    const page = await renderer.report({ id, result, history });
    await site.put(reportKey(id), page, { stamp: wanted, ...asSeen(sight.page) });
  }
  if (sight.result?.stamp !== stamp) {
    await site.put(resultKey(id), formatJson(result), { stamp, ...asSeen(sight.result) });
  }
}
