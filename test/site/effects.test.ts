import { expect, test } from 'vitest';
import { axeFindings, scrollsSideways, servedSite } from '../support/reader.ts';

const site = servedSite({
  'wells.json': {
    squares: 12,
    players: 2,
    effects: { '4, 8': 'wait', 5: ['again', 'safe', 'stop'], 10: 'to start' },
    labels: { 4: '<i>Well</i>' },
    rules: { start: 0, capture: 'block', opening: { 6: 7 } },
  },
  'cards.json': {
    squares: 12,
    players: 2,
    colours: ['red', 'swamp'],
    decks: { pile: { shuffle: 'always', cards: { 'next red': 2, 'next swamp 2': 1 } } },
    rules: { start: 0, finish: 'overshoot', capture: 'none', deck: 'pile' },
  },
});
const WELLS = 'reports/wells.json/index.html';
const CARDS = 'reports/cards.json/index.html';

test('a deadlock is told at the top, with how often and where, and not as a round cap', async () => {
  const page = await site.open(WELLS, { javaScriptEnabled: false });
  const opening = await page.locator('.opening').innerText();
  expect(opening).toMatch(/[\d.]+% of games end in a deadlock.* on 4 \(<i>Well<\/i>\) and 8\./);
  expect(opening).not.toContain('30,000');
  expect(await page.locator('#feel').innerText()).toMatch(/Blocked moves.*Lost to waiting/is);
});

test('effects that share a square do not cover each other, and a label stays text', async () => {
  const page = await site.open(WELLS);
  const badges = await page.locator('[data-mark="5"]').all();
  const boxes = await Promise.all(badges.map((badge) => badge.boundingBox()));
  expect(boxes).toHaveLength(3);
  for (const [index, { x }] of boxes.slice(1).entries())
    expect(x).toBeGreaterThanOrEqual(boxes[index].x + boxes[index].width);
  expect(await page.locator('.board-scroller').textContent()).toContain('<i>Well</i>');
  expect(await page.getByRole('list', { name: 'Kinds of square' }).innerText()).toMatch(
    /Wait until another piece comes.*Roll 6 from the start to go to 7/s,
  );
});

test('a card game lists its cards and their worth, shows the one drawn, and saves them all', async () => {
  const page = await site.open(CARDS);
  expect(await page.locator('.deck').innerText()).toMatch(/Go to the next red square\s+2 in 3/);
  expect(await page.locator('.worth').innerText()).toMatch(/each kind of card.*Go to the next red square/s);
  await page.getByRole('button', { name: 'Step forward' }).click();
  const [, colour] = /draws "next (\w+)/.exec(await page.locator('#board').getByRole('status').innerText());
  expect(await page.locator('.replay-cards').textContent()).toContain(colour);

  const read = (name) =>
    page.getByRole('link', { name }).evaluate((link) => decodeURIComponent(link.href.replace(/^.*?,/, '')));
  expect(await read('Board (YAML)')).toMatch(/(?=.*next swamp 2)(?=.*colours)(?=.*deck: pile)/s);
  const words = await page.evaluate(
    (svg) => new DOMParser().parseFromString(svg, 'image/svg+xml').documentElement.textContent,
    await read('Picture (SVG)'),
  );
  expect(words).toMatch(/^cards.*START.*Swamp.*Go to the next red square/s);
});

test('Compare says that one board is played with cards, and nothing of the dice that it lacks', async () => {
  const page = await site.open('compare.html?board=wells.json&board=cards.json');
  const notes = await page.getByRole('note').innerText();
  expect(notes).toContain('pile');
  expect(notes).not.toMatch(/undefined|throw from the start/);
});

test.each([
  [WELLS, 'dark'],
  [CARDS, 'light'],
])('%s fits a phone and passes axe in %s', async (path, colorScheme) => {
  const page = await site.open(path, { colorScheme, viewport: { width: 375, height: 700 } });
  await page.getByRole('button', { name: 'Step forward' }).click();
  expect(await scrollsSideways(page)).toBe(false);
  expect(await axeFindings(page)).toEqual([]);
});
