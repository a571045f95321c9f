// Tests the built module, so `node site/build.ts` comes first.
import { gzipSync } from 'node:zlib';
import { analyze, summarize } from '@boardwright/engine';
import { expect, test } from 'vitest';
import renderer from '../dist/renderer.js';

const analyzeLife = (file) =>
  analyze(Buffer.from(JSON.stringify({ kind: 'life', ...file })), { key: 'life.json' });
const render = (result) => renderer.report({ id: 'life.json', result });
const withLife = (result, fields) => ({ ...result, life: { ...result.life, ...fields } });
const PENTOMINO = analyzeLife({ rle: 'b2o$2o$bo!', generations: 1200 });

test('the census is the headline, beside the fate, and each object has its picture, count and code', async () => {
  const html = await render(PENTOMINO);
  expect(html).toContain(
    '<b>It settles at generation 1,103 into 8 blocks, 6 gliders, 4 beehives, 4 blinkers and 3 other objects.',
  );
  expect(html).toContain('As a whole, it does not repeat within 1,200 generations.');
  expect(html).toMatch(/<path d="M0 0h2M0 1h2".{0,40}<b>8 blocks<\/b>\s*<code class="note">xs4_33</s);
  expect(html).toContain('<b>1 loaf</b>');
});

test.each(['B3/S23', 'B36/S23', 'B3/S23:T200,180'])(
  'a pattern file under %s that has not settled offers the same start with a longer run',
  async (rule) => {
    const file = `#N "Acorn": #1\n#O Charles Corderman\n#C A methuselah.\n#CXRLE Pos=-9,4\nx = 7, y = 3, rule = ${rule}\nbo$3bo$2o2b3o!`;
    const short = analyze(Buffer.from(file), { key: 'acorn.rle', flags: { generations: 5 } });
    const [, href] = /download="acorn-10000.yaml" href="([^"]+)"/.exec(await render(short));
    const longer = analyze(await (await fetch(href)).bytes(), { key: 'acorn-10000.yaml' });
    const { first, world, rule: sameRule } = short.life;
    expect(longer).toMatchObject({
      name: '"Acorn": #1',
      author: 'Charles Corderman',
      description: 'A methuselah.',
      diagnostics: [],
      life: { first, world, rule: sameRule, generations: 10_000 },
    });
  },
);

test('an explosion is offered no run that would be refused', async () => {
  const html = await render(analyze(Buffer.from('rule = B34/S34\nb4o$2ob2o$bob3o$5o!'), { key: 'b34.rle' }));
  expect(html).toContain('may meet the limit of work');
  expect(html).not.toContain('-10000.yaml');
});

test('a run that ends wider than a start may be has a report', async () => {
  const rle = 'bo2bo5bo2bo$o13bo$o3bo5bo3bo$4o7b4o!';
  const result = analyzeLife({ rle, generations: 1e9 });
  expect(result.life.last).toMatchObject({ zoom: 0, width: 1_000_000_015 });
  expect(await render(result)).toContain('1,000,000,015');
});

test('a document that has not settled is told which key to raise', async () => {
  const html = await render(analyzeLife({ pattern: 'acorn', generations: 5 }));
  expect(html).toContain('set “generations”');
  expect(html).not.toContain('-10000.yaml');
});

test('growth is said to be proved, or only observed', async () => {
  const gun = analyzeLife({ pattern: 'glidergun', world: 'plane' });
  expect(await render(gun)).toContain('It grows for ever, by 5 cells every 30 generations (proved).');
  const seen = await render(withLife(gun, { growth: { ...gun.life.growth, proved: false } }));
  expect(seen).toMatch(/\(observed, not proved\).*may not last/s);
});

test('soups have a total, and none is the longest-lived while others are still going', async () => {
  const result = analyzeLife({
    soup: { density: 0.4 },
    world: '20x20',
    generations: 150,
    simulation: { games: 30 },
  });
  const { settled, census, longestLived } = result.life.soups;
  const html = await render(result);
  expect(html).toContain(`${30 - settled} are still going, start ${longestLived.start} the first of them.`);
  expect(html).toContain(`The total of ${census.starts} settled starts`);
  expect(html).not.toMatch(/The longest-lived is|Watch the longest|longest-lived start/);
  expect(await renderer.index({ reports: [{ id: 'x', key: 'x', ...summarize(result) }] })).toContain(
    `${settled} of 30 random starts settled within 150 generations; ${30 - settled} are still going.`,
  );
});

test('a result or catalog entry from before the census shows its fate alone', async () => {
  const result = withLife(PENTOMINO, { census: undefined, growth: undefined });
  const index = await renderer.index({ reports: [{ id: 'x', key: 'x', ...summarize(result) }] });
  for (const html of [await render(result), index]) {
    expect(html).toContain('It does not repeat within 1,200 generations.');
    expect(html).not.toMatch(/Census|shown to settle|undefined/);
  }
});

test('hundreds of huge objects make a bounded page, and their names stay text', async () => {
  const apgcode = `xs9999_${Array(60).fill('33w'.repeat(80)).join('z')}`;
  const objects = Array.from({ length: 500 }, (_, index) => ({ apgcode, count: 2, name: `<i>${index}` }));
  const html = await render(withLife(PENTOMINO, { census: { generation: 0, objects } }));
  expect(html.match(/xs9999_/g)).toHaveLength(60);
  expect(html).toContain('And 440 other kinds.');
  expect(html).not.toContain('<i>');
  expect(gzipSync(html).length).toBeLessThan(30_000);
});
