import { CATALOG_KEY, headersFor, INDEX_KEY, type Publisher, type Store } from '@boardwright/pipeline';
import { textReply, type Reply } from './reply.ts';

const NOT_FOUND_KEY = '404.html';
/** This page is fixed, but what it shows comes from the results. */
const COMPARE_KEY = 'compare.html';

const keyOf = (path: string): string => (path === '' || path.endsWith('/') ? path + INDEX_KEY : path);

/** Answers a GET as the deployed site does: a folder stands for its index. */
export async function getPage({ site, renderer }: Publisher, path: string): Promise<Reply> {
  const key = keyOf(path);
  // Read before the page, so that a change in between causes a reload and is not missed.
  const version = await versionOf(site, key);
  const found = key.startsWith('.') ? undefined : (await site.get(key))?.bytes;
  // Pages link relatively, so a folder's address must end in a slash.
  if (!found && (await site.head(`${key}/${INDEX_KEY}`))) {
    return textReply(302, 'Moved', { location: `/${key.split('/').map(encodeURIComponent).join('/')}/` });
  }
  const bytes = found ?? (await site.get(NOT_FOUND_KEY))?.bytes;
  if (!bytes) return textReply(404, 'There is nothing here. The list of reports is at /');

  const { contentType, cacheControl } = headersFor(found ? key : NOT_FOUND_KEY);
  const { script, stylesheet } = renderer.local;
  const additions = `<link rel="stylesheet" href="${stylesheet}"><script defer src="${script}" data-version="${version}"></script>`;
  return {
    status: found ? 200 : 404,
    headers: { 'content-type': contentType, 'cache-control': cacheControl },
    body: contentType.startsWith('text/html')
      ? Buffer.from(bytes).toString().replace('</head>', `${additions}</head>`)
      : bytes,
  };
}

/** An open page asks for this, and reloads when the answer changes. */
export async function getVersion({ site }: Publisher, path: string): Promise<Reply> {
  return { status: 200, headers: { 'content-type': 'text/plain' }, body: await versionOf(site, keyOf(path)) };
}

async function versionOf(site: Store, key: string): Promise<string> {
  return (await site.head(key === COMPARE_KEY ? CATALOG_KEY : key))?.version ?? 'missing';
}
