import { expect, test } from 'vitest';
import { board, intercept, text, workbench } from '../test/workbench.ts';
import { updateCatalog } from './catalog.ts';
import { syncKeys } from './sync.ts';

const QUIET = { onPublication() {}, onError: (_, error) => expect.unreachable(String(error)) };

async function add(pipeline, ...keys) {
  for (const key of keys) await pipeline.uploads.put(key, board(key.replace('.json', '')));
  await syncKeys(pipeline, keys, QUIET);
}

test('it lists each report once, and no preview', async () => {
  const pipeline = workbench();
  await add(pipeline, 'b.json', 'previews/c.json');
  await add(pipeline, 'a.json', 'b.json', 'previews/D.json');
  expect(await text(pipeline.site, 'index.html')).toBe('a,b');
});

test('an upload costs as many requests in a large site as in a small one', async () => {
  const requestsAmong = async (count) => {
    const pipeline = workbench();
    await add(pipeline, ...Array.from({ length: count }, (_, n) => `${n}.json`));
    const requests = [];
    await add({ ...pipeline, site: intercept(pipeline.site, (method) => requests.push(method)) }, 'new.json');
    return requests;
  };
  const few = await requestsAmong(1);
  expect(await requestsAmong(20)).toEqual(few);
  expect(few).not.toContain('list');
});

test('a run killed between the catalog and the index is mended by the next', async () => {
  const pipeline = workbench();
  await add(pipeline, 'a.json');
  const site = intercept(pipeline.site, (method, key) => {
    if (method === 'put' && key === 'index.html') throw new Error('killed');
  });
  await expect(add({ ...pipeline, site }, 'b.json')).rejects.toThrow('killed');
  await updateCatalog(pipeline, []);
  expect(await text(pipeline.site, 'index.html')).toBe('a,b');
});

test('a damaged catalog is made again from the results', async () => {
  const pipeline = workbench();
  await add(pipeline, 'a.json');
  await pipeline.site.put('catalog.json', '{"repo');
  await add(pipeline, 'b.json');
  expect(await text(pipeline.site, 'index.html')).toBe('a,b');
});
