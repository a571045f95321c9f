import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { S3Store } from '@boardwright/pipeline/s3';
import { expect, inject, onTestFinished, test } from 'vitest';
import { json } from '../packages/pipeline/test/workbench.ts';
import { endpoint, s3 } from './support/aws.ts';
import { madeUpCatalog } from './support/catalogs.ts';
import { deploy } from './support/deployment.ts';

const assembly = inject('assembly');

/** Passes requests on to the local server, and notes those for S3 with the bytes of their bodies. */
async function meter() {
  const traffic = { requests: [], read: 0, written: 0 };
  const server = createServer((incoming, reply) => {
    const { method, url, headers } = incoming;
    const isS3 = !headers['x-amz-target'];
    const outgoing = request(endpoint + url, { method, headers }, (answer) => {
      if (isS3) answer.on('data', (chunk) => (traffic.read += chunk.length));
      answer.pipe(reply.writeHead(answer.statusCode, answer.headers));
    });
    if (isS3) {
      traffic.requests.push(`${method} ${url.replace(/^\/[^/?]+/, '')}`);
      incoming.on('data', (chunk) => (traffic.written += chunk.length));
    }
    incoming.pipe(outgoing);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { traffic, url: `http://127.0.0.1:${server.address().port}` };
}

async function trafficOfOneUpload(reports) {
  const stack = await deploy(assembly);
  const site = new S3Store(s3, stack.siteBucket);
  await site.put('catalog.json', JSON.stringify(madeUpCatalog(reports)));
  const { traffic, url } = await meter();
  for (const { environment } of stack.functions) environment.AWS_ENDPOINT_URL = url;

  const board = 'squares: 100\njumps: { 3: 22, 97: 41 }\nrules: { capture: none }\n';
  await new S3Store(s3, stack.uploadsBucket).put('winter.yaml', board);
  await stack.drain();
  expect((await json(site, 'catalog.json')).reports).toHaveLength(reports + 1);
  return traffic;
}

test('one upload takes the same S3 requests with 10 reports as with 10,000', async ({ annotate }) => {
  const [few, many] = [await trafficOfOneUpload(10), await trafficOfOneUpload(10_000)];
  expect(few.requests.join()).toMatch(/PUT \/results\/.*PUT \/catalog\.json/);
  expect(many.requests.toSorted()).toEqual(few.requests.toSorted());
  // Only the catalog is seeded, so a listing would be short here, and grow on a real site.
  expect(many.requests.filter((line) => line.includes('list-type'))).toEqual([]);

  for (const [reports, { requests, read, written }] of Object.entries({ 10: few, 10_000: many })) {
    await annotate(`${reports} reports: ${requests.length} requests, ${read} bytes read, ${written} written`);
  }
});
