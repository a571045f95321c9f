import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { runProgram } from '../support/program.ts';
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
  'acorn.json': { kind: 'life', name: 'Acorn', pattern: 'acorn', world: 'plane', generations: 6000 },
  'chaos.json': { kind: 'life', name: 'Chaos', rle: 'b2o$2o$bo!', rule: 'B34/S236', generations: 1 },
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

/** The box round the live cells on the canvas, in pixels. */
const measureInk = (page) =>
  page.locator('canvas').evaluate(async (canvas) => {
    await new Promise(requestAnimationFrame);
    const { data, width } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    let [left, top, right] = [Infinity, Infinity, -Infinity];
    for (let at = 0; at < data.length / 4; at++) {
      if (data[4 * at] !== 0x0b) continue;
      left = Math.min(left, at % width);
      right = Math.max(right, at % width);
      top = Math.min(top, Math.floor(at / width));
    }
    return { left, top, width: right - left };
  });
const inkWidth = (page) => expect.poll(async () => (await measureInk(page)).width);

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

test('the mouse pans and zooms, and Fit brings the pattern back', async () => {
  const page = await report('glider');
  await inkWidth(page).toBe(70);
  const before = await measureInk(page);
  await page.locator('canvas').hover();
  const box = await page.locator('canvas').boundingBox();
  await page.mouse.down();
  await page.mouse.move(box.x + box.width / 2 + 50, box.y + box.height / 2 - 30);
  await page.mouse.up();
  await expect.poll(async () => (await measureInk(page)).left - before.left).toBeCloseTo(50, -0.5);
  await page.mouse.wheel(0, -100);
  await inkWidth(page).toBeCloseTo(100, -0.5);
  await press(page, 'Fit');
  await expect.poll(() => measureInk(page)).toEqual(before);
});

test('a pinch zooms and draws nothing, and one finger draws', async () => {
  const page = await report('glider', {
    viewport: { width: 375, height: 700 },
    hasTouch: true,
    isMobile: true,
  });
  await page.getByLabel('Pointer').selectOption('draw');
  await press(page, 'Step');
  await page.locator('canvas').scrollIntoViewIfNeeded();
  const box = await page.locator('canvas').boundingBox();
  const finger = (id, x) => ({ id, x: box.x + box.width / 2 + x, y: box.y + box.height / 2 + 60 });
  const browser = await page.context().newCDPSession(page);
  const send = (type, ...touchPoints) => browser.send('Input.dispatchTouchEvent', { type, touchPoints });
  await send('touchStart', finger(0, -45));
  await send('touchMove', finger(0, -50));
  await send('touchStart', finger(0, -50), finger(1, 50));
  await send('touchMove', finger(0, -100), finger(1, 100));
  // The finger that is left goes on moving the view.
  await send('touchEnd', finger(1, 100));
  await send('touchMove', finger(0, -110));
  await send('touchEnd');
  await inkWidth(page).toBeCloseTo(142, -0.7);
  await press(page, 'Step');
  await reads(page, 'Generation 2 · 5 cells');
  await page.locator('canvas').tap({ position: { x: 20, y: 20 } });
  await reads(page, 'Generation 0 · 6 cells');

  // A flick does not cost the next tap.
  await send('touchStart', finger(0, 0));
  await send('touchMove', finger(0, 120));
  await send('touchEnd');
  await reads(page, /Generation 0 · (?!6 )/);
  await page.getByRole('button', { name: 'Undo' }).tap();
  await reads(page, 'Generation 0 · 6 cells');
});

test('after a long jump the view shows the debris, and Fit goes out to the gliders and back', async () => {
  const page = await report('acorn');
  await inkWidth(page).toBe(166);
  await jump(page, 1e6);
  await reads(page, 'Generation 1,000,000 · 633 cells');
  await page.getByText('Far-off cells are out of view').waitFor();
  await inkWidth(page).toBeGreaterThan(200);
  const debris = await measureInk(page);
  await press(page, 'Fit');
  await expect.poll(() => measureInk(page)).not.toEqual(debris);
  await press(page, 'Fit');
  await expect.poll(() => measureInk(page)).toEqual(debris);
  await press(page, 'Fit');
  await jump(page, 0);
  await inkWidth(page).toBe(166);
});

test('a ship that has left the view is said to have, until it is found', async () => {
  const page = await report('glider');
  await press(page, 'Zoom in');
  await jump(page, 1000);
  const words = page.getByText('No cell is in view');
  await words.waitFor();
  await page.locator('canvas').press('F');
  await words.waitFor({ state: 'detached' });
  await inkWidth(page).toBe(70);
});

test('a jump that would never end can be stopped, or replaced', async () => {
  const page = await report('chaos');
  await jump(page, 1e9);
  await reads(page, /Generation [1-9]\d\d/);
  await press(page, 'Stop');
  await page.getByRole('button', { name: 'Play' }).waitFor();
  await press(page, 'Jump');
  await jump(page, 1);
  await reads(page, 'Generation 1 ·');
});

test('a stroke is undone to the generation it was drawn on, and outlasts Back and a reload', async () => {
  const page = await report('glider');
  await jump(page, 8);
  await reads(page, 'Generation 8');
  await page.getByLabel('Pointer').selectOption('draw');
  await page.locator('canvas').hover({ position: { x: 20, y: 20 } });
  const box = await page.locator('canvas').boundingBox();
  await page.mouse.down();
  await page.mouse.move(box.x + 20 + 3 * 24, box.y + 20, { steps: 3 });
  await page.mouse.up();
  await reads(page, 'Generation 0 · 9 cells');
  const drawing = await saved(page);

  await page.getByRole('link', { name: 'All reports' }).click();
  await page.goBack();
  await reads(page, 'Generation 0 · 9 cells');
  await press(page, 'Clear');
  await reads(page, '0 cells');
  await page.reload();
  await press(page, 'Undo');
  expect(await saved(page)).toBe(drawing);
  await page.locator('canvas').press('Control+z');
  await reads(page, 'Generation 8 · 5 cells');
  await press(page, 'Redo');
  await reads(page, 'Generation 0 · 9 cells');
});

test('a stroke that changes no cell leaves the run where it is', async () => {
  const page = await report('glider');
  await jump(page, 8);
  await reads(page, 'Generation 8');
  await page.getByLabel('Pointer').selectOption('erase');
  await page.locator('canvas').click({ position: { x: 5, y: 5 } });
  await page.locator('canvas').press('n');
  await reads(page, 'Generation 9 · 5 cells');
});

test('the advice to zoom in goes once it has been taken', async () => {
  const page = await report('glider');
  for (let times = 0; times < 10; times++) await press(page, 'Zoom out');
  await page.getByLabel('Pointer').selectOption('draw');
  await page.locator('canvas').click();
  const words = page.getByText('Zoom in to draw');
  await words.waitFor();
  for (let times = 0; times < 10; times++) await press(page, 'Zoom in');
  await expect.poll(() => words.count()).toBe(0);
});

test('a torus runs in a site on disk, and in a standalone report', async () => {
  expect(runProgram('analyze in/soup.json --html alone.html', site.folder).status).toBe(0);
  const { life } = JSON.parse(readFileSync(join(site.folder, 'site/results/soup.json.json'), 'utf8'));
  for (const path of ['site/reports/soup.json/index.html', 'alone.html']) {
    const page = await site.open(pathToFileURL(join(site.folder, path)).href);
    await jump(page, 5);
    await reads(page, `Generation 5 · ${life.population[5][1]} cells`);
  }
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
  expect(await page.locator('h1').innerText()).toBe('5 patterns');
  expect(await page.locator('.cards path[d^=M]').count()).toBe(5);
  expect(await page.innerText('.cards')).toContain(
    'It grows for ever, by 5 cells every 30 generations (proved).',
  );
  expect(await axeFindings(page)).toEqual([]);
});
