import { execFile } from 'node:child_process';
import { mkdir, mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { DeleteObjectCommand, PutObjectCommand } from '@aws-sdk/client-s3';
import { afterAll, beforeEach, expect, inject, test } from 'vitest';
import { ROOT } from './support/assembly.ts';
import { s3 } from './support/aws.ts';
import { launchBrowser } from './support/browser.ts';
import { serveBucket } from './support/bucket-site.ts';
import { deploy } from './support/deployment.ts';

const scratch = await mkdtemp(join(tmpdir(), 'boardwright-upload-'));
afterAll(() => rm(scratch, { recursive: true }));
const assembly = inject('assembly');
const browser = await launchBrowser();
afterAll(() => browser.close());

let stack, site, page;
beforeEach(async () => {
  stack = await deploy(assembly);
  site = await serveBucket(stack.siteBucket);
  page = await browser.newPage();
  return async () => {
    await page.close();
    site.close();
  };
});

const board = (name) => `name: ${name}\nsquares: 30\njumps: { 3: 22, 27: 1 }\nrules: { capture: none }\n`;
const BROKEN = '6 2\n1 0\n140 0\n3 0\n4 0\n5 0\n6 0\n';

const upload = (Key, Body) => s3.send(new PutObjectCommand({ Bucket: stack.uploadsBucket, Key, Body }));
const get = (key) => fetch(site.url + key);
const json = async (key) => (await get(key)).json();
const listed = async () => (await json('catalog.json')).reports;
async function readPage(path) {
  await page.goto(site.url + path);
  return page.innerText('body');
}

test('an uploaded board gets a result, and a report that opens from the index', async () => {
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('requestfailed', (request) => faults.push(request.url()));
  page.on('response', (response) => response.ok() || faults.push(response.url()));
  expect(await listed()).toEqual([]);

  await upload('winter.yaml', board('Winter race'));
  await stack.drain();

  await page.goto(site.url);
  await page.getByRole('link', { name: 'Winter race' }).first().click();
  await page.waitForURL('**/reports/winter.yaml/**');
  expect(await page.innerText('h1')).toContain('Winter race');
  expect(await page.locator('main svg').count()).toBeGreaterThan(0);

  const address = await page
    .locator('a[href$=".json"]')
    .first()
    .evaluate((link) => link.href);
  expect(address).toBe(`${site.url}results/winter.yaml.json`);
  const { status, simulation } = await json('results/winter.yaml.json');
  expect([status, simulation.games]).toEqual(['ok', 1000]);
  expect(await page.innerText('main')).toContain(simulation.rounds.mean.toFixed(1));
  expect(faults).toEqual([]);
});

test('a replaced upload updates its report and the index, and a deleted one withdraws them', async () => {
  for (const name of ['First draft', 'Second draft']) {
    await upload('race.yaml', board(name));
    await stack.drain();
    expect(await listed()).toMatchObject([{ key: 'race.yaml', name }]);
    expect(await readPage('reports/race.yaml/')).toContain(name);
    expect(await readPage('')).toContain(name);
  }

  await s3.send(new DeleteObjectCommand({ Bucket: stack.uploadsBucket, Key: 'race.yaml' }));
  await stack.drain();
  expect((await get('reports/race.yaml/')).status).toBe(404);
  expect((await get('results/race.yaml.json')).status).toBe(404);
  expect(await listed()).toEqual([]);
  expect(await readPage('')).not.toContain('Second draft');
});

test('a broken upload gets a page that explains it, and holds up no other', async () => {
  await upload('broken.txt', BROKEN);
  await upload('sound.yaml', board('Sound'));
  await stack.drain();

  const { status, diagnostics } = await json('results/broken.txt.json');
  expect(status).toBe('invalid');
  expect(diagnostics[0].message).toContain('140');
  expect(await readPage('reports/broken.txt/')).toMatch(/line 3\s+the ladder on 2 leads to 140/i);
  expect(await json('results/sound.yaml.json')).toMatchObject({ status: 'ok' });
  expect(await listed()).toHaveLength(2);
});

test('a folder and a bucket give byte-identical results, and reports that differ only in their dates', async () => {
  const [uploads, out] = [join(scratch, 'uploads'), join(scratch, 'site')];
  await mkdir(uploads);
  await writeFile(join(uploads, 'plain.txt'), '6 2\n1 0\n5 0\n3 7\n1 0\n5 0\n6 0\n');
  await writeFile(join(uploads, 'Race + 100% (new).yaml'), board('An awkward key'));
  const keys = await readdir(uploads);
  for (const key of keys) await upload(key, await readFile(join(uploads, key)));
  await stack.drain();
  await promisify(execFile)(process.execPath, [
    join(ROOT, 'dist/cli/boardwright.js'),
    'build',
    uploads,
    '--out',
    out,
  ]);

  const reports = await listed();
  expect(reports.map(({ key }) => key).sort()).toEqual(keys.sort());
  for (const key of reports.flatMap(({ id }) => [`results/${id}.json`, `reports/${id}/index.html`])) {
    const published = Buffer.from(await (await get(key)).arrayBuffer());
    const [cloud, local] = [published, await readFile(join(out, key))].map((bytes) =>
      key.endsWith('.html')
        ? bytes.toString('latin1').replace(/<time .*?<\/time>/gs, '')
        : bytes.toString('latin1'),
    );
    expect(cloud, key).toBe(local);
  }
});
