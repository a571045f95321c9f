// Tests the built module, so `node site/build.ts` comes first.
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { analyze, summarize } from '@boardwright/engine';
import { expect, test, vi } from 'vitest';
import renderer from '../dist/renderer.js';

const BOARD = { squares: 30, jumps: { 3: 16, 27: 13 }, traps: { 8: 6 }, skips: [9] };
const analyzeBoard = (board, key = 'board.json') => analyze(Buffer.from(JSON.stringify(board)), { key });
const renderBoard = (board) => renderer.report({ id: 'board.json', result: analyzeBoard(board) });
const RESULT = analyzeBoard(BOARD);

test('a report shows the figures of its result, and every jump and mark', async () => {
  const { min, max } = RESULT.simulation.rounds;
  const html = await renderer.report({ id: 'board.json', result: RESULT });
  expect(html).toMatch(new RegExp(`Minimum</dt>\\s*<dd>\\s*<b>${min}</b>`));
  expect(html).toMatch(new RegExp(`Maximum</dt>\\s*<dd>\\s*<b>${max}</b>`));
  expect(html.match(/(?<=data-(jump|mark)=")\d+/g)).toEqual(['3', '27', '8', '9']);
});

test('links lead to the root from any depth, and to assets that exist', async () => {
  const html = await renderer.report({ id: 'a/b/board.json', result: RESULT });
  const links = html.match(/(?<=(href|src)=")(?!data:)[^#"][^"]*/g);
  const paths = links.map((link) => new URL(link, 'file:///site/reports/a/b/board.json/index.html').pathname);
  const unbuilt = paths.filter(
    (path) => !existsSync(new URL(path.replace('/site', '../dist/public'), import.meta.url)),
  );
  expect(new Set(unbuilt)).toEqual(new Set(['/site/index.html', '/site/results/a/b/board.json.json']));
});

test('text from an upload stays text, and no page has an inline style or script', async () => {
  const text = '"></title><script>x</script>';
  const results = [
    analyzeBoard({ ...BOARD, name: text, description: text, author: text }, text),
    analyzeBoard({ ...BOARD, name: text, squares: text }, text),
  ];
  const pages = await Promise.all([
    ...results.map((result) => renderer.report({ id: 'x', result })),
    renderer.index({ reports: results.map((result) => ({ id: 'x', key: text, ...summarize(result) })) }),
  ]);
  for (const html of pages) {
    expect(html).toContain('&lt;script&gt;');
    expect(html).not.toMatch(/<script(?![^>]* (src=|type="application\/json"))|<style| style=/);
  }
});

test('a board that nobody finishes says so in place of figures', async () => {
  const html = await renderBoard({ squares: 100, simulation: { maxRounds: 2 } });
  expect(html).toContain('No game finished');
  expect(html.replace(/<script.*?<\/script>/gs, '')).not.toMatch(/NaN|null|undefined|Minimum/);
});

test('an invalid file is explained with its line', async () => {
  const result = analyze(Buffer.from('6 2\n1 0\n50 0\n3 0\n4 0\n5 0\n6 0\n'), { key: 'bad.txt' });
  expect(await renderer.report({ id: 'bad.txt', result })).toMatch(/Error on line 3.*<code>50 0<\/code>/s);
});

test('the most crowded board makes a bounded page that admits what it leaves out', async () => {
  const jumps = Object.fromEntries(Array.from({ length: 4000 }, (_, index) => [index + 2, 9999 - index]));
  const html = await renderBoard({ squares: 10_000, jumps, simulation: { games: 2, maxRounds: 10 } });
  expect(html).toMatch(/leaves out\s+3,000/);
  expect(gzipSync(html).length).toBeLessThan(100_000);
});

test('an empty index says how to upload', async () => {
  expect(await renderer.index({ reports: [] })).toContain('aws s3 cp');
});

test('a page that fails is an error, not a page', async () => {
  const log = vi.spyOn(console, 'error').mockImplementation(() => {});
  await expect(renderer.report({ id: 'x', result: { ...RESULT, board: null } })).rejects.toThrow();
  log.mockRestore();
});

test('the build holds no path of the machine that made it', () => {
  const code = readFileSync(new URL('../dist/renderer.js', import.meta.url), 'utf8');
  expect(code.includes(fileURLToPath(new URL('..', import.meta.url)))).toBe(false);
  expect(code.includes(process.execPath)).toBe(false);
});
