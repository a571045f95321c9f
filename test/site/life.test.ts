import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { axeFindings, scrollsSideways, servedSite } from '../support/reader.ts';

const site = servedSite({
  'glider.json': {
    kind: 'life',
    name: 'Glider',
    pattern: 'glider',
    world: 'plane',
    targets: { fate: 'dies' },
  },
  'gun.json': { kind: 'life', name: 'Gun', pattern: 'glidergun', world: 'plane' },
  'soup.json': {
    kind: 'life',
    name: 'Soup',
    soup: { density: 0.4 },
    world: '16x12',
    simulation: { games: 30 },
  },
});
const report = (name, options = {}) => site.open(`reports/${name}.json/index.html`, options);
const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const reads = (page, words) =>
  expect.poll(() => page.locator('.life-readout').innerText(), { timeout: 10_000 }).toMatch(words);

async function jump(page, generation) {
  await page.getByLabel('Generation', { exact: true }).fill(String(generation));
  await press(page, 'Jump');
}

async function saved(page, label = 'Download RLE') {
  const [file] = await Promise.all([page.waitForEvent('download'), page.getByText(label).click()]);
  return readFileSync(await file.path(), 'utf8');
}

test('a pattern waits to be played, and jumps far and back', async () => {
  const page = await report('gun');
  expect(await axeFindings(page)).toEqual([]);
  await reads(page, 'Generation 0 · 36 cells');
  await press(page, 'Play');
  await reads(page, /Generation [1-9]/);
  await jump(page, 1e6);
  await reads(page, 'Generation 1,000,000 · 166,713 cells');
  await jump(page, 1000);
  await reads(page, 'Generation 1,000 · 213 cells');
});

test('a glider is saved where a billion generations have carried it', async () => {
  const page = await report('glider');
  await jump(page, 1e9);
  await reads(page, 'Generation 1,000,000,000 · 5 cells');
  expect(await saved(page)).toMatch(/Pos=-250000000,-250000000\n.*\n3o\$o\$bo!/);
});

test('cells are drawn and erased by keyboard and by pointer', async () => {
  const page = await report('glider');
  await press(page, 'Clear');
  const canvas = page.getByRole('application');
  for (const key of ['Enter', 'ArrowRight', 'Enter', 'ArrowRight', 'Enter', 'n']) await canvas.press(key);
  await reads(page, 'Generation 1 · 3 cells');
  expect(await saved(page)).toContain('\no$o$o!');
  await canvas.click();
  await reads(page, 'Generation 0 · 4 cells');
  await page.getByLabel('Pointer').selectOption('erase');
  await canvas.click();
  await reads(page, '3 cells');
  await press(page, 'Original');
  await reads(page, '5 cells');
});

test('the longest-lived start of a soup is the one watched, on a dark phone', async () => {
  const page = await report('soup', { colorScheme: 'dark', viewport: { width: 375, height: 700 } });
  await press(page, 'Watch the longest-lived');
  expect(await saved(page)).toBe(await saved(page, 'Download it as RLE'));
  expect(await scrollsSideways(page)).toBe(false);
  expect(await axeFindings(page)).toEqual([]);
});

test('the fate and both ends read without scripts', async () => {
  const page = await report('glider', { javaScriptEnabled: false });
  expect(await page.locator('.headline').innerText()).toContain('moves 1 cell up and 1 cell left');
  expect(await page.locator('#ends path').last().getAttribute('d')).toBe('M0 0h3M0 1h1M1 2h1');
  expect(await page.locator('#targets').innerText()).toMatch(/dies\s+Missed\s+moves\s+exact/);
  expect(await page.getByRole('button').count()).toBe(0);
});

test('the index shows each pattern with a thumbnail', async () => {
  const page = await site.open('index.html');
  expect(await page.locator('h1').innerText()).toBe('3 patterns');
  expect(await page.locator('.cards path[d^=M]').count()).toBe(3);
  expect(await axeFindings(page)).toEqual([]);
});
