// Builds `dist/`:
//   renderer.js  a module whose default export is a `Renderer`; it imports only `SHARED`
//   renderer-inputs.json  the files that went into it, by which its licences are found
//   public/      what every site holds at its root
//   empty/       the index and catalog of a site that has no report yet
import { createHash } from 'node:crypto';
import { mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { isAbsolute, join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build as bundle } from 'esbuild';
import type { Plugin } from 'vite';
import { listInputs, WITH_METAFILE } from '../scripts/licenses.ts';
import type { Catalog, Renderer } from './src/contract.ts';

const SITE = import.meta.dirname;
const REPOSITORY = join(SITE, '..');
const DIST = join(SITE, 'dist');
const VERSION_PLACEHOLDER = '__RENDERER_VERSION__';
/** Whatever bundles the renderer bundles these too, and must not get a second copy. Astro uses mrmime. */
const SHARED = ['@boardwright/engine', 'mrmime'];

const rendererInputs: string[] = [];
const serverBundle: Plugin = {
  name: 'server-bundle',
  enforce: 'pre',
  resolveId: (id) => (SHARED.includes(id) ? { id, external: true } : undefined),
  renderChunk: (_code, { moduleIds }) => void rendererInputs.push(...moduleIds.filter(isAbsolute)),
};

async function buildPages(): Promise<void> {
  // Astro bakes in any variable whose name occurs in the code, even the shell's `_`.
  for (const name of Object.keys(process.env)) Reflect.deleteProperty(process.env, name);
  process.env.ASTRO_TELEMETRY_DISABLED = '1';
  // Astro would draw a new key for each build. It only encrypts server islands, and the site has none.
  process.env.ASTRO_KEY = Buffer.alloc(32).toString('base64');
  process.env.NODE_ENV = 'production';
  process.chdir(SITE);
  const { build } = await import('astro');
  await build({ root: SITE, logLevel: 'warn', vite: { plugins: [serverBundle] } });
}

/** Astro records where each source file was. Rendering reads none of them. */
async function withoutLocalPaths(path: string): Promise<string> {
  return (await readFile(path, 'utf8'))
    .replaceAll(`${pathToFileURL(REPOSITORY).href}/`, 'file:///boardwright/')
    .replaceAll(`${REPOSITORY}/`, '/boardwright/');
}

async function bundleRenderer(external: string[]): Promise<string> {
  const { outputFiles, metafile } = await bundle({
    stdin: {
      contents: `import { pages } from './entry.mjs'; export default { version: '${VERSION_PLACEHOLDER}', ...pages };`,
      resolveDir: join(DIST, 'server'),
    },
    bundle: true,
    external,
    minify: true,
    write: false,
    ...WITH_METAFILE,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    mainFields: ['module', 'main'],
    plugins: [
      {
        name: 'without-local-paths',
        setup: (build) =>
          build.onLoad({ filter: /\.mjs$/ }, async ({ path }) => ({
            contents: await withoutLocalPaths(path),
          })),
      },
    ],
  });
  if (external.length > 0) rendererInputs.push(...listInputs(metafile));
  return outputFiles[0].text;
}

async function hashBuild(code: string, folder: string): Promise<string> {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  const paths = entries.filter((entry) => entry.isFile()).map((file) => join(file.parentPath, file.name));
  const hash = createHash('sha256').update(code);
  for (const path of paths.sort()) hash.update(relative(folder, path)).update(await readFile(path));
  return hash.digest('hex').slice(0, 16);
}

async function writeEmptySite(renderer: Renderer, folder: string): Promise<void> {
  const catalog: Catalog = { reports: [] };
  await mkdir(folder, { recursive: true });
  await writeFile(join(folder, 'index.html'), await renderer.index(catalog));
  await writeFile(join(folder, 'catalog.json'), `${JSON.stringify(catalog)}\n`);
}

await buildPages();
const code = await bundleRenderer(SHARED);
// The version covers the engine's code too, since a page's wording comes from it.
const version = await hashBuild(await bundleRenderer([]), join(DIST, 'public'));
const rendererPath = join(DIST, 'renderer.js');
await writeFile(rendererPath, code.replace(VERSION_PLACEHOLDER, version));
await writeFile(join(DIST, 'renderer-inputs.json'), JSON.stringify(rendererInputs));
await rm(join(DIST, 'server'), { recursive: true });
await writeEmptySite((await import(pathToFileURL(rendererPath).href)).default, join(DIST, 'empty'));
