import { cellsToPattern, decodeSnapshot, parseRule } from '@boardwright/engine';
import { expect, test } from 'vitest';
import { findHome, measureExtent } from './extent.ts';
import { Run } from './run.ts';
import { contains, View } from './view.ts';

const makeView = () => Object.assign(new View(), { width: 800, height: 500 });
const square = (side) => ({ row: -side / 2, column: -side / 2, height: side, width: side });
const plane = (whole, core = null) => ({ whole, core, isTorus: false });

function measureAt(rle, generation, world = 'plane') {
  const pattern = decodeSnapshot({ row: 1, column: 1, zoom: 0, rle });
  const run = new Run({ pattern, world, rule: parseRule('B3/S23'), fate: null });
  while (run.generation < generation) run.advanceTowards(generation);
  return measureExtent(run, world === 'plane' ? findHome(pattern) : null);
}

test('a pan moves by pixels, and ends the following', () => {
  const view = makeView();
  view.pan(48, -24);
  view.follow(plane(square(1000)));
  expect([view.cellAt(0, 0), view.scale]).toEqual([[-1, 2], 24]);
});

test('a zoom holds its point still, even at the limit', () => {
  const view = makeView();
  const cell = view.cellAt(130, -70);
  for (const factor of [0.01, 1e9]) {
    view.zoom(factor, 130, -70);
    expect(view.cellAt(130, -70)).toEqual(cell);
  }
  expect(view.scale).toBe(64);
});

test('a pinch keeps each finger on its cell', () => {
  const view = makeView();
  const cells = [view.cellAt(-30, 10), view.cellAt(60, 10)];
  view.pinch([60, 10], [150, 10], [-30, 10]);
  expect([view.cellAt(-30, 10), view.cellAt(150, 10)]).toEqual(cells);
  expect(view.scale).toBe(48);
});

test('the view follows a pattern out and in again, but not for a small change', () => {
  const view = makeView();
  const scales = [1000, 1100, 600, 100].map((side) => {
    view.follow(plane(square(side)));
    return view.scale;
  });
  expect(scales).toEqual([0.35, 0.35, 0.35, 3.5].map((scale) => expect.closeTo(scale)));
});

test('Fit on an empty plane comes close enough to draw', () => {
  const view = makeView();
  view.fit(plane(square(1e6)));
  view.fit(plane(null));
  expect(view.scale).toBe(24);
});

test('debris is framed without the gliders that left it, and Fit goes from one to the other', () => {
  const extent = measureAt('b2o$2o$bo!', 1e5);
  expect(extent.core).toMatchObject({ width: 109, height: 51, holdsMost: true });
  const view = makeView();
  const showsAll = () => contains(view.visible(), extent.whole);
  view.follow(extent);
  expect([showsAll(), contains(view.visible(), extent.core)]).toEqual([false, true]);
  view.fit(extent);
  expect(showsAll()).toBe(true);
  view.fit(extent);
  expect(showsAll()).toBe(false);
});

test('a long stream is shown whole, and Fit goes to its source', () => {
  const extent = plane(square(1e6), { ...square(200), holdsMost: false });
  const view = makeView();
  view.follow(extent);
  expect(contains(view.visible(), extent.whole)).toBe(true);
  view.fit(extent);
  expect(view.scale).toBeCloseTo(2.125);
});

test.each([
  ['gliders that have flown apart', '3o20b3o$o24bo$bo22bo!', 1e6, 'plane'],
  ['a glider on a wide torus', 'bo$2bo$3o!', 1000, { width: 1024, height: 1024 }],
])('of %s the whole is shown, and Fit goes to one glider and back', (_, rle, generation, world) => {
  const extent = measureAt(rle, generation, world);
  const view = makeView();
  view.frame(extent);
  const far = view.scale;
  view.fit(extent);
  expect([view.scale, extent.core.width, extent.core.height]).toEqual([24, 3, 3]);
  view.fit(extent);
  expect(view.scale).toBe(far);
  view.zoom(2);
  view.fit(extent);
  expect(view.scale).toBe(far);
});

test('a lone ship leaves no core, and far-off cells of a start do not move its home', () => {
  expect(measureAt('3o$o$bo!', 1e4).core).toBeNull();
  const cells = [...Array.from({ length: 9 }, (_, row) => [row, 0]), [1e6, 1e6]];
  expect(contains(square(500), findHome(cellsToPattern(cells)))).toBe(true);
});
