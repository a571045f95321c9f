// Golly is an independent engine. Its pattern files are GPL, so they are read where they are installed.
import { execFileSync } from 'node:child_process';
import { globSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { analyze } from '../index.ts';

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

const resultOf = (path, generations) => analyze(readFileSync(path), { key: path, flags: { generations } });

test.each(['B3/S23', 'B36/S23', 'B2/S', 'B3/S23:T37,21', 'B3678/S34678:T65,12'])(
  'populations under %s agree with Golly',
  (rule) => {
    const folder = mkdtempSync(join(tmpdir(), 'boardwright-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const path = join(folder, 'start.rle');
    writeFileSync(
      path,
      `#CXRLE Pos=-4,-2\nx = 8, y = 5, rule = ${rule}\nbo2b3o$3ob2obo$o2b2o$b2obob2o$2o3bo!\n`,
    );
    expect(resultOf(path, 200).life.population).toEqual(populationsByGolly(path, 200));
  },
);

test('every pattern file that Golly installs agrees with it, or is refused for its rule or grid', () => {
  const files = globSync('**/*.{rle,lif,cells,mc,mcl,gz}', { cwd: PATTERNS }).sort();
  const outcomes = Object.groupBy(files, (file) => {
    const result = resultOf(join(PATTERNS, file), 12);
    if (result.status !== 'ok') return result.diagnostics[0].code;
    const expected = populationsByGolly(join(PATTERNS, file), 12).map(([, cells]) => cells);
    return String(result.life.population.map(([, cells]) => cells)) === String(expected)
      ? 'agrees'
      : 'differs';
  });
  const { agrees = [], 'unsupported-rule': refused = [], ...others } = outcomes;
  expect(others).toEqual({});
  expect(agrees.length).toBeGreaterThan(80);
  expect(refused).toContain(files.find((file) => file.startsWith('WireWorld/')));
}, 180_000);
