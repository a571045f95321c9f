import { analyze } from '@boardwright/engine';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { MemoryStore } from '../test/memory-store.ts';
import { intercept, json, text, workbench } from '../test/workbench.ts';
import { historyKey } from './history.ts';
import { digest, reportKey, resultKey } from './keys.ts';
import { publish, publishFailure, ResultKeptError, withdraw } from './publish.ts';

const KEY = 'a.json';
const board = (name) => JSON.stringify({ name, squares: 6, players: 1 });
const results = new Map();

function inMemory() {
  const pipeline = workbench(new MemoryStore(), new MemoryStore());
  pipeline.analyze.mockImplementation((bytes, options) => {
    const input = `${options.key} ${bytes}`;
    if (!results.has(input)) results.set(input, analyze(bytes, options));
    return results.get(input);
  });
  return pipeline;
}
const change = ({ uploads }, name, key = KEY) => (name ? uploads.put(key, board(name)) : uploads.delete(key));
const failFor = (pipeline, name) =>
  publishFailure(pipeline, { key: KEY, sha256: digest(board(name)) }, 'killed');

async function expectShown({ site }, name, key = KEY) {
  expect([await text(site, reportKey(key)), (await json(site, resultKey(key)))?.name]).toEqual([name, name]);
  if (name) expect((await json(site, historyKey(key))).entries[0].name).toBe(name);
}

/** Every order of `changes` changes (c) and their deliveries (d), none of which comes before its change. */
function orders(changes, waiting = 0): string[] {
  if (changes + waiting === 0) return [''];
  return [
    ...(changes > 0 ? orders(changes - 1, waiting + 1).map((rest) => `c${rest}`) : []),
    ...(waiting > 0 ? orders(changes, waiting - 1).map((rest) => `d${rest}`) : []),
  ];
}

const STORIES = [
  ['B', undefined, 'C'],
  ['B', undefined, 'A'],
  [undefined, 'B', undefined],
  ['B', 'A', 'B'],
].map((story) => ({ story }));

// A run is told only the key, so it does not matter which of the waiting events a delivery is.
test.each(STORIES)(
  '$story ends in agreement with the bucket in every order of delivery',
  async ({ story }) => {
    for (const order of orders(story.length)) {
      const pipeline = inMemory();
      const changes = ['A', ...story];
      for (const step of `cd${order}`)
        await (step === 'c' ? change(pipeline, changes.shift()) : publish(pipeline, KEY));
      await expectShown(pipeline, story.at(-1));
    }
  },
);

test.each(STORIES)(
  '$story ends in agreement however the runs interleave their requests',
  async ({ story }) => {
    const keys = fc.constantFrom(KEY, `previews/${KEY}`);
    const delays = fc.array(fc.constantFrom(0, 0, 0, 1, 5, 40, 300), { minLength: 61, maxLength: 61 });
    const property = fc.asyncProperty(keys, delays, async (key, ticks) => {
      const pipeline = inMemory();
      await change(pipeline, 'A', key);
      await publish(pipeline, key);
      let count = 0;
      async function dawdle() {
        for (let left = ticks[count++ % ticks.length]; left > 0; left--) await undefined;
      }
      const slow = {
        ...pipeline,
        site: intercept(pipeline.site, dawdle),
        uploads: intercept(pipeline.uploads, dawdle),
      };
      const runs = [];
      for (const name of story) {
        await change(pipeline, name, key);
        // A run that gives up is delivered again.
        runs.push(publish(slow, key).catch(() => publish(slow, key)));
        for (let wait = 0; wait < 5; wait++) await dawdle();
      }
      await Promise.all(runs);
      await expectShown(pipeline, story.at(-1), key);
      if (key !== KEY && !story.at(-1)) expect(await pipeline.site.list()).toEqual([]);
    });
    await fc.assert(property, { seed: 5, numRuns: 200 });
  },
);

test('a failure never replaces a good result of the same bytes, even after an upgrade', async () => {
  const pipeline = inMemory();
  await change(pipeline, 'A');
  await publish(pipeline, KEY);
  expect(await failFor(pipeline, 'A')).toBeUndefined();

  const upgraded = { ...pipeline, renderer: { ...pipeline.renderer, version: '2' } };
  expect(await failFor(upgraded, 'A')).toBeUndefined();
  pipeline.analyze.mockRejectedValueOnce(new Error('out of memory'));
  await expect(publish(upgraded, KEY)).rejects.toThrow(ResultKeptError);
  await expectShown(pipeline, 'A');
  expect((await publish(upgraded, KEY)).action).toBe('published');

  await change(pipeline, 'B');
  expect(await failFor(upgraded, 'B')).toMatchObject({ action: 'published', result: { status: 'failed' } });
});

test('a failure is not published for other bytes than those that failed', async () => {
  const pipeline = inMemory();
  await change(pipeline, 'B');
  expect(await failFor(pipeline, 'A')).toBeUndefined();
  expect(await pipeline.site.list()).toEqual([]);
});

test.each([1, 2, 3, 4])('a failure yields to a good run that overtakes it at write %i', async (step) => {
  const pipeline = inMemory();
  await change(pipeline, 'A');
  let writes = 0;
  const site = intercept(pipeline.site, async (method) => {
    if (method === 'put' && ++writes === step) await publish(pipeline, KEY);
  });
  expect(await failFor({ ...pipeline, site }, 'A')).toBeUndefined();
  await expectShown(pipeline, 'A');
});

test('an orphaned preview takes its history with it', async () => {
  const pipeline = inMemory();
  await change(pipeline, 'A', 'previews/A.json');
  await withdraw(pipeline.site, (await publish(pipeline, 'previews/A.json')).id);
  expect(await pipeline.site.list()).toEqual([]);
});
