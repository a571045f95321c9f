import { stat } from 'node:fs/promises';
import { dirname, join, resolve, sep } from 'node:path';
import { listFolder, readInput, type Input } from '../inputs.ts';
import type { Terminal } from '../terminal.ts';
import type { Baseline } from './baseline.ts';

/** A folder of earlier files: a copy of the folder that is checked, or of one above it. */
export class FolderBaseline implements Baseline {
  readonly #root: string;
  readonly #terminal: Terminal;

  constructor(root: string, terminal: Terminal) {
    this.#root = resolve(root);
    this.#terminal = terminal;
  }

  async read({ path, key }: Input, given: string): Promise<Input | undefined> {
    const earlier = join(await this.#counterpartOf(path === given ? dirname(path) : given), key);
    const found = await stat(earlier).catch(() => undefined);
    return found?.isFile() ? readInput(earlier, this.#terminal) : undefined;
  }

  async list(given: string): Promise<string[]> {
    const entries = await listFolder(await this.#counterpartOf(given));
    return entries.filter(({ type }) => type === 'file' || type === 'link').map(({ key }) => key);
  }

  /** For `games/boards`, the first that exists of ROOT/games/boards, ROOT/boards and ROOT. */
  async #counterpartOf(folder: string): Promise<string> {
    const parts = resolve(folder).split(sep);
    for (let start = 1; start < parts.length; start++) {
      const candidate = join(this.#root, ...parts.slice(start));
      const isItself = candidate === resolve(folder);
      if (!isItself && (await stat(candidate).catch(() => undefined))?.isDirectory()) return candidate;
    }
    return this.#root;
  }
}
