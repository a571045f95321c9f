import { createHash } from 'node:crypto';
import { mkdir, writeFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { build } from 'esbuild';
import type { Plugin } from 'vite';

const SUFFIX = '?script';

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
      const { outputFiles } = await build({
        entryPoints: [entry],
        bundle: true,
        minify: true,
        write: false,
        format: 'iife',
        target: 'es2022',
      });
      const source = outputFiles[0].text;
      const hash = createHash('sha256').update(source).digest('hex').slice(0, 10);
      const fileName = `assets/${basename(entry, '.ts')}.${hash}.js`;
      const folder = new URL('dist/public/assets/', import.meta.url);
      await mkdir(folder, { recursive: true });
      await writeFile(new URL(`../${fileName}`, folder), source);
      return `export default ${JSON.stringify(`/${fileName}`)};`;
    },
  };
}
