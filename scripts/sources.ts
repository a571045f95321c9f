// Which files a build reads, and their fingerprint. It imports no package, so that it can run before an install.
import { createHash } from 'node:crypto';
import { globSync, readFileSync, statSync } from 'node:fs';

/** What kernel.ts writes: for each module, the files in `assembly/` beside it, and the functions that instantiate them. */
export const KERNELS = {
  'packages/engine/src/board/simulate/compiled.js': {
    'simd-kernel': 'instantiateSimd',
    'scalar-kernel': 'instantiateScalar',
  },
  'packages/engine/src/life/torus/compiled.js': { 'life-kernel': 'instantiateLife' },
};
const NOT_SOURCES = ['**/node_modules', '**/dist', '**/*.test.ts', ...Object.keys(KERNELS)];

/** The files under the working folder that match, without tests or anything generated. */
export function listSources(patterns: string[]): string[] {
  return globSync(patterns, { exclude: NOT_SOURCES })
    .filter((path) => statSync(path).isFile())
    .sort();
}

export function hashFiles(paths: string[]): string {
  const hash = createHash('sha256');
  for (const path of paths) hash.update(`\0${path}\0`).update(readFileSync(path));
  return hash.digest('hex');
}
