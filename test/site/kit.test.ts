import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { runProgram } from '../support/program.ts';
import { axeFindings, scrollsSideways, servedSite } from '../support/reader.ts';

const NAME = `<img src=x onerror=alert(1)> "${'W'.repeat(150)}`;
const site = servedSite({
  'fair.json': {
    name: NAME,
    squares: 24,
    effects: { 5: 'draw luck' },
    decks: { luck: { cards: { 'forward 2': 12, 'back 1': 5 } } },
    rules: { dice: 'd4', capture: 'none' },
  },
  'broken.json': { squares: -1 },
  'club.yaml': 'entrants: [Ann, Bo, Cy]',
});

/** Each page's size in millimetres. */
async function printPages(page) {
  const pdf = (await page.pdf({ preferCSSPageSize: true })).toString('latin1');
  return [...pdf.matchAll(/\/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]/g)].map(([, ...points]) =>
    points.map((side) => Math.round((side * 25.4) / 72)).join('×'),
  );
}

test('a report leads to a kit that prints on the paper and sheets that its address keeps', async () => {
  const page = await site.open('reports/fair.json/', {
    viewport: { width: 375, height: 800 },
    colorScheme: 'dark',
  });
  await page.getByRole('link', { name: 'Print and play' }).click();
  await page.getByRole('heading', { name: `How to play ${NAME}` }).waitFor();
  expect(await page.locator('.kit-card', { hasText: 'Go forward 2 squares' }).count()).toBe(12);
  expect(await page.locator('.kit-slice').count()).toBe(4);
  expect(await scrollsSideways(page)).toBe(false);
  expect(await axeFindings(page)).toEqual([]);
  // The board, the rules, the spinner, and the 17 cards, which fit one sheet when it lies on its side.
  expect(await printPages(page)).toEqual(Array(4).fill('297×210'));

  await page.getByLabel('Letter').check();
  await page.getByLabel('Four sheets').check();
  await page.reload();
  await page.getByText('Sheet 4 of 4: bottom right').waitFor();
  expect(await printPages(page)).toEqual(Array(7).fill('279×216'));
});

test('what has no kit is told why', async () => {
  const page = await site.open('kit.html', { missing: true });
  for (const [board, reason] of [
    ['', 'names no board'],
    ['gone.yaml', 'There is no result for “gone.yaml”'],
    ['broken.json', 'has no board to print'],
    ['club.yaml', 'only boards can be printed'],
  ]) {
    await page.goto(new URL(`?board=${board}`, page.url()).href);
    expect(await page.getByRole('alert').innerText()).toContain(reason);
  }
});

test.each(['alone.html', 'site/reports/fair.json/index.html'])(
  '%s has its kit when opened from disk',
  async (path) => {
    if (path === 'alone.html')
      expect(runProgram('analyze in/fair.json --quick --html alone.html', site.folder).status).toBe(0);
    const page = await site.open(pathToFileURL(join(site.folder, path)).href);
    await page.getByRole('link', { name: 'Print and play' }).click();
    await page.getByLabel('Four sheets').check();
    await page.reload();
    await page.getByText('Sheet 4 of 4').waitFor();
    expect(await printPages(page)).toHaveLength(7);
    await page.getByRole('link', { name: 'Back to the report' }).click();
    await page.getByRole('heading', { name: 'The rules used' }).waitFor();
  },
);
