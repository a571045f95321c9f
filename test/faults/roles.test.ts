import { SendMessageCommand, SQSClient } from '@aws-sdk/client-sqs';
import { S3Store } from '@boardwright/pipeline/s3';
import { afterAll, expect, inject, test } from 'vitest';
import { bucketEvent } from '../support/bucket-event.ts';
import { invoke } from '../support/local-function.ts';
import { delivery, parseLog, tinyBoard } from './stack.ts';
import { toCredentials, deployWithIam } from '../support/iam.ts';

const stack = await deployWithIam(inject('assembly'));
afterAll(stack.stop);

const bucketsAs = (keys) => ({
  uploads: new S3Store(stack.s3As(keys), stack.uploadsBucket),
  site: new S3Store(stack.s3As(keys), stack.siteBucket),
});
const { uploads, site } = bucketsAs(stack.admin);
const catalog = async () => JSON.parse(String((await site.get('catalog.json')).bytes)).reports;

test('the roles suffice to publish, replace and withdraw an upload', async () => {
  for (const name of ['First', 'Second']) {
    await uploads.put(
      'a.json',
      JSON.stringify({ name, squares: 12, players: 1, rules: { capture: 'none' } }),
    );
    await stack.drain();
    expect(await catalog()).toMatchObject([{ name, status: 'ok' }]);
    expect(await site.head('reports/a.json/index.html')).toBeDefined();
  }
  await uploads.delete('a.json');
  // moto sends no event for a delete marker.
  const { endpoint, admin, functions } = stack;
  const sqs = new SQSClient({ endpoint, credentials: toCredentials(admin), useQueueUrlAsEndpoint: false });
  const QueueUrl = functions.find(({ role }) => role.includes('Analysis')).queueUrl;
  await sqs.send(
    new SendMessageCommand({
      QueueUrl,
      MessageBody: bucketEvent('a.json', 'ObjectRemoved:DeleteMarkerCreated'),
    }),
  );
  await stack.drain();
  expect(await catalog()).toEqual([]);
  expect(await site.head('results/a.json.json')).toBeUndefined();
});

test("the analysis's role suffices to mark a retry", async () => {
  await uploads.put('previews/retried.json', tinyBoard('Retried'));
  const analysis = stack.functions.find(({ role }) => role.includes('Analysis'));
  const { log } = await invoke(analysis, [delivery('previews/retried.json', 2)]);
  // moto takes an event's bus to be `*`, so it refuses the event whatever the role allows on the default bus.
  const messages = parseLog(log).flatMap(({ message }) => message ?? []);
  expect(messages.sort()).toEqual(['event not sent', 'upload handled']);
});

test.each([
  ['Analysis', 'put', 'uploads', 'a.json'],
  ['Analysis', 'put', 'uploads', 'results/a.json'],
  ['Analysis', 'delete', 'uploads', 'a.json'],
  ['Analysis', 'put', 'site', 'catalog.json'],
  ['Analysis', 'put', 'site', 'assets/a.js'],
  ['Catalog', 'get', 'uploads', 'a.json'],
  ['Catalog', 'put', 'uploads', 'index.html'],
  ['Catalog', 'put', 'site', 'results/a.json'],
  ['Catalog', 'delete', 'site', 'catalog.json'],
])('%s may not %s in %s: %s', async (worker, method, bucket, key) => {
  const store = bucketsAs(stack.findKeys(`${worker}WorkerRole`))[bucket];
  const request = method === 'put' ? store.put(key, 'x') : store[method](key);
  await expect(request).rejects.toMatchObject({ name: 'AccessDenied' });
});
