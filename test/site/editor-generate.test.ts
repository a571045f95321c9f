import { expect, test } from 'vitest';
import { boardIn, button, enter } from '../support/editor.ts';
import { axeFindings, scrollsSideways, servedSite } from '../support/reader.ts';

const BRIEF = `squares: 30
players: 2-3
rules: { preset: classic, finish: overshoot }
targets: { meanMinutes: { max: 12 } }
layout: { ladders: 2, slides: 2 }
`;

const site = servedSite({});

async function openBrief() {
  const page = await site.open('editor.html', { viewport: { width: 390, height: 844 } });
  await page
    .locator('.toolbar [type=file]')
    .setInputFiles({ name: 'family.yaml', mimeType: 'text/plain', buffer: Buffer.from(BRIEF) });
  await button(page, 'Dismiss').click();
  return page;
}

const getFocused = (page) => page.locator(':focus').innerText();

test('a brief leads to boards, which change nothing until one is picked, and are withdrawn with the brief', async () => {
  const page = await openBrief();
  await enter(page, 'Ladders', 3);
  await enter(page, 'Columns', 5);
  await enter(page, 'Label', 'Home');
  await button(page, 'Lock').click();
  const before = await boardIn(page);
  expect(before).toMatchObject({ columns: 5, layout: { ladders: 3, slides: 2 } });

  await button(page, 'Generate').press('Enter');
  await page.getByText('Found 6 boards.').waitFor();
  expect(await page.getByRole('table', { name: 'Board 1' }).innerText()).toMatch(/2\s.*\d%\s+3\s.*\d%/s);
  expect(await boardIn(page)).toEqual(before);
  expect(await axeFindings(page)).toEqual([]);
  expect(await scrollsSideways(page)).toBe(false);

  await button(page, 'Use board 1').press('Enter');
  expect(await page.getByRole('dialog').innerText()).toMatch(/1 label.*lock on 1/);
  await button(page, 'Replace it').press('Enter');
  expect(await getFocused(page)).toBe('Using board 1');
  const first = await boardIn(page);
  expect(Object.keys(first.jumps)).toHaveLength(5);
  expect({ ...first, jumps: before.jumps, labels: { 1: 'Home' } }).toEqual(before);
  expect(await page.locator('[data-locked]').count()).toBe(0);

  await button(page, 'Use board 2').press('Enter');
  expect((await boardIn(page)).jumps).not.toEqual(first.jumps);
  await button(page, 'Undo').click();
  await button(page, 'Undo').click();
  expect(await boardIn(page)).toEqual(before);
  expect(await page.locator('[data-locked]').count()).toBe(1);

  await enter(page, 'Players', 4);
  await page.getByText('the search is withdrawn').waitFor();
  expect(await page.locator('.candidates li').count()).toBe(0);
  await button(page, 'Undo').click();
  await button(page, 'More').press('Enter');
  await button(page, 'Use board 7').waitFor();
  await page.keyboard.press('Enter');
  await button(page, 'Put these away').press('Enter');
  expect(await getFocused(page)).toBe('Generate');
});

test('a brief that no board can meet gets the reason', async () => {
  const page = await openBrief();
  await enter(page, 'Ladders', 25);
  await button(page, 'Generate').click();
  await page.getByText('Found no board that would meet the brief.').waitFor();
  expect(await page.innerText('.generator .obstacle')).toMatch(/layout|ladders/i);
});
