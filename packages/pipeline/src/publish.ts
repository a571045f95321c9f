import {
  ENGINE_VERSION,
  failedResult,
  maxFileBytes,
  oversizeResult,
  upgradeResult,
  type Result,
} from '@boardwright/engine';
import {
  addToHistory,
  findLastGood,
  forgetHistory,
  historyKey,
  parseHistory,
  type HistoryEntry,
} from './history.ts';
import { digest, historyFolder, isIgnored, isPreview, reportKey, resultKey, toReportId } from './keys.ts';
import type { Analyze, Pipeline } from './pipeline.ts';
import { formatJson, ifUnchanged, parseJson, repeatUntilStable } from './store/store.ts';
import type { Head, Store, Stored } from './store/store.ts';

export type Publication =
  | { key: string; id: string; action: 'published' | 'unchanged'; result: Result }
  | { key: string; id: string; action: 'withdrawn' | 'ignored'; result?: undefined };

/** The analysis failed, and the site still shows an earlier result of the same bytes. */
export class ResultKeptError extends Error {
  override name = 'ResultKeptError';

  constructor(reason: string) {
    super(`the analysis failed, so the earlier result was kept: ${reason}`);
  }
}

/** The upload no longer holds the bytes that were to be published as `failed`. */
class ReplacedError extends Error {}

/** An upload and everything that is made from it, as last read. */
interface UploadState {
  upload?: Stored;
  page?: Head;
  history?: Stored;
  result?: Stored;
}

/**
 * Makes the site agree with what `key` holds now, whatever event prompted the call. It may be repeated, raced
 * and killed at any point: a run ends only on a state that needs no write, so the last writer always checks.
 */
export async function publish(pipeline: Pipeline, key: string): Promise<Publication> {
  return (await preparePublish(pipeline, key))();
}

/** The first half of `publish`, which reads and analyses but writes nothing. It gives the second half. */
export async function preparePublish(pipeline: Pipeline, key: string): Promise<() => Promise<Publication>> {
  const id = toReportId(key);
  if (isIgnored(key)) return async () => ({ key, id, action: 'ignored' });
  const made = new Map<string, StampedResult>();

  async function read(): Promise<[UploadState, StampedResult?]> {
    const state = await readState(pipeline, key, id);
    if (!state.upload) return [state];
    const fingerprint = computeFingerprint(pipeline, state.upload);
    const stored = parseJson<Result>(state.result);
    const stamped =
      stored && state.result?.stamp === fingerprint
        ? { result: stored as Result, stamp: fingerprint }
        : (made.get(fingerprint) ?? (await analyzeUpload(pipeline, key, state.upload, stored)));
    made.set(fingerprint, stamped);
    return [state, stamped];
  }

  const unused = [await read()];
  let wrote = false;
  async function pass(): Promise<Publication | undefined> {
    const [state, stamped] = unused.pop() ?? (await read());
    if (!stamped) {
      const forgot = isPreview(key) && (await forgetHistory(pipeline.site, key));
      if (!forgot && !state.page && !state.result) return { key, id, action: 'withdrawn' };
      await withdraw(pipeline.site, id);
    } else if (isPublished(state, stamped)) {
      if (stamped.failure !== undefined) throw new ResultKeptError(stamped.failure);
      return { key, id, action: wrote ? 'published' : 'unchanged', result: stamped.result };
    } else {
      wrote = true;
      await write(pipeline, id, stamped, state);
    }
  }
  return () => repeatUntilStable(key, pass);
}

/**
 * Publishes these bytes as `failed` without analysing them. Gives nothing if the site shows no failure afterwards:
 * an earlier result of the same bytes stays, and bytes that have since replaced them are not blamed.
 */
export async function publishFailure(
  pipeline: Pipeline,
  { key, sha256 }: { key: string; sha256: string },
  reason: string,
): Promise<Publication | undefined> {
  const analyze: Analyze = (bytes) => {
    throw digest(bytes) === sha256 ? new Error(reason) : new ReplacedError();
  };
  try {
    const publication = await publish({ ...pipeline, analyze }, key);
    return publication.result?.status === 'failed' ? publication : undefined;
  } catch (error) {
    if (error instanceof ResultKeptError || error instanceof ReplacedError) return undefined;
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

async function readState({ uploads, site }: Pipeline, key: string, id: string): Promise<UploadState> {
  const [page, history, result] = await Promise.all([
    site.head(reportKey(id)),
    site.get(historyKey(key)),
    site.get(resultKey(id)),
  ]);
  // Read last: the upload is then no older than anything that a conditional write could replace.
  const upload = await uploads.get(key, maxFileBytes(key));
  return { upload, page, history, result };
}

/** A page shows the history too, which can grow while the upload goes from one content to another and back. */
function pageStamp(stamp: string, entries: HistoryEntry[]): string {
  return digest(`${stamp} ${formatJson(entries)}`);
}

function isPublished({ page, history, result }: UploadState, { stamp }: StampedResult): boolean {
  const entries = currentEntries(history, stamp);
  return entries !== undefined && result?.stamp === stamp && page?.stamp === pageStamp(stamp, entries);
}

/** The entries of a history index that is valid and up to date. */
function currentEntries(history: Stored | undefined, stamp: string): HistoryEntry[] | undefined {
  const entries = history?.stamp === stamp ? parseHistory(history) : [];
  return entries.length > 0 ? entries : undefined;
}

/** The history goes before the page that shows it. The result goes last, so that whoever waits for it finds both. */
async function write(
  pipeline: Pipeline,
  id: string,
  { result, stamp }: StampedResult,
  state: UploadState,
): Promise<void> {
  const { site, renderer } = pipeline;
  const past = { seen: state.history, wasPublished: Boolean(state.page ?? state.result) };
  const entries = currentEntries(state.history, stamp) ?? (await addToHistory(pipeline, result, stamp, past));
  const wanted = pageStamp(stamp, entries);
  if (state.page?.stamp !== wanted) {
    const history = { folder: historyFolder(result.source.key), entries };
    // The entries name it by its content, so the page's stamp covers it.
    const lastGood = await findLastGood(site, result, entries);
    const page = await renderer.report({ id, result, history, lastGood });
    await site.put(reportKey(id), page, { stamp: wanted, ...ifUnchanged(state.page) });
  }
  if (state.result?.stamp !== stamp) {
    await site.put(resultKey(id), formatJson(result), { stamp, ...ifUnchanged(state.result) });
  }
}

/** A result, and the stamp that everything published from it carries. */
interface StampedResult {
  result: Result;
  stamp: string;
  /** Why the analysis failed, if `result` is an earlier one that was kept instead of the failure. */
  failure?: string;
}

/** Changes whenever the result or the page of an upload could. */
function computeFingerprint({ renderer }: Pipeline, upload: Stored): string {
  const content = upload.bytes ? digest(upload.bytes) : `unread:${upload.size}`;
  return digest(`${content} ${ENGINE_VERSION} ${renderer.version}`);
}

/** A failure never replaces `earlier`, the published result, if that analysed the same bytes without failing. */
async function analyzeUpload(
  pipeline: Pipeline,
  key: string,
  upload: Stored,
  earlier?: Partial<Result>,
): Promise<StampedResult> {
  const stamp = computeFingerprint(pipeline, upload);
  if (!upload.bytes) return { result: oversizeResult(key, upload.size), stamp };
  try {
    return { result: await pipeline.analyze(upload.bytes, { key }), stamp };
  } catch (error) {
    if (error instanceof ReplacedError) throw error;
    const reason = error instanceof Error ? error.message : String(error);
    // A failure's stamp differs from the fingerprint, so that the next run retries. It includes the upload's own
    // stamp, so that `submit` can tell a new failure from the previous one.
    const retry = digest(`${stamp} failed ${upload.stamp ?? ''}`);
    const sha256 = digest(upload.bytes);
    return earlier?.source?.sha256 === sha256 && earlier.status !== 'failed'
      ? { result: upgradeResult(earlier as Result), stamp: retry, failure: reason }
      : { result: failedResult({ key, sha256 }, reason), stamp: retry };
  }
}
