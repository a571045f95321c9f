import { readFileSync } from 'node:fs';
import { BOARD_METRICS } from '@boardwright/engine';
import { expect, test } from 'vitest';
import { boardIn, button, enter, field } from '../support/editor.ts';
import { axeFindings, servedSite } from '../support/reader.ts';

const POND = { squares: 30, players: 1, jumps: { 3: 14, 27: 8 } };

const site = servedSite({
  'pit.yaml': readFileSync(new URL('../../examples/the-pit.yaml', import.meta.url), 'utf8'),
  'pond.json': { ...POND, targets: { meanRounds: { min: 9, max: 15 } } },
  'dash.json': { squares: 8, players: 1, targets: { meanRounds: { max: 0.5 } } },
  'family.json': {
    ...POND,
    players: '2-3',
    rules: { capture: 'none' },
    targets: { meanMinutes: { max: 5 }, seatAdvantage: { max: 0.12345 } },
    variants: { Long: { squares: 40 } },
  },
});

async function edit(board: string) {
  const page = await site.open(`editor.html?board=${board}`, { viewport: { width: 1280, height: 1000 } });
  await page.getByRole('application').waitFor();
  return page;
}

async function propose(page) {
  await button(page, 'Tune').click();
  await button(page, 'Reject').waitFor();
}

const target = (page, metric) => page.locator(`[data-target=${metric}]`);

test('a board that seldom finishes is mended with no target, once the proposal is accepted, in one step', async () => {
  const page = await edit('pit.yaml');
  const before = await boardIn(page);
  await propose(page);
  const changes = await page.locator('.proposed-changes li').allInnerTexts();
  expect(changes[0]).toMatch(/slide.*Unfinished games\s+30\.2% → 0%.*minutes.*best seat.*long wait/s);
  expect(await page.locator('[data-change]').count()).toBe(changes.length);
  expect(await boardIn(page)).toEqual(before);
  expect(await axeFindings(page)).toEqual([]);

  await button(page, 'Accept').click();
  await page.locator('.standard').getByText('Met with 2 players: 0%').waitFor();
  expect(await page.locator('[data-change]').count()).toBe(0);
  await button(page, 'Undo').click();
  expect(await boardIn(page)).toEqual(before);
});

test('a search that is cancelled, and a proposal that is rejected or outdated, change nothing', async () => {
  const page = await edit('pond.json');
  const before = await boardIn(page);
  // Both presses fall in one task, so that no search can finish between them.
  await button(page, 'Tune').evaluate(async (tune) => {
    tune.click();
    await Promise.resolve();
    tune.click();
  });
  await page.getByText('Tuning was cancelled.').waitFor();
  await propose(page);
  await button(page, 'Reject').click();
  expect(await page.locator(':focus').innerText()).toBe('Tune');
  expect(await boardIn(page)).toEqual(before);

  await propose(page);
  await enter(page, 'Label', 'Home');
  await page.getByText('The proposal was withdrawn').waitFor();
  expect(await button(page, 'Accept').count()).toBe(0);
  expect(await boardIn(page)).toEqual({ ...before, labels: { 1: 'Home' } });
});

test('locked squares are left alone, outlast a reload, and do not follow to the next board', async () => {
  const page = await edit('pond.json');
  for (const square of [3, 27]) {
    await enter(page, 'Square', square);
    await page.getByRole('application').press('l');
  }
  await page.reload();
  await page.getByText('Locked, and left alone: 3').waitFor();
  expect(await page.locator('[data-locked]').count()).toBe(2);
  await propose(page);
  await button(page, 'Accept').click();
  const { jumps } = await boardIn(page);
  expect(jumps).toMatchObject(POND.jumps);
  expect(jumps).not.toEqual(POND.jumps);

  await button(page, 'Blank board').click();
  await button(page, 'Lock').click();
  await button(page, 'Blank board').click();
  expect(await page.locator('[data-locked]').count()).toBe(0);
});

test('a target that cannot be met is named, with what stood in the way', async () => {
  const page = await edit('dash.json');
  await button(page, 'Tune').click();
  await page.getByText('Tune could not meet this target: mean length.').waitFor();
  expect(await page.innerText('.tuner')).toMatch(/No board that was tried met.*Missed\s+Mean length/s);
});

test('every target is judged at each count, and can be edited, added, emptied and removed', async () => {
  const page = await edit('family.json');
  const [minutes, fairness] = [target(page, 'meanMinutes'), target(page, 'seatAdvantage')];
  await minutes.getByText(/Met with 2 players: [\d.]+ minutes/).waitFor();
  await minutes.getByText(/Missed with 3 players: [\d.]+ minutes/).waitFor();
  expect(await field(fairness, 'At most').inputValue()).toBe('12.345');

  await enter(minutes, 'At least', '8,5 min');
  expect(await page.getByRole('alert').innerText()).toContain('at most 5');
  await button(page, 'Tune').click();
  expect(await page.locator(':focus').inputValue()).toBe('8,5 min');
  await enter(minutes, 'At most', 18);
  await enter(fairness, 'At least', '0,7 %');
  expect((await boardIn(page)).targets).toEqual({
    meanMinutes: { min: 8.5, max: 18 },
    seatAdvantage: { min: 0.007, max: 0.12345 },
  });
  expect(await page.locator('[aria-invalid=true]').count()).toBe(0);

  await enter(minutes, 'At least', '');
  await enter(minutes, 'At most', '');
  await button(page, 'Remove the target for advantage of the best seat').click();
  expect((await boardIn(page)).targets).toBeUndefined();

  await enter(minutes, 'At most', 20);
  while (await button(page, 'Add target').count()) {
    await button(page, 'Add target').click();
    await page.keyboard.type('1');
    await page.keyboard.press('Enter');
  }
  expect(Object.keys((await boardIn(page)).targets).sort()).toEqual(BOARD_METRICS.toSorted());
  await target(page, 'leadChanges').getByText('with 3 players:').waitFor();
  expect(await page.innerText('#editor')).not.toMatch(/[a-z\d][A-Z][a-z]|--[a-z]/);
});

test('the focus never drops to the body', async () => {
  const page = await edit('family.json');
  async function press(control, key = 'Enter') {
    await control.press(key);
    await expect
      .poll(() => page.evaluate(() => document.activeElement?.tagName), { timeout: 10_000 })
      .not.toBe('BODY');
  }
  await press(button(page, 'Remove the variant Long'));
  await press(button(page, 'Remove the target for advantage of the best seat'));
  await press(button(page, 'Undo'));
  await press(button(page, 'Remove the target for advantage of the best seat'), 'Control+y');
  await enter(page, 'Players', 1);
  await enter(target(page, 'meanMinutes'), 'At most', 2);
  await press(button(page, 'Tune'));
  await press(button(page, 'Accept'));
  await press(button(page, 'Undo'));

  await enter(page, 'Squares', 1);
  await press(button(page, 'Dismiss'));
  expect(await page.locator(':focus').inputValue()).toBe('1');
  await page.keyboard.press('Escape');

  await enter(page, 'Square', 14);
  await press(button(page, 'Move this end'));
  await press(page.locator(':focus'), 'Escape');
  await press(button(page, 'Delete'));
  await press(button(page, 'Lock'));
  await press(button(page, 'Unlock all'));
  await field(page, 'Move').selectOption('draw');
  await press(button(page, 'Edit its cards'), 'Control+z');

  await press(button(page, 'Add a deck'));
  await press(button(page, 'Remove back 1'));
  await press(button(page, 'Remove deck'));
  await press(page.getByRole('dialog').getByRole('button', { name: 'Cancel' }));
  await press(button(page, 'Remove deck'));
  await press(button(page, 'Remove it'));
  await press(button(page, 'Undo'));
  await press(button(page, 'Remove deck'), 'Control+y');
});
