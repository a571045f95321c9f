import type { IncomingMessage, RequestListener } from 'node:http';
import {
  handleUpload,
  textReply,
  UnstorableKeyError,
  type Publisher,
  type Reply,
  type Store,
} from '@boardwright/pipeline';
import { CONTENT_SECURITY_POLICY } from '@boardwright/pipeline/built';
import { hasCode } from '@boardwright/pipeline/disk';
import { CATALOG_KEY, getHeaders, INDEX_KEY, UPLOAD_SETTINGS_KEY } from '@boardwright/pipeline/keys';
import { readUpToLimit } from '../inputs.ts';
import type { LocalSite } from './local-site.ts';

const UPLOADS = 'uploads/';
const VERSIONS = 'versions/';
const OWN_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/i;

export function createListener(site: LocalSite): RequestListener {
  return async (request, response) => {
    const { status, headers, body } = await route(site, request).catch((error: unknown) => {
      site.showError(`${request.method} ${request.url}`, error);
      return textReply(500, 'That failed; the terminal says why.');
    });
    response.writeHead(status, {
      ...headers,
      // The rest of a body that is too large is never read.
      ...(status === 413 && { connection: 'close' }),
      'content-length': Buffer.byteLength(body),
      'content-security-policy': `${CONTENT_SECURITY_POLICY}; frame-ancestors 'none'`,
      'cross-origin-resource-policy': 'same-origin',
      'x-content-type-options': 'nosniff',
    });
    response.end(body);
  };
}

async function route(site: LocalSite, request: IncomingMessage): Promise<Reply> {
  if (!isOwn(request)) return textReply(403, 'This server answers only its own pages, at localhost.');
  const path = decodePath(request);
  if (path === undefined) return textReply(400, 'The address has a % that encodes nothing; write it as %25.');

  const { method } = request;
  if (path.startsWith(UPLOADS)) return answerUpload(site, path.slice(UPLOADS.length), request);
  if (method === 'GET' && path === UPLOAD_SETTINGS_KEY) return describeUploads(site);
  if (method === 'GET' && path.startsWith(VERSIONS))
    return getVersion(site.pages, path.slice(VERSIONS.length));
  if (method === 'GET' || method === 'HEAD') return getPage(site.pages, path, request);
  return textReply(405, 'Use GET for a page, or PUT /uploads/KEY for a file.', {
    allow: 'GET, HEAD',
  });
}

/** Any web page can send a request to loopback, or point a name of its own at it. Host and Origin reveal both. */
function isOwn({ headers: { host = '', origin } }: IncomingMessage): boolean {
  return OWN_HOST.test(host) && (origin === undefined || origin === `http://${host}`);
}

function decodePath({ url = '/' }: IncomingMessage): string | undefined {
  try {
    return decodeURIComponent(url.split('?')[0].slice(1));
  } catch {
    return undefined;
  }
}

const NOT_FOUND_KEY = '404.html';
/** These pages are fixed, but what they show comes from the results. */
const RESULT_VIEWERS = ['compare.html', 'kit.html'];

const toPageKey = (path: string): string => (path === '' || path.endsWith('/') ? path + INDEX_KEY : path);

/** Answers a GET as the deployed site does: a folder stands for its index. */
async function getPage(
  { site, renderer }: Publisher,
  path: string,
  { url = '' }: IncomingMessage,
): Promise<Reply> {
  const key = toPageKey(path);
  // Read before the page, so that a change in between causes a reload and is not missed.
  const version = await readVersion(site, key);
  const found = key.startsWith('.') ? undefined : (await site.get(key))?.bytes;
  // Pages link relatively, so a folder's address must end in a slash.
  if (!found && (await site.head(`${key}/${INDEX_KEY}`))) {
    const query = url.replace(/^[^?]*/, '');
    return textReply(302, 'Moved', {
      location: `/${key.split('/').map(encodeURIComponent).join('/')}/${query}`,
    });
  }
  const bytes = found ?? (await site.get(NOT_FOUND_KEY))?.bytes;
  if (!bytes) return textReply(404, 'There is nothing here. The list of reports is at /');

  const { contentType, cacheControl } = getHeaders(found ? key : NOT_FOUND_KEY);
  const { script } = renderer.local;
  const additions = `<script defer src="${script}" data-version="${version}"></script>`;
  return {
    status: found ? 200 : 404,
    headers: { 'content-type': contentType, 'cache-control': cacheControl },
    body: contentType.startsWith('text/html')
      ? Buffer.from(bytes).toString().replace('</head>', `${additions}</head>`)
      : bytes,
  };
}

/** An open page asks for this, and reloads when the answer changes. */
async function getVersion({ site }: Publisher, path: string): Promise<Reply> {
  const body = await readVersion(site, toPageKey(path));
  return { status: 200, headers: { 'content-type': 'text/plain' }, body };
}

async function readVersion(site: Store, key: string): Promise<string> {
  return (await site.head(RESULT_VIEWERS.includes(key) ? CATALOG_KEY : key))?.version ?? 'missing';
}

async function answerUpload(site: LocalSite, key: string, request: IncomingMessage): Promise<Reply> {
  const { method = 'GET', headers, url = '' } = request;
  const query = new URLSearchParams(url.split('?')[1]);
  try {
    return await handleUpload(site.uploadHost, {
      method,
      key,
      query,
      headers,
      readBody: (limit) => readBody(request, limit),
    });
  } catch (error) {
    if (error instanceof UnstorableKeyError || hasCode(error, 'ENAMETOOLONG'))
      return textReply(400, 'That cannot be the name of a file inside the folder of uploads.');
    if (hasCode(error, 'EISDIR', 'ENOTDIR', 'EEXIST'))
      return textReply(409, 'A file and a folder cannot share a name; choose another.');
    throw error;
  }
}

function describeUploads({ uploadHost: { maxBytes } }: LocalSite): Reply {
  const body = JSON.stringify({ available: true, needsPassword: false, maxBytes });
  return { status: 200, headers: { 'content-type': 'application/json', 'cache-control': 'no-cache' }, body };
}

async function readBody(request: IncomingMessage, limit: number): Promise<Uint8Array | undefined> {
  if (Number(request.headers['content-length']) > limit) return undefined;
  // Destroying the request would take the connection with it, and the refusal would never arrive.
  return readUpToLimit(request.iterator({ destroyOnReturn: false }), limit);
}
