import { expect, onTestFinished, test } from 'vitest';
import { bucketEvent } from '../support/bucket-event.ts';
import { faultProxy } from '../support/fault-proxy.ts';
import { invoke } from '../support/local-function.ts';
import { deliver, delivery, freshStack, parseLog, receive, tinyBoard, warm } from './stack.ts';

test('one bad message fails alone, and each upload is logged and counted', async () => {
  const stack = await freshStack();
  await stack.uploads.put('good.json', tinyBoard('Good'));
  await stack.uploads.put('wrong.json', '{');
  const instance = warm(stack.analysis, { STACK_NAME: 'Studio' });
  const response = await instance.invoke([
    delivery('good.json'),
    { MessageId: 'bad', Body: 'no event' },
    delivery('wrong.json'),
  ]);
  expect(response).toEqual({ batchItemFailures: [{ itemIdentifier: 'bad' }] });
  expect([(await stack.result('good.json')).status, (await stack.result('wrong.json')).status]).toEqual([
    'ok',
    'invalid',
  ]);

  const lines = parseLog(instance.log);
  expect(lines.find(({ outcome }) => outcome)).toMatchObject({
    key: 'good.json',
    outcome: 'published',
    milliseconds: expect.any(Number),
    requestId: expect.any(String),
  });
  const metrics = lines
    .filter(({ _aws }) => _aws)
    .map((line) => {
      const [{ Namespace, Dimensions, Metrics }] = line._aws.CloudWatchMetrics;
      return `${Namespace} ${line[Dimensions[0][0]]} ${Metrics[0].Name} ${typeof line[Metrics[0].Name]}`;
    });
  expect(metrics).toEqual(
    ['AnalysisSeconds', 'Published', 'AnalysisSeconds', 'Invalid'].map(
      (name) => `Boardwright Studio ${name} number`,
    ),
  );
});

// A thousand games of 30,000 rounds, which takes seconds.
const walls = Array.from({ length: 100 }, (_, index) => 900 + index).filter((square) => square % 6 !== 4);
const SLOW = JSON.stringify({
  squares: 1000,
  players: 10,
  jumps: Object.fromEntries(walls.map((square) => [square, 2])),
});

test('a file that keeps timing out is published as failed at once, and ends in the dead letters', async () => {
  const stack = await freshStack();
  await stack.uploads.put('slow.json', SLOW);
  const instance = warm(stack.analysis, { BOARDWRIGHT_ANALYSIS_TIMEOUT_MS: '200' });
  while (!(await stack.result('slow.json'))) expect(await deliver(stack.analysis, instance)).toBe(1);
  expect(await stack.page('slow.json')).toContain('stopped after 0.2 seconds');
  expect(parseLog(instance.log).filter(({ Failed }) => Failed)).toHaveLength(1);

  while (await deliver(stack.analysis, instance));
  expect(await receive(stack.analysis.deadLettersUrl)).toMatchObject([
    { Body: expect.stringContaining('slow.json') },
  ]);
  expect((await stack.result('slow.json')).status).toBe('failed');
});

test('a 5 GB upload is refused without being read', async () => {
  const stack = await freshStack();
  await stack.uploads.put('huge.json', tinyBoard('Huge'));
  const methods = new Set();
  const proxy = await faultProxy(stack.analysis.endpoint, (method, path) => {
    if (path !== `/${stack.uploadsBucket}/huge.json`) return 'pass';
    methods.add(method);
    return { contentLength: 5 * 2 ** 30 };
  });
  onTestFinished(proxy.close);
  await invoke({ ...stack.analysis, endpoint: proxy.endpoint }, [delivery('huge.json')]);
  expect([...methods]).toEqual(['HEAD']);
  expect(await stack.result('huge.json')).toMatchObject({ status: 'invalid', source: { sha256: null } });
  expect(await stack.page('huge.json')).toContain('huge.json');
});

test('nothing is left of a preview that has expired', async () => {
  const stack = await freshStack();
  const key = 'previews/7/a.json';
  const before = await stack.site.list();
  for (const name of ['One', 'Two']) {
    await stack.uploads.put(key, tinyBoard(name));
    await stack.drain();
  }
  expect(await stack.site.list('history/')).toHaveLength(3);
  await stack.uploads.delete(key);
  await invoke(stack.analysis, [
    { MessageId: key, Body: bucketEvent(key, 'LifecycleExpiration:DeleteMarkerCreated') },
  ]);
  expect(await stack.site.list()).toEqual(before);
});
