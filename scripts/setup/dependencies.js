import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, run } from './programs.js';

/** Compares the `packages` of the lock with npm's record of what it installed. Optional ones vary by platform. */
export function satisfiesLock(locked, installed) {
  return Object.entries(locked).every(([path, wanted]) => {
    if (!path.includes('node_modules/')) return true;
    return path in installed ? installed[path].version === wanted.version : Boolean(wanted.optional);
  });
}

function packagesIn(file) {
  const path = join(ROOT, file);
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')).packages : {};
}

export async function ensureDependencies() {
  if (satisfiesLock(packagesIn('package-lock.json'), packagesIn('node_modules/.package-lock.json'))) return;
  console.error('Installing dependencies …');
  await run('npm', ['ci', '--include=dev', '--no-audit', '--no-fund']);
}
