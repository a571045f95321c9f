import { KINDS } from '@boardwright/engine';
import { describe, expect, test, vi } from 'vitest';
import { freshBucket, s3 } from '../../../test/support/aws.ts';
import { board, intercept, json, workbench } from '../test/workbench.ts';
import { historyKey } from './history.ts';
import { historyFolder, reportKey, resultKey } from './keys.ts';
import { publish } from './publish.ts';
import { S3Store } from './store/s3.ts';

const KEY = 'a.json';
const solo = (fields) => JSON.stringify({ squares: 12, players: 1, ...fields });
const entries = async ({ site }) => (await json(site, historyKey(KEY))).entries;

/** Its pages are the history that they were given. */
function historian(site?) {
  const pipeline = workbench(undefined, site);
  pipeline.renderer.report = async ({ history }) => JSON.stringify(history.entries);
  return pipeline;
}

async function upload(pipeline, file) {
  await pipeline.uploads.put(KEY, file);
  await publish(pipeline, KEY);
}

test('an upload is compared with the last good one, and its page shows it', async () => {
  const pipeline = historian();
  for (const file of [solo(), '{ "squares": -1 }', solo({ squares: 60 })]) await upload(pipeline, file);
  const [third, second, first] = await entries(pipeline);
  expect([first.changes, second.changes, second.status]).toEqual([undefined, undefined, 'invalid']);
  expect(third.changes).toMatchObject({ since: 1, board: [{ type: 'squares', before: 12, after: 60 }] });
  expect(third.changes.figures[0]).toMatchObject({ metric: 'meanRounds', verdict: 'real' });
  expect(await json(pipeline.site, reportKey(KEY))).toEqual([third, second, first]);
});

test.each([
  ['entrants: 3', 'entrants: 3\nwithdrawn: [C]', 'C withdrew.'],
  ['rle: 3o!', 'rle: 3o!\nworld: 20x20', 'The world is now 20x20 (before: plane).'],
])('a change to %j is stored beside the released fields', async (before, after, sentence) => {
  const pipeline = historian();
  await upload(pipeline, before);
  await upload(pipeline, after);
  const [{ kind, changes }] = await entries(pipeline);
  expect(changes).toEqual({ since: 1, board: [], boardCount: 0, figures: [], [kind]: [expect.anything()] });
  expect(KINDS[kind].describeDiff(changes)).toEqual([sentence]);
});

test('an entry lists a dozen changes and counts the rest', async () => {
  const pipeline = historian();
  await upload(pipeline, solo({ squares: 40 }));
  await upload(pipeline, solo({ squares: 40, skips: Array.from({ length: 30 }, (_, index) => index + 2) }));
  const [{ changes }] = await entries(pipeline);
  expect([changes.board.length, changes.boardCount]).toEqual([12, 30]);
});

test.each(['{', '{ "status": "ok" }'])(
  'an earlier result damaged to %s holds up no upload',
  async (damage) => {
    const pipeline = historian();
    await upload(pipeline, solo());
    await pipeline.site.put(historyFolder(KEY) + (await entries(pipeline))[0].file, damage);
    await upload(pipeline, solo({ squares: 13 }));
    const [newest] = await entries(pipeline);
    expect([newest.revision, newest.changes]).toEqual([2, undefined]);
  },
);

test('an upload costs as many requests after ten versions as after one', async () => {
  const pipeline = historian();
  const costs = [];
  for (let version = 0; version <= 10; version++) {
    let requests = 0;
    await upload({ ...pipeline, site: intercept(pipeline.site, () => requests++) }, board(`v${version}`));
    costs.push(requests);
  }
  expect(costs[10]).toBe(costs[1]);
});

describe('the page of a broken upload', () => {
  const BROKEN = '{ "squares": -1 }';
  async function publishAll(files) {
    const pipeline = workbench();
    pipeline.renderer.report = async ({ result, lastGood }) =>
      JSON.stringify([result.status, lastGood?.entry.revision, lastGood?.result.kind]);
    for (const file of files) await upload(pipeline, file);
    return pipeline;
  }

  test.each([
    [
      'has the last good result, of any kind',
      [solo(), 'entrants: 3', '{', BROKEN],
      ['invalid', 2, 'tournament'],
    ],
    ['has none if there never was one', ['{', BROKEN], ['invalid', null, null]],
    ['loses it once the file is mended', [solo(), BROKEN, solo()], ['ok', null, null]],
  ])('%s', async (_, files, page) => {
    const { site } = await publishAll(files);
    expect(await json(site, reportKey(KEY))).toEqual(page);
    expect((await json(site, resultKey(KEY))).status).toBe(page[0]);
  });

  test('is published alone if the last good result is damaged', async () => {
    const pipeline = await publishAll([solo()]);
    const [{ file }] = await entries(pipeline);
    await pipeline.site.put(historyFolder(KEY) + file, '{ "schemaVersion": 1, "status": "ok" }');
    await upload(pipeline, BROKEN);
    expect(await json(pipeline.site, reportKey(KEY))).toEqual(['invalid', null, null]);
  });
});

const INTERRUPTIONS = [1, 2, 3, 4].flatMap((step) =>
  ['A', 'B', 'C'].flatMap((next) => ['killed', 'overtaken'].map((fate) => ({ step, next, fate }))),
);

test.each(INTERRUPTIONS)(
  'a page agrees with the history when B is $fate at write $step and $next follows',
  async ({ step, next, fate }) => {
    const pipeline = historian();
    await upload(pipeline, board('A'));
    let writes = 0;
    const site = intercept(pipeline.site, async (method) => {
      if (method !== 'put' || ++writes !== step) return;
      if (fate === 'killed') throw new Error('killed');
      await upload(pipeline, board(next));
    });
    const slow = upload({ ...pipeline, site }, board('B'));
    if (fate === 'killed') {
      await expect(slow).rejects.toThrow('killed');
      await upload(pipeline, board(next));
    } else await slow;

    const stored = await entries(pipeline);
    expect(stored[0].name).toBe(next);
    expect(await json(pipeline.site, reportKey(KEY))).toEqual(stored);
  },
);

describe.each([
  ['a folder', async () => undefined],
  ['S3', async () => new S3Store(s3, await freshBucket())],
])('in %s', (_, openSite) => {
  async function withThreeRevisions() {
    const pipeline = { ...historian(await openSite()), onHistoryRebuilt: vi.fn() };
    for (const squares of [12, 13, 14]) await upload(pipeline, solo({ squares }));
    return pipeline;
  }
  const undated = (list) => list.map((entry) => ({ ...entry, date: undefined }));

  test.each(['', '{"entries":[]}', '{"entries":[null]}', '{"entries":[{"revision":3}]}'])(
    'a list damaged to %j is rebuilt from the results beside it, even under its own stamp',
    async (damage) => {
      const pipeline = await withThreeRevisions();
      const before = await entries(pipeline);
      const { stamp } = await pipeline.site.head(historyKey(KEY));
      await pipeline.site.put(historyKey(KEY), damage, { stamp });
      await publish(pipeline, KEY);
      expect(undated(await entries(pipeline))).toEqual(undated(before));
      expect(await json(pipeline.site, reportKey(KEY))).toEqual(await entries(pipeline));
      expect(pipeline.onHistoryRebuilt.mock.calls).toEqual([[KEY, 3]]);
    },
  );

  test('a list that is missing is rebuilt, less a damaged result', async () => {
    const pipeline = await withThreeRevisions();
    await pipeline.site.put(historyFolder(KEY) + (await entries(pipeline))[1].file, '{"status":"ok"}');
    await pipeline.site.delete(historyKey(KEY));
    await upload(pipeline, solo({ squares: 15 }));
    const rebuilt = (await entries(pipeline)).map(({ revision, changes }) => [revision, changes?.since]);
    expect(rebuilt).toEqual([
      [4, 3],
      [3, 1],
      [1, undefined],
    ]);
    expect(pipeline.onHistoryRebuilt.mock.calls).toEqual([[KEY, 2]]);
  });
});

test("a list that is cut short keeps its dates, and leaves out a killed run's result", async () => {
  const pipeline = historian();
  await upload(pipeline, board('A'));
  const site = intercept(pipeline.site, (method, key) => {
    if (method === 'put' && key === historyKey(KEY)) throw new Error('killed');
  });
  await expect(upload({ ...pipeline, site }, board('Killed'))).rejects.toThrow('killed');
  await upload(pipeline, board('B'));
  const dated = (await entries(pipeline)).map((entry) => ({ ...entry, date: '2020-02-02T02:02:02.020Z' }));
  await pipeline.site.put(historyKey(KEY), JSON.stringify({ key: KEY, entries: dated }).slice(0, -20));
  await publish(pipeline, KEY);
  expect(await entries(pipeline)).toEqual(dated);
});
