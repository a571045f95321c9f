// `/uploads/KEY`, as both `serve` and the deployed function answer it. docs/hosting/uploads.md is the contract.
import { randomUUID } from 'node:crypto';
import pLimit from 'p-limit';
import { formatInteger, MAX_PATTERN_BYTES, maxFileBytes, type Result } from '@boardwright/engine';
import { digest, isIgnored, reportKey, resultKey, toReportId } from './keys.ts';
import { formatJson, ifUnchanged, repeatUntilStable, type Store, type Stored } from './store/store.ts';

/** What differs between a folder and a bucket. */
export interface UploadHost {
  uploads: Store;
  /** The most that a request or an answer can carry. */
  maxBytes: number;
  /** An earlier content of `key`, if it is still kept. */
  findVersion(key: string, sha256: string): Promise<Uint8Array | undefined>;
  /** Copies what is about to be replaced or deleted, and says where to. A bucket does that by itself. */
  keep?(key: string, present: Stored): Promise<string | undefined>;
  /** Brings the site up to date with `key`. Without it, that happens later, and a change is answered with 202. */
  publish?(key: string): Promise<{ status: Result['status']; headline: string } | undefined>;
}

export interface UploadRequest {
  method: string;
  key: string;
  query: URLSearchParams;
  headers: { 'if-match'?: string; 'if-none-match'?: string };
  /** Undefined if the body is longer than `limit`. */
  readBody(limit: number): Promise<Uint8Array | undefined>;
}

export interface Reply {
  status: number;
  headers: Record<string, string>;
  body: Uint8Array | string;
}

/** S3's limit. */
const MAX_KEY_BYTES = 1024;

export function textReply(status: number, message: string, headers: Record<string, string> = {}): Reply {
  return {
    status,
    headers: { 'content-type': 'text/plain; charset=utf-8', ...headers },
    body: `${message}\n`,
  };
}

export async function handleUpload(host: UploadHost, request: UploadRequest): Promise<Reply> {
  const reply = await route(host, request);
  return { ...reply, headers: { ...reply.headers, 'cache-control': 'no-store' } };
}

async function route(host: UploadHost, request: UploadRequest): Promise<Reply> {
  const { method, key } = request;
  const handle = { GET: getUpload, HEAD: getUpload, PUT: putUpload, DELETE: deleteUpload }[method];
  if (!handle)
    return textReply(405, 'Use GET, PUT or DELETE on a file.', { allow: 'GET, HEAD, PUT, DELETE' });
  if (isIgnored(key))
    return textReply(400, 'Name a file that is neither hidden nor temporary: /uploads/winter.yaml');
  if (Buffer.byteLength(key) > MAX_KEY_BYTES || key.split('/').some((part) => /^\.{0,2}$|\0/.test(part)))
    return textReply(400, 'That cannot be the name of a file inside the folder of uploads.');
  return handle(host, request);
}

async function getUpload(host: UploadHost, request: UploadRequest): Promise<Reply> {
  const { key, query, method } = request;
  const wanted = query.get('sha256');
  if (wanted !== null && !/^[0-9a-f]{64}$/.test(wanted))
    return textReply(400, "Give sha256 as it stands in the file's history: 64 hex digits.");
  let file: Pick<Stored, 'bytes' | 'version'> | undefined = await readPresent(host, key);
  if (wanted && getTag(file) !== wanted) {
    const bytes = await host.findVersion(key, wanted);
    file = bytes && { bytes, version: wanted };
  }
  if (!file) return textReply(404, wanted ? 'That version is no longer kept.' : 'There is no such file.');

  const tag = getTag(file);
  const etag = { etag: `"${tag}"` };
  const failed = findFailedCondition(request, tag);
  if (failed)
    return failed === 'if-match' ? refuseChanged(failed, tag) : { status: 304, headers: etag, body: '' };
  // A user's file must never be shown as a page of the site.
  const headers = {
    ...etag,
    'content-type': 'application/octet-stream',
    'content-disposition': 'attachment',
  };
  if (file.bytes && file.bytes.length <= host.maxBytes) return { status: 200, headers, body: file.bytes };
  if (method === 'HEAD') return { status: 200, headers, body: '' };
  return textReply(
    413,
    `This file is too large to fetch here; the limit is ${formatInteger(host.maxBytes)} bytes.`,
    etag,
  );
}

/** A file with mistakes is stored too: its page explains them. */
async function putUpload(host: UploadHost, request: UploadRequest): Promise<Reply> {
  const { key } = request;
  const limit = Math.min(host.maxBytes, maxFileBytes(key));
  const bytes = await request.readBody(limit);
  if (!bytes) return textReply(413, `The limit is ${formatInteger(limit)} bytes.`);

  const sha256 = digest(bytes);
  const outcome = await change(host, key, async (present) => {
    const tag = getTag(present);
    // The same bytes pass any condition, so that a request whose answer was lost can be sent again.
    const failed = tag !== sha256 && findFailedCondition(request, tag);
    if (failed) return refuseChanged(failed, tag);
    const kept = present && tag !== sha256 ? await host.keep?.(key, present) : undefined;
    // Only a write starts a bucket's analysis, and only a new stamp tells it from an earlier one that failed.
    if (!host.publish) await host.uploads.put(key, bytes, { ...ifUnchanged(present), stamp: randomUUID() });
    else if (tag !== sha256) await host.uploads.put(key, bytes, ifUnchanged(present));
    return { kept };
  });
  if ('status' in outcome) return outcome;

  const published = await host.publish?.(key);
  if (host.publish && !published)
    return textReply(500, 'The file was stored but not published; the terminal says why.');
  return describeChange(host, key, { sha256, ...published, ...outcome }, { etag: `"${sha256}"` });
}

async function deleteUpload(host: UploadHost, request: UploadRequest): Promise<Reply> {
  const { key } = request;
  const outcome = await change(host, key, async (present) => {
    if (!present) return textReply(404, 'There is no such file.');
    const failed = findFailedCondition(request, getTag(present));
    if (failed) return refuseChanged(failed, getTag(present));
    const kept = await host.keep?.(key, present);
    await host.uploads.delete(key, { ifVersion: present.version });
    return { kept };
  });
  if ('status' in outcome) return outcome;
  await host.publish?.(key);
  return describeChange(host, key, outcome);
}

const inTurn = pLimit(1);

/** If another process writes between the reading and the change, the conditions are judged again on what it wrote. */
function change(
  host: UploadHost,
  key: string,
  make: (present?: Stored) => Promise<Reply | { kept?: string }>,
): Promise<Reply | { kept?: string }> {
  return inTurn(() => repeatUntilStable(key, async () => make(await readPresent(host, key))));
}

function readPresent({ uploads }: UploadHost, key: string): Promise<Stored | undefined> {
  return uploads.get(key, MAX_PATTERN_BYTES);
}

/** The SHA-256, as results and histories have it, so that a page can ask for a change to just what it shows. */
function getTag(file?: Pick<Stored, 'bytes' | 'version'>): string | undefined {
  return file && digest(file.bytes ?? file.version);
}

function findFailedCondition(
  { headers }: UploadRequest,
  tag?: string,
): 'if-match' | 'if-none-match' | undefined {
  // A proxy that compresses an answer marks its tag as weak.
  const matches = (list: string): boolean =>
    tag !== undefined &&
    list.split(',').some((each) => ['*', tag].includes(each.trim().replace(/^W\/|"/g, '')));
  const { 'if-match': wanted, 'if-none-match': unwanted } = headers;
  if (wanted !== undefined && !matches(wanted)) return 'if-match';
  return unwanted !== undefined && matches(unwanted) ? 'if-none-match' : undefined;
}

function refuseChanged(condition: 'if-match' | 'if-none-match', tag?: string): Reply {
  if (!tag) return textReply(412, 'The file has been deleted since you read it.');
  const message =
    condition === 'if-match'
      ? 'The file has changed since you read it; read it again first.'
      : 'A different file has this name; choose another, or leave out If-None-Match to replace it.';
  return textReply(412, message, { etag: `"${tag}"` });
}

function describeChange(host: UploadHost, key: string, facts: object, headers = {}): Reply {
  const id = toReportId(key);
  return {
    status: host.publish ? 200 : 202,
    headers: { 'content-type': 'application/json', ...headers },
    body: formatJson({ id, key, ...facts, report: `/${reportKey(id)}`, result: `/${resultKey(id)}` }),
  };
}
