import { createHash } from 'node:crypto';
import { mkdir, writeFile } from 'node:fs/promises';
import { relative, resolve } from 'node:path';
import { build, type Plugin as BundlerPlugin } from 'esbuild';
import type { Plugin } from 'vite';
import { formatLicenses, listInputs, WITH_METAFILE } from '../scripts/licenses.ts';

const SUFFIX = '?script';
/** `editor/worker.ts` is published as `editor-worker`, and `life/client/main.ts` as `life`. */
const isInAssetName = (word: string): boolean => !['client', 'main', 'ts'].includes(word);

/** In a script, `import code from './worker.ts?source'` gives that file, bundled, as text. */
const embeddedSources: BundlerPlugin = {
  name: 'embedded-sources',
  setup(bundler) {
    bundler.onResolve({ filter: /\?source$/ }, ({ path, resolveDir }) => ({
      path: resolve(resolveDir, path.split('?')[0]),
      suffix: '?source',
    }));
    bundler.onLoad({ filter: /\.ts$/ }, async ({ path, suffix }) =>
      suffix === '?source' ? { contents: await bundleScript(path), loader: 'text' } : undefined,
    );
  },
};

async function bundleScript(entry: string): Promise<string> {
  const { outputFiles, metafile } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    ...WITH_METAFILE,
    format: 'iife',
    target: 'es2022',
    plugins: [embeddedSources],
  });
  // Inside the script, so that they go wherever it is copied, a standalone report included.
  const licenses = formatLicenses(listInputs(metafile)).replaceAll('*/', '* /');
  return outputFiles[0].text + (licenses && `/*! Third-party licences\n\n${licenses}*/\n`);
}

/**
 * `import url from './replay.ts?script'` bundles that file for the browser, and gives its address. Astro's own scripts
 * are modules with absolute addresses, which work neither from disk nor under a path of the reader's choosing.
 */
export function classicScripts(): Plugin {
  return {
    name: 'classic-scripts',
    enforce: 'pre',
    async load(id) {
      if (!id.endsWith(SUFFIX)) return undefined;
      const entry = id.slice(0, -SUFFIX.length);
      const source = await bundleScript(entry);
      const hash = createHash('sha256').update(source).digest('hex').slice(0, 10);
      const name = relative(`${import.meta.dirname}/src`, entry)
        .match(/\w+/g)
        ?.filter(isInAssetName)
        .join('-');
      const fileName = `assets/${name}.${hash}.js`;
      const folder = new URL('dist/public/assets/', import.meta.url);
      await mkdir(folder, { recursive: true });
      await writeFile(new URL(`../${fileName}`, folder), source);
      return `export default ${JSON.stringify(`/${fileName}`)};`;
    },
  };
}
