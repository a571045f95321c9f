// A fresh copy of the project, which npm can install with no network.
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';

const ROOT = resolve(import.meta.dirname, '../..');

/** npm may use only its cache, which installing this project has filled. What `npm test` says of its own project is dropped. */
export const OFFLINE_ENVIRONMENT = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^npm_(?!config_(cache|registry|userconfig)$)/.test(name),
    ),
  ),
  npm_config_offline: 'true',
  npm_config_audit: 'false',
  npm_config_fund: 'false',
  npm_config_update_notifier: 'false',
};

const ask = (program, ...args) =>
  execFileSync(program, args, { cwd: ROOT, env: OFFLINE_ENVIRONMENT, encoding: 'utf8', stdio: 'pipe' });

/** Copies the working tree, so that uncommitted changes are tested too. */
export function copyCheckout(folder) {
  const files = ask('git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
  for (const file of files.split('\0').filter((each) => each && existsSync(join(ROOT, each)))) {
    cpSync(join(ROOT, file), join(folder, file));
  }
  addAddresses(join(folder, 'package-lock.json'));
}

/**
 * The lock names no addresses, so npm would look each one up in the package's metadata, which `npm install NAME`
 * caches in another form. Given an address, it takes the tarball from the cache by its checksum.
 */
function addAddresses(lockFile) {
  const registry = ask('npm', 'config', 'get', 'registry', '--workspaces=false').trim().replace(/\/$/, '');
  const lock = JSON.parse(readFileSync(lockFile, 'utf8'));
  for (const [path, entry] of Object.entries(lock.packages)) {
    const name = entry.name ?? path.split('node_modules/').at(-1);
    if (entry.integrity) entry.resolved ??= `${registry}/${name}/-/${basename(name)}-${entry.version}.tgz`;
  }
  writeFileSync(lockFile, JSON.stringify(lock));
}
