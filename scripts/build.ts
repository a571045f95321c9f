import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import {
  chmodSync,
  cpSync,
  existsSync,
  globSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import type { BuildOptions } from 'esbuild';
import { ENGINE_VERSION, SCHEMA_VERSION } from '../packages/engine/src/core/version.ts';
import { bundleWithLicenses } from './licenses.ts';

const KERNEL = 'packages/engine/src/board/simulate/compiled.js';
const INPUTS = [
  '{packages,site,functions,schemas,infra/src}/**',
  'scripts/{build,kernel,libraries,licenses}.ts',
  'package*.json',
  'tsconfig*.json',
];
const NOT_INPUTS = ['**/node_modules', '**/dist', '**/*.test.ts', KERNEL];
const STAMP = 'dist/.inputs';

const BUNDLE: BuildOptions = {
  platform: 'node',
  format: 'esm',
  minify: true,
  // A library's ES modules can be trimmed to what is used; its CommonJS build cannot.
  mainFields: ['module', 'main'],
  // CommonJS libraries call `require` for Node's built-ins, and an ES module has none.
  banner: {
    js: "import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);",
  },
  logLevel: 'warning',
};

function hashInputs(): string {
  const hash = createHash('sha256');
  for (const path of globSync(INPUTS, { exclude: NOT_INPUTS }).sort()) {
    if (statSync(path).isFile()) hash.update(`\0${path}\0`).update(readFileSync(path));
  }
  return hash.digest('hex');
}

function buildSite(): void {
  execFileSync(process.execPath, ['site/build.ts'], { stdio: 'inherit' });
  for (const folder of ['public', 'empty']) {
    cpSync(`site/dist/${folder}`, `dist/site/${folder}`, { recursive: true });
  }
  cpSync('schemas', 'dist/site/public/schemas', { recursive: true });
  // Tells `submit` which engine's results to wait for.
  const version = { engineVersion: ENGINE_VERSION, schemaVersion: SCHEMA_VERSION };
  writeFileSync('dist/site/public/version.json', `${JSON.stringify(version)}\n`);
}

/** Split, so that a command loads only the code that it runs. */
async function buildProgram(): Promise<void> {
  const entryPoints = {
    boardwright: 'packages/cli/src/main.ts',
    worker: 'packages/cli/src/threads/worker.ts',
    // Tinypool starts each thread from this path, relative to its own code.
    'entry/worker': fileURLToPath(new URL('entry/worker.js', import.meta.resolve('tinypool'))),
  };
  await bundleWithLicenses({ ...BUNDLE, entryPoints, outdir: 'dist/cli', splitting: true, target: 'node20' });
  const program = 'dist/cli/boardwright.js';
  const code = readFileSync(program, 'utf8');
  if (!code.startsWith('#!')) writeFileSync(program, `#!/usr/bin/env node\n${code}`);
  chmodSync(program, 0o755);
}

async function buildFunction(name: string): Promise<void> {
  const outfile = `dist/functions/${name}/index.mjs`;
  // The SDK imports these only if the environment has no credentials, and Lambda's always has.
  const external = ['ini', 'sso', 'process', 'web-identity'].map(
    (id) => `@aws-sdk/credential-provider-${id}`,
  );
  const entryPoints = [`functions/src/${name}.ts`];
  await bundleWithLicenses({ ...BUNDLE, entryPoints, outfile, external, target: 'node24' });
}

process.chdir(join(import.meta.dirname, '..'));
const { values } = parseArgs({ options: { 'if-changed': { type: 'boolean' } } });
const inputs = hashInputs();
const isCurrent = [STAMP, KERNEL, 'site/dist'].every(existsSync) && readFileSync(STAMP, 'utf8') === inputs;

if (!(values['if-changed'] && isCurrent)) {
  console.error('Building …');
  rmSync('dist', { recursive: true, force: true });
  execFileSync(process.execPath, ['scripts/kernel.ts'], { stdio: 'inherit' });
  buildSite();
  await Promise.all([buildProgram(), ...['analyze', 'catalog', 'rerun'].map(buildFunction)]);
  writeFileSync(STAMP, inputs);
}
