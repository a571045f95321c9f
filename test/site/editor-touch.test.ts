import { expect, test } from 'vitest';
import { boardIn, button, enter, field, locateSquare } from '../support/editor.ts';
import { axeFindings, scrollsSideways, servedSite } from '../support/reader.ts';

const site = servedSite({ 'pond.json': { squares: 30, players: 1, jumps: { 3: 14, 27: 8 } } });

/** The editor on a phone, with a finger that goes through the browser's own handling of gestures. */
async function openOnPhone() {
  const options = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
  const page = await site.open('editor.html?board=pond.json', options);
  await page.getByRole('application').waitFor();
  const browser = await page.context().newCDPSession(page);
  const send = (type, ...touchPoints) => browser.send('Input.dispatchTouchEvent', { type, touchPoints });

  async function touch(from: number, to = from) {
    const [start, end] = [await locateSquare(page, from), await locateSquare(page, to)];
    await send('touchStart', start);
    for (const share of from === to ? [] : [0.2, 0.4, 0.6, 0.8, 1])
      await send('touchMove', {
        x: start.x + share * (end.x - start.x),
        y: start.y + share * (end.y - start.y),
      });
    // A finger that rests before it lifts starts no fling.
    if (from !== to) await page.waitForTimeout(150);
    await send('touchEnd');
  }
  const expectJumps = (jumps) =>
    expect.poll(async () => (await boardIn(page)).jumps, { timeout: 10_000 }).toEqual(jumps);
  return { page, touch, expectJumps, prompt: page.getByText('Now pick the square') };
}

test('a finger drags either end of a jump, and scrolls the page from any other square', async () => {
  const { page, touch, expectJumps } = await openOnPhone();
  await touch(14, 23);
  await expectJumps({ 3: 23, 27: 8 });
  await touch(27, 16);
  await expectJumps({ 3: 23, 16: 8 });
  expect(await page.evaluate(() => scrollY)).toBe(0);

  await touch(5, 29);
  await page.waitForFunction(() => scrollY > 100);
  await expectJumps({ 3: 23, 16: 8 });
  expect(await field(page, 'Square').inputValue()).toBe('16');
});

test('two taps move an end or make a jump, after a prompt that can be cancelled', async () => {
  const { page, touch, expectJumps, prompt } = await openOnPhone();
  await touch(14);
  await prompt.waitFor();
  expect(await axeFindings(page)).toEqual([]);
  await touch(20);
  await expectJumps({ 3: 20, 27: 8 });

  for (const cancel of [() => button(page, 'Cancel move').tap(), () => touch(27)]) {
    await touch(27);
    await prompt.waitFor();
    await cancel();
    await prompt.waitFor({ state: 'detached' });
    await touch(5);
  }
  await button(page, 'New jump').tap();
  await prompt.waitFor();
  await touch(17);
  await expectJumps({ 3: 20, 5: 17, 27: 8 });

  await touch(8);
  await button(page, 'Delete').tap();
  await expectJumps({ 3: 20, 5: 17 });
  await touch(20);
  await button(page, 'Lock').tap();
  await page.locator('[data-locked="20"]').waitFor();
  expect(await prompt.count()).toBe(0);
});

test('the main figures stay in view while a rule far down the page is changed', async () => {
  const { page } = await openOnPhone();
  const minutes = page.locator('.main-figures.full data').first();
  const before = await minutes.innerText();
  await enter(page, 'Dice', 'd4');
  await minutes.filter({ hasNotText: before }).waitFor();
  expect(await page.evaluate(() => scrollY)).toBeGreaterThan(844);
  expect((await page.locator('.main-figures').boundingBox())?.y).toBeCloseTo(0, 0);
  expect(await scrollsSideways(page)).toBe(false);
});
