import type { AstroIntegration } from 'astro';
import { defineConfig, passthroughImageService } from 'astro/config';
import { classicScripts } from './classic-scripts.ts';

/** Builds the pages into a module that renders on request, with no server around it. */
const adapter: AstroIntegration = {
  name: 'boardwright',
  hooks: {
    'astro:config:done': ({ setAdapter }) =>
      setAdapter({
        name: 'boardwright',
        entrypointResolution: 'auto',
        serverEntrypoint: new URL('src/server.ts', import.meta.url),
        supportedAstroFeatures: { serverOutput: 'stable', sharpImageService: 'stable' },
      }),
  },
};

export default defineConfig({
  output: 'server',
  adapter,
  image: { service: passthroughImageService() },
  build: { format: 'file', assets: 'assets', client: 'public', server: 'server', inlineStylesheets: 'never' },
  // A strict Content-Security-Policy refuses inlined scripts and data: addresses.
  vite: { plugins: [classicScripts()], build: { assetsInlineLimit: 0 } },
});
