import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { headline } from '@boardwright/engine';
import { toReportId } from '@boardwright/pipeline';
import { beforeEach, expect, onTestFinished, test } from 'vitest';
import { DISTRIBUTION_DOMAIN } from '../support/deployment.ts';
import { listen, listenForReports } from '../support/events.ts';
import { faultProxy } from '../support/fault-proxy.ts';
import { deliverAll } from '../support/local-function.ts';
import { delivery, freshStack, parseLog, sha256, tinyBoard, warm } from './stack.ts';

const manual = readFileSync(new URL('../../docs/hosting/notifications.md', import.meta.url), 'utf8');
const [shownDetail, shownRule] = [...manual.matchAll(/^```json\n(.*?)^```/gms)].map(([, json]) =>
  JSON.parse(json),
);
const MISSES_TARGET =
  'name: Sprint\nsquares: 12\nrules: { capture: none }\ntargets: { meanRounds: { min: 50 } }\n';

let stack, takeEvents;
beforeEach(async () => {
  stack = await freshStack();
  takeEvents = await listenForReports(stack.siteBucket);
});

test('an event names the report, its verdict and its address, in the fields that the manual shows', async () => {
  const key = 'Été/Sprint + 1.yaml';
  await stack.uploads.put(key, MISSES_TARGET);
  await stack.drain();
  const id = toReportId(key);
  const events = await takeEvents();
  expect(events).toEqual([
    {
      stack: stack.analysis.environment.STACK_NAME,
      trigger: 'upload',
      key,
      sha256: sha256(MISSES_TARGET),
      preview: false,
      name: 'Sprint',
      kind: 'board',
      status: 'ok',
      verdict: 'fail',
      headline: headline(await stack.result(id)),
      url: `https://${DISTRIBUTION_DOMAIN}/reports/${id}/`,
      siteBucket: stack.siteBucket,
      reportKey: `reports/${id}/index.html`,
      resultKey: `results/${id}.json`,
    },
  ]);
  expect(Object.keys(shownDetail)).toEqual(Object.keys(events[0]));
});

test('an invalid preview is told too, and a site with no CDN has no address', async () => {
  await stack.uploads.put('previews/7/a.json', '{');
  await warm(stack.analysis, { SITE_URL: undefined }).invoke([delivery('previews/7/a.json')]);
  expect(await takeEvents()).toMatchObject([{ preview: true, status: 'invalid', verdict: null, url: null }]);
});

test("the manual's rule matches a missed target and a broken file, but no sound file and no preview", async () => {
  const takeMatches = await listen(shownRule);
  await stack.uploads.put('missed.yaml', MISSES_TARGET);
  await stack.uploads.put('broken.json', '{');
  await stack.uploads.put('sound.json', tinyBoard('Sound'));
  await stack.uploads.put('previews/7/missed.yaml', MISSES_TARGET);
  await stack.drain();
  expect((await takeMatches()).map(({ key }) => key)).toEqual(['missed.yaml', 'broken.json']);
});

test('the same bytes again, a withdrawal and an ignored file are not told', async () => {
  const instance = warm(stack.analysis);
  for (const key of ['a.json', 'a.json', '.hidden.json']) {
    await stack.uploads.put(key, tinyBoard('Same'));
    await instance.invoke([delivery(key)]);
  }
  await stack.uploads.delete('a.json');
  await instance.invoke([delivery('a.json', 2)]);
  expect(await takeEvents()).toMatchObject([{ key: 'a.json' }]);
});

test('a run that dies between publishing and telling is made good by the next delivery', async () => {
  await stack.uploads.put('a.json', tinyBoard('Sound'));
  const proxy = await faultProxy(stack.analysis.endpoint, () => dying.kill().then(() => 'reset'));
  onTestFinished(proxy.close);
  const dying = warm(stack.analysis, { AWS_ENDPOINT_URL_EVENTBRIDGE: proxy.endpoint });
  await dying.invoke([delivery('a.json')]);
  expect([(await stack.result('a.json')).status, await takeEvents()]).toEqual(['ok', []]);

  await warm(stack.analysis).invoke([delivery('a.json', 2)]);
  expect(await takeEvents()).toMatchObject([{ key: 'a.json', status: 'ok' }]);
});

const REFUSED_ENTRY = {
  FailedEntryCount: 1,
  Entries: [{ ErrorCode: 'InternalFailure', ErrorMessage: 'no' }],
};

test.each([
  ['AccessDeniedException', (reply) => reply.writeHead(400).end('{"__type":"AccessDeniedException"}')],
  ['InternalFailure', (reply) => reply.end(JSON.stringify(REFUSED_ENTRY))],
  ['AbortError', () => undefined],
  ['aborted', (reply) => reply.write('{')],
])(
  'an event that is not sent is logged, and the report is published and listed: %s',
  async (cause, answer) => {
    const server = createServer((_, reply) => answer(reply));
    await once(server.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => server.close().closeAllConnections());
    const instance = warm(stack.analysis, {
      AWS_ENDPOINT_URL_EVENTBRIDGE: `http://127.0.0.1:${server.address().port}`,
      ...(/abort/i.test(cause) && { BOARDWRIGHT_EVENT_TIMEOUT_MS: '2000' }),
    });

    await stack.uploads.put('a.json', tinyBoard('Sound'));
    expect(await instance.invoke([delivery('a.json')])).toEqual({ batchItemFailures: [] });
    await instance.kill();
    await deliverAll(stack.catalog);
    expect(await stack.listed()).toMatchObject([{ key: 'a.json', status: 'ok' }]);
    const errors = parseLog(instance.log).filter(({ level }) => level === 'ERROR');
    expect(errors).toMatchObject([{ message: 'event not sent', key: 'a.json' }]);
    expect(`${errors[0].error.name} ${errors[0].error.message}`).toContain(cause);
  },
);
