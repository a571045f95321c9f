import { headersFor, INDEX_KEY, type Store } from '@boardwright/pipeline';
import { textReply, type Reply } from './reply.ts';

/** Answers a GET as the deployed site does: a folder stands for its index. */
export async function getPage(site: Store, path: string): Promise<Reply> {
  const key = path === '' || path.endsWith('/') ? path + INDEX_KEY : path;
  const bytes = key.startsWith('.') ? undefined : (await site.get(key))?.bytes;
  if (bytes) {
    const { contentType, cacheControl } = headersFor(key);
    return {
      status: 200,
      headers: { 'content-type': contentType, 'cache-control': cacheControl },
      body: bytes,
    };
  }
  // Pages link relatively, so a folder's address must end in a slash.
  if (await site.head(`${key}/${INDEX_KEY}`)) {
    return textReply(302, 'Moved', { location: `/${key.split('/').map(encodeURIComponent).join('/')}/` });
  }
  return textReply(404, 'There is nothing here. The list of reports is at /');
}
