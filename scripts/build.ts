import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { ENGINE_VERSION, SCHEMA_VERSION } from '../packages/engine/src/core/version.ts';
import { buildProgram, BUNDLE } from './bundle.ts';
import { bundleWithLicenses } from './licenses.ts';
import { hashFiles, KERNELS, listSources } from './sources.ts';

const INPUTS = [
  '{packages,site,functions,schemas,infra/src}/**',
  'scripts/{build,bundle,kernel,libraries,licenses,sources}.ts',
  'package*.json',
  'tsconfig*.json',
];
const STAMP = 'dist/.inputs';

function buildSite(): void {
  execFileSync(process.execPath, ['site/build.ts'], { stdio: 'inherit' });
  for (const folder of ['public', 'empty']) {
    cpSync(`site/dist/${folder}`, `dist/site/${folder}`, { recursive: true });
  }
  cpSync('schemas', 'dist/site/public/schemas', { recursive: true });
  // Tells `submit` which engine's results to wait for.
  const version = { engineVersion: ENGINE_VERSION, schemaVersion: SCHEMA_VERSION };
  writeFileSync('dist/site/public/version.json', `${JSON.stringify(version)}\n`);
  writeFileSync('dist/site/public/uploads.json', `${JSON.stringify({ available: false })}\n`);
}

async function buildFunction(name: string): Promise<void> {
  const outfile = `dist/functions/${name}/index.mjs`;
  // The SDK imports these only if the environment has no credentials, and Lambda's always has.
  const external = ['ini', 'sso', 'process', 'web-identity'].map(
    (id) => `@aws-sdk/credential-provider-${id}`,
  );
  const entryPoints = [`functions/src/${name}.ts`];
  // The libraries' notices go beside the code, with their licences, so that a cold start does not read them.
  const legalComments = 'external';
  await bundleWithLicenses({ ...BUNDLE, entryPoints, outfile, external, legalComments, target: 'node24' });
}

process.chdir(join(import.meta.dirname, '..'));
const { values } = parseArgs({ options: { 'if-changed': { type: 'boolean' } } });
const inputs = hashFiles(listSources(INPUTS));
const isCurrent =
  [STAMP, ...Object.keys(KERNELS), 'site/dist'].every(existsSync) && readFileSync(STAMP, 'utf8') === inputs;

if (!(values['if-changed'] && isCurrent)) {
  console.error('Building …');
  rmSync('dist', { recursive: true, force: true });
  execFileSync(process.execPath, ['scripts/kernel.ts'], { stdio: 'inherit' });
  buildSite();
  await Promise.all([buildProgram(), ...['analyze', 'catalog', 'rerun', 'uploads'].map(buildFunction)]);
  writeFileSync(STAMP, inputs);
}
