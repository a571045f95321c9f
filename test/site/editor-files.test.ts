import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { axeFindings, scrollsSideways, servedSite } from '../support/reader.ts';

const MARATHON = `# For the spring fair
name: Marathon # working title
squares: 30
players: 1 # alone
jumps:
  # up
  3: 11
  # down
  14: 5
`;
const NOTES = '# squares: 30\r\n# players: 1\r\nfrom,to,notes\r\n3,11,"oak, old"\r\n14,5,eel\r\n';
const TEXT = 'Tiny\n6 1\n1 0\n4 0 # rope\n3 0\n4 0\n5 0\n6 0\n';
const JSON_BOARD =
  '{\n\t"size": 20,\n\t"players": 1,\n\t"variants": { "Quick": { "rules": { "finish": "overshoot" } } }\n}\n';

const site = servedSite({
  'fair/marathon.yaml': MARATHON,
  'notes.csv': NOTES,
  'tiny.txt': TEXT,
  'tabs.json': JSON_BOARD,
  'shared.yaml': MARATHON,
  'broken.yaml': MARATHON,
  'locked.yaml': MARATHON,
  'cup.yaml': 'kind: tournament\nentrants: [Ann, Bob, Cy, Di]\n',
});

const onDisk = (key) => readFileSync(join(site.folder, 'in', key), 'utf8');
const button = (page, name) => page.getByRole('button', { name, exact: true });
const field = (page, label) => page.getByLabel(label, { exact: true });
const status = (page) => page.locator('.publisher [role=status]');
const question = (page) => page.getByRole('dialog').innerText();

async function edit(id?, options?) {
  // Chromium logs a failed condition as it does a missing file.
  const page = await site.open(`editor.html${id ? `?board=${id}` : ''}`, { missing: true, ...options });
  await page.getByRole('application').waitFor();
  return page;
}

async function enter(page, label, value) {
  await field(page, label).fill(String(value));
  await page.keyboard.press('Enter');
}

async function publish(page, key, choice?) {
  await button(page, 'Publish').click();
  if (choice) await button(page, choice).click();
  await page.getByText(`Published as ${key}.`).waitFor();
}

async function download(page) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Download').click()]);
  return [file.suggestedFilename(), readFileSync(await file.path(), 'utf8')];
}

async function reload(page) {
  await page.reload();
  await page.getByRole('application').waitFor();
}

test.each([
  ['fair/marathon.yaml', MARATHON, MARATHON.replace('players: 1', 'players: 2')],
  ['notes.csv', NOTES, NOTES.replace('players: 1', 'players: 2')],
  ['tiny.txt', TEXT, TEXT.replace('6 1', '6 2')],
  ['tabs.json', JSON_BOARD, JSON_BOARD.replace('"players": 1', '"players": 2')],
])('%s is edited as it was typed, under its own name', async (key, typed, edited) => {
  const page = await edit(key);
  await publish(page, key);
  expect(onDisk(key)).toBe(typed);

  await enter(page, 'Players', 2);
  expect(await status(page).innerText()).toBe('');
  expect(await download(page)).toEqual([key.split('/').at(-1), edited]);
  await publish(page, key);
  expect(onDisk(key)).toBe(edited);

  await button(page, 'Undo').click();
  await publish(page, key);
  expect(onDisk(key)).toBe(typed);
});

test('what a form cannot hold is said first, and goes under a name that suits it', async () => {
  const page = await edit('tiny.txt', { viewport: { width: 375, height: 800 } });
  await enter(page, 'Square', 3);
  await page.getByLabel('Safe square:').check();
  await button(page, 'Publish').click();
  expect(await question(page)).toMatch(/cannot hold "safe" on 3.*“# rope” is lost.*“Tiny” is lost/s);
  expect(await scrollsSideways(page)).toBe(false);
  expect(await axeFindings(page)).toEqual([]);
  await page.keyboard.press('Escape');
  await page.getByText('It was not published.').waitFor();
  expect(await page.locator(':focus').innerText()).toBe('Publish');
  expect(existsSync(join(site.folder, 'in/tiny.yaml'))).toBe(false);

  await publish(page, 'tiny.yaml', 'Publish as tiny.yaml');
  expect([onDisk('tiny.txt'), onDisk('tiny.yaml')]).toEqual([TEXT, expect.stringContaining('3: safe')]);
});

test('no other file is replaced unasked, and a name stays with its board', async () => {
  const page = await edit();
  await enter(page, 'Players', 1);
  await publish(page, 'untitled-board.yaml');
  await button(page, 'Blank board').click();
  await button(page, 'Publish').click();
  expect(await question(page)).toContain('the board “untitled-board”, of 100 squares');
  await button(page, 'Publish as untitled-board-2.yaml').click();
  await page.getByText('Published as untitled-board-2.yaml.').waitFor();
  expect(onDisk('untitled-board.yaml')).toContain('players: 1');

  await enter(page, 'File name', 'cup.yaml');
  expect(await question(page)).toContain('It holds a tournament.');
  await button(page, 'Cancel').click();
  await page
    .locator('.toolbar [type=file]')
    .setInputFiles({ name: 'notes.csv', mimeType: 'text/csv', buffer: Buffer.from(NOTES) });
  await page.getByRole('heading', { name: 'notes' }).waitFor();
  await publish(page, 'notes.csv');
  await button(page, 'Undo').click();
  expect(await field(page, 'File name').inputValue()).toBe('cup.yaml');
  expect(onDisk('cup.yaml')).toContain('entrants');

  await field(page, 'File name').fill('blank.csv');
  await publish(page, 'blank.csv');
  expect(onDisk('blank.csv')).toContain('# squares: 100\n');
});

test('a newer change can be opened or replaced, and a deleted file published again', async () => {
  const page = await edit('shared.yaml');
  await enter(page, 'Players', 2);
  await site.upload('shared.yaml', MARATHON.replace('Marathon', 'Sprint'));
  await button(page, 'Publish').click();
  expect(await question(page)).toMatch(/has changed.*“Sprint”/s);
  await button(page, 'Open that version').click();
  await page.getByRole('heading', { name: 'Sprint' }).waitFor();

  await button(page, 'Undo').click();
  await publish(page, 'shared.yaml', 'Replace it');
  expect(onDisk('shared.yaml')).toBe(MARATHON.replace('players: 1', 'players: 2'));
  rmSync(join(site.folder, 'in/shared.yaml'));
  await publish(page, 'shared.yaml', 'Publish it again');
});

test('a reload and Back keep the steps and the file, and a link opens what it names', async () => {
  const page = await edit('tabs.json');
  await page.getByLabel('A roll past the last square').selectOption('wins');
  await field(page, 'File name').fill('mine.json');
  const link = page.url();
  await reload(page);
  await page.goto(new URL('editor.html?board=notes.csv', link).href);
  await page.getByRole('heading', { name: 'notes' }).waitFor();
  await page.goBack();
  await page.getByRole('heading', { name: 'tabs' }).waitFor();
  expect(await field(page, 'File name').inputValue()).toBe('mine.json');
  await button(page, 'Undo').click();
  expect(await download(page)).toEqual(['tabs.json', JSON_BOARD]);

  // The board of this link is the same as its variant.
  await page.evaluate((address) => location.assign(address), link);
  await page.getByText('This board came from a link').waitFor();
  await page.getByLabel('A roll past the last square').selectOption('bounces back');
  expect((await download(page))[1]).toMatch(/Quick.*finish: overshoot/s);
  await reload(page);
  await button(page, 'Undo').click();
  await button(page, 'Undo').click();
  expect(await download(page)).toEqual(['tabs.json', JSON_BOARD]);
});

test('a browser with no room for the steps is not an error', async () => {
  const page = await edit('notes.csv');
  await page.evaluate(() => {
    const replaceState = history.replaceState.bind(history);
    history.replaceState = (state, ...rest) => {
      if (state.steps.length > 1) throw new DOMException('too large', 'DataCloneError');
      replaceState(state, ...rest);
    };
  });
  await enter(page, 'Players', 3);
  await page.getByText('There is no room to keep every step.').waitFor();
  await reload(page);
  expect(await download(page)).toEqual(['notes.csv', NOTES.replace('players: 1', 'players: 3')]);
});

test('a broken file opens at its last sound version', async () => {
  await site.upload('broken.yaml', MARATHON.replace('3: 11', '3: 99'));
  const page = await site.open('reports/broken.yaml/index.html', { missing: true });
  await page.getByRole('link', { name: 'Edit', exact: true }).click();
  await page.getByRole('application').waitFor();
  expect(await page.getByRole('alert').innerText()).toMatch(/last sound version.*leads to 99/s);
  await button(page, 'Dismiss').click();
  await button(page, 'Publish').click();
  expect(await question(page)).toContain('with mistakes in it');
  await button(page, 'Replace it').click();
  await page.getByText('Published as broken.yaml.').waitFor();
  expect(onDisk('broken.yaml')).toBe(MARATHON);
});

test('a password that is declined at first loses no comment, and the wait ends with the verdict', async () => {
  const page = await site.open('index.html', { missing: true });
  await page.route('**/uploads.json', (route) =>
    route.fulfill({ json: { available: true, needsPassword: true, maxBytes: 1e6 } }),
  );
  await page.goto(new URL('editor.html?board=locked.yaml', page.url()).href);
  await button(page, 'Cancel').click();
  expect(await page.getByRole('alert').innerText()).toContain('without the file’s comments');
  await button(page, 'Dismiss').click();
  await enter(page, 'Players', 2);
  await button(page, 'Download').click();
  expect(await question(page)).toContain('comments, layout and extra columns are lost');
  await button(page, 'Cancel').click();

  let isReady = false;
  await page.route('**/results/locked.yaml.json', async (route) => {
    const diagnostics = [{ severity: 'error', message: 'it ran out of time' }];
    const result = await (await route.fetch()).json();
    await route.fulfill({ json: isReady ? { ...result, status: 'failed', diagnostics } : { source: {} } });
  });
  await button(page, 'Publish').click();
  await enter(page, 'Password', 'open sesame');
  await page.getByText('Waiting for its report').waitFor();
  expect(onDisk('locked.yaml')).toBe(MARATHON.replace('players: 1', 'players: 2'));
  await reload(page);
  isReady = true;
  await page.getByText('could not analyse it').waitFor();
  expect(await status(page).innerText()).toMatch(/^locked.yaml is stored, but.*ran out of time/s);
});
