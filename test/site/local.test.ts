import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { runProgram } from '../support/program.ts';
import { servedSite } from '../support/reader.ts';

const board = (name) =>
  JSON.stringify({ name, squares: 12, players: 1, jumps: { 3: 9 }, rules: { capture: 'none' } });
const site = servedSite({ 'first.json': board('First') });
const heading = (page, name) => page.getByRole('heading', { level: 1, name }).waitFor();

describe('under serve', () => {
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
    expect(addresses.filter((address) => !/^(#|\?kit$|data:|blob:)/.test(address))).toEqual([]);
  });

  test('refuses to write over the board, or to take several', () => {
    writeFileSync(join(site.folder, 'keep.json'), board('Keep'));
    expect(runProgram('analyze keep.json --html ./keep.json', site.folder).status).toBe(2);
    expect(runProgram('analyze keep.json keep.json --html a.html', site.folder).status).toBe(2);
    expect(readFileSync(join(site.folder, 'keep.json'), 'utf8')).toBe(board('Keep'));
  });
});
