// What ends up on paper: a report as Chromium prints it, and a saved picture as librsvg draws it.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readPdfPages, readPdfPixels } from '../support/pdf.ts';
import { runProgram } from '../support/program.ts';
import { scrollsSideways, servedSite } from '../support/reader.ts';

const [WHITE, GOLD, LADDER, SNAKE] = ['#ffffff', '#f6cd5b', '#0b6b8a', '#d4561c'];
const A4_TEXT_AREA = { width: 688, height: 1016 };
const NAME = 'The long and winding road '.repeat(7).trim();
const LADDERS = Array.from({ length: 12 }, (_, index) => [2 * index + 2, 2 * index + 7]);

const site = servedSite({
  'swamp.json': {
    name: NAME,
    description: 'A walk through the marsh. '.repeat(70),
    squares: 14,
    players: '1-10',
    jumps: { 13: 2 },
    traps: { 1: 6 },
    effects: { '5, 7': 'wait' },
    labels: { 5: 'The deep and very dark well of the north', 7: 'The prison of the very wicked old baron' },
    simulation: { games: 100, maxRounds: 60 },
    targets: { meanMinutes: { max: 1 } },
  },
  'steps.json': {
    name: `<Steps> & "var(--ink)" ${'W'.repeat(90)}`,
    squares: 32,
    columns: 4,
    jumps: { ...Object.fromEntries(LADDERS), 30: 3 },
    labels: { 5: 'The house at the end of the lane' },
  },
});
const readResult = (key) => JSON.parse(readFileSync(join(site.folder, `site/results/${key}.json`), 'utf8'));
const countPixels = (rows, colour) => rows.flat().filter((pixel) => pixel === colour).length;
const squeeze = (text) => text.replaceAll(' ', '');

test.each(['A4', 'Letter'])(
  'on %s, page one holds the whole pitch of a board with much to say',
  async (format) => {
    const { findings } = readResult('swamp.json');
    const page = await site.open('reports/swamp.json/index.html', { viewport: A4_TEXT_AREA });
    // Chromium shrinks every page if anything is too wide, which would make room that is not there.
    await page.emulateMedia({ media: 'print' });
    expect(await scrollsSideways(page)).toBe(false);
    const pdf = await page.pdf({ format, pageRanges: '1-3' });
    const [first, ...next] = readPdfPages(pdf);
    expect(first).toContain(NAME);
    for (let players = 1; players <= 10; players++)
      expect(first).toMatch(new RegExp(` ${players} [\\d.]+ (minutes?|seconds) `));
    expect(first).toContain('best seat’s advantage is');
    expect(findings.length).toBeGreaterThan(2);
    for (const { message, advice } of findings) {
      expect(squeeze(first)).toContain(squeeze(message));
      expect(squeeze(next.join(''))).toContain(squeeze(advice));
    }
    expect(countPixels(readPdfPixels(pdf, 400), SNAKE)).toBeGreaterThan(20);
  },
);

test('folded rows are printed, with scripts off too', async () => {
  const page = await site.open('reports/steps.json/index.html', { javaScriptEnabled: false });
  expect(await page.locator('.worth-rows li:visible').count()).toBe(8);
  const text = squeeze(readPdfPages(await page.pdf()).join(''));
  for (const [from, to] of LADDERS) expect(text).toContain(`Ladder${from}→${to}`);
});

test('convert gives the report’s own picture, and librsvg draws it whole', async () => {
  const svg = runProgram('convert in/steps.json --to svg', site.folder).stdout;
  const page = await site.open('reports/steps.json/index.html');
  const href = await page.getByRole('link', { name: 'Picture (SVG)' }).getAttribute('href');
  expect(await (await fetch(href)).text()).toBe(svg);

  const pdf = execFileSync('rsvg-convert', ['--format', 'pdf'], { input: svg });
  const [words] = readPdfPages(pdf);
  expect(squeeze(words)).toContain(squeeze(readResult('steps.json').name));
  expect(words).toMatch(/12 ladders.*Slide from head to tail.*The house at the end of the lane/);

  const rows = readPdfPixels(pdf, 400);
  const edges = [rows[0], rows.at(-2), rows.map((row) => [row[1], row.at(-2)])];
  expect(new Set(edges.flat(2))).toEqual(new Set([WHITE]));
  expect(countPixels(rows, LADDER)).toBeGreaterThan(1000);
  expect(countPixels(rows, SNAKE)).toBeGreaterThan(1000);
  // In four columns, the start and the finish are both on the left, and eight rows apart.
  const golden = rows.flatMap((row, y) => row.flatMap((pixel, x) => (pixel === GOLD ? { x, y } : [])));
  const [width, height] = ['x', 'y'].map((axis) => {
    const places = golden.map((point) => point[axis]);
    return Math.max(...places) - Math.min(...places);
  });
  expect(height / width).toBeCloseTo(8, 0);
});
