// Life beside Golly's bgolly, whole process against whole process, and the memory of the largest inputs.
import assert from 'node:assert';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { soupStart } from '../../packages/engine/src/life/torus/soups.ts';
import { cellsOf } from '../../packages/engine/test/naive-life.ts';
import { boardwright, fastestRun, makeTempFolder, pickFastest, PROGRAM, timeProcess } from '../measure.ts';
import type { Scorecard } from '../scorecard.ts';

/** bgolly runs a torus only if the file names it, and places the pattern inside. */
function soupFile(side: number): string {
  const torus = { width: side, height: side };
  const rows = cellsOf(soupStart({ density: 0.5, count: 1, seed: 1 }, torus, 0), torus).map((row) =>
    row
      .map((cell) => 'bo'[cell])
      .join('')
      .replace(/(.)\1+/g, (run, tag: string) => run.length + tag),
  );
  const header = `#CXRLE Pos=${-side / 2},${-side / 2}\nx = ${side}, y = ${side}, rule = B3/S23:T${side},${side}`;
  return `${header}\n${rows.join('$\n')}!\n`;
}

/** Runs one file in both programs, which must agree on the last population. */
function race(
  rle: string,
  generations: number,
  algorithm: string[],
  runs = 7,
): { ours: number; golly: number } {
  using folder = makeTempFolder();
  const file = join(folder.path, 'pattern.rle');
  writeFileSync(file, rle);
  const count = `${generations}`;
  // In turns, so that a slow spell of the machine falls on both.
  const turns = Array.from({ length: runs }, () => [
    timeProcess(process.execPath, [PROGRAM, 'analyze', file, '--json', '--generations', count]),
    timeProcess('bgolly', [...algorithm, '-m', count, '-i', count, file]),
  ]);
  const [ours, golly] = [0, 1].map((side) => pickFastest(turns.map((turn) => turn[side])));
  const cells = Number(golly.stdout.trim().split(' ').at(-1)?.replaceAll(',', ''));
  assert.equal(JSON.parse(ours.stdout).life.finalPopulation, cells);
  return { ours: ours.seconds, golly: golly.seconds };
}

function soups(world: string, games: number): ReturnType<typeof boardwright> {
  const file = { kind: 'life', soup: { density: 0.5 }, world, simulation: { games } };
  const run = boardwright(['analyze', '--json'], JSON.stringify(file));
  assert.equal(JSON.parse(run.stdout).life.soups.count, games);
  return run;
}

/** Near both limits: 131,072 leaves that all differ, with 14 cells each that do not touch along a row. */
function macrocellFile(): string {
  const drawRow = (bits: number): string => `${'.'.repeat(bits & 3)}*.*$`;
  const lines = Array.from({ length: 2 ** 17 }, (_, leaf) =>
    [0, 2, 4, 6, 8, 10]
      .map((shift) => drawRow(leaf >> shift))
      .join('')
      .concat(`${'.'.repeat(leaf >> 15)}*$${'.'.repeat((leaf >> 12) & 7)}*$`),
  );
  for (let [first, level] = [1, 4]; first < lines.length; level++) {
    const last = lines.length;
    for (; first <= last; first += 4)
      lines.push([level, ...[0, 1, 2, 3].map((at) => (first + at > last ? 0 : first + at))].join(' '));
    first = last + 1;
  }
  return `[M2]\n${lines.join('\n')}\n`;
}

function measureLargestFiles(card: Scorecard): void {
  using folder = makeTempFolder();
  const files = {
    'dots.rle.gz': [
      '16 MiB of gzipped RLE',
      gzipSync(`x = 0, y = 0\n${`${'bo'.repeat(2000)}$\n`.repeat(4190)}!`),
    ],
    'leaves.mc': ['a macrocell file of 1.8 million cells', macrocellFile()],
  } as const;
  for (const [name, [label, contents]] of Object.entries(files)) {
    const file = join(folder.path, name);
    writeFileSync(file, contents);
    const run = boardwright(['analyze', file, '--json', '--generations', '2']);
    assert(JSON.parse(run.stdout).life.initialPopulation > 1.8e6);
    card.cost(label, run, undefined, 512);
  }
}

export function measure(card: Scorecard): void {
  const soup = soupFile(1024);
  for (const [generations, target, runs] of [
    [1000, 4, 7],
    [10_000, 15, 3],
  ]) {
    const torus = race(soup, generations, ['-a', 'QuickLife'], runs);
    card.seconds(`a 1,024 × 1,024 torus soup, ${generations.toLocaleString('en')} generations`, torus.ours);
    card.seconds("  bgolly's QuickLife", torus.golly);
    card.atLeast('  against QuickLife', torus.golly / torus.ours, '× as fast', target);
  }

  const acorn = race('x = 7, y = 3, rule = B3/S23\nbo$3bo$2o2b3o!\n', 1e6, ['-a', 'HashLife']);
  card.seconds('acorn on the plane, 1,000,000 generations, with its census', acorn.ours);
  card.seconds("  bgolly's HashLife", acorn.golly);
  card.atMost('  against HashLife', acorn.ours / acorn.golly, '× as long', 2);

  card.seconds(
    '1,000 soups of 50 × 50, 1,000 generations each',
    fastestRun(3, () => soups('50x50', 1000)).seconds,
    3,
  );

  const cost = (label: string, file: object): void =>
    card.cost(
      label,
      boardwright(['analyze', '--json'], JSON.stringify({ kind: 'life', ...file })),
      undefined,
      512,
    );
  cost('the gun on the plane, 10⁹ generations, with its proof', {
    pattern: 'glidergun',
    world: 'plane',
    generations: 1e9,
  });
  const blocks = `${Array(190)
    .fill(`${'2o3b'.repeat(190)}$`.repeat(2))
    .join('3$')}!`;
  cost('a census of 144,400 cells on the plane', { rle: blocks, world: 'plane' });
  cost('  and on a 4,096 × 4,096 torus', { rle: blocks, world: '4096x4096' });
  const puffer = '3bo$4bo$o3bo$b4o4$o$b2o$2bo$2bo$bo3$3bo$4bo$o3bo$b4o!';
  cost('the puffer train at 142,000 cells', {
    rle: puffer,
    generations: 45_000,
  });
  cost('an explosion of 144,000 cells', { rle: '2o$obo!', rule: 'B2/S', generations: 600 });
  card.cost('a 4,096 × 4,096 torus soup, 1,000 generations', soups('4096x4096', 1), undefined, 512);
  measureLargestFiles(card);
}
