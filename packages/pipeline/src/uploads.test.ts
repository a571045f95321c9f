import { beforeEach, expect, test } from 'vitest';
import { MemoryStore } from '../test/memory-store.ts';
import { digest } from './keys.ts';
import { handleUpload } from './uploads.ts';

const tag = (text) => `"${digest(text)}"`;
let host;

beforeEach(async () => {
  const findVersion = async (_, sha256) => (sha256 === digest('oldest') ? Buffer.from('oldest') : undefined);
  host = { uploads: new MemoryStore(), maxBytes: 100, findVersion };
  await host.uploads.put('a.yaml', 'old');
});

function send(method, address, headers = {}, body = '') {
  const [key, query] = address.split('?');
  const readBody = async (limit) => (body.length > limit ? undefined : Buffer.from(body));
  return handleUpload(host, { method, key, query: new URLSearchParams(query), headers, readBody });
}
const read = async (key = 'a.yaml') => (await host.uploads.get(key))?.bytes.toString();

test('a file comes as a download that is never cached, tagged with its SHA-256', async () => {
  const { status, headers, body } = await send('GET', 'a.yaml');
  expect([status, String(body)]).toEqual([200, 'old']);
  expect(headers).toMatchObject({
    etag: tag('old'),
    'content-disposition': 'attachment',
    'cache-control': 'no-store',
  });
});

test.each([
  ['PUT', {}, 202, 'new'],
  ['PUT', { 'if-match': tag('old') }, 202, 'new'],
  ['PUT', { 'if-match': `${tag('other')}, W/${tag('old')}` }, 202, 'new'],
  ['PUT', { 'if-match': '*' }, 202, 'new'],
  ['PUT', { 'if-match': tag('other') }, 412, 'old'],
  ['PUT', { 'if-match': '' }, 412, 'old'],
  ['PUT', { 'if-none-match': '*' }, 412, 'old'],
  ['DELETE', { 'if-match': tag('old') }, 202, undefined],
  ['DELETE', { 'if-match': tag('other') }, 412, 'old'],
  ['GET', { 'if-match': tag('other') }, 412, 'old'],
  ['GET', { 'if-none-match': tag('old') }, 304, 'old'],
  ['POST', {}, 405, 'old'],
])('%s with %o gives %i', async (method, headers, status, left) => {
  const reply = await send(method, 'a.yaml', headers, 'new');
  expect([reply.status, await read()]).toEqual([status, left]);
  if (status === 412) expect(reply.headers.etag).toBe(tag('old'));
});

test('a file that has been deleted is not brought back by a change to it', async () => {
  expect((await send('PUT', 'b.yaml', { 'if-match': tag('old') }, 'new')).status).toBe(412);
  expect([(await send('DELETE', 'b.yaml')).status, await read('b.yaml')]).toEqual([404, undefined]);
});

test('a request whose answer was lost can be sent again, and starts another analysis', async () => {
  const stamps = new Set();
  for (let tries = 0; tries < 2; tries++) {
    expect((await send('PUT', 'b.yaml', { 'if-none-match': '*' }, 'new')).status).toBe(202);
    stamps.add((await host.uploads.head('b.yaml')).stamp);
  }
  expect(stamps.size).toBe(2);
});

test.each([
  ['PUT', { 'if-match': tag('old') }, 412, 'theirs'],
  ['DELETE', { 'if-match': tag('old') }, 412, 'theirs'],
  ['PUT', {}, 202, 'new'],
])(
  'a write by another process in the middle of %s with %o gives %i',
  async (method, headers, status, left) => {
    const kept = [];
    host.keep = async (key, { bytes }) => {
      if (kept.push(String(bytes)) === 1) await host.uploads.put(key, 'theirs');
    };
    expect([(await send(method, 'a.yaml', headers, 'new')).status, await read()]).toEqual([status, left]);
    expect(kept.includes('theirs')).toBe(left === 'new');
  },
);

test('an earlier version is asked for by its SHA-256, after a deletion too', async () => {
  const get = (sha256) => send('GET', `a.yaml?sha256=${sha256}`);
  expect(String((await get(digest('old'))).body)).toBe('old');
  await send('DELETE', 'a.yaml');
  expect(String((await get(digest('oldest'))).body)).toBe('oldest');
  expect([(await get(digest('never'))).status, (await get('../a')).status]).toEqual([404, 400]);
});

test('what is too large is neither stored nor sent, but still has a tag', async () => {
  expect((await send('PUT', 'a.yaml', {}, 'x'.repeat(101))).status).toBe(413);
  await host.uploads.put('b.rle', 'x'.repeat(101));
  expect((await send('GET', 'b.rle')).status).toBe(413);
  expect(await send('HEAD', 'b.rle')).toMatchObject({ status: 200, headers: { etag: tag('x'.repeat(101)) } });
});

test.each(['', '.brief.yaml', '.boardwright/replaced/a', 'a/../a.yaml', 'a//b', 'a/', 'é'.repeat(513)])(
  'no method reaches the key %j',
  async (key) => {
    await host.uploads.put(key, 'hidden');
    for (const method of ['GET', 'PUT', 'DELETE']) expect((await send(method, key)).status).toBe(400);
  },
);
