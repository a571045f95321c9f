import { gzipSync } from 'node:zlib';
import { EFFECT_TYPES, EFFECTS, placeEffect, PRESETS } from '@boardwright/engine';
import { expect, test } from 'vitest';
import { drawSymbols, listSwatches, MAX_COLOURS } from './colours.ts';
import { drawBoard } from './draw.ts';
import { pictureFile } from './file.ts';
import { drawSample } from './icons.ts';
import { describeOmissions } from './legend.ts';

const boardWith = (fields) => ({
  squares: 40,
  players: 2,
  jumps: {},
  traps: {},
  skips: [],
  rules: { ...PRESETS.extended, preset: 'extended' },
  ...fields,
});

test('no two kinds of square differ in colour alone', () => {
  const shapes = EFFECT_TYPES.map((type) =>
    drawSample(placeEffect(5, EFFECTS[type].sample(boardWith({})))).replace(/var\(.*?\)/g, ''),
  );
  expect(new Set(shapes).size).toBe(EFFECT_TYPES.length);
});

test('every colour has a fill and a symbol of its own', () => {
  const swatches = listSwatches(
    boardWith({ colours: Array.from({ length: MAX_COLOURS }, (_, n) => `zone${n}`) }),
  );
  const symbols = swatches.map((swatch) => drawSymbols({ ...swatch, ink: '#000' }, [{ x: 0, y: 0 }]));
  expect(new Set(swatches.map(({ fill }) => fill)).size).toBe(MAX_COLOURS);
  expect(new Set(symbols).size).toBe(MAX_COLOURS);
});

test('a name that CSS knows gets that colour, and another keeps its own wherever it is listed', () => {
  const [black, blue, swamp] = listSwatches(boardWith({ colours: ['black', 'light blue', 'swamp'] }));
  expect(black).toMatchObject({ fill: '#000000', ink: '#fff' });
  expect(blue.fill).toBe(listSwatches(boardWith({ colours: ['lightblue'] }))[0].fill);
  expect(swamp.fill).toBe(listSwatches(boardWith({ colours: ['swamp', 'black', 'light blue'] }))[0].fill);
});

test('a label stays text, in the picture and in its file', () => {
  const file = pictureFile(boardWith({ labels: { 3: '<a>&', 4: 'var(--ink)', 5: 'a\u0000\ud800' } }));
  expect(file).toContain('>&#60;a&#62;&#38;</text>');
  expect(file).toContain('>var&#40;--ink)</text>');
  expect(file).toContain('>a \ufffd</text>');
});

test('the largest board with something on every square stays small, and says what it leaves out', () => {
  const onEverySquare = (value) =>
    Object.fromEntries(Array.from({ length: 9999 }, (_, n) => [n + 1, value(n)]));
  const board = boardWith({
    squares: 10_000,
    effects: onEverySquare(() => ['again', 'safe']),
    labels: onEverySquare((n) => `Place ${n}`),
    colours: Array.from({ length: 40 }, (_, n) => `zone${n}`),
  });
  expect(gzipSync(drawBoard(board)).length).toBeLessThan(150_000);
  expect(describeOmissions(board)).toMatch(
    /18,998 of its special squares, 8 of its colours,? and 9,499 of its labels/,
  );
});
