import { describe, expect, test } from 'vitest';
import { analyze } from '../../analyze.ts';
import { Random } from '../../core/random.ts';
import { headline } from '../describe.ts';
import { decodeApgcode } from '../model/apgcode.ts';
import { cellsToPattern, countCells, listCells } from '../model/pattern.ts';
import { DEFAULTS } from '../model/plan.ts';
import { decodeRuns, encodeRuns } from '../model/rle.ts';
import { planeUniverse, runPlane } from '../plane/plane.ts';
import { LifeResult } from '../schema.ts';
import { OBJECT_NAMES, toPluralName } from './names.ts';

const resultOf = (file) => analyze(Buffer.from(JSON.stringify({ kind: 'life', ...file })), { key: 'a.json' });
const onPlane = (rle, generations = 1000, more = {}) =>
  resultOf({ rle, world: 'plane', generations, ...more }).life;
const list = ({ objects }) =>
  objects.map(({ count, name, apgcode }) => `${count} ${name ?? apgcode}`).join(', ');

/** Each part is RLE, with the row and column of its corner. */
const compose = (...parts) =>
  encodeRuns(
    cellsToPattern(
      parts.flatMap(([rle, top, left]) =>
        listCells(decodeRuns(rle)).map(([row, column]) => [top + row, left + column]),
      ),
    ),
  );
const [BLOCK, GLIDER, R_PENTOMINO] = ['2o$2o!', 'bo$2bo$3o!', 'b2o$2o$bo!'];

describe('on the plane', () => {
  test('the acorn settles at 5,206, and keeps its fate', () => {
    const result = LifeResult.parse(resultOf({ pattern: 'acorn', world: 'plane', generations: 1e6 }));
    expect(result.life).toMatchObject({ fate: { type: 'open' }, growth: null });
    expect(headline(result)).toBe(
      'settles at generation 5,206 into 41 blinkers, 34 blocks, 30 beehives, 13 gliders, 8 boats, 5 loaves, 3 ships, 2 barges, 2 ponds and a mango; 633 cells at generation 1,000,000',
    );
  });

  test('the R-pentomino has a census from generation 1,103, and none before', () => {
    const { census } = onPlane(R_PENTOMINO, 1103);
    expect([census.generation, list(census)]).toEqual([
      1103,
      '8 block, 6 glider, 4 beehive, 4 blinker, 1 boat, 1 loaf, 1 ship',
    ]);
    expect([1102, 1000].map((generations) => onPlane(R_PENTOMINO, generations).census)).toEqual([null, null]);
  });

  test.each(Object.entries(OBJECT_NAMES))('%s is one %s in every phase', (apgcode, name) => {
    const universe = planeUniverse(decodeApgcode(apgcode), DEFAULTS.rule);
    const period = apgcode[1] === 's' ? 1 : parseInt(apgcode.slice(2));
    for (let phase = 0; phase < period; phase++, universe.advance(1)) {
      const { census } = runPlane(universe.pattern(1000), DEFAULTS.rule, 0);
      expect(census).toEqual({ generation: 0, objects: [{ apgcode, count: 1, name }] });
    }
  });

  test.each([
    ['two blocks side by side', '2ob2o$2ob2o!', '2 block'],
    ['a traffic light', '2b3o2$o5bo$o5bo$o5bo2$2b3o!', '4 blinker'],
    ['a table on a table, of which neither half stands alone', 'o2bo$4o2$4o$o2bo!', '1 xs12_raar'],
    ['gliders in close file', compose([GLIDER, 0, 0], [GLIDER, 4, 4]), '2 glider'],
  ])('%s', (_, rle, objects) => {
    expect(list(onPlane(rle, 10).census)).toBe(objects);
  });

  test('a glider that will one day hit a block has no census, and one that will miss it has', () => {
    const aimed = (offset) => onPlane(compose([GLIDER, 0, 0], [BLOCK, 1e6, 1e6 + offset])).census;
    expect([aimed(0), aimed(20).generation, list(aimed(20))]).toEqual([null, 0, '1 block, 1 glider']);
  });

  test('a glider that passes a block is counted as apart just if the plane shows that it is', () => {
    const outcomes = new Set();
    for (let offset = -9; offset <= 9; offset++) {
      const rle = compose([GLIDER, 0, 10], [BLOCK, 60, 70 + offset]);
      const isUnharmed = onPlane(rle, 600).population.every(([, cells]) => cells === 9);
      expect(onPlane(rle, 4).census !== null, `offset ${offset}`).toBe(isUnharmed);
      outcomes.add(isUnharmed);
    }
    expect(outcomes.size).toBe(2);
  });

  test('a census of a random start holds from its generation on, and not before', () => {
    let counted = 0;
    for (let seed = 0; seed < 25; seed++) {
      const random = Random.stream(seed, 'census');
      const start = cellsToPattern(Array.from({ length: 16 }, () => [random.below(6), random.below(6)]));
      const { census } = runPlane(start, DEFAULTS.rule, 300);
      if (!census?.generation) continue;
      counted++;
      const [before, from] = [-1, 0].map((offset) => {
        const universe = planeUniverse(start, DEFAULTS.rule);
        universe.advance(census.generation + offset);
        return runPlane(universe.pattern(1e4), DEFAULTS.rule, 0);
      });
      expect([before.census, from.census]).toEqual([null, { ...census, generation: 0 }]);
      const stillCells = census.objects.reduce(
        (sum, { apgcode, count }) => sum + count * countCells(decodeApgcode(apgcode)),
        0,
      );
      if (census.objects.every(({ name }) => !['beacon', 'pulsar'].includes(name)))
        expect(from.population[0][1]).toBe(stillCells);
    }
    expect(counted).toBeGreaterThan(12);
  });

  test('one that dies leaves nothing, and other rules have codes but no names', () => {
    expect(resultOf({ pattern: 'diehard', world: 'plane' }).life.census).toEqual({
      generation: 130,
      objects: [],
    });
    expect(onPlane(BLOCK, 10, { rule: 'B36/S23' }).census.objects).toEqual([{ apgcode: 'xs4_33', count: 1 }]);
  });
});

describe('on a torus', () => {
  test('objects are whole across the edges, and a ship is a ship', () => {
    const corners = [
      [1, 1],
      [1, 9],
      [9, 1],
      [9, 9],
    ];
    expect(list(resultOf({ cells: corners, world: '9x9' }).life.census)).toBe('1 block');
    expect(list(resultOf({ pattern: 'glider', world: '9x12' }).life.census)).toBe('1 glider');
  });

  test('a stripe right round it is no object, and an unsettled run has no census', () => {
    const stripes = resultOf({ rle: '6o2$6o2$6o!', world: '6x6' }).life;
    expect([stripes.fate.type, stripes.census]).toEqual(['still', null]);
    expect(resultOf({ pattern: 'acorn', generations: 50 }).life.census).toBeNull();
  });

  test('soups have a total, and say how many are still going', () => {
    const result = resultOf({
      soup: { density: 0.4 },
      world: '16x16',
      generations: 150,
      simulation: { games: 40 },
    });
    const { settled, census } = result.life.soups;
    expect([census.starts, census.objects[0].name]).toEqual([
      settled,
      expect.toBeOneOf(['block', 'blinker']),
    ]);
    expect(headline(result)).toContain(`${40 - settled} are still going`);
  });
});

describe('growth', () => {
  const gun = (generations) => resultOf({ pattern: 'glidergun', world: 'plane', generations });

  test.each([200, 1000, 1005, 1e6])('of the gun is proved within %i generations', (generations) => {
    expect(gun(generations).life).toMatchObject({
      census: null,
      growth: { period: 30, cellsPerPeriod: 5, proved: true },
    });
  });

  test('is only observed if the stream is yet to hit something', () => {
    const { first } = gun(0).life;
    const result = resultOf({ rle: compose([first.rle, 0, 0], [BLOCK, 5000, 5014]), world: 'plane' });
    expect(result.life.growth).toEqual({ period: 30, cellsPerPeriod: 5, proved: false });
    expect(headline(result)).toContain('observed, not proved');
  });

  test('of the puffer train is seen through its smoke', () => {
    const train = '3bo$4bo$o3bo$b4o4$o$b2o$2bo$2bo$bo3$3bo$4bo$o3bo$b4o!';
    expect(onPlane(train, 7000).growth).toMatchObject({ period: 210, cellsPerPeriod: 660 });
  });

  test('is not claimed for chaos, or on a torus', () => {
    expect([
      onPlane(R_PENTOMINO, 800).growth,
      resultOf({ pattern: 'glidergun', generations: 120 }).life.growth,
    ]).toEqual([null, null]);
  });
});

test('names have plurals', () => {
  expect(['loaf', 'tub with tail', 'half-bakery'].map(toPluralName)).toEqual([
    'loaves',
    'tubs with tail',
    'half-bakeries',
  ]);
});
