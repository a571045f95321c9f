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
  jumps: { 3: 7, 9: 5 },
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

async function writeIndex(count, catalog = madeUpCatalog(count)) {
  const path = join(site.folder, 'site', `index-of-${count}.html`);
  writeFileSync(path, await renderer.index(catalog));
  return pathToFileURL(path).href;
}

test('a brief in rounds reorders the boards, survives a reload, and is undone by going back', async () => {
  const page = await site.open('index.html?rounds=20&sort=nothing');
  expect(await names(page)).toEqual([MARKUP, 'Middle', 'Sprint', 'Stuck']);
  expect(await findRow(page, 'Middle').textContent()).toContain('Level with the leader');
  await page.getByLabel('A game takes').fill('3');
  await page.getByRole('slider', { name: 'Fair seats' }).press('Home');
  expect(new URL(page.url()).search).toBe('?rounds=3&fairness=0');
  await page.reload();
  expect((await names(page))[0]).toBe('Sprint');
  await page.getByLabel('Why Sprint has its score').press('Enter');
  await expect
    .poll(() => findRow(page, 'Sprint').innerText())
    .toMatch(/Right length, [\d.]+ of 60.0: [\d.]+ rounds, against 3 wanted/);
  await page.goBack();
  await page.goBack();
  await expect.poll(() => page.getByLabel('A game takes').inputValue()).toBe('20');
  expect((await names(page))[0]).toBe(MARKUP);
});

test('every board is ranked at the players asked for, and one player is never called fair', async () => {
  const page = await site.open('index.html');
  expect(await findRow(page, 'Middle').locator('.by-advantage').innerText()).toBe('–');
  expect(await page.locator('.scatter a', { hasText: 'Middle' }).count()).toBe(0);
  await page.getByRole('textbox', { name: 'Players' }).pressSequentially('2 to 4');
  await page.getByLabel('Seconds a turn').fill('12');
  const cell = (column) => findRow(page, 'Middle').locator(`.by-${column}`).innerText();
  expect(await cell('mean')).toMatch(/^8–1[45]$/);
  expect(await cell('advantage')).toMatch(/^\d+%\s+with 4$/);
  for (const score of await page.locator('td.by-score').allInnerTexts()) expect(score).toMatch(/^≈?\d+\.\d$/);
  await page.getByLabel('Why Middle has its score').click();
  await expect
    .poll(() => findRow(page, 'Middle').innerText())
    .toMatch(/Comebacks, .* players \(very likely [\d.]+% to [\d.]+%\)/);
  const links = await page
    .locator('#explorer a')
    .evaluateAll((all) => all.map((a) => a.getAttribute('href')));
  expect(new Set(links.map((href) => href.split('?')[1]))).toEqual(new Set(['players=2-4&seconds=12']));
  await page.getByRole('textbox', { name: 'Players' }).selectText();
  await page.keyboard.type('11');
  expect(await page.locator('#brief-players-note').innerText()).toMatch(/still uses 2 to 4\.$/);
  await page.getByRole('textbox', { name: 'Players' }).fill('9');
  expect(await findRow(page, 'Middle').innerText()).toContain('No figures for 9 players');
});

test('a field keeps what is typed, and says what is wrong with it', async () => {
  const page = await site.open('index.html');
  const field = page.getByLabel('A game takes');
  for (const [text, minutes] of [
    ['22.5', '22.5'],
    ['7,50', '7.5'],
    ['about 9 minutes', '9'],
    ['10-15', '9'],
  ]) {
    await field.clear();
    await field.pressSequentially(text);
    await field.blur();
    expect([await field.inputValue(), new URL(page.url()).search]).toEqual([text, `?minutes=${minutes}`]);
  }
  expect(await page.locator('#brief-wanted-note').innerText()).toMatch(/^Give one number.*still uses 9\.$/);
  expect(await axeFindings(page)).toEqual([]);
  await page.getByRole('button', { name: 'Reset the brief' }).click();
  await expect.poll(() => field.inputValue()).toBe('15');
});

test('the view is there again after a report, by the back button and by its link', async () => {
  const search = '?minutes=9&players=2-4&size=small&board=sprint.json';
  const page = await site.open(`index.html${search}`);
  for (const goBack of [() => page.goBack(), () => page.getByRole('link', { name: 'All reports' }).click()]) {
    await findRow(page, 'Sprint').getByRole('link').click();
    await page.waitForURL('**/reports/**');
    await goBack();
    await page.waitForURL(`**/index.html${search}`);
    expect(await page.getByRole('textbox', { name: 'Players' }).inputValue()).toBe('2 to 4');
    expect(await page.getByLabel('Compare Sprint').isChecked()).toBe(true);
  }
});

test('an entry with one count of players still ranks, with a note on how to mend it', async () => {
  const catalog = madeUpCatalog(3);
  const { name, board } = catalog.reports[0];
  for (const field of [
    'otherCounts',
    'standardWaitRate',
    'setsTargets',
    'secondsPerTurn',
    'minPlayers',
    'eventsPerTurn',
  ])
    Reflect.deleteProperty(board, field);
  catalog.reports[1].board.eventsPerTurn = 0;
  const page = await site.open(`${await writeIndex(3, catalog)}?players=2-4`);
  expect((await names(page)).at(-1)).toBe(name);
  expect(await findRow(page, name).innerText()).toContain('No figures for');
  expect(await page.locator('.gap').innerText()).toMatch(/^1 board has .*boardwright rerun/);
  expect(await findRow(page, catalog.reports[1].name).innerText()).toContain('Nothing happens');
});

test('a reader sorts, filters and searches, and a dot leads to its report', async () => {
  const page = await site.open('index.html');
  await page.getByRole('button', { name: 'Mean minutes' }).click();
  expect(await names(page)).toEqual(['Sprint', MARKUP, 'Middle', 'Stuck']);
  await page.locator('[name=size]').selectOption('small');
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
  await page.getByRole('textbox', { name: 'Players' }).fill('2 to 3');
  await page.locator(`a[href="${href}&players=2-3"]`).waitFor();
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

test('the reload after an upload keeps the focus, a half-typed text and the caret', async () => {
  const page = await site.open('index.html');
  const field = page.getByRole('textbox', { name: 'Players' });
  await field.pressSequentially('2 t ');
  await field.press('ArrowLeft');
  await site.upload('new.json', race('Newcomer', 20, 2));
  await findRow(page, 'Newcomer').waitFor();
  await page.waitForLoadState();
  await page.keyboard.type('o');
  await page.keyboard.press('End');
  await page.keyboard.type('4');
  expect(await field.inputValue()).toBe('2 to 4');
  expect(new URL(page.url()).searchParams.get('players')).toBe('2-4');
});
