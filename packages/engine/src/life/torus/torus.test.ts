import * as fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { cellsOf, patternOf, runNaively } from '../../../test/naive-life.ts';
import { LifeLimitError } from '../model/universe.ts';
import { countCells } from '../model/pattern.ts';
import { Grid } from './grid.ts';
import { History } from './history.ts';
import { runSoups, soupStart } from './soups.ts';
import { Stepper } from './stepper.ts';
import { runTorus, torusUniverse } from './torus.ts';

const LIFE = { birth: 0b1000, survival: 0b1100 };
const SIXTY = { width: 60, height: 60 };

function drawn(rle: string) {
  const rows = rle.replace(/(\d+)(\D)/g, (_, count, tag) => tag.repeat(count)).split('$');
  return patternOf(rows.map((row) => [...row].map((tag) => Number(tag === 'o'))));
}

const GLIDER = drawn('3o$o$bo');
const [BAR, POSTS] = ['2b3o3b3o', 'o4bobo4bo$'.repeat(3)];
const PULSAR = drawn(`${BAR}2$${POSTS}${BAR}2$${BAR}$${POSTS}$${BAR}`);
const GUN = drawn(
  '24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o',
);

const side = fc.oneof(fc.integer({ min: 1, max: 9 }), fc.constantFrom(31, 32, 33, 63, 64, 65, 97, 170));
const worlds = fc
  .record({
    torus: fc.record({ width: side, height: fc.integer({ min: 1, max: 9 }) }),
    rule: fc.oneof(
      fc.constant(LIFE),
      fc.record({ birth: fc.nat(255).map((bits) => 2 * bits), survival: fc.nat(511) }),
    ),
    soup: fc.record({ density: fc.constantFrom(0.03, 0.3, 0.5, 0.9), seed: fc.nat(), count: fc.constant(1) }),
    filledColumns: fc.constantFrom(8, Infinity),
    generations: fc.nat(90),
  })
  .map(({ soup, filledColumns, ...world }) => {
    const full = cellsOf(soupStart(soup, world.torus, 0), world.torus);
    return { ...world, cells: full.map((line) => line.fill(0, filledColumns)) };
  });

const agreesWithNaive = fc.property(worlds, ({ cells, torus, rule, generations }) => {
  const { last, population, fate } = runTorus(patternOf(cells), torus, rule, generations);
  const naive = runNaively(cells, rule, generations);
  expect({ population, fate, last: last.pattern(Infinity) }).toEqual({
    ...naive,
    last: patternOf(naive.last),
  });
});

afterEach(() => vi.restoreAllMocks());

test.each([
  ['glider', GLIDER, 'oscillates', 0, 240, 5],
  ['pulsar', PULSAR, 'oscillates', 0, 3, 56],
  ['diehard', drawn('6bo$2o$bo3b3o'), 'dies', 130, null, 0],
  ['acorn', drawn('bo$3bo$2o2b3o'), 'oscillates', 627, 2, 93],
  ['glider gun', GUN, 'oscillates', 474, 2, 54],
])('the %s meets its known fate on 60x60', (_, pattern, type, generation, period, cells) => {
  for (const generations of [1000, 1e9]) {
    const { fate, population } = runTorus(pattern, SIXTY, LIFE, generations);
    expect(fate).toEqual({ type, generation, period, shift: null });
    expect(population[1000]).toEqual([1000, cells]);
    expect(population.at(-1)).toEqual([generations, cells]);
  }
});

test('any pattern, size and rule runs as on the naive engine', async () => {
  await fc.assert(agreesWithNaive, { seed: 7, numRuns: 400 });
});

test('a fate is exact even when every fingerprint collides', async () => {
  vi.spyOn(Stepper.prototype, 'fingerprint').mockReturnValue(0);
  await fc.assert(agreesWithNaive, { seed: 8, numRuns: 100 });
});

test('a fate is open until the very generation that repeats', () => {
  const fateBy = (generations: number) => runTorus(GUN, SIXTY, LIFE, generations).fate.type;
  expect([fateBy(475), fateBy(476)]).toEqual(['open', 'oscillates']);
});

test('a long period is the least one', () => {
  expect(runTorus(GLIDER, { width: 101, height: 37 }, LIFE, 1e9).fate.period).toBe(4 * 101 * 37);
});

test('a universe advances, and shows its bounds and blocks, as the naive engine would', async () => {
  const [place, length] = [fc.integer({ min: -5, max: 40 }), fc.integer({ min: 1, max: 99 })];
  const areas = fc.record({
    row: fc.integer({ min: -5, max: 5 }),
    column: place,
    height: length,
    width: length,
  });
  const property = fc.property(
    worlds,
    areas,
    fc.nat(7),
    ({ cells, torus, rule, generations }, area, zoom) => {
      const universe = torusUniverse(patternOf(cells), torus, rule);
      universe.advance(generations);
      const live = runNaively(cells, rule, generations).last.flatMap((line, row) =>
        line.flatMap((cell, column) => (cell ? [[row, column]] : [])),
      );
      const [rows, columns] = [0, 1].map((axis) => live.map((cell) => cell[axis]));
      const [row, column] = [Math.min(...rows), Math.min(...columns)];
      const [height, width] = [Math.max(...rows) - row + 1, Math.max(...columns) - column + 1];
      expect(universe.bounds()).toEqual(live.length > 0 ? { row, column, height, width } : null);

      const size = 2 ** zoom;
      const blocks = live
        .map((cell) => cell.map((position) => position - (position % size)))
        .filter(([top]) => top + size > area.row && top < area.row + area.height)
        .filter(([, left]) => left + size > area.column && left < area.column + area.width);
      const visited: string[] = [];
      universe.forEachBlock(area, zoom, (top, left) => visited.push(`${top},${left}`));
      expect(visited.sort()).toEqual([...new Set(blocks.map(String))].sort());
    },
  );
  await fc.assert(property, { seed: 9, numRuns: 150 });
});

test('soups are summed up from their starts, and an unsettled one lives longest', () => {
  const [soup, torus] = [
    { density: 0.4, count: 30, seed: 3 },
    { width: 9, height: 8 },
  ];
  const runs = Array.from({ length: 30 }, (_, index) =>
    runNaively(cellsOf(soupStart(soup, torus, index), torus), LIFE, 40),
  );
  const lives = runs.flatMap(({ fate }) => fate.generation ?? []);
  const soups = runSoups(soup, torus, LIFE, 40);
  expect(soups.settled).toBe(lives.length);
  expect(soups.settlingGeneration.mean).toBe(lives.reduce((sum, life) => sum + life) / lives.length);
  expect(soups.finalPopulation.max).toBe(Math.max(...runs.map(({ population }) => population[40][1])));
  expect(soups.lifespans.flatMap(([life, starts]) => Array(starts).fill(life))).toEqual(
    lives.sort((a, b) => a - b),
  );
  expect(soups.longestLived.start).toBe(1 + runs.findIndex(({ fate }) => fate.type === 'open'));
});

test.each([0, 0.25, 1])('a soup has the density %d that it asks for', (density) => {
  const torus = { width: 250, height: 200 };
  const start = soupStart({ density, count: 1, seed: 1 }, torus, 0);
  expect(countCells(start) / 50_000).toBeCloseTo(density, 2);
});

test('a run beyond the budget is refused, naming a length that fits', () => {
  const run = (generations: number) =>
    new History(
      Grid.from(GLIDER, { width: 101, height: 103 }),
      new Stepper(LIFE, { width: 101, height: 103 }),
      generations,
      undefined,
      1e5,
    );
  expect(() => run(1e9)).toThrow(LifeLimitError);
  expect(() => run(1e9)).toThrow(/budget of work.*at most \d\d\b/);
  expect(run(99).fate().type).toBe('open');
});
