import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import renderer from '../../site/dist/renderer.js';
import { madeUpCatalog } from '../support/catalogs.ts';
import { axeFindings, scrollsSideways, servedSite } from '../support/reader.ts';

const MARKUP = '</script><img src=x> & "co"';
const race = (name, squares, players) => ({
  name,
  squares,
  players,
  rules: { capture: 'none', finish: 'overshoot' },
});
const site = servedSite({
  'sprint.json': race('Sprint', 12, 2),
  'middle.json': race('Middle', 70, 1),
  'copy.json': race(MARKUP, 70, 1),
  'stuck.json': { name: 'Stuck', squares: 20, jumps: { 10: 9, 11: 9, 12: 9, 13: 9, 14: 9, 15: 9 } },
  'broken.json': { squares: 20, jumps: { 3: 44 } },
});
const names = (page) => page.locator('.boards tbody th > a').allTextContents();
const findRow = (page, name) => page.locator('.boards tbody tr', { hasText: name });

async function writeIndex(count) {
  const path = join(site.folder, 'site', `index-of-${count}.html`);
  writeFileSync(path, await renderer.index(madeUpCatalog(count)));
  return pathToFileURL(path).href;
}

test('the brief reorders the boards, survives a reload, and is undone by going back', async () => {
  const page = await site.open('index.html?rounds=junk&sort=nothing');
  expect(await names(page)).toEqual([MARKUP, 'Middle', 'Sprint', 'Stuck']);
  expect(await findRow(page, 'Middle').textContent()).toContain('Level with the leader');
  await page.getByLabel('Aim for').fill('3');
  await page.getByRole('slider', { name: 'Fair seats' }).press('Home');
  expect(new URL(page.url()).search).toBe('?rounds=3&fairness=0');
  await page.reload();
  expect((await names(page))[0]).toBe('Sprint');
  await page.getByLabel('Why Sprint has its score').press('Enter');
  expect(await findRow(page, 'Sprint').innerText()).toMatch(
    /Right length, [\d.]+ of 60.0: [\d.]+ rounds, against 3 wanted/,
  );
  await page.goBack();
  await page.goBack();
  await expect.poll(() => page.getByLabel('Aim for').inputValue()).toBe('20');
  expect((await names(page))[0]).toBe(MARKUP);
});

test('a reader sorts, filters and searches, and a dot leads to its report', async () => {
  const page = await site.open('index.html');
  await page.getByRole('button', { name: 'Mean rounds' }).click();
  expect(await names(page)).toEqual(['Sprint', MARKUP, 'Middle', 'Stuck']);
  await page.locator('[name=players]').selectOption('2');
  expect(await names(page)).toEqual(['Sprint', 'Stuck']);
  await page.getByRole('searchbox').pressSequentially('midd');
  await page.getByRole('button', { name: 'Show all boards' }).click();
  expect(await names(page)).toHaveLength(4);
  await page.locator('.scatter a', { hasText: 'Sprint' }).click();
  await page.waitForURL('**/reports/sprint.json/index.html');
});

test('ticked boards lead to their comparison, four at most', async () => {
  const page = await site.open(await writeIndex(60));
  const ids = [];
  const tick = async (index) => {
    await page.getByRole('checkbox').nth(index).check();
    ids.push(await page.locator('.boards .note bdi').nth(index).textContent());
  };
  await tick(0);
  await page.getByRole('button', { name: 'Next' }).click();
  for (const index of [0, 1, 2]) await tick(index);
  expect(await page.getByRole('checkbox').nth(3).isDisabled()).toBe(true);
  const href = await page.getByRole('link', { name: 'Compare 4 boards' }).getAttribute('href');
  expect(href).toBe(`compare.html?${ids.map((id) => `board=${encodeURIComponent(id)}`).join('&')}`);
});

test('without scripts, from disk, every report is listed in the same order', async () => {
  const address = await writeIndex(60);
  const page = await site.open(address, { javaScriptEnabled: false });
  expect(await page.locator('.boards tbody th > a:visible, .rest a:visible').count()).toBe(60);
  expect(await page.locator('main :is(input, select, button)').count()).toBe(0);
  const second = await names(await site.open(`${address}?page=2`));
  expect((await page.locator('.rest a').allTextContents()).slice(0, 25)).toEqual(second);
});

test.each([
  ['light', 1200],
  ['dark', 375],
])('in %s at %i px the page fits, passes axe and explains a broken upload', async (colorScheme, width) => {
  const page = await site.open('index.html?board=sprint.json&board=copy.json&sort=p90', {
    colorScheme,
    viewport: { width, height: 800 },
  });
  await page.getByLabel('Why Sprint has its score').click();
  expect(await page.locator('#broken').textContent()).toContain('leads to 44');
  expect(await scrollsSideways(page)).toBe(false);
  expect(await axeFindings(page)).toEqual([]);
});

test('the index of 1,000 boards leaves 30 KB of its 150 for assets, and the empty one is tiny', async () => {
  expect(gzipSync(await renderer.index(madeUpCatalog(1000))).length).toBeLessThan(120_000);
  expect((await renderer.index({ reports: [] })).length).toBeLessThan(3000);
});
