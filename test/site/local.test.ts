import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { runProgram } from '../support/program.ts';
import { axeFindings, servedSite } from '../support/reader.ts';

const board = (name) =>
  JSON.stringify({ name, squares: 12, players: 1, jumps: { 3: 9 }, rules: { capture: 'none' } });
const site = servedSite({ 'first.json': board('First') });
const heading = (page, name) => page.getByRole('heading', { level: 1, name }).waitFor();

async function drop(page, files) {
  const dataTransfer = await page.evaluateHandle((entries) => {
    const transfer = new DataTransfer();
    for (const [name, text] of entries) transfer.items.add(new File([text], name));
    return transfer;
  }, Object.entries(files));
  await page.dispatchEvent('body', 'drop', { dataTransfer });
}

describe('under serve', () => {
  test('a dropped file is stored, and its report opens', async () => {
    const page = await site.open('/');
    await drop(page, { 'My board #2.json': board('Dropped') });
    await heading(page, 'Dropped');
    expect(readFileSync(join(site.folder, 'in/My board #2.json'), 'utf8')).toBe(board('Dropped'));
  });

  test('of several files, one that is refused is named and the rest are listed', async () => {
    const page = await site.open('/', { missing: true });
    await drop(page, { 'a.json': board('Aspen'), '.hidden': '', 'b.json': board('Birch') });
    await page.waitForURL('**/index.html*');
    await page.getByRole('link', { name: 'Birch' }).first().waitFor();
    expect(await page.locator('.local-notice').textContent()).toMatch(/^\.hidden was not added/);
    expect(await axeFindings(page)).toEqual([]);
  });

  test('a file is replaced only on a yes, and a copy of it is kept', async () => {
    await site.upload('mine.json', board('Mine'));
    await site.upload('a.json', board('Aspen'));
    const read = (path) => readFileSync(join(site.folder, 'in', path), 'utf8');
    const page = await site.open('/', { missing: true });
    await drop(page, { 'mine.json': board('Theirs') });
    await page.getByRole('dialog', { name: 'Replace mine.json?' }).waitFor();
    expect(await page.locator('.local-notice').textContent()).toBe('');
    expect(await axeFindings(page)).toEqual([]);
    await page.keyboard.press('Enter');
    await page.getByText('mine.json was not added').waitFor();
    expect(read('mine.json')).toBe(board('Mine'));

    await drop(page, { 'mine.json': board('Theirs') });
    await page.getByRole('button', { name: 'Replace' }).click();
    await heading(page, 'Theirs');
    const notice = await page.getByText('The earlier mine.json is kept').textContent();
    expect(notice).toBe('The earlier mine.json is kept in .boardwright/replaced');
    const copies = readdirSync(join(site.folder, 'in/.boardwright/replaced/mine.json'));
    expect(copies.map((copy) => read(`.boardwright/replaced/mine.json/${copy}`))).toEqual([board('Mine')]);

    await drop(page, { 'mine.json': board('Ours'), 'a.json': board('Alder') });
    for (const name of ['Replace mine.json?', 'Replace a.json?'])
      await page.getByRole('dialog', { name }).getByRole('button', { name: 'Replace' }).click();
    await page.getByText('The 2 earlier files are kept in .boardwright/replaced').waitFor();
  });

  test('a file can be added by keyboard', async () => {
    const page = await site.open('/');
    const choosing = page.waitForEvent('filechooser');
    await page.getByRole('button', { name: 'Add files' }).press('Enter');
    await (
      await choosing
    ).setFiles({ name: 'c.json', mimeType: 'text/plain', buffer: Buffer.from(board('Cedar')) });
    await page.waitForURL('**/reports/c.json/*');
    expect(await page.title()).toContain('Cedar');
  });

  test('an open report follows its file through a save, a deletion and its return', async () => {
    const page = await site.open('reports/first.json/', { missing: true });
    const file = join(site.folder, 'in/first.json');
    writeFileSync(file, board('Second'));
    await heading(page, 'Second');
    rmSync(file);
    await heading(page, 'There is no report here');
    writeFileSync(file, board('Third'));
    await heading(page, 'Third');
    expect(readFileSync(join(site.folder, 'site/reports/first.json/index.html'), 'utf8')).not.toContain(
      'assets/local',
    );
  });
});

describe('analyze --html', () => {
  const NAME = '</body></html><script>alert("$&")</script> href="assets/x"';

  test('saves one file that is styled and replays on its own', async () => {
    writeFileSync(join(site.folder, 'mail.json'), board(NAME));
    expect(runProgram('analyze mail.json --html out/report.html', site.folder).status).toBe(0);
    mkdirSync(join(site.folder, 'elsewhere'));
    copyFileSync(join(site.folder, 'out/report.html'), join(site.folder, 'elsewhere/attachment.html'));

    const page = await site.open(pathToFileURL(join(site.folder, 'elsewhere/attachment.html')).href);
    expect(await page.locator('h1').textContent()).toBe(NAME);
    expect(await page.locator('main').evaluate((main) => getComputedStyle(main).display)).toBe('grid');
    await page.getByRole('button', { name: /^play/i }).click();
    const addresses = await page
      .locator('[href], [src]')
      .evaluateAll((all) => all.map((each) => each.getAttribute('href') ?? each.getAttribute('src')));
    expect(addresses.filter((address) => !/^(#|data:|blob:)/.test(address))).toEqual([]);
  });

  test('refuses to write over the board, or to take several', () => {
    writeFileSync(join(site.folder, 'keep.json'), board('Keep'));
    expect(runProgram('analyze keep.json --html ./keep.json', site.folder).status).toBe(2);
    expect(runProgram('analyze keep.json keep.json --html a.html', site.folder).status).toBe(2);
    expect(readFileSync(join(site.folder, 'keep.json'), 'utf8')).toBe(board('Keep'));
  });
});
