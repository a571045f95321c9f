// Earlier versions of files, from a folder.
import { stat } from 'node:fs/promises';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { isFolder, listFolder, readInput, type Input } from '../inputs.ts';
import type { Terminal } from '../terminal.ts';
import type { Baseline, Earlier } from './earlier.ts';

/** A copy of the folder that is checked, or of one above it. */
export class FolderBaseline implements Baseline {
  readonly #root: string;
  readonly #terminal: Terminal;

  constructor(root: string, terminal: Terminal) {
    this.#root = resolve(root);
    this.#terminal = terminal;
  }

  async read({ path, key }: Pick<Input, 'path' | 'key'>, given: string): Promise<Earlier | undefined> {
    return this.#readFile(join(await this.#findCounterpart(path === given ? dirname(path) : given), key));
  }

  async list(given: string): Promise<Map<string, () => Promise<Earlier | undefined>>> {
    const entries = await listFolder(await this.#findCounterpart(given));
    return new Map(entries.map(({ key, path }) => [key, () => this.#readFile(path)]));
  }

  /** A file that the copy lacks is new only if it lies where the copy was taken from. */
  async covers(path: string, givens: readonly string[]): Promise<boolean> {
    if (givens.some((given) => resolve(path).startsWith(resolve(given) + sep))) return true;
    return (await this.read({ path, key: basename(path) }, path)) !== undefined;
  }

  async #readFile(path: string): Promise<Earlier | undefined> {
    const found = await stat(path).catch(() => undefined);
    return found?.isFile() ? { bytes: (await readInput(path, this.#terminal)).bytes } : undefined;
  }

  /** For `games/boards`, the first that exists of ROOT/games/boards, ROOT/boards and ROOT. */
  async #findCounterpart(folder: string): Promise<string> {
    const parts = resolve(folder).split(sep);
    for (let start = 1; start < parts.length; start++) {
      const candidate = join(this.#root, ...parts.slice(start));
      if (candidate !== resolve(folder) && (await isFolder(candidate))) return candidate;
    }
    return this.#root;
  }
}
