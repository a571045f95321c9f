// Uploads from the pages of a deployed site: the bundled function on moto, behind the template's edge code.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { digest } from '@boardwright/pipeline';
import { S3Store } from '@boardwright/pipeline/s3';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { synthesize } from './support/assembly.ts';
import { launchBrowser } from './support/browser.ts';
import { PASSWORDS, serveDeployedSite } from './support/deployed-site.ts';

const folder = mkdtempSync(join(tmpdir(), 'boardwright-deployed-'));
const { address, stack, keys, site, uploads, stop } = await serveDeployedSite(
  await synthesize(folder, { browserUploads: 'true' }),
);
afterAll(() => stop().then(() => rmSync(folder, { recursive: true })));

const READER = { authorization: `Basic ${btoa(`ana:${PASSWORDS.reading}`)}` };
const board = (name) => `name: ${name}\nsquares: 12\nplayers: 1\nrules: { capture: none }\n`;
const read = async (key) => Buffer.from((await uploads.get(key)).bytes).toString();

function send(method, key, body?, headers = {}) {
  const own = {
    'x-upload-password': encodeURIComponent(PASSWORDS.uploads),
    'x-amz-content-sha256': digest(body ?? ''),
  };
  return fetch(`${address}uploads/${key}`, { method, body, headers: { ...own, ...headers } });
}

test('the password for reading neither writes a file nor reads one', async () => {
  await uploads.put('secret.yaml', board('Secret'));
  expect((await fetch(address, { headers: READER })).status).toBe(200);
  for (const method of ['GET', 'PUT', 'DELETE']) {
    const headers = { ...READER, 'x-upload-password': encodeURIComponent(PASSWORDS.reading) };
    expect((await send(method, 'secret.yaml', undefined, headers)).status).toBe(401);
  }
  expect((await send('DELETE', 'secret.yaml', undefined, { origin: 'https://other.invalid' })).status).toBe(
    403,
  );
  expect(await read('secret.yaml')).toBe(board('Secret'));
});

test('a file is changed only as it was seen, and each of its versions can be had back', async () => {
  // Not UTF-8, so that any decoding on the way would show.
  const [first, second] = [Buffer.from(board('Caf\xe9'), 'latin1'), board('Second')];
  const seen = { 'if-match': `"${digest(first)}"` };
  const statuses = [
    await send('PUT', 'cafe.yaml', first, { 'if-none-match': '*' }),
    await send('PUT', 'cafe.yaml', second, { 'if-none-match': '*' }),
    await send('PUT', 'cafe.yaml', second, seen),
    await send('PUT', 'cafe.yaml', board('Late'), seen),
    await send('DELETE', 'cafe.yaml', undefined, seen),
    await send('PUT', 'cafe.yaml', Buffer.alloc(2 ** 20 + 1)),
    await send('DELETE', 'cafe.yaml', undefined, { 'if-match': `"${digest(second)}"` }),
    await send('GET', 'cafe.yaml'),
  ].map(({ status }) => status);
  expect(statuses).toEqual([202, 412, 202, 412, 412, 413, 202, 404]);
  const earlier = await send('GET', `cafe.yaml?sha256=${digest(first)}`);
  expect(Buffer.from(await earlier.arrayBuffer())).toEqual(first);
});

test("the function's role cannot reach the site", async () => {
  const asFunction = new S3Store(stack.s3As(keys), stack.siteBucket);
  await expect(asFunction.get('catalog.json')).rejects.toThrow(/denied/i);
  await expect(asFunction.put('index.html', 'mine')).rejects.toThrow(/denied/i);
});

test('a designer drops a file, reads its report, edits it, publishes version 2, restores version 1 and deletes it', async () => {
  const POND = `# For the fair\n${board('Pond')}`;
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ httpCredentials: { username: 'ana', password: PASSWORDS.reading } });
  page.setDefaultTimeout(90_000);
  const press = (name, within = page.locator('body')) =>
    within.getByRole('button', { name, exact: true }).first().click();
  const givePassword = async (password) => {
    await page.getByLabel('Password', { exact: true }).fill(password);
    await press('Continue');
  };

  await page.goto(address);
  await page.getByRole('button', { name: 'Add files' }).waitFor();
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], 'pond.yaml'));
    return transfer;
  }, POND);
  await page.dispatchEvent('body', 'drop', { dataTransfer });
  await givePassword(PASSWORDS.reading);
  await givePassword(PASSWORDS.uploads);
  await page.getByRole('heading', { level: 1, name: 'Pond' }).waitFor();

  await page.getByRole('link', { name: 'Edit', exact: true }).click();
  await page.getByLabel('Players', { exact: true }).fill('2');
  await page.keyboard.press('Enter');
  await press('Publish');
  await page.getByText('Published as pond.yaml.').waitFor();
  expect(await read('pond.yaml')).toBe(POND.replace('players: 1', 'players: 2'));
  await page.getByRole('link', { name: 'Read its report' }).click();
  await page.locator('#history').getByText('Version 2').first().waitFor();

  await press('Restore version 1');
  await press('Restore', page.getByRole('dialog'));
  await page.locator('#history').getByText('Version 3').first().waitFor();
  expect(await read('pond.yaml')).toBe(POND);

  await press('Delete file');
  await press('Delete', page.getByRole('dialog'));
  await page.getByText('Deleted pond.yaml.').waitFor();
  expect([await uploads.head('pond.yaml'), await site.head('results/pond.yaml.json')]).toEqual([
    undefined,
    undefined,
  ]);
});

test('two organisers run an event from their phones, and a spectator changes nothing', async () => {
  await send('PUT', 'cup.yaml', '# Friday\nformat: bracket\nentrants: 4\nsimulation: { games: 20 }\n');
  await expect.poll(() => site.head('results/cup.yaml.json'), { timeout: 60_000 }).toBeDefined();
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  const tap = (page, name) => page.getByRole('button', { name, exact: true }).tap();
  async function tapWinner(name) {
    const httpCredentials = { username: 'ana', password: PASSWORDS.reading };
    const page = await browser.newPage({
      httpCredentials,
      hasTouch: true,
      viewport: { width: 360, height: 740 },
    });
    page.setDefaultTimeout(90_000);
    await page.goto(`${address}reports/cup.yaml/`);
    await tap(page, `${name} won`);
    return page;
  }

  const [spectator, ...organisers] = await Promise.all(['D', 'A', 'B'].map(tapWinner));
  await tap(spectator, 'Cancel');
  await spectator.getByText('Not saved yet: D beat A').waitFor();
  for (const page of organisers) await page.getByLabel('Password', { exact: true }).fill(PASSWORDS.uploads);
  await Promise.all(organisers.map((page) => tap(page, 'Continue')));

  const final = organisers.map((page) => page.getByRole('group', { name: 'Round 2, board 1' }));
  await Promise.any(final.map((game) => game.getByRole('button', { name: 'B won' }).tap()));
  await expect.poll(() => read('cup.yaml'), { timeout: 60_000 }).toContain('winner: B, loser: A');
  expect(await read('cup.yaml')).toMatch(/^# Friday.*results:(\n {2}- { winner: [AB], loser: .* }){3}\n$/s);
});
