import { expect, test } from 'vitest';
import { axeFindings, scrollsSideways, servedSite } from '../support/reader.ts';

const wall = (from) => Object.fromEntries([0, 1, 2, 3, 4, 5].map((step) => [from + step, 2]));
const site = servedSite({
  'race.json': {
    squares: 8,
    players: 2,
    rules: { capture: 'none', finish: 'overshoot' },
    targets: { meanRounds: { min: 10 } },
  },
  'doubtful.csv': '# squares: 20\nSnakes\nfrom,to\n7,17\n',
  'walled.json': { squares: 20, players: 1, jumps: wall(10), simulation: { maxRounds: 50 } },
});

test('the answer, the sample and the targets read without scripts', async () => {
  const page = await site.open('reports/race.json/index.html', { javaScriptEnabled: false });
  const answer = await page.getByRole('region', { name: 'In short' }).innerText();
  expect(answer).toMatch(
    /about 2 rounds.*10 seconds a turn.*unfair.*What to change.*misses 1 of its 2 targets/s,
  );
  expect(await page.locator('[data-figure=minimum] b').innerText()).toBe('2');
  expect(await page.getByRole('row', { name: /mean length/i }).innerText()).toMatch(
    /at least 10 rounds.*exact.*Missed/s,
  );
  expect(await page.getByLabel('Seconds a turn').isVisible()).toBe(false);
});

test('a warning about how the file was read stands above the answer', async () => {
  const page = await site.open('reports/doubtful.csv/index.html');
  expect(await page.locator('.title + .callout').innerText()).toMatch(
    /^1 warning .*Line 4: .*read as a ladder/,
  );
});

test('the reader sets the pace by keyboard, and the times follow', async () => {
  const page = await site.open('reports/race.json/index.html');
  await page.getByLabel('Seconds a turn').press('End');
  expect(await page.locator('.headline').innerText()).toContain('4 minutes at 60 seconds a turn');
  expect(await page.getByRole('row', { name: /^Half/ }).innerText()).toContain('4 minutes');
});

test.each([
  ['race', 'light'],
  ['race', 'dark'],
  ['walled', 'light'],
] as const)(
  '%s fits a phone and passes axe in %s, and its contents all lead somewhere',
  async (name, colorScheme) => {
    const page = await site.open(`reports/${name}.json/index.html`, {
      colorScheme,
      viewport: { width: 375, height: 700 },
    });
    expect(await scrollsSideways(page)).toBe(false);
    expect(await axeFindings(page)).toEqual([]);
    const links = await page.getByRole('navigation', { name: 'Contents' }).getByRole('link').all();
    expect(links.length).toBeGreaterThan(2);
    for (const link of links)
      expect(await page.locator(`${await link.getAttribute('href')}`).count()).toBe(1);
  },
);
