import { describe, expect, it } from 'vitest';
import { LifeLimitError } from '../model/universe.ts';
import { LIMITS } from './nodes.ts';
import { planeUniverse, runPlane } from './plane.ts';

type Cells = [number, number][];
const LIFE = { birth: 8, survival: 12 };
const OPEN = { type: 'open', generation: null, period: null, shift: null };
const sorted = (cells: Cells) => cells.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]);

function drawn(picture: string, top = 0, left = 0): Cells {
  const rows = picture
    .replace(/(\d+)(.)/g, (_, count: string, cell: string) => cell.repeat(Number(count)))
    .split('$');
  return rows.flatMap((row, y) =>
    [...row.matchAll(/o/g)].map(({ index }): [number, number] => [top + y, left + index]),
  );
}

function patternOf(cells: Cells) {
  const runs: [number, number, number][] = [];
  for (const [row, column] of sorted(cells)) {
    const last = runs.at(-1);
    if (last?.[0] === row && last[1] + last[2] === column) last[2]++;
    else runs.push([row, column, 1]);
  }
  return { runs: Float64Array.from(runs.flat()) };
}

function naiveStep(cells: Cells, rule: typeof LIFE): Cells {
  const scores = new Map<number, number>();
  for (const [row, column] of cells) {
    for (let near = 0; near < 9; near++) {
      const key = (row + 2047 + Math.floor(near / 3)) * 4096 + column + 2047 + (near % 3);
      scores.set(key, (scores.get(key) ?? 0) + (near === 4 ? 16 : 1));
    }
  }
  const alive = [...scores].filter(
    ([, score]) => ((score & 16 ? rule.survival : rule.birth) >> (score & 15)) & 1,
  );
  return sorted(alive.map(([key]) => [(key >> 12) - 2048, (key & 4095) - 2048]));
}

function naiveRun(start: Cells, rule: typeof LIFE, generations: number) {
  const seen = new Map<string, [number, number, number]>();
  const population = [];
  let fate: object = OPEN;
  let cells = sorted(start);
  for (let now = 0; now <= generations; now++) {
    if (now > 0) cells = naiveStep(cells, rule);
    population.push([now, cells.length]);
    if (fate !== OPEN) continue;
    const [top, left] = cells[0] ?? [0, 0];
    const shape = cells.map(([row, column]) => (row - top) * 4096 + column - left).join();
    const earlier = seen.get(shape);
    seen.set(shape, [now, top, left]);
    if (cells.length === 0) fate = { ...OPEN, type: 'dies', generation: now };
    if (!earlier) continue;
    const [generation, period, shift] = [earlier[0], now - earlier[0], [top - earlier[1], left - earlier[2]]];
    fate = shift.some(Boolean)
      ? { type: 'moves', generation, period, shift }
      : { ...OPEN, type: period > 1 ? 'oscillates' : 'still', generation, period };
  }
  return { population, fate, cells };
}

const GLIDER = '3o$o$bo';
const ACORN = patternOf(drawn('bo$3bo$2o2b3o'));
const GUN = patternOf(
  drawn('24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o'),
);

describe('a run on the plane', () => {
  it.each([
    [GLIDER, [-1, -1], 5],
    ['b4o$o3bo$4bo$o2bo', [0, 2], 9],
  ] as const)('carries %s to its place after 10^9 generations', (picture, shift, cells) => {
    const { fate, last, population } = runPlane(patternOf(drawn(picture, -(2 ** 40), 2 ** 33)), LIFE, 1e9);
    expect(fate).toEqual({ type: 'moves', generation: 0, period: 4, shift });
    expect(population.at(-1)).toEqual([1e9, cells]);
    expect(last.pattern(99)).toEqual(
      patternOf(drawn(picture, -(2 ** 40) + 25e7 * shift[0], 2 ** 33 + 25e7 * shift[1])),
    );
  });

  it.each([
    ['acorn', ACORN, 457, 633],
    ['the gun', GUN, 213, 166_713],
  ])('proves %s open at 10^6', (_, pattern, early, late) => {
    const { fate, population } = runPlane(pattern, LIFE, 1e6);
    expect(fate).toEqual(OPEN);
    expect([population[1000], population.at(-1)]).toEqual([
      [1000, early],
      [1e6, late],
    ]);
  });

  it('agrees with a naive engine on random patterns and rules, also when nodes are scarce', () => {
    let seed = 1;
    const random = (below: number) => (seed = (seed * 48271) % 2147483647) % below;
    for (let trial = 0; trial < 200; trial++) {
      const wild = trial % 4 === 0;
      const rule = trial % 2 ? LIFE : { birth: random(512) & (wild ? ~1 : ~7), survival: random(512) };
      const cells = drawn('6o$'.repeat(6), random(80) - 40, random(80) - 40).filter(() => random(5) < 2);
      const generations = random(wild ? 16 : 70);
      const expected = naiveRun(cells, rule, generations);
      // With little work, the census of a pattern that explodes gives up soon.
      const limits = { work: 1e6, nodes: trial % 3 ? LIMITS.nodes : 1024 };
      const { population, fate, last } = runPlane(patternOf(cells), rule, generations, limits);
      expect({ population, fate }).toEqual({ population: expected.population, fate: expected.fate });
      expect(last.pattern(1e6)).toEqual(patternOf(expected.cells));
      const leaper = planeUniverse(patternOf(cells), rule, limits);
      leaper.advance(generations);
      const size = 2 ** (trial % 9);
      const blocks: string[] = [];
      leaper.forEachBlock(leaper.bounds() ?? { row: 0, column: 0, height: 1, width: 1 }, trial % 9, (...at) =>
        blocks.push(at.join()),
      );
      const corners = expected.cells.map((cell) => cell.map((at) => Math.floor(at / size) * size).join());
      expect(blocks.sort()).toEqual([...new Set(corners)].sort());
    }
  });

  it('dates a cycle that begins long after generation 1,000, and only once it has closed', () => {
    const crash = (distance: number): Cells => [
      ...drawn('2o$2o'),
      ...drawn(GLIDER, distance, distance),
      ...drawn('3o', -50, 50),
    ];
    const near = naiveRun(crash(10), LIFE, 100).fate as { generation: number };
    const generation = near.generation + 4e6;
    const fateAt = (generations: number) => runPlane(patternOf(crash(1e6 + 10)), LIFE, generations).fate;
    expect(near).toMatchObject({ type: 'oscillates', period: 2 });
    expect(fateAt(1e9)).toEqual({ ...near, generation });
    expect(fateAt(generation + 2)).toEqual({ ...near, generation });
    expect(fateAt(generation + 1)).toEqual(OPEN);
  });

  it('finds a long period in the generation that closes it', () => {
    // Under B36/S125 a bar two cells thick is a linear automaton, with a period that depends on its length.
    const rule = { birth: 0b1001000, survival: 0b100110 };
    const bar = drawn('44o$44o');
    const { fate } = naiveRun(bar, rule, 4100);
    expect(fate).toEqual({ type: 'oscillates', generation: 0, period: 4094, shift: null });
    for (const generations of [4094, 1e9])
      expect(runPlane(patternOf(bar), rule, generations).fate).toEqual(fate);
    expect(runPlane(patternOf(bar), rule, 4093).fate).toEqual(OPEN);
  });

  it('says how far it looked when the budget ends the search', () => {
    const cells = [...drawn('2o$2o'), ...drawn(GLIDER, 1e9, 1e9)];
    const { fate } = runPlane(patternOf(cells), LIFE, 1e9, { ...LIMITS, work: 2e6 });
    expect(fate.type).toBe('open');
    expect(fate.longestPeriodRuledOut).toBeGreaterThan(1000);
  });

  it('takes a run of billions of cells whole', () => {
    const universe = planeUniverse({ runs: Float64Array.of(0, 0, 5e9) }, LIFE);
    universe.advance(1);
    expect(universe.pattern(3)?.runs).toEqual(Float64Array.of(-1, 1, 5e9 - 2, 0, 1, 5e9 - 2, 1, 1, 5e9 - 2));
    expect(universe.pattern(2)).toBeNull();
  });

  it.each([
    ['work', { ...LIMITS, work: 1e5 }],
    ['memory', { ...LIMITS, nodes: 512 }],
  ])('stops an explosion at the limit of %s, and is then as it was', (limit, limits) => {
    const seeds = { birth: 4, survival: 0 };
    expect(() => runPlane(GUN, seeds, 1e6, limits)).toThrow(`limit of ${limit}`);
    const universe = planeUniverse(GUN, seeds, limits);
    expect(() => {
      universe.advance(1e6);
    }).toThrow(LifeLimitError);
    expect([universe.generation, universe.pattern(99)]).toEqual([0, GUN]);
  });
});
