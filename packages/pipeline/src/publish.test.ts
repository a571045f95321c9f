import { expect, test } from 'vitest';
import { board, intercept, json, text, workbench } from '../test/workbench.ts';
import { historyKey } from './history.ts';
import { historyFolder, reportKey, resultKey } from './keys.ts';
import { publish } from './publish.ts';

const KEY = 'a.json';

async function upload(pipeline, name, key = KEY) {
  await (name ? pipeline.uploads.put(key, board(name)) : pipeline.uploads.delete(key));
  return publish(pipeline, key);
}

const shown = async ({ site }) => [
  await text(site, reportKey(KEY)),
  (await json(site, resultKey(KEY)))?.name,
];
const past = async ({ site }) => (await json(site, historyKey(KEY))).entries.map(({ name }) => name);

test('a duplicate event analyses nothing and adds no history', async () => {
  const pipeline = workbench();
  expect(await upload(pipeline, 'A')).toMatchObject({ action: 'published', result: { status: 'ok' } });
  expect((await publish(pipeline, KEY)).action).toBe('unchanged');
  expect(pipeline.analyze).toHaveBeenCalledOnce();
  expect(await past(pipeline)).toEqual(['A']);
});

test('a new renderer redraws the page and adds no history', async () => {
  const pipeline = workbench();
  await upload(pipeline, 'A');
  await publish(
    { ...pipeline, renderer: { ...pipeline.renderer, version: '2', report: async () => 'new' } },
    KEY,
  );
  expect([await shown(pipeline), await past(pipeline)]).toEqual([['new', 'A'], ['A']]);
});

test('deleting withdraws the result and the page, and the history waits', async () => {
  const pipeline = workbench();
  await upload(pipeline, 'A');
  await upload(pipeline, undefined);
  expect(await shown(pipeline)).toEqual([undefined, undefined]);
  await upload(pipeline, 'B');
  expect(await past(pipeline)).toEqual(['B', 'A']);
});

test('history keeps the last 50 results', async () => {
  const pipeline = workbench();
  for (let n = 1; n <= 52; n++) await upload(pipeline, `v${n}`);
  const { entries } = await json(pipeline.site, historyKey(KEY));
  expect(entries).toHaveLength(50);
  expect((await json(pipeline.site, historyFolder(KEY) + entries[49].file)).name).toBe('v3');
  expect(await pipeline.site.list('history/')).toHaveLength(51);
});

test.each([1, 2, 3, 4])('a run killed before write %i is mended by the next', async (fatal) => {
  const pipeline = workbench();
  await upload(pipeline, 'A');
  let writes = 0;
  const site = intercept(pipeline.site, (method) => {
    if (method === 'put' && ++writes === fatal) throw new Error('killed');
  });
  await expect(upload({ ...pipeline, site }, 'B')).rejects.toThrow('killed');
  await publish(pipeline, KEY);
  expect([...(await shown(pipeline)), ...(await past(pipeline))]).toEqual(['B', 'B', 'B', 'A']);
});

const RACES = [
  ...[1, 2, 3, 4].flatMap((step) => ['C', 'A', undefined].map((newer) => ({ slow: 'B', newer, step }))),
  ...[1, 2].map((step) => ({ slow: undefined, newer: 'C', step })),
];

test.each(RACES)('a slow run on $slow yields to $newer, which overtook it at write $step', async (race) => {
  const pipeline = workbench();
  await upload(pipeline, 'A');
  let writes = 0;
  const site = intercept(pipeline.site, async (method) => {
    if (['put', 'delete'].includes(method) && ++writes === race.step) await upload(pipeline, race.newer);
  });
  await upload({ ...pipeline, site }, race.slow);
  expect(await shown(pipeline)).toEqual([race.newer, race.newer]);
  if (race.newer) expect((await past(pipeline))[0]).toBe(race.newer);
});

test('a crashed analysis is published as failed, and tried again', async () => {
  const pipeline = workbench();
  pipeline.analyze.mockRejectedValueOnce(new Error('out of memory'));
  expect((await upload(pipeline, 'A')).result.status).toBe('failed');
  expect((await publish(pipeline, KEY)).result.status).toBe('ok');
});

test('an oversize file is refused unread', async () => {
  const pipeline = workbench();
  await pipeline.uploads.put(KEY, new Uint8Array(2 ** 21));
  expect((await publish(pipeline, KEY)).result).toMatchObject({
    status: 'invalid',
    source: { sha256: null },
  });
  expect(pipeline.analyze).not.toHaveBeenCalled();
});

test('a second submission of the same bytes that fails again gets a failure of its own', async () => {
  const pipeline = workbench();
  pipeline.analyze.mockImplementation(() => {
    throw new Error('out of memory');
  });
  const stamps = [];
  for (const stamp of ['first', 'second']) {
    await pipeline.uploads.put('a.json', board('A'), { stamp });
    await publish(pipeline, 'a.json');
    stamps.push((await pipeline.site.head('results/a.json.json')).stamp);
  }
  expect(stamps[1]).not.toBe(stamps[0]);
});
