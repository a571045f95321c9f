import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { axeFindings, scrollsSideways, servedSite } from '../support/reader.ts';

const site = servedSite({
  'pond.json': { name: 'Duck / Pond', squares: 12, players: 2, jumps: { 3: 9, 11: 4 }, skips: [6] },
  'road.json': { squares: 1000, players: 1, jumps: { 980: 990 }, simulation: { games: 30 } },
});
const POND = 'reports/pond.json/index.html';
const readResult = (key) =>
  JSON.parse(readFileSync(join(site.folder, 'site/results', `${key}.json`), 'utf8'));
const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const words = (page) => page.locator('#board').getByRole('status').textContent();

async function save(page, name) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name }).click(),
  ]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), 'utf8') };
}

test('a reader steps through a game, pauses it and plays it to its stored end', async () => {
  const { rolls, winner, rounds } = readResult('pond.json').replays.longest;
  const page = await site.open(POND);
  expect(await page.locator('[data-seat]').count()).toBe(0);
  await page.getByRole('radio', { name: 'Longest' }).check();
  await press(page, 'Step forward');
  expect(await words(page)).toContain(`Round 1: seat 1 rolls ${rolls[0]}`);
  await press(page, 'Step back');
  expect(await words(page)).toContain('The longest finished game');

  await page.clock.install();
  await press(page, 'Play');
  await press(page, 'Pause');
  const paused = await words(page);
  await page.clock.runFor(10_000);
  expect(await words(page)).toBe(paused);

  await page.getByRole('slider', { name: 'Move' }).press('End');
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('ArrowLeft');
  await press(page, 'Play');
  await page.clock.runFor(10_000);
  expect(await words(page)).toMatch(new RegExp(`^Round ${rounds}: seat ${winner} .* wins`));
  expect(await page.locator(`[data-seat="${winner}"]`).getAttribute('data-square')).toBe('12');
});

test.each([
  ['no-preference', true],
  ['reduce', false],
])('with motion set to %s, a piece glides: %s', async (reducedMotion, glides) => {
  const page = await site.open(POND, { reducedMotion });
  const moving = await page.locator('[name=forward]').evaluate((button) => {
    button.click();
    // A table's cue to scroll is an animation too, but it follows the scrolling and not the clock.
    return document.getAnimations().some(({ timeline }) => timeline === document.timeline);
  });
  expect(moving).toBe(glides);
});

test('heat maps switch and files download without scripts', async () => {
  const page = await site.open(POND, { javaScriptEnabled: false });
  const shown = () => page.locator('.heat:visible').getAttribute('data-heat');
  expect(await page.locator('.heat:visible, .replay-controls:visible').count()).toBe(0);
  await page.getByRole('radio', { name: 'Landings' }).check();
  expect(await shown()).toBe('landings');
  await page.keyboard.press('ArrowRight');
  expect(await shown()).toBe('captures');

  expect(await save(page, 'Board (YAML)')).toEqual({
    name: 'pond.json.yaml',
    text: expect.stringContaining('squares: 12'),
  });
  expect(JSON.parse((await save(page, 'Result (JSON)')).text)).toEqual(readResult('pond.json'));
  expect((await save(page, 'Picture (SVG)')).text).toMatch(/^<svg xmlns=(?!.*var\().*Ladder from 3 to 9/);
});

test('on a phone, a jump lights up and comes into view, and a large picture still downloads', async () => {
  const page = await site.open('reports/road.json/index.html', {
    viewport: { width: 375, height: 667 },
    reducedMotion: 'reduce',
  });
  await page.locator('[data-feature]').focus();
  expect(await page.locator('.lit').getAttribute('data-jump')).toBe('980');
  const spot = await page.locator('.spotlights rect').first().boundingBox();
  expect(
    await page.evaluate(
      ({ x, y }) => !!document.elementFromPoint(x + 9, y + 9)?.closest('.board-scroller'),
      spot,
    ),
  ).toBe(true);
  expect(await scrollsSideways(page)).toBe(false);
  const { text } = await save(page, 'Picture (SVG)');
  expect(text).toContain('>1000</text>');
  expect(text).not.toMatch(/var\(|heat|spotlights/);
});

test.each(['light', 'dark'])('in use, the board passes axe in %s, and prints bare', async (colorScheme) => {
  const page = await site.open(POND, { colorScheme });
  await page.getByRole('radio', { name: 'Landings' }).check();
  await press(page, 'Step forward');
  await page.locator('[data-feature=slide]').hover();
  expect(await page.locator('.lit').getAttribute('data-jump')).toBe('11');
  expect(await axeFindings(page)).toEqual([]);
  const overlays = page.locator('.heat:visible, .pieces:visible, .spotlights:visible');
  expect(await overlays.count()).toBe(3);
  await page.emulateMedia({ media: 'print' });
  expect(await overlays.count()).toBe(0);
});
