import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { axeFindings, scrollsSideways, servedSite } from '../support/reader.ts';

const board = (name) =>
  JSON.stringify({ name, squares: 12, players: 1, jumps: { 3: 9 }, rules: { capture: 'none' } });
const BROKEN = '{ "squares": -1 }';
const PHONE = { viewport: { width: 390, height: 800 } };
const site = servedSite({ 'first.json': board('First') });
const inFolder = (key) => join(site.folder, 'in', key);
const read = (key) => readFileSync(inFolder(key), 'utf8');
const heading = (page, name) => page.getByRole('heading', { level: 1, name }).waitFor();
const press = (page, name) => page.getByRole('button', { name, exact: true }).first().click();
const answer = (page, question, name) => press(page.getByRole('dialog', { name: question }), name);

/** A failed condition is logged as a missing file is. */
const open = (path, options = {}) => site.open(path, { missing: true, ...options });

/** Stores each version of a file in turn, and opens its report. */
async function openReport(key, versions, options?) {
  for (const version of versions) await site.upload(key, version);
  return open(`reports/${key}/`, options);
}

const stopReloading = (page) => page.route('**/versions/**', (route) => route.abort());

async function drop(page, files) {
  await page.getByRole('button', { name: 'Add files' }).waitFor();
  const dataTransfer = await page.evaluateHandle((entries) => {
    const transfer = new DataTransfer();
    for (const [name, text] of entries) transfer.items.add(new File([text], name));
    return transfer;
  }, Object.entries(files));
  await page.dispatchEvent('body', 'drop', { dataTransfer });
}

async function replaceWith(page, name, text) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, 'Replace file')]);
  await chooser.setFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
}

describe('adding files', () => {
  test('a dropped file is stored, and its report opens', async () => {
    const page = await open('/');
    await drop(page, { 'My board #2.json': board('Dropped') });
    await heading(page, 'Dropped');
    expect(readFileSync(join(site.folder, 'in/My board #2.json'), 'utf8')).toBe(board('Dropped'));
  });

  test('of several files, one that is refused is named and the rest are listed', async () => {
    const page = await open('/');
    await drop(page, { 'a.json': board('Aspen'), '.hidden': '', 'b.json': board('Birch') });
    await page.getByText('Stored a.json').waitFor();
    await page.getByRole('link', { name: 'Birch' }).first().waitFor();
    expect(await page.locator('.upload-notice').textContent()).toMatch(
      /Stored a.json and b.json.\n\.hidden was not added/,
    );
    expect(await axeFindings(page)).toEqual([]);
  });

  test('a file is replaced only on a yes, and a copy of it is kept', async () => {
    await site.upload('mine.json', board('Mine'));
    await site.upload('a.json', board('Aspen'));
    const page = await open('/');
    await drop(page, { 'mine.json': board('Theirs') });
    await page.getByRole('dialog', { name: 'Replace mine.json?' }).waitFor();
    expect(await page.locator('.upload-notice').textContent()).toBe('');
    expect(await axeFindings(page)).toEqual([]);
    await page.keyboard.press('Enter');
    await page.getByText('mine.json was not added').waitFor();
    expect(read('mine.json')).toBe(board('Mine'));

    await drop(page, { 'mine.json': board('Theirs') });
    await page.getByRole('button', { name: 'Replace' }).click();
    await heading(page, 'Theirs');
    const notice = await page.getByText('The earlier mine.json is kept').textContent();
    expect(notice).toBe('Stored mine.json.\nThe earlier mine.json is kept in .boardwright/replaced');
    const copies = readdirSync(join(site.folder, 'in/.boardwright/replaced/mine.json'));
    expect(copies.map((copy) => read(`.boardwright/replaced/mine.json/${copy}`))).toContain(board('Mine'));

    await drop(page, { 'mine.json': board('Ours'), 'a.json': board('Alder') });
    for (const name of ['Replace mine.json?', 'Replace a.json?'])
      await page.getByRole('dialog', { name }).getByRole('button', { name: 'Replace' }).click();
    await page.getByText('The 2 earlier files are kept in .boardwright/replaced').waitFor();
  });

  test('a file can be added by keyboard', async () => {
    const page = await open('/');
    const choosing = page.waitForEvent('filechooser');
    await page.getByRole('button', { name: 'Add files' }).press('Enter');
    await (
      await choosing
    ).setFiles({ name: 'c.json', mimeType: 'text/plain', buffer: Buffer.from(board('Cedar')) });
    await page.waitForURL('**/reports/c.json/*');
    expect(await page.title()).toContain('Cedar');
  });

  test('a file that changes during the question is asked about again', async () => {
    const page = await openReport('race.json', [board('One')]);
    await drop(page, { 'race.json': board('Mine') });
    await page.getByRole('dialog').waitFor();
    await site.upload('race.json', board('Theirs'));
    await answer(page, 'Replace race.json?', 'Replace');
    await answer(page, 'race.json has changed', 'Keep the newer file');
    await heading(page, 'Theirs');
    await page.getByText('race.json was not added').waitFor();
    expect(read('race.json')).toBe(board('Theirs'));
  });

  test('a downloaded copy goes back to its own file, in its folder, when the reader says so', async () => {
    const page = await openReport('drafts/lake.json', [board('Lake')]);
    const name = await page.getByRole('link', { name: 'Board (YAML)' }).getAttribute('download');
    await page.getByRole('link', { name: 'All reports' }).click();
    await page.waitForURL((url) => url.pathname === '/index.html');
    await drop(page, { [name]: board('Loch') });
    await answer(page, 'Where does lake.json.yaml go?', 'Replace drafts/lake.json');
    await heading(page, 'Loch');
    expect([read('drafts/lake.json'), existsSync(inFolder(name))]).toEqual([board('Loch'), false]);
  });

  test('a file that is too large is not sent', async () => {
    const page = await open('/');
    const methods = [];
    page.on('request', (request) => methods.push(request.method()));
    await drop(page, { 'big.json': ' '.repeat(2 ** 20 + 1) });
    await page.getByText('big.json was not added. It has 1,048,577 bytes').waitFor();
    expect(methods).not.toContain('PUT');
  });

  test('a folder is refused, with what to do instead', async () => {
    const page = await open('/');
    const session = await page.context().newCDPSession(page);
    const data = { items: [], files: [join(site.folder, 'in')], dragOperationsMask: 1 };
    for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
      await session.send('Input.dispatchDragEvent', { type, x: 200, y: 200, data });
    await page.getByText('in was not added. It cannot be read. If it is a folder, drop the files').waitFor();
    expect(existsSync(inFolder('in'))).toBe(false);
  });

  test('nothing is offered from disk, or where the site takes no uploads', async () => {
    const fromDisk = await site.open(
      pathToFileURL(join(site.folder, 'site/reports/first.json/index.html')).href,
    );
    const served = await open('reports/first.json/');
    await served.route('**/uploads.json', (route) => route.fulfill({ json: { available: false } }));
    await stopReloading(served);
    await served.reload({ waitUntil: 'networkidle' });
    for (const page of [fromDisk, served]) {
      expect(await page.getByRole('button', { name: /file|original/ }).count()).toBe(0);
      expect(await page.locator('script[src*=uploads]').count()).toBe(1);
    }
  });
});

describe('a report’s own file', () => {
  test('is replaced under its own key, with a warning if the new one is something else', async () => {
    const page = await openReport('drafts/hill.json', [board('Hill')]);
    await replaceWith(page, 'cup.yaml', 'entrants: 4');
    expect(await page.getByRole('dialog').textContent()).toMatch(
      /is a tournament.*is a board.*is YAML.*for JSON/,
    );
    await page.keyboard.press('Escape');
    expect(await page.locator(':focus').textContent()).toBe('Replace file');
    await replaceWith(page, 'other.json', board('Mountain'));
    await answer(page, 'Replace drafts/hill.json with other.json?', 'Replace');
    await heading(page, 'Mountain');
    expect([read('drafts/hill.json'), existsSync(inFolder('other.json'))]).toEqual([
      board('Mountain'),
      false,
    ]);
  });

  test('downloads with its own bytes and name', async () => {
    const text = '# Mine\r\nentrants: 4\r\n';
    const page = await openReport('drafts/cup.txt', [text]);
    const [file] = await Promise.all([page.waitForEvent('download'), press(page, 'Download original')]);
    expect([file.suggestedFilename(), readFileSync(await file.path(), 'utf8')]).toEqual(['cup.txt', text]);
  });

  test('is deleted on a yes, and Undo brings it back, even after a reload', async () => {
    const page = await openReport('drafts/gone.json', [board('Gone')], PHONE);
    await press(page, 'Delete file');
    await answer(page, 'Delete drafts/gone.json?', 'Delete');
    await page.getByText('Deleted drafts/gone.json.').waitFor();
    expect(existsSync(inFolder('drafts/gone.json'))).toBe(false);
    expect(await page.locator('main').textContent()).not.toContain('Gone');
    expect(await axeFindings(page)).toEqual([]);
    await page.reload();
    expect(await page.locator(':focus').textContent()).toBe('Undo');
    await press(page, 'Undo');
    await heading(page, 'Gone');
    expect(read('drafts/gone.json')).toBe(board('Gone'));
  });

  test('is neither deleted nor restored unawares from a page that is out of date', async () => {
    const page = await openReport('stale.json', [board('One'), board('Two')]);
    await stopReloading(page);
    await site.upload('stale.json', board('Three'));
    await press(page, 'Delete file');
    await answer(page, 'Delete stale.json?', 'Delete');
    await page.getByText('stale.json was not deleted, because it had changed').waitFor();
    await press(page, 'Restore version 1');
    await answer(page, 'Restore version 1?', 'Restore');
    await page.getByRole('dialog', { name: 'stale.json has changed' }).waitFor();
    expect(read('stale.json')).toBe(board('Three'));
  });

  test('stays as it is if the version to restore is no longer kept', async () => {
    const page = await openReport('old.json', [board('One'), board('Two')]);
    await page.route('**/uploads/old.json?sha256=*', (route) => route.fulfill({ status: 404 }));
    await press(page, 'Restore version 1');
    await answer(page, 'Restore version 1?', 'Restore');
    await page.getByText('That version of old.json is no longer kept').waitFor();
    expect(read('old.json')).toBe(board('Two'));
  });

  test('can be replaced when it was too large to read', async () => {
    const page = await openReport('huge.json', [board('Small')]);
    writeFileSync(inFolder('huge.json'), ' '.repeat(2 ** 20 + 1));
    await page.getByText('check that this is the right file').first().waitFor();
    await replaceWith(page, 'huge.json', board('Trimmed'));
    await heading(page, 'Trimmed');
  });

  test('while broken, shows its errors above the last good report, which can be restored', async () => {
    const page = await openReport('mend.json', [board('Sound'), BROKEN], PHONE);
    expect(await page.locator('main').innerText()).toMatch(
      /^invalid file.*error on line 1.*earlier report: version 1.*Sound \(version 1\).*The board/is,
    );
    expect(await page.getByRole('link', { name: /^(Edit|Compare)$/ }).allInnerTexts()).toEqual(['Edit']);
    const follow = (name) =>
      page.getByRole('link', { name, exact: true }).evaluate(async ({ href }) => (await fetch(href)).json());
    expect([(await follow('JSON')).status, (await follow('Result (JSON)')).name]).toEqual([
      'invalid',
      'Sound',
    ]);
    expect([await axeFindings(page), await scrollsSideways(page)]).toEqual([[], false]);
    await press(page, 'Restore version 1');
    await answer(page, 'Restore version 1?', 'Restore');
    await heading(page, 'Sound');
    expect(read('mend.json')).toBe(board('Sound'));
  });
});

describe('where uploads have a password and a queue', () => {
  const PASSWORD = 'sésame 100%';

  /** Answers changes with 202, and passes them on to `serve` only when the function that it gives is called. */
  async function standInForCloud(page) {
    const queue = [];
    const json = { available: true, needsPassword: true, maxBytes: 4096 };
    await stopReloading(page);
    await page.route('**/uploads.json', (route) => route.fulfill({ json }));
    await page.route('**/uploads/**', (route, request) => {
      const [method, headers] = [request.method(), request.headers()];
      if (headers['x-upload-password'] !== encodeURIComponent(PASSWORD))
        return route.fulfill({ status: 401 });
      if (method === 'GET' || method === 'HEAD') return route.continue();
      const key = request.url().split('/uploads/')[1];
      queue.push(() => (method === 'PUT' ? site.upload(key, request.postData()) : rmSync(inFolder(key))));
      const links = { report: `/reports/${key}/index.html`, result: `/results/${key}.json` };
      return route.fulfill({
        status: 202,
        json: { id: key, key, sha256: headers['x-amz-content-sha256'], ...links },
      });
    });
    await page.reload();
    return async () => {
      for (const change of queue.splice(0)) await change();
    };
  }

  async function givePassword(page, password = PASSWORD) {
    await page.getByLabel('Password', { exact: true }).fill(password);
    await page.keyboard.press('Enter');
  }

  test('the password is asked for until it is right, and the wait outlasts a reload', async () => {
    const page = await open('/');
    const deliver = await standInForCloud(page);
    await drop(page, { 'x.json': board('X'), 'y.json': board('Y') });
    await answer(page, 'Password for uploads', 'Cancel');
    await page.getByText('2 files were not added. That needs the password').waitFor();

    await drop(page, { 'queued.json': board('Queued') });
    await givePassword(page, 'guess');
    await page.getByText('That password is wrong.').waitFor();
    expect(await axeFindings(page)).toEqual([]);
    await givePassword(page);
    await page.getByText('Analysing queued.json…').waitFor();
    await page.reload();
    await page.getByText('Analysing queued.json…').waitFor();
    await deliver();
    await heading(page, 'Queued');

    await replaceWith(page, 'queued (1).json', board('Second'));
    await page.getByText('Analysing queued.json…').waitFor();
    await deliver();
    await heading(page, 'Second');
    await page.goBack();
    await page.getByRole('link', { name: 'Second' }).first().waitFor();
  });

  test('a wait that runs out says so, and can be taken up again', async () => {
    const page = await open('/');
    await page.clock.install();
    const deliver = await standInForCloud(page);
    await drop(page, { 'slow.json': board('Slow') });
    await givePassword(page);
    await page.getByText('Analysing slow.json…').waitFor();
    await page.clock.fastForward('02:00');
    await page.getByText('slow.json is stored, but its report has not come yet').waitFor();
    await deliver();
    await press(page, 'Look again');
    await heading(page, 'Slow');
  });

  test('an index that still lists a deleted board says so, and then drops it', async () => {
    const page = await openReport('lag.json', [board('Laggard')]);
    const deliver = await standInForCloud(page);
    await press(page, 'Delete file');
    await answer(page, 'Delete lag.json?', 'Delete');
    await givePassword(page);
    const waiting = page.getByText('lag.json is deleted. Waiting for its report to go');
    await waiting.waitFor();
    await page.getByRole('link', { name: 'All reports' }).click();
    await page.getByRole('link', { name: 'Laggard' }).first().waitFor();
    await waiting.waitFor();
    await deliver();
    await page.getByText('Deleted lag.json.').waitFor();
    expect(await page.locator('main').textContent()).not.toContain('Laggard');
  });
});
