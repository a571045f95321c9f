// A folder has no versions of its own, as a bucket has, so `serve` keeps them.
import { readdir, rm } from 'node:fs/promises';
import { basename, extname, join } from 'node:path';
import { FolderStore, historyKey, parseHistory, type Store } from '@boardwright/pipeline';
import { ifPresent } from '@boardwright/pipeline/disk';
import { digest, HISTORY, historyFolder } from '@boardwright/pipeline/keys';
import type { Folders } from './folders.ts';

/** Inside the uploads, so that it outlives the site and is never published. Nothing deletes these. */
const REPLACED_FOLDER = '.boardwright/replaced';
/** Inside the site, since an editor's every save comes here, and goes when its entry in the history does. */
const SOURCES_FOLDER = '.sources';
const HASH_DIGITS = 12;
/** A little more than a history holds. */
const MOST_SOURCES = 60;

export class EarlierVersions {
  readonly #replaced: FolderStore;
  readonly #sources: FolderStore;
  readonly #sourcesPath: string;
  readonly #site: Store;

  constructor({ dir, out }: Folders, site: Store) {
    this.#replaced = new FolderStore(join(dir, REPLACED_FOLDER));
    this.#sourcesPath = join(out, SOURCES_FOLDER);
    this.#sources = new FolderStore(this.#sourcesPath);
    this.#site = site;
  }

  /** For what a request is about to replace or delete. Gives the copy's path in the uploads. */
  async keepReplaced(key: string, bytes: Uint8Array): Promise<string> {
    const time = new Date().toISOString().replace(/[-:]/g, '');
    const copy = `${key}/${time}-${digest(bytes).slice(0, HASH_DIGITS)}${extname(key).slice(0, 16)}`;
    await this.#replaced.put(copy, bytes).catch((cause: Error) => {
      throw new Error(`it was not changed, as no copy of it could be kept: ${cause.message}`, { cause });
    });
    return `${REPLACED_FOLDER}/${copy}`;
  }

  /** For what is being published, which the user's own editor may save over at any time. */
  async keepSource(key: string, bytes: Uint8Array): Promise<void> {
    const folder = toSourceFolder(key);
    const name = folder + digest(bytes);
    const kept = await this.#sources.list(folder);
    if (kept.includes(name)) return;
    await this.#sources.put(name, bytes);
    if (kept.length < MOST_SOURCES) return;
    const listed = parseHistory(await this.#site.get(historyKey(key))).map(({ sha256 }) => folder + sha256);
    for (const old of kept.filter((each) => !listed.includes(each))) await this.#sources.delete(old);
  }

  async find(key: string, sha256: string): Promise<Uint8Array | undefined> {
    const source = await this.#sources.get(toSourceFolder(key) + sha256);
    if (source?.bytes) return source.bytes;
    const copies = await this.#replaced.list(`${key}/`);
    for (const copy of copies.filter((each) => basename(each).includes(sha256.slice(0, HASH_DIGITS)))) {
      const bytes = (await this.#replaced.get(copy))?.bytes;
      if (bytes && digest(bytes) === sha256) return bytes;
    }
    return undefined;
  }

  /** Deletes the sources of each history that has been purged. */
  async purgeSources(): Promise<void> {
    for (const hash of (await ifPresent(readdir(this.#sourcesPath))) ?? []) {
      const isPurged =
        /^[0-9a-f]{20}$/.test(hash) && (await this.#site.list(`${HISTORY}${hash}/`)).length === 0;
      if (isPurged) await rm(join(this.#sourcesPath, hash), { recursive: true });
    }
  }
}

function toSourceFolder(key: string): string {
  return historyFolder(key).slice(HISTORY.length);
}
