import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { analyze } from '@boardwright/engine';
import { onTestFinished, vi } from 'vitest';
import { FolderStore, type Store } from '../src/index.ts';

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'boardwright-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

export const board = (name: string) =>
  JSON.stringify({ name, squares: 12, players: 1, rules: { capture: 'none' } });

/** A pipeline with the real engine's quick analysis, whose pages are just the names on them. */
export function workbench(
  uploads: Store = new FolderStore(scratchFolder()),
  site: Store = new FolderStore(scratchFolder()),
) {
  const renderer = {
    version: '1',
    report: async ({ result }) => result.name,
    index: async ({ reports }) => reports.map(({ name }) => name).join(),
  };
  const analyzeQuickly = (bytes, options) => analyze(bytes, { ...options, flags: { quick: true } });
  return { uploads, site, renderer, analyze: vi.fn(analyzeQuickly) };
}

export async function text(store: Store, key: string) {
  const bytes = (await store.get(key))?.bytes;
  return bytes && Buffer.from(bytes).toString();
}

export const json = async (store: Store, key: string) => JSON.parse((await text(store, key)) ?? 'null');

/** The same store, with `before` run ahead of each request. */
export function intercept(store: Store, before: (method: string, key: string) => unknown): Store {
  return new Proxy(store, {
    get:
      (target, method: string) =>
      async (key: string, ...rest: unknown[]) => {
        await before(method, key);
        return target[method](key, ...rest);
      },
  });
}
