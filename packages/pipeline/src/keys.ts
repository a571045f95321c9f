// Where everything lives. Links to reports are made of these names, so they can never change.
import { createHash } from 'node:crypto';
import { lookup } from 'mrmime';
import type { Store } from './store/store.ts';

export const CATALOG_KEY = 'catalog.json';
export const INDEX_KEY = 'index.html';
export const VERSION_KEY = 'version.json';
/** Tells pages whether this site takes uploads. The stored one says no, and a server that does answers in its place. */
export const UPLOAD_SETTINGS_KEY = 'uploads.json';
export const RESULTS = 'results/';
export const REPORTS = 'reports/';
export const HISTORY = 'history/';

export const PREVIEWS = 'previews/';
const MAX_PLAIN_LENGTH = 200;
const MAX_SLUG_LENGTH = 60;
const HASH_LENGTH = 20;

const PLAIN_KEY = /^([a-z0-9_-]+\/)*[a-z0-9_-][a-z0-9._-]*$/;

const TEMPORARY_NAMES = [
  /~$|\.(sw[nopx]|tmp|temp|bak)$|^4913$/i, // Vim, and editors at large
  /\.save(\.\d+)?$/i, // nano
  /\.(orig|rej)$/i, // patch, and git's merges
  /^#.*#$/, // Emacs
  /___jb_(tmp|old)___$/, // JetBrains
  /^~\$/, // Office
  /\.(crdownload|crswap|part|download)$/i, // browsers
  /[:\uf03a]Zone\.Identifier$/i, // Windows' mark on a download, as WSL shows it
  /^(thumbs\.db|desktop\.ini)$/i, // hidden on Windows
];

/** Safari keeps an unfinished download in a folder that is named after the file. */
const DOWNLOAD_FOLDER = /[^/]\.\w+\.download\//i;

/** Hidden files, editors' temporary files and folder markers get no report. */
export function isIgnored(key: string): boolean {
  const parts = key.split('/');
  const name = parts[parts.length - 1];
  if (name === '' || parts.some(isHidden) || DOWNLOAD_FOLDER.test(key)) return true;
  return TEMPORARY_NAMES.some((pattern) => pattern.test(name));
}

/** Like `isIgnored`, but a key that ends in a slash is a folder, and is ignored only if all in it would be. */
export function isIgnoredEntry(key: string): boolean {
  return isIgnored(key.endsWith('/') ? `${key}file` : key);
}

function isHidden(part: string): boolean {
  return part.startsWith('.') && part !== '.' && part !== '..';
}

/** An upload's name in the site: safe as a path and in an address. No plain key has a `~`, so none can clash. */
export function toReportId(key: string): string {
  if (key.length <= MAX_PLAIN_LENGTH && PLAIN_KEY.test(key)) return key;
  // A preview keeps its folder, by which it is left unlisted and expired.
  const folder = isPreview(key) ? PREVIEWS : '';
  return `${folder}${slugify(key.slice(folder.length))}~${hashKey(key)}`;
}

function slugify(key: string): string {
  const words = key.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  const slug = words.replace(/[^a-z0-9]+/g, '-').slice(0, MAX_SLUG_LENGTH);
  return slug.replace(/^-|-$/g, '') || 'file';
}

function hashKey(key: string): string {
  return digest(key).slice(0, HASH_LENGTH);
}

export function isPreview(keyOrId: string): boolean {
  return keyOrId.startsWith(PREVIEWS);
}

export function resultKey(id: string): string {
  return `${RESULTS}${id}.json`;
}

export function reportKey(id: string): string {
  return `${REPORTS}${id}/index.html`;
}

/** The inverse of `resultKey` and `reportKey`. */
export function parseReportId(siteKey: string): string | undefined {
  return (/^results\/(.+)\.json$/.exec(siteKey) ?? /^reports\/(.+)\/index\.html$/.exec(siteKey))?.[1];
}

/** The ID of every report that has a result or a page. */
export async function listPublished(site: Store): Promise<string[]> {
  const keys = [...(await site.list(RESULTS)), ...(await site.list(REPORTS))];
  return [...new Set(keys.flatMap((key) => parseReportId(key) ?? []))];
}

export function historyFolder(key: string): string {
  return `${HISTORY}${hashKey(key)}/`;
}

export interface ObjectHeaders {
  contentType: string;
  cacheControl: string;
}

/** How a key of the site is served, by CloudFront and by the local server alike. */
export function getHeaders(key: string): ObjectHeaders {
  const type = lookup(key) ?? 'application/octet-stream';
  return {
    contentType: type.startsWith('text/') ? `${type}; charset=utf-8` : type,
    // An asset is named by its content. Anything else may be replaced by the next upload.
    cacheControl: key.startsWith('assets/') ? 'max-age=31536000, immutable' : 'no-cache',
  };
}

/** SHA-256 in hex. Node's own is many times faster than the engine's, which must also run in a browser. */
export function digest(data: Uint8Array | string): string {
  return createHash('sha256').update(data).digest('hex');
}
