import { S3Store } from '@boardwright/pipeline/s3';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { s3 } from '../support/aws.ts';
import { listenForReports } from '../support/events.ts';
import { faultProxy } from '../support/fault-proxy.ts';
import { deliverAll } from '../support/local-function.ts';
import { deliver, delivery, freshStack, receive, sha256, tinyBoard, warm } from './stack.ts';

const DIES_ON_FATAL = {
  NODE_OPTIONS: `${process.env.NODE_OPTIONS} --import=${new URL('die-analysing.js', import.meta.url)}`,
};
const FATAL = tinyBoard('Fatal');
const HANDLED = { batchItemFailures: [] };

let stack, attempts, takeEvents;
beforeEach(async () => {
  stack = await freshStack();
  attempts = new S3Store(s3, stack.analysis.environment.ATTEMPTS_BUCKET);
  takeEvents = await listenForReports(stack.siteBucket);
});

/** Every status that the site has shown since the last call. */
const takeStatuses = async () => (await takeEvents()).map(({ key, status }) => `${key} ${status}`);

async function behindProxy(chooseFault, environment?) {
  const proxy = await faultProxy(stack.analysis.endpoint, chooseFault);
  onTestFinished(proxy.close);
  return warm({ ...stack.analysis, endpoint: proxy.endpoint }, environment);
}

test('a file that kills the process ends as a failed result and a dead letter, and takes no other with it', async () => {
  await stack.uploads.put('before.json', tinyBoard('Before'));
  await stack.uploads.put('fatal.json', FATAL);
  await stack.uploads.put('after.json', tinyBoard('After'));
  const instance = warm(stack.analysis, DIES_ON_FATAL);
  while (await deliver(stack.analysis, instance));
  await deliverAll(stack.catalog);

  const deadLetters = await receive(stack.analysis.deadLettersUrl);
  expect(deadLetters).toMatchObject([{ Body: expect.stringContaining('fatal.json') }]);
  expect(await stack.result('fatal.json')).toMatchObject({
    status: 'failed',
    source: { sha256: sha256(FATAL) },
  });
  expect(await stack.page('fatal.json')).toContain('or crashed, while working on this file');
  expect((await stack.listed()).map(({ status }) => status)).toEqual(['ok', 'ok', 'failed']);
  expect((await takeStatuses()).sort()).toEqual(['after.json ok', 'before.json ok', 'fatal.json failed']);

  // The same message, to a function that survives it.
  expect(await warm(stack.analysis).invoke(deadLetters)).toEqual(HANDLED);
  expect(await takeStatuses()).toEqual(['fatal.json ok']);
  expect(await attempts.list()).toEqual([]);
});

test('a message that was throttled four times is published, and never as failed', async () => {
  await stack.uploads.put('a.json', tinyBoard('Sound'));
  const invoke = (messages) =>
    messages[0].Attributes.ApproximateReceiveCount === '5'
      ? warm(stack.analysis).invoke(messages)
      : undefined;
  while (await deliver(stack.analysis, { invoke }));
  expect(await takeStatuses()).toEqual(['a.json ok']);
  expect(await stack.site.list('history/')).toHaveLength(2);
  expect(await attempts.list()).toEqual([]);
});

test('throttling delays the failure of a file that kills the process, until one death is on record', async () => {
  await stack.uploads.put('a.json', FATAL);
  const instance = warm(stack.analysis, DIES_ON_FATAL);
  await instance.invoke([delivery('a.json', 4)]);
  expect(await stack.result('a.json')).toBeNull();
  await instance.invoke([delivery('a.json', 5)]);
  expect((await stack.result('a.json')).status).toBe('failed');
});

test('new bytes under the same key are not blamed for the old', async () => {
  await stack.uploads.put('a.json', FATAL);
  const instance = warm(stack.analysis, DIES_ON_FATAL);
  expect(await instance.invoke([delivery('a.json', 2)])).toBeUndefined();
  await stack.uploads.put('a.json', tinyBoard('Mended'));
  expect(await instance.invoke([delivery('a.json', 3)])).toEqual(HANDLED);
  expect(await takeStatuses()).toEqual(['a.json ok']);
});

test('a try that S3 failed is no crash', async () => {
  await stack.uploads.put('a.json', tinyBoard('Sound'));
  const refused = await behindProxy((method, path) =>
    method === 'PUT' && path.includes('/history/') ? 'refuse' : 'pass',
  );
  expect((await refused.invoke([delivery('a.json', 2)])).batchItemFailures).toHaveLength(1);
  await warm(stack.analysis).invoke([delivery('a.json', 3)]);
  expect(await takeStatuses()).toEqual(['a.json ok']);
});

test('a duplicate delivery that is still at work is no crash', async () => {
  await stack.uploads.put('a.json', tinyBoard('Sound'));
  const stalled = await behindProxy((_, path) => (path.match(/history\/.*\/1-/) ? 'hang' : 'pass'), {
    REMAINING_MS: '600000',
    BOARDWRIGHT_REQUEST_TIMEOUT_MS: '600000',
  });
  void stalled.invoke([delivery('a.json', 2)]);
  await vi.waitUntil(async () => (await attempts.list()).length > 0, 60_000);
  await warm(stack.analysis).invoke([delivery('a.json', 3)]);
  expect(await takeStatuses()).toEqual(['a.json ok']);
});

test('a first delivery asks for no mark, and a retry is published though its mark is refused', async () => {
  const methods = new Set();
  const instance = await behindProxy((method, path) => {
    if (!path.includes('/attempts/')) return 'pass';
    methods.add(method);
    return 'refuse';
  });
  for (const key of ['first.json', 'retried.json']) await stack.uploads.put(key, tinyBoard('Sound'));
  await instance.invoke([delivery('first.json')]);
  expect([...methods]).toEqual([]);
  expect(await instance.invoke([delivery('retried.json', 3)])).toEqual(HANDLED);
  expect([...methods]).toEqual(['GET', 'PUT', 'DELETE']);
  expect(await takeStatuses()).toEqual(['first.json ok', 'retried.json ok']);
  expect(instance.log).toContain('attempt not tracked');
});
