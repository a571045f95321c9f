import { expect, onTestFinished, test } from 'vitest';
import { bucketEvent } from '../support/bucket-event.ts';
import { faultProxy } from '../support/fault-proxy.ts';
import { FunctionProcess } from '../support/function-process.ts';
import { deliverAll, invoke } from '../support/local-function.ts';
import { deliver, freshStack, receive, sha256, tinyBoard } from './stack.ts';

const message = (MessageId, Body = bucketEvent(MessageId)) => ({ MessageId, Body });
const parseLog = (log) =>
  log
    .split('\n')
    .filter((line) => line.startsWith('{'))
    .map((line) => JSON.parse(line));

function warm(target, environment) {
  const instance = new FunctionProcess({ ...target, environment: { ...target.environment, ...environment } });
  onTestFinished(() => instance.kill());
  return instance;
}

test('one bad message fails alone, and each upload is logged and counted', async () => {
  const stack = await freshStack();
  await stack.uploads.put('good.json', tinyBoard('Good'));
  await stack.uploads.put('wrong.json', '{');
  const instance = warm(stack.analysis, { STACK_NAME: 'Studio' });
  const response = await instance.invoke([
    message('good.json'),
    message('bad', 'no event'),
    message('wrong.json'),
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

test('a file that kills the process ends as a failed result and a dead letter, and takes no other with it', async () => {
  const stack = await freshStack();
  const fatal = tinyBoard('Fatal');
  await stack.uploads.put('before.json', tinyBoard('Before'));
  await stack.uploads.put('fatal.json', fatal);
  await stack.uploads.put('after.json', tinyBoard('After'));
  const preload = new URL('die-analysing.js', import.meta.url);
  const instance = warm(stack.analysis, { NODE_OPTIONS: `${process.env.NODE_OPTIONS} --import=${preload}` });
  while (await deliver(stack.analysis, instance));
  await deliverAll(stack.catalog);

  expect(await receive(stack.analysis.deadLettersUrl)).toMatchObject([
    { Body: expect.stringContaining('fatal.json') },
  ]);
  expect(await stack.result('fatal.json')).toMatchObject({
    status: 'failed',
    source: { sha256: sha256(fatal) },
  });
  expect(await stack.page('fatal.json')).toContain('stopped more than once');
  expect((await stack.listed()).map(({ status }) => status)).toEqual(['ok', 'ok', 'failed']);

  // The same message, sent back from the dead letters or merely unlucky, and to a function that survives it.
  await invoke(stack.analysis, [{ ...message('fatal.json'), Attributes: { ApproximateReceiveCount: '5' } }]);
  expect((await stack.result('fatal.json')).status).toBe('ok');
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
  await invoke({ ...stack.analysis, endpoint: proxy.endpoint }, [message('huge.json')]);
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
  await invoke(stack.analysis, [message(key, bucketEvent(key, 'LifecycleExpiration:DeleteMarkerCreated'))]);
  expect(await stack.site.list()).toEqual(before);
});
