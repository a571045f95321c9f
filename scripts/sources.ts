// Which files a build reads, and their fingerprint. It imports no package, so that it can run before an install.
import { createHash } from 'node:crypto';
import { globSync, readFileSync, statSync } from 'node:fs';

export const KERNEL = 'packages/engine/src/board/simulate/compiled.js';
const NOT_SOURCES = ['**/node_modules', '**/dist', '**/*.test.ts', KERNEL];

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
