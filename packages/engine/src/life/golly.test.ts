// Golly is an independent engine. Its pattern files are GPL, so they are read where they are installed.
import { execFileSync } from 'node:child_process';
import { globSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { Diagnostics } from '../core/diagnostics.ts';
import { isGzip } from '../files/gzip.ts';
import { analyze } from '../index.ts';
import { recognise } from '../recognise.ts';
import { createUniverse } from './analysis/analyze.ts';
import { readLifeFile } from './files/read.ts';

const PATTERNS = process.env.BOARDWRIGHT_GOLLY_PATTERNS ?? '/usr/share/golly/Patterns';

/** [generation, cells] for each generation. */
function populationsByGolly(path, generations) {
  const algorithm = /\.mc\b/.test(path) ? 'HashLife' : 'QuickLife';
  const options = ['-a', algorithm, '-m', String(generations), '-i', '1'];
  const output = execFileSync('bgolly', [...options, path], { encoding: 'utf8' });
  return [...output.replaceAll(',', '').matchAll(/^(\d+): (\d+)$/gm)].map(([, generation, cells]) => [
    Number(generation),
    Number(cells),
  ]);
}

function writePattern(rle) {
  const folder = mkdtempSync(join(tmpdir(), 'boardwright-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'start.rle'), rle);
  return join(folder, 'start.rle');
}

const resultOf = (path, generations) => analyze(readFileSync(path), { key: path, flags: { generations } });

test.each(['B3/S23', 'B36/S23', 'B2/S', 'B3/S23:T37,21', 'B3678/S34678:T65,12'])(
  'populations under %s agree with Golly',
  (rule) => {
    const path = writePattern(
      `#CXRLE Pos=-4,-2\nx = 8, y = 5, rule = ${rule}\nbo2b3o$3ob2obo$o2b2o$b2obob2o$2o3bo!\n`,
    );
    expect(resultOf(path, 200).life.population).toEqual(populationsByGolly(path, 200));
  },
);

/** Golly counts a LifeHistory pattern's trails as cells, so it is given the odd states alone. */
function withTwoStates(path) {
  const bytes = readFileSync(path);
  const text = String(isGzip(bytes) ? gunzipSync(bytes) : bytes);
  const [, header, runs] = /^(x = .*LifeHistory.*)$([^!]*)/m.exec(text) ?? [];
  if (!header) return path;
  const cells = runs.replace(/[ACE]/g, 'o').replace(/[.BDF]/g, 'b');
  return writePattern(`${header.replace('LifeHistory', 'B3/S23')}${cells}!\n`);
}

/** Or the code of its refusal. A whole analysis would spend seconds on the census of each large machine. */
function populationsByStepping(path, generations) {
  const diagnostics = new Diagnostics();
  const { source } = recognise(readFileSync(path), diagnostics);
  const { plan } = readLifeFile(source, {}, diagnostics);
  if (!plan) return diagnostics.list()[0].code;
  const universe = createUniverse(plan.start, plan.world, plan.rule);
  return Array.from({ length: generations + 1 }, (_, generation) => {
    universe.advance(Math.sign(generation));
    return [generation, universe.population()];
  });
}

test('every pattern file that Golly installs agrees with it, or is refused for its rule, grid or size', () => {
  const files = globSync('**/*.{rle,lif,cells,mc,mcl,gz}', { cwd: PATTERNS }).sort();
  const outcomes = Object.groupBy(files, (file) => {
    const path = join(PATTERNS, file);
    const ours = populationsByStepping(path, 12);
    if (typeof ours === 'string') return ours;
    return String(ours) === String(populationsByGolly(withTwoStates(path), 12)) ? 'agrees' : 'differs';
  });
  const { agrees = [], 'unsupported-rule': refused = [], 'beyond-limit': huge, ...others } = outcomes;
  expect(others).toEqual({});
  expect(huge).toEqual(files.filter((file) => /metapixel-|hexadecimal/.test(file)));
  expect(agrees.length).toBeGreaterThan(110);
  expect(refused).toContain(files.find((file) => file.startsWith('WireWorld/')));
}, 180_000);
