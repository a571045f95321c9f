import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { axeFindings, scrollsSideways, servedSite } from '../support/reader.ts';

const MARKUP = '<img src=x onerror=alert(1)>';
const race = (name, squares, more = {}) => ({
  name,
  squares,
  players: 2,
  rules: { capture: 'none' },
  ...more,
});
const site = servedSite({
  'sprint.json': race('Sprint', 12),
  'club/twin.json': race('Twin', 12),
  'Long Haul.json': race('Long haul', 40),
  'odd.json': race(MARKUP, 12, { players: 1, rules: { capture: 'none', finish: 'overshoot' } }),
  'creme.json': race('Crème', 30, { players: '2-3', targets: { meanMinutes: { max: 4.5 } } }),
  'broken.json': race('Broken', -1),
});

async function compare(ids, options?) {
  const page = await site.open(
    `compare.html?${new URLSearchParams(ids.map((id) => ['board', id]))}`,
    options,
  );
  await page.locator('.contenders, .board-picker').first().waitFor();
  return page;
}

test('a reader picks two boards, learns which is shorter, and removes one', async () => {
  const page = await compare([]);
  await page.getByRole('link', { name: 'Sprint' }).click();
  await page.getByRole('heading', { name: 'Pick a board to compare it with' }).waitFor();
  await page.getByLabel('Find a board').fill('haul');
  await page.getByText('1 board.').waitFor();
  await page.getByRole('link', { name: 'Long haul' }).press('Enter');

  expect(await page.innerText('.conclusions')).toMatch(/Sprint is shorter on average than Long haul, by \d/);
  expect(await page.locator('.overlays polyline').count()).toBe(4);
  expect(await page.locator('.contenders svg[role=img]').count()).toBe(2);
  expect(await page.getByRole('note').count()).toBe(0);
  expect(await axeFindings(page)).toEqual([]);

  await page.getByRole('link', { name: 'Remove Long haul' }).click();
  await page.waitForURL('**/compare.html?board=sprint.json');
});

test('two copies of a board have no real difference', async () => {
  const text = await (await compare(['sprint.json', 'club/twin.json'])).innerText('.conclusions');
  expect(text).toContain('exactly alike');
  expect(text).not.toMatch(/real difference/i);
});

test('a board is found without its accents, and shows its minutes and verdicts at a count that lasts', async () => {
  const page = await compare(['sprint.json']);
  await page.getByLabel('Find a board').fill('creme');
  await page.getByText('1 board.').waitFor();
  await page.getByRole('link', { name: 'Crème' }).click();
  await page.getByRole('heading', { name: 'The figures with 2 players' }).waitFor();
  expect(await page.getByRole('row', { name: /^Mean time/ }).innerText()).toMatch(/Missed\s+with 3 players/);
  const labels = await page
    .getByRole('group', { name: 'Figures of each board' })
    .getByRole('rowheader')
    .allInnerTexts();
  expect(labels).toEqual([...new Set(labels)]);

  await page.getByLabel('Players').selectOption('3');
  await page.reload();
  await page.getByText('Sprint is not meant for 3 players').waitFor();
  expect(await page.innerText('.conclusions')).toMatch(/shorter on average than Crème, by [\d.]+ minutes/);
});

test('the reader’s players and pace set the figures and the curves, and go on in the links', async () => {
  const page = await site.open('compare.html?board=sprint.json&board=creme.json&players=2-3&seconds=12');
  await page.getByText('Minutes are at 12 seconds a turn.').waitFor();
  await page.getByRole('heading', { name: 'How long they run with 3 players' }).waitFor();
  expect(await page.innerText('.left-out')).toContain('Not drawn: Sprint (2 players).');
  expect([
    await page.locator('polyline.contender-2').count(),
    await page.locator('polyline.contender-1').count(),
  ]).toEqual([2, 0]);

  const pace = page.getByLabel('Seconds a turn');
  await pace.clear();
  await pace.pressSequentially('7,50');
  await page.getByText('Minutes are at 7.5 seconds a turn.').waitFor();
  expect(await pace.inputValue()).toBe('7,50');
  for (const name of ['Sprint', 'Remove Sprint', 'All reports']) {
    expect(await page.getByRole('link', { name, exact: true }).getAttribute('href')).toMatch(
      /players=2-3&seconds=7\.5$/,
    );
  }
});

test('other rules bring a warning, and names stay text, on a dark phone', async () => {
  const phone = { colorScheme: 'dark', viewport: { width: 375, height: 700 } };
  const page = await compare(['sprint.json', 'club/twin.json', 'odd.json'], phone);
  const length = await page.locator('.conclusions > div').first().innerText();
  expect(length).toMatch(/<img src=x.*Sprint.*Twin.*no difference/s);
  expect(length.match(/Sprint/g)).toHaveLength(1);
  expect(await page.getByRole('note').innerText()).toMatch(
    /A roll past the last square\s+bounces back\s+bounces back\s+wins/,
  );
  const lastCell = await page.locator('.unlike td').last().boundingBox();
  expect(lastCell.x + lastCell.width).toBeLessThan(375);
  expect([await scrollsSideways(page), await axeFindings(page)]).toEqual([false, []]);
});

test('a result that an earlier version stored is compared in minutes', async () => {
  const stored = 'site/results/pond.yaml.json';
  cpSync(join(import.meta.dirname, 'formats/1', stored), join(site.folder, stored));
  const page = await compare(['sprint.json', 'pond.yaml']);
  expect(await page.getByRole('row', { name: /^Average game [≈\d]/ }).innerText()).toMatch(
    /minutes.*minutes/s,
  );
});

test('whatever cannot be compared is explained', async () => {
  const other = { schemaVersion: 1, kind: 'life', status: 'ok', name: 'Glider' };
  writeFileSync(join(site.folder, 'site/results/glider.json'), JSON.stringify(other));
  const page = await compare(['gone.json', 'broken.json', 'glider', '../catalog', 'sprint.json'], {
    missing: true,
  });
  expect(await page.getByRole('alert').allInnerTexts()).toEqual(
    ['no result for “gone.json”', 'could not be analysed', 'is not a board', 'not the ID', 'first four'].map(
      (words) => expect.stringContaining(words),
    ),
  );
});

test('without scripts, or from disk, the page says what it needs', async () => {
  const plain = await site.open('compare.html', { javaScriptEnabled: false });
  expect(await plain.innerText('main')).toContain('needs JavaScript');
  const local = await site.open(pathToFileURL(join(site.folder, 'site/compare.html')).href);
  expect(await local.getByRole('alert').innerText()).toContain('boardwright serve');
});

test('a report tells what each upload changed, and links to the stored results', async () => {
  const versions = [
    race('Draft', 30),
    race('Draft', -1),
    race('Draft', 30, { jumps: { 3: 28 } }),
    race(MARKUP, 30, { jumps: { 3: 28 } }),
  ];
  for (const version of versions) await site.upload('draft.json', version);
  const page = await site.open('reports/draft.json/index.html', { viewport: { width: 375, height: 700 } });
  const [renamed, mended, broken] = await page.locator('.revision').allInnerTexts();
  expect(renamed).toContain(`Renamed from “Draft” to “${MARKUP}”`);
  expect(mended).toMatch(/Compared with version 1.*Added a ladder from 3 to 28.*down \d/s);
  expect(broken).toContain('had mistakes');
  expect([await scrollsSideways(page), await axeFindings(page)]).toEqual([false, []]);

  await page.getByText('1 earlier version').click();
  const href = await page
    .getByRole('link', { name: 'Stored result of version 1' })
    .evaluate((link) => link.href);
  expect(await (await fetch(href)).json()).toMatchObject({ name: 'Draft', board: { squares: 30 } });
});
