import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { boardIn, button, enter, field, locateSquare } from '../support/editor.ts';
import { runProgram } from '../support/program.ts';
import { axeFindings, scrollsSideways, servedSite } from '../support/reader.ts';

const TRIP = {
  squares: 20,
  players: 1,
  effects: { '3, 9': 'draw luck', 6: ['safe', 'stop'], 12: 'trap 1 or 6' },
  colours: ['red', 'blue'],
  labels: { 6: 'Lunch' },
  decks: { luck: { cards: { 'next red': 2, 'back 1': 1 } } },
  rules: { capture: 'block', deck: 'luck' },
};

const site = servedSite({
  'trip.json': TRIP,
  'family.json': {
    squares: 20,
    players: '2-3',
    secondsPerTurn: 30,
    rules: { capture: 'none' },
    targets: { meanMinutes: { max: 1 } },
    layout: { ladders: '1-2' },
    variants: { Quick: { rules: { finish: 'overshoot' } }, Long: { squares: 30 } },
  },
  'pond.json': {
    name: 'Pond <b>',
    squares: 30,
    players: 1,
    jumps: { 3: 14, 27: 8 },
    simulation: { seed: 7, games: 500 },
    targets: { p90Rounds: { max: 90 } },
  },
});

async function edit(path = 'editor.html?board=pond.json', options?) {
  const page = await site.open(path, { viewport: { width: 1280, height: 1000 }, ...options });
  await page.getByRole('application').waitFor();
  return page;
}

async function drag(page, ...squares) {
  for (const [index, square] of squares.entries()) {
    const { x, y } = await locateSquare(page, square);
    await page.mouse.move(x, y, { steps: 3 });
    if (index === 0) await page.mouse.down();
  }
  await page.mouse.up();
}

async function finalFigures(page) {
  await page.locator('[data-stage=full]').waitFor();
  return page
    .locator('.live-figures td:last-child data')
    .evaluateAll((all) => all.map(({ value }) => Number(value)));
}

test('an edited board has the figures that the program gives for its download, and can be shared and published', async () => {
  const page = await site.open('reports/pond.json/index.html', { viewport: { width: 1280, height: 1000 } });
  await page.getByRole('link', { name: 'Edit', exact: true }).click();
  await page.getByRole('application').waitFor();
  await drag(page, 14, 20);
  await drag(page, 27, 25);
  await drag(page, 5, 11);
  await field(page, 'Mark').selectOption('trap');
  await page.getByLabel('A roll past the last square').selectOption('wins');
  await enter(page, 'Players', 6);
  const shown = await finalFigures(page);
  expect(await boardIn(page)).toEqual({
    name: 'Pond <b>',
    squares: 30,
    players: 6,
    jumps: { 3: 20, 5: 11, 25: 8 },
    traps: { 11: 6 },
    rules: { finish: 'overshoot' },
    simulation: { seed: 7, games: 500 },
    targets: { p90Rounds: { max: 90 } },
  });

  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download').click()]);
  await download.saveAs(join(site.folder, 'saved.yaml'));
  const { figures } = JSON.parse(runProgram('analyze saved.yaml --json', site.folder).stdout);
  const rows = ['meanMinutes', 'p90Minutes', 'meanRounds', 'seatAdvantage', 'longWaitRate', 'unfinishedRate'];
  expect(shown).toEqual(
    [...rows.map((metric) => figures[metric]), ...figures.seatShares].map(({ value }) => value),
  );
  const opened = JSON.parse(readFileSync(join(site.folder, 'site/results/pond.json.json'), 'utf8'));
  expect(await page.locator('[data-metric=meanRounds] td:nth-child(2) data').getAttribute('value')).toBe(
    String(opened.figures.meanRounds.value),
  );
  expect(await axeFindings(page)).toEqual([]);

  await enter(page, 'Players', 1);
  await page.reload();
  await page.locator('[data-jump="25"][data-to="8"]').waitFor({ state: 'attached' });
  await field(page, 'File name').fill('pond-edited.json');
  await button(page, 'Publish').click();
  await page.getByRole('link', { name: 'Read its report' }).click();
  await page.waitForURL('**/reports/pond-edited.json/index.html');
  expect(await page.innerText('h1')).toBe('Pond <b>');
});

test('a board keeps its brief and variants through edits, and is judged at each count', async () => {
  const page = await edit('editor.html?board=family.json');
  const opened = await boardIn(page);
  expect(opened).toMatchObject({ players: '2-3', secondsPerTurn: 30, layout: { ladders: '1-2' } });
  // For a moment the board is the same as one of its variants.
  for (const rule of ['wins', 'bounces back'])
    await page.getByLabel('A roll past the last square').selectOption(rule);
  expect(await boardIn(page)).toEqual(opened);

  await enter(page, 'Players', '4-2');
  expect(await page.getByRole('alert').innerText()).toContain('4-2');
  await enter(page, 'Players', '3-4');
  await enter(page, 'Seconds a turn', '22,5');
  await button(page, 'Remove the variant Long').click();
  const variants = { Quick: { rules: { finish: 'overshoot' } } };
  expect(await boardIn(page)).toEqual({ ...opened, players: '3-4', secondsPerTurn: 22.5, variants });
  await page.locator('[data-stage=full]').waitFor();
  expect(await page.innerText('[data-target=meanMinutes]')).toMatch(
    /Missed\s+with 3 players: [\d.]+ minutes\s+Missed\s+with 4 players: [\d.]+ minutes/,
  );
});

test('the keyboard edits a blank board, an unsound edit is refused, and steps are undone and redone', async () => {
  const page = await edit('editor.html', { viewport: { width: 375, height: 800 }, colorScheme: 'dark' });
  await enter(page, 'Players', 1);
  await page.getByRole('application').focus();
  for (const key of 'ArrowRight Enter ArrowUp Enter ArrowRight s ArrowRight t Delete'.split(' '))
    await page.keyboard.press(key);
  const edited = { squares: 100, players: 1, jumps: { 2: 19 }, skips: [18] };
  expect(await boardIn(page)).toEqual(edited);
  await page.keyboard.press('Control+z');
  expect(await boardIn(page)).toEqual({ ...edited, traps: { 17: 6 } });
  await button(page, 'Redo').click();

  await enter(page, 'Squares', 10);
  expect(await page.getByRole('alert').innerText()).toContain('leads to 19, but the board ends at 10');
  expect(await page.getByLabel('Squares', { exact: true }).inputValue()).toBe('10');
  await page.keyboard.press('Escape');
  expect(await page.getByLabel('Squares', { exact: true }).inputValue()).toBe('100');
  expect(await boardIn(page)).toEqual(edited);
  expect(await scrollsSideways(page)).toBe(false);
  expect(await axeFindings(page)).toEqual([]);
});

test('a mark has a field for its value, and one that the rules lack is refused', async () => {
  const page = await edit();
  await enter(page, 'Square', 5);
  await field(page, 'Mark').selectOption('trap');
  await enter(page, 'Throw that frees it', 2);
  expect((await boardIn(page)).traps).toEqual({ 5: 2 });
  await field(page, 'Mark').selectOption('none');
  await page.getByLabel('Start from the rules called').selectOption('basic');
  await field(page, 'Mark').selectOption('trap');
  expect(await page.getByRole('alert').innerText()).toContain('The basic rules have no traps');
  expect(await field(page, 'Mark').inputValue()).toBe('none');
});

test('a bad link or file says what is wrong, and a dropped file is opened and not uploaded', async () => {
  const page = await edit('editor.html#board=eyJzcXVhcmVz');
  expect(await page.getByRole('alert').innerText()).toContain('does not hold a sound board');
  const buffer = Buffer.from('squares: 20\njumps: { 4: 40 }\n');
  await page
    .locator('.toolbar [type=file]')
    .setInputFiles({ name: 'bad.yaml', mimeType: 'text/plain', buffer });
  await page.getByText('Line 2: the ladder on 4 leads to 40').waitFor();

  await page.locator('.toolbar [type=file]').setInputFiles({
    name: 'doubtful.csv',
    mimeType: 'text/plain',
    buffer: Buffer.from('# squares: 20\nsquare,to\n#3,9\n'),
  });
  await page.getByText('Line 3: this row starts with #').waitFor();

  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(['squares: 12\nplayers: 1\n'], 'tiny.yaml'));
    return transfer;
  });
  await page.dispatchEvent('h1', 'drop', { dataTransfer });
  await page.getByRole('heading', { name: 'tiny' }).waitFor();
  expect(await boardIn(page)).toEqual({ name: 'tiny', squares: 12, players: 1 });
  expect(await page.locator('.upload-notice').textContent()).toBe('');
});

test('Delete takes off a jump from either end, and a square’s own effect first', async () => {
  const page = await edit();
  for (const [square, ...keys] of [
    [27, 'Delete'],
    [14, 's', 'Delete'],
  ]) {
    await enter(page, 'Square', square);
    for (const key of keys) await page.getByRole('application').press(key);
  }
  expect((await boardIn(page)).jumps).toEqual({ 3: 14 });
  await page.keyboard.press('Delete');
  expect((await boardIn(page)).jumps).toBeUndefined();
});

test.each([{ traps: { 5: 3 } }, { rules: { finish: 'overshoot', capture: 'none' } }])(
  'arrowing through the presets or a square’s marks, and back, leaves %j as it was',
  async (keys) => {
    const board = { squares: 30, players: 1, ...keys };
    const page = await edit(`editor.html#board=${Buffer.from(JSON.stringify(board)).toString('base64url')}`);
    await enter(page, 'Square', 5);
    for (const list of [field(page, 'Start from the rules called'), field(page, 'Mark')]) {
      const [first, count] = [await list.inputValue(), await list.locator('option').count()];
      for (const key of ['ArrowDown', 'ArrowUp'])
        for (let step = 1; step < count; step++) await list.press(key);
      while ((await list.inputValue()) !== first) await list.press('ArrowDown');
      expect(await boardIn(page)).toEqual(board);
    }
  },
);

test('a square takes any effect with its details, a colour and a label, and refused text stays to be mended', async () => {
  const page = await edit();
  await enter(page, 'Square', 5);
  await field(page, 'Move').selectOption('draw');
  await field(page, 'Mark').selectOption('swap');
  await field(page, 'Swaps with').selectOption('last');
  await page.getByLabel('Safe square:').check();
  await enter(page, 'Colour', 'Red');
  await enter(page, 'Label', '<i>Inn');
  await drag(page, 5, 11);
  expect(await page.getByRole('alert').innerText()).toContain('Square 5 has a move already');
  await enter(page, 'Square', 5);
  await field(page, 'Pieces').selectOption('0');
  await page.getByRole('application').focus();
  for (const key of [...Array(4).fill('ArrowLeft'), 'ArrowDown']) await page.keyboard.press(key);
  await field(page, 'Mark').selectOption('trap');
  await enter(page, 'Throw that frees it', 'banana');
  expect(await page.getByRole('alert').innerText()).toContain('write one such as trap 6');
  await enter(page, 'Throw that frees it', 'doubles');
  expect(await page.getByRole('alert').innerText()).toContain('doubles needs several');
  await enter(page, 'Dice', '2d6');
  await field(page, 'Throw that frees it').press('Enter');
  await enter(page, 'Roll again on', '6+6');
  await field(page, 'New opening throw').fill('6+3');
  await enter(page, 'Square reached', 26);
  expect(await boardIn(page)).toMatchObject({
    effects: { 0: 'trap doubles', 3: 'to 14', 5: ['draw chance', 'swap last', 'safe'] },
    colours: { red: [5] },
    labels: { 5: '<i>Inn' },
    decks: { chance: {} },
    rules: { start: 0, dice: '2d6', rollAgainOn: '6+6', opening: { '3+6': 26 } },
  });
});

test('a deck is edited, renamed with all that draws from it, and removed after a warning', async () => {
  const page = await edit('editor.html?board=trip.json', { viewport: { width: 375, height: 800 } });
  await enter(page, 'New card', 'forwrd 2');
  expect(await page.getByRole('alert').innerText()).toContain('did you mean forward 2?');
  expect(await field(page, 'New card').inputValue()).toBe('forwrd 2');
  await enter(page, 'New card', '+2');
  await enter(page, 'New card', 'next red');
  await enter(page, 'Copies: forward 2', 4);
  await button(page, 'Remove back 1').click();
  await field(page, 'Shuffled').selectOption('always');
  await enter(page, 'Deck name', 'Big Wheel');
  const edited = await boardIn(page);
  expect(edited).toEqual({
    ...TRIP,
    name: edited.name,
    effects: { ...TRIP.effects, '3, 9': 'draw big wheel' },
    decks: { 'big wheel': { shuffle: 'always', cards: { 'next red': 3, 'forward 2': 4 } } },
    rules: { capture: 'block', deck: 'big wheel' },
  });
  expect(await scrollsSideways(page)).toBe(false);
  expect(await axeFindings(page)).toEqual([]);

  await button(page, 'Remove deck').click();
  expect(await page.getByRole('dialog').innerText()).toMatch(/7 cards.*every turn or squares 3.*9/);
  expect(await boardIn(page)).toEqual(edited);
  await button(page, 'Remove it').click();
  const { decks, effects, rules } = await boardIn(page);
  expect([decks, Object.keys(effects), rules]).toEqual([undefined, ['6', '12'], { capture: 'block' }]);
  await button(page, 'Undo').click();
  expect(await boardIn(page)).toEqual(edited);
});

test('a change of preset, size or colours, and a reload, lose nothing unasked', async () => {
  const page = await edit('editor.html?board=trip.json');
  await field(page, 'Start from the rules called').selectOption('basic');
  expect(await page.getByRole('alert').innerText()).toContain('another effect for square 12');
  await field(page, 'Start from the rules called').selectOption('classic');
  await enter(page, 'Squares', 24);
  await page.reload();
  await page.getByRole('application').waitFor();
  expect(await boardIn(page)).toMatchObject({
    ...TRIP,
    squares: 24,
    rules: { ...TRIP.rules, preset: 'classic' },
  });

  await enter(page, 'Colour', 'gold');
  const { colours } = await boardIn(page);
  expect([colours.gold, colours.red.length, colours.blue.length]).toEqual([[1], 11, 12]);
  await enter(page, 'Colours that repeat along the track', 'red, sky blue');
  expect(await page.getByRole('dialog').innerText()).toContain('24 squares');
  await button(page, 'Replace them').click();
  expect((await boardIn(page)).colours).toEqual(['red', 'sky blue']);
});

test('a board that can deadlock says how often', async () => {
  const page = await edit();
  await enter(page, 'Square', 2);
  await field(page, 'Mark').selectOption('wait');
  await page.locator('[data-stage=full]').waitFor();
  const [before, now] = await page
    .getByRole('row', { name: 'Games that deadlock' })
    .locator('data')
    .evaluateAll((all) => all.map(({ value }) => Number(value)));
  expect(before).toBe(0);
  expect(now).toBeCloseTo(1 / 6);
});
