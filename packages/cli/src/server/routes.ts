import type { IncomingMessage, RequestListener } from 'node:http';
import { CONTENT_SECURITY_POLICY } from '@boardwright/pipeline/built';
import type { LocalSite } from './local-site.ts';
import { getPage, getVersion } from './pages.ts';
import { textReply, type Reply } from './reply.ts';
import { putUpload } from './upload.ts';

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
  const path = pathOf(request);
  if (path === undefined) return textReply(400, 'The address has a % that encodes nothing; write it as %25.');

  const { method } = request;
  const isUpload = path.startsWith(UPLOADS);
  if (isUpload && method === 'PUT') return putUpload(site, path.slice(UPLOADS.length), request);
  if (method === 'GET' && path.startsWith(VERSIONS))
    return getVersion(site.pages, path.slice(VERSIONS.length));
  if (method === 'GET' || method === 'HEAD') return getPage(site.pages, path);
  return textReply(405, 'Use GET for a page, or PUT /uploads/KEY for a file.', {
    allow: isUpload ? 'PUT' : 'GET, HEAD',
  });
}

/** Any web page can send a request to loopback, or point a name of its own at it. These two headers give it away. */
function isOwn({ headers: { host = '', origin } }: IncomingMessage): boolean {
  return OWN_HOST.test(host) && (origin === undefined || origin === `http://${host}`);
}

function pathOf({ url = '/' }: IncomingMessage): string | undefined {
  try {
    return decodeURIComponent(url.split('?')[0].slice(1));
  } catch {
    return undefined;
  }
}
