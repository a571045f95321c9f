// How code is bundled for Node, in the whole build and in the Action's.
import { chmodSync, readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { BuildOptions } from 'esbuild';
import { bundleWithLicenses } from './licenses.ts';

export const BUNDLE: BuildOptions = {
  platform: 'node',
  format: 'esm',
  minify: true,
  // A library's ES modules can be trimmed to what is used; its CommonJS build cannot.
  mainFields: ['module', 'main'],
  // yaml offers Node only its CommonJS build.
  alias: { yaml: './node_modules/yaml/browser/index.js' },
  // CommonJS libraries call `require` for Node's built-ins, and an ES module has none.
  banner: {
    js: "import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);",
  },
  logLevel: 'warning',
};

/** Split, so that a command loads only the code that it runs. */
export async function buildProgram(external: string[] = []): Promise<void> {
  const entryPoints = {
    boardwright: 'packages/cli/src/main.ts',
    worker: 'packages/cli/src/threads/worker.ts',
    // Tinypool starts each thread from this path, relative to its own code.
    'entry/worker': fileURLToPath(new URL('entry/worker.js', import.meta.resolve('tinypool'))),
  };
  await bundleWithLicenses({
    ...BUNDLE,
    entryPoints,
    external,
    outdir: 'dist/cli',
    splitting: true,
    target: 'node20',
  });
  const program = 'dist/cli/boardwright.js';
  const code = readFileSync(program, 'utf8');
  if (!code.startsWith('#!')) writeFileSync(program, `#!/usr/bin/env node\n${code}`);
  chmodSync(program, 0o755);
}
