import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { axeFindings, scrollsSideways, servedSite } from '../support/reader.ts';

const HOSTILE = '</script><img src=x>';
const entrants = ['Aino', 'Eero', HOSTILE, 'ليلى', 'W'.repeat(60), '=1+1'];
const cup = (format, rest) => ({
  kind: 'tournament',
  name: `${format} cup`,
  format,
  entrants,
  simulation: { games: 20 },
  ...rest,
});
const site = servedSite({
  'berger.json': cup('berger', { results: [{ winner: 'Aino', loser: 'Eero' }] }),
  'table.json': cup('table', { targets: { gameCount: { max: 5 } } }),
  'bracket.json': cup('bracket', {}),
  'knockout.json': cup('knockout', { entrants: entrants.slice(1) }),
  'swiss.json': cup('swiss', {
    entrants: [...entrants, { name: 'Noor', joins: 1 }],
    tieBreaks: ['buchholz'],
    results: [{ winner: 'Eero', loser: 'W'.repeat(60), score: '2-1', round: 1 }],
  }),
  'league.json': cup('anchor', { entrants: 256 }),
  'open.json': cup('bracket', { entrants: 1024 }),
});
const report = (name, options = {}) => site.open(`reports/${name}.json/index.html`, options);

test.each([
  ['berger', 'light'],
  ['table', 'dark'],
  ['bracket', 'light'],
  ['knockout', 'dark'],
  ['swiss', 'light'],
])('%s keeps names as text, fits a phone and passes axe in %s', async (name, colorScheme) => {
  const page = await report(name, { colorScheme, viewport: { width: 375, height: 700 } });
  expect(await page.locator('#standings').innerText()).toContain(HOSTILE);
  expect(await scrollsSideways(page)).toBe(false);
  expect(await axeFindings(page)).toEqual([]);
});

test('the leader and every round read without scripts', async () => {
  const page = await report('berger', { javaScriptEnabled: false });
  expect(await page.locator('.answer').innerText()).toMatch(/Aino leads.*15 games in 5 rounds/s);
  expect(await page.locator('.sheet').count()).toBe(5);
  expect(await page.locator('#own-games').innerText()).toContain('Lost to Aino');
});

test('the warning about byes shows once, and a narrow page cuts no name short', async () => {
  const page = await report('knockout', { viewport: { width: 360, height: 700 } });
  expect((await page.locator('main').innerText()).match(/luck can give/gi)).toHaveLength(1);
  const lineCounts = await page
    .locator('#bracket bdi, #standings tbody th, #forecast tbody th')
    .filter({ hasText: 'WWW' })
    .evaluateAll((cells) =>
      cells.map((cell) => {
        const range = document.createRange();
        range.selectNodeContents(cell);
        return cell.scrollWidth > cell.clientWidth ? 0 : range.getClientRects().length;
      }),
    );
  expect(lineCounts).toEqual([1, 1, 1]);
});

test('one round prints alone', async () => {
  const page = await report('berger');
  await page.evaluate(() => (window.print = () => undefined));
  await page.getByLabel('Round', { exact: true }).selectOption({ label: '2' });
  await page.getByRole('button', { name: 'Print' }).click();
  await page.emulateMedia({ media: 'print' });
  expect(await page.getByRole('heading').allInnerTexts()).toEqual(['berger cup', 'Pairings', 'Round 2']);
});

test.each([
  ['league', 32_640],
  ['open', 512],
])('the largest %s stays small, and gives all its games', async (name, games) => {
  const page = await report(name);
  expect(gzipSync(await page.content()).length).toBeLessThan(400_000);
  expect(await page.locator('*').count()).toBeLessThan(7000);
  await page.getByLabel('Entrant', { exact: true }).selectOption({ label: 'IV' });
  expect(await page.locator('#own-games h3').innerText()).toBe('IV');
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    page.getByText('Download the schedule').click(),
  ]);
  expect(
    readFileSync(await file.path(), 'utf8')
      .trim()
      .split('\n'),
  ).toHaveLength(games + 1);
});

test('a site of tournaments counts them, and finds one', async () => {
  const page = await site.open('index.html');
  expect(await page.locator('h1').innerText()).toBe('7 tournaments');
  await page.getByLabel('Find a tournament').fill('aino');
  expect(await page.getByRole('listitem').getByRole('link').allInnerTexts()).toEqual(['berger cup']);
  expect(await axeFindings(page)).toEqual([]);
});
