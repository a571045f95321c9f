// Copies what `check` and `submit` are built from into a folder, as a project that needs few packages.
// Prints the step's outputs: the key under which the build is cached, and where it will be.
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { hashFiles, listSources } from '../sources.ts';

const SOURCES = [
  'packages/*/{package.json,src/**}',
  'site/{package.json,src/policy.ts}',
  'scripts/{action/*,bundle.ts,kernel.ts,licenses.ts,sources.ts}',
  '{.npmrc,action.yml,package*.json,tsconfig*.json}',
];

const folder = resolve(process.argv[2]);
process.chdir(join(import.meta.dirname, '../..'));
const sources = listSources(SOURCES);
// A job may use the Action twice, and at two versions.
rmSync(folder, { recursive: true, force: true });
for (const path of sources) cpSync(path, join(folder, path));

// npm installs from the lock only what the manifests still ask for, at the locked versions and checksums.
const readManifest = (path: string) => JSON.parse(readFileSync(path, 'utf8'));
const { name, type, devDependencies } = readManifest('package.json');
const manifests = {
  'package.json': {
    name,
    type,
    workspaces: ['packages/*', 'site'],
    devDependencies: { esbuild: devDependencies.esbuild },
  },
  'site/package.json': { ...readManifest('site/package.json'), dependencies: {}, devDependencies: {} },
};
for (const [path, manifest] of Object.entries(manifests))
  writeFileSync(join(folder, path), JSON.stringify(manifest));

// A ref such as `main` moves, so the key is of the content. The build is JavaScript and WebAssembly, which run on
// any system, and action.yml names the version of Node.
console.log(`key=boardwright-${hashFiles(sources)}\ndist=${join(folder, 'dist')}`);
