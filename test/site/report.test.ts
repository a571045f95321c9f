import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { axeFindings, scrollsSideways, servedSite } from '../support/reader.ts';

const wall = (from) => Object.fromEntries([0, 1, 2, 3, 4, 5].map((step) => [from + step, 2]));
const site = servedSite({
  'race.json': {
    squares: 8,
    players: 2,
    rules: { capture: 'none', finish: 'overshoot' },
    targets: { meanRounds: { min: 10 } },
  },
  'family.json': {
    squares: 30,
    players: '2-4',
    secondsPerTurn: 12.5,
    effects: { 7: 'trap 6', 12: 'trap 1 or 6' },
    targets: { meanMinutes: { max: 7 }, seatEdge: { max: '20%' } },
    variants: { '<b>No traps</b>': { traps: null }, Gentle: { rules: { capture: 'none' } } },
  },
  'plain.json': { squares: 60, players: 4, jumps: { 3: 20, 40: 9 } },
  'slow.json': { squares: 30, players: 1, jumps: { 20: 3 }, simulation: { maxRounds: 5 } },
  'doubtful.csv': '# squares: 20\nSnakes\nfrom,to\n7,17\n',
  'walled.json': { squares: 20, players: 1, jumps: wall(10), simulation: { maxRounds: 50 } },
});

test('the answer, the sample and the targets read without scripts', async () => {
  const page = await site.open('reports/race.json/index.html', { javaScriptEnabled: false });
  const answer = await page.getByRole('region', { name: 'In short' }).innerText();
  expect(answer).toMatch(/about 44 seconds.*10 seconds a turn.*misses its target.*unfair.*What to change/s);
  expect(await page.locator('[data-figure=minimum] b').innerText()).toBe('2');
  expect(await page.getByRole('row', { name: /mean length/i }).innerText()).toMatch(
    /at least 10 rounds.*Missed.*exact/s,
  );
  expect(await page.getByLabel('Seconds a turn').isVisible()).toBe(false);
});

test('a warning about how the file was read stands above the answer', async () => {
  const page = await site.open('reports/doubtful.csv/index.html');
  expect(await page.locator('.title + .callout').innerText()).toMatch(
    /^1 warning .*Line 4: .*read as a ladder/,
  );
});

test('the reader sets the pace by keyboard, and the times follow', async () => {
  const page = await site.open('reports/race.json/index.html');
  await page.getByLabel('Seconds a turn').press('End');
  expect(await page.locator('.headline').innerText()).toContain('4 minutes, at 60 seconds a turn');
  expect(await page.getByRole('row', { name: /^Half/ }).innerText()).toContain('4 minutes');
});

test('a range has each verdict at each count, and its variants in one table', async () => {
  const page = await site.open('reports/family.json/index.html', { javaScriptEnabled: false });
  expect(await page.innerText('.headline')).toMatch(
    /\d minutes with 2 players and \d+ minutes with 4, at 12\.5 seconds a turn/,
  );
  const opening = await page.innerText('.opening');
  expect(opening.match(/(nine|9) in (ten|10)/gi)).toHaveLength(1);
  expect(opening).toMatch(/sample of 1,000 games with 4 players.*Minimum.*Maximum.*Mean/is);
  const row = (name) => page.locator('#targets').getByRole('row', { name }).innerText();
  expect(await row(/^mean time/i)).toMatch(/at most 7 minutes\s+Met.*Missed/s);
  expect(await row(/^advantage/i)).toMatch(/at most 40%.*at most 60%.*at most 80%/s);
  expect(await page.innerText('#variants')).toMatch(
    /<b>No traps<\/b>\s+Gentle.*Removed the trap on 7.*shares its square.*2 players.*3 players.*4 players/s,
  );
  expect(await page.getByRole('list', { name: 'Kinds of square' }).innerText()).toMatch(
    /1 trap on 7.*1 trap on 12/s,
  );
});

test('the pace starts from the board’s own, and any other says that the verdicts stay', async () => {
  const page = await site.open('reports/family.json/index.html');
  const [headline, targets] = await Promise.all(
    ['.headline', '#targets'].map((part) => page.innerText(part)),
  );
  const note = page.getByText('Targets and variants stay at 12.5 seconds a turn.');
  expect([headline.includes('12.5 seconds'), await note.isVisible()]).toEqual([true, false]);
  await page.getByLabel('Seconds a turn').press('End');
  expect([await page.innerText('#targets'), await note.isVisible()]).toEqual([targets, true]);
  await page.getByRole('button', { name: 'Back to 12.5 seconds' }).click();
  expect(await page.innerText('.headline')).toBe(headline);
});

test.each(['reports/plain.json/', 'reports/plain.json', 'disk'])(
  'a reader’s brief heads the report, opened as %s',
  async (path) => {
    const file = pathToFileURL(join(site.folder, 'site/reports/plain.json/index.html')).href;
    const page = await site.open(`${path === 'disk' ? file : path}?players=5-7&seconds=7,5`, {
      viewport: { width: 375, height: 700 },
    });
    const brief = page.getByRole('region', { name: 'Your brief' });
    expect(await brief.innerText()).toMatch(
      /5 to 7 players at 7\.5 seconds a turn.*not measured with 7 players/s,
    );
    expect(await brief.getByRole('rowheader').allInnerTexts()).toEqual(['5', '6']);
    expect((await brief.getByRole('table').boundingBox()).width).toBeLessThanOrEqual(
      (await brief.getByRole('group').boundingBox()).width,
    );
    expect(await page.innerText('.headline')).toContain('at 7.5 seconds a turn');
    expect(await page.getByRole('link', { name: 'Compare' }).getAttribute('href')).toMatch(
      /compare\.html\?board=plain\.json&players=5-7&seconds=7\.5$/,
    );
  },
);

test('a brief that is the board’s own adds nothing, and nonsense is named', async () => {
  const own = await site.open('reports/family.json/index.html?players=2-4&seconds=12.5');
  expect(await own.innerText('main')).not.toMatch(/Your brief|could not be read/);
  const odd = await site.open('reports/race.json/index.html?players=many&seconds=300');
  expect(await odd.getByRole('alert').innerText()).toContain('The players in the address could not be read');
  expect(await odd.innerText('.asked-brief')).toMatch(/2 players at 300 seconds.*22 minutes/s);
  expect(await odd.getByLabel('Seconds a turn').inputValue()).toBe('300');
});

test('a table says that it scrolls, only where it does', async () => {
  const measureCue = async (width) => {
    const page = await site.open('reports/family.json/index.html', { viewport: { width, height: 700 } });
    return page
      .locator('#variants .side-by-side')
      .evaluate((table) => getComputedStyle(table, '::before').height);
  };
  expect(await measureCue(1280)).toBe('0px');
  expect(await measureCue(375)).not.toBe('0px');
});

test('a report is silent on what nobody asked for, and on worth that would mislead', async () => {
  const plain = await (await site.open('reports/plain.json/index.html')).innerText('main');
  expect(plain).not.toMatch(
    /target|--exact|Notes|\bedge\b|≈[\d.]+\s+exact|(?<![\d.])([\d.]+) to \1(?![\d.])/i,
  );
  const slow = await site.open('reports/slow.json/index.html');
  expect(await slow.innerText('.worth')).toMatch(/cannot be told while >99% of games do not finish/);
  expect(await slow.locator('.worth-rows').count()).toBe(0);
});

test.each([
  ['race', 'light'],
  ['race', 'dark'],
  ['walled', 'light'],
  ['family', 'dark'],
] as const)(
  '%s fits a phone and passes axe in %s, and its contents all lead somewhere',
  async (name, colorScheme) => {
    const page = await site.open(`reports/${name}.json/index.html`, {
      colorScheme,
      viewport: { width: 375, height: 700 },
    });
    expect(await scrollsSideways(page)).toBe(false);
    expect(await axeFindings(page)).toEqual([]);
    const links = await page.getByRole('navigation', { name: 'Contents' }).getByRole('link').all();
    expect(links.length).toBeGreaterThan(2);
    for (const link of links)
      expect(await page.locator(`${await link.getAttribute('href')}`).count()).toBe(1);
  },
);
