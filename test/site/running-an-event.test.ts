import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { axeFindings, scrollsSideways, servedSite } from '../support/reader.ts';

const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
const event = (rest) => `# Club night\nsimulation: { games: 20 }\n${rest}\n`;
const LONG = ['Wolfeschlegelsteinhausen', 'Wolfeschlegelsteinberger'];
const knockout = (names) =>
  event(
    `format: knockout\nentrants: [${[...'ABCDEFGHIJK', ...names]}]\nresults: [{ winner: K, loser: H }, { winner: I, loser: G }]`,
  );
const site = servedSite({
  'twelfth.yaml': knockout([]),
  'league.yaml': event('entrants: 8 # by table'),
  'phone.yaml': event(`format: swiss\nentrants: [Äijä, Eero, ${LONG}, Mia, Tom]`),
  'cup.yaml': event('format: knockout\nentrants: 4'),
  'undo.yaml': event('format: bracket\nentrants: 4\nresults:\n  - { winner: A, loser: D } # close'),
  'open.yaml': event(
    `format: bracket\nentrants: [Äijä, ${Array.from({ length: 255 }, (_, at) => `P${at}`)}]`,
  ),
  'leaver.yaml': event('format: swiss\nentrants: 4'),
  'late.yaml': event(
    `format: swiss\nentrants: [${Array.from({ length: 35 }, (_, at) => `P${at + 1}`)}]\nresults: [${Array.from({ length: 15 }, (_, at) => `{ draw: [P${at + 1}, P${at + 18}], round: 1 }`)}]`,
  ),
  'typo.yaml': event('entrants: [Ann, Eero]'),
  'names.csv': '# games: 20\nname,club\nAino,Oulu\nEero,Pori\nMia,Oulu\n',
  'names.yaml': event('entrants: 2'),
});
const read = (key) => readFileSync(join(site.folder, 'in', key), 'utf8');
const button = (scope, name) => scope.getByRole('button', { name, exact: true });
const board = (page, round, number) => page.getByRole('group', { name: `Round ${round}, board ${number}` });
const saved = (key) => expect.poll(() => read(key), { timeout: 20_000 });

/** A failed condition is logged as a missing file is. */
const open = (key, options = {}) => site.open(`reports/${key}/`, { missing: true, ...options });

/** As on a deployed site, where nothing but the page's own save reloads it. */
const stopReloading = (page) => page.route('**/versions/**', (route) => route.abort());

test('two people who enter results at once lose none, and overwrite none', async () => {
  const pages = [await open('league.yaml'), await open('league.yaml')];
  // Both have read the file before either may write it.
  const bothHaveRead = Promise.withResolvers();
  let writers = 0;
  for (const page of pages) {
    await stopReloading(page);
    await page.route('**/uploads/league.yaml', async (route) => {
      if (route.request().method() === 'PUT' && ++writers <= 2) await bothHaveRead.promise;
      await route.continue();
    });
  }
  const [mine, theirs] = pages;
  await mine.getByLabel('Round', { exact: true }).selectOption({ label: '1' });
  for (const name of ['A won', 'B won', 'C won']) await button(mine, name).click();
  await button(board(theirs, 1, 4), 'Draw').click();
  await button(board(theirs, 1, 3), 'F won').click();
  expect(await board(mine, 1, 2).innerText()).toContain('Saving…');
  await expect.poll(() => writers).toBe(2);
  bothHaveRead.resolve();

  const refusals = pages.map((page) => page.getByRole('alert').innerText());
  for (const refusal of refusals) refusal.catch(() => undefined);
  expect(await Promise.any(refusals)).toMatch(/Somebody else has entered that (C beat F|F beat C)/);
  await saved('league.yaml').toMatch(/(\n {2}- .*){4}\n$/);
  expect(read('league.yaml')).toMatch(/^# Club night.*# by table/s);
  for (const part of ['winner: A', 'winner: B', 'draw: [ D, E ]'])
    expect(read('league.yaml')).toContain(part);
  await mine.locator('#own-games').getByText('Beat H').waitFor();
  expect(await mine.getByLabel('Round', { exact: true }).inputValue()).toBe('0');
});

test('on a phone, a tap outlasts a lost connection and a reload, and names stay whole', async () => {
  const page = await open('phone.yaml', PHONE);
  page.on('dialog', (dialog) => dialog.accept());
  await page.route('**/uploads/phone.yaml', (route) => route.abort());
  await button(page, 'Äijä won').tap();
  await page.getByText('Not saved yet: Äijä beat').waitFor();
  await page.reload();
  await button(page, 'Try again').waitFor();
  expect(await axeFindings(page)).toEqual([]);
  await page.unroute('**/uploads/phone.yaml');
  await button(page, 'Try again').tap();

  await button(board(page, 1, 2), 'Score or forfeit…').tap();
  await page.getByRole('spinbutton', { name: 'Eero' }).fill('3');
  await page.getByRole('spinbutton', { name: 'Mia' }).fill('1');
  expect(await axeFindings(page)).toEqual([]);
  await button(page, 'Save').tap();
  await button(page, 'Withdraw someone…').tap();
  await page.getByLabel('Who leaves').selectOption('Tom');
  await button(page, 'Withdraw').tap();
  await board(page, 2, 1).waitFor();
  expect(read('phone.yaml')).toMatch(
    /\[Tom\].*winner: Äijä.*loser: Mia, score: 3-1, round: 1.*loser: Tom, forfeit: true/s,
  );

  const [file] = await Promise.all([
    page.waitForEvent('download'),
    page.getByText('Download the schedule').tap(),
  ]);
  expect(readFileSync(await file.path(), 'utf8')).toMatch(/^\ufeffround,.*Äijä/s);
  const plain = await site.open('reports/phone.yaml/', { ...PHONE, javaScriptEnabled: false });
  expect(await plain.locator('#sheets').innerText()).toMatch(/1–3.*forfeit.*Round 3 of 3 is drawn/s);
  const countLines = (elements) =>
    elements.map((element) => {
      const range = document.createRange();
      range.selectNodeContents(element);
      return range.getClientRects().length;
    });
  for (const each of [page, plain]) {
    const names = each.locator('#pairings').getByText(LONG[0], { exact: true }).filter({ visible: true });
    expect(new Set(await names.evaluateAll(countLines))).toEqual(new Set([1]));
    expect(await scrollsSideways(each)).toBe(false);
  }
});

test('a knockout says why its draw repeats, and draws again only on a yes', async () => {
  const page = await open('cup.yaml');
  expect(await page.locator('#pairings').innerText()).toContain('The same names get the same draw');
  await button(page, 'Draw again…').click();
  await button(page, 'Leave it as it is').click();
  await button(page, 'Add a late entrant…').click();
  await page.getByLabel('Name', { exact: true }).fill('Noor');
  await page.keyboard.press('Enter');
  await saved('cup.yaml').toContain('{name: Noor, joins: 1}');
  expect(read('cup.yaml')).not.toContain('drawSeed');
  await page.locator('.run').getByText('Bye: Noor').waitFor();
  await button(page, 'Correct a name…').click();
  await page.getByLabel('Whose name').selectOption('Noor');
  expect(await page.getByLabel('Correct name').inputValue()).toBe('Noor');
  await page.getByLabel('Correct name').fill('Nour');
  await page.keyboard.press('Enter');
  await page.locator('.run').getByText('Bye: Nour').waitFor();
  expect(read('cup.yaml')).toContain('{name: Nour, joins: 1}');
  await button(page, 'Draw again…').click();
  await button(page, 'Go ahead').click();
  await saved('cup.yaml').toMatch(/drawSeed: \d+/);
});

test('in a large round a game is found by name or board, and stays found after its result', async () => {
  const page = await open('open.yaml', PHONE);
  const games = page.locator('.run').getByRole('group');
  const search = page.getByLabel('Find a game');
  expect(await games.count()).toBe(64);
  await button(page, 'Show the other 64 games').tap();
  await board(page, 1, 128).waitFor();
  await board(page, 1, 65).locator(':focus').waitFor();
  await search.fill('nobody');
  await page.getByText('No game in round 1 has that name or board number.').waitFor();
  await search.fill('100');
  await expect.poll(() => games.count()).toBe(2);
  await board(page, 1, 100).waitFor();

  await search.fill('aija');
  await page.getByText('Showing 1 of 128 games.').waitFor();
  await Promise.all([page.waitForEvent('load'), button(page, 'Äijä won').tap()]);
  await button(page, 'Undo').waitFor();
  expect(await search.inputValue()).toBe('aija');
  expect(await games.count()).toBe(1);
  await search.tap();
  await page.keyboard.type('7');
  expect(await search.inputValue()).toBe('7');
});

test('a search lists only the rounds and byes that it finds, and holds back a reload', async () => {
  const league = await open('league.yaml');
  await league.getByLabel('Find a game').fill('g h');
  await expect.poll(() => league.locator('.run .sheet').count()).toBe(1);

  const page = await open('late.yaml');
  const sheet = page.locator('.run .sheet');
  expect(await sheet.innerText()).toMatch(/No result yet on boards 16 and 17\.\s+Bye: P35/);
  // Only the timers that a page sets afterwards follow the clock.
  await page.clock.install({ time: 0 });
  await page.reload();
  await sheet.waitFor();
  await page.clock.pauseAt(200_000);
  await page.getByLabel('Find a game').fill('16');
  await expect.poll(() => sheet.innerText()).not.toContain('Bye');
  await page.clock.runFor(3000);
  expect(await page.locator('html[data-entering]').count()).toBe(1);
  await page.clock.runFor(8000);
  expect(await page.locator('html[data-entering]').count()).toBe(0);
});

test('a Swiss shows the forfeit of one who is just withdrawn, and lets the organiser correct it', async () => {
  const page = await open('leaver.yaml');
  await page.route('**/uploads/leaver.yaml', (route) => route.abort());
  await button(page, 'Withdraw someone…').click();
  await page.getByLabel('Who leaves').selectOption('A');
  await button(page, 'Withdraw').click();
  await board(page, 1, 1).getByText('0–1 forfeit').waitFor();
  await button(page, 'A won').click();
  await page.unroute('**/uploads/leaver.yaml');
  await button(page, 'Save').click();
  await saved('leaver.yaml').toContain('{ winner: A, loser: C, round: 1 }');
});

test('a result is kept though somebody else has just corrected the name', async () => {
  const page = await open('typo.yaml');
  await stopReloading(page);
  writeFileSync(join(site.folder, 'in', 'typo.yaml'), event('entrants: [Anna, Eero]'));
  await button(page, 'Ann won').click();
  await saved('typo.yaml').toContain('{ winner: Anna, loser: Eero }');
});

test('undo takes a result out, asks if a shown game goes with it, and refuses once that is played', async () => {
  const page = await open('undo.yaml', PHONE);
  const undo = (round, number) => button(board(page, round, number), 'Undo').tap();
  await button(board(page, 1, 2), 'B won').tap();
  await button(board(page, 2, 1), 'B won').tap();
  await undo(1, 1);
  expect(await page.getByRole('alert').innerText()).toContain('would no longer fit: B against A');
  expect(await button(board(page, 1, 1), 'A won').getAttribute('aria-pressed')).toBe('true');
  await button(page, 'Dismiss').tap();

  await undo(2, 1);
  await undo(1, 1);
  expect(await page.getByRole('dialog').innerText()).toContain('Round 2, board 1: A against B');
  expect(read('undo.yaml')).toContain('winner: A');
  await button(page, 'Go ahead').tap();
  await saved('undo.yaml').toMatch(/results:\n {2}# close\n {2}- { winner: B, loser: C }\n$/);
  await page.locator('#own-games').getByText('Plays D').waitFor();
  await button(board(page, 1, 1), 'Score or forfeit…').waitFor();
  expect(await board(page, 2, 1).count()).toBe(0);
});

test('a name that is added after two results is told which pairings it moved, and how to keep them', async () => {
  const page = await open('twelfth.yaml', PHONE);
  writeFileSync(join(site.folder, 'in', 'twelfth.yaml'), knockout(['L']));
  await page.getByText('Results do not fit the draw').waitFor();
  const notice = page.locator('#moved');
  expect(await notice.innerText()).toMatch(/^5 pairings moved in version 2.*Was K v H\nNow C v K/s);
  expect(await axeFindings(page)).toEqual([]);
  expect(await scrollsSideways(page)).toBe(false);

  writeFileSync(
    join(site.folder, 'in', 'twelfth.yaml'),
    knockout([await notice.locator('code').innerText()]),
  );
  await board(page, 1, 6).getByText('L', { exact: true }).waitFor();
  expect(await notice.count()).toBe(0);
  for (const name of ['K won', 'I won'])
    expect(await button(page, name).getAttribute('aria-pressed')).toBe('true');
});

test('a spreadsheet starts an event beside it, and replaces no file unasked', async () => {
  const page = await open('names.csv');
  await button(page, 'Start the event…').click();
  expect(await page.getByRole('dialog').innerText()).toContain('Not carried over: the column "club".');
  await page.getByRole('combobox', { name: 'Format' }).selectOption('bracket');
  await button(page, 'Start').click();
  await button(page, 'Choose another name').click();
  await page.getByLabel('New file').fill('friday.yaml');
  await button(page, 'Start').click();
  await button(page, 'Mia won').click();
  await saved('friday.yaml').toMatch(/format: bracket.*winner: Mia/s);
  expect(read('names.yaml')).toBe(event('entrants: 2'));
});
