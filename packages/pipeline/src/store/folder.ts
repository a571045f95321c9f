import { lstat, readFile, stat, unlink } from 'node:fs/promises';
import { dirname, join, resolve, sep } from 'node:path';
import pLimit from 'p-limit';
import { digest } from '../keys.ts';
import { FileNameError, ifPresent, isWithin, pruneFolders, resolveLinks, walkFolder } from './disk.ts';
import { sweepDrafts, writeAtomically } from './drafts.ts';
import { ConflictError, type Head, type PutOptions, type Store, type Stored } from './store.ts';

/** Holds a file for each stamped object: the version that was stamped, a space and the stamp. */
export const STAMPS_FOLDER = '.stamps';

/** A version is a hash of the bytes, as clocks are too coarse to tell quick saves apart; past this, it is not. */
const MAX_HASHED_BYTES = 32 * 2 ** 20;
const MAX_NAME_BYTES = 255;

export class UnstorableKeyError extends Error {
  override name = 'UnstorableKeyError';

  constructor(key: string, root: string) {
    super(`${JSON.stringify(key)} cannot be the name of a file inside ${root}`);
  }
}

/**
 * A folder as a bucket. A key that cannot be a path inside it, or that a link leads out of it, holds nothing.
 * Conditions are exact within a process. Two processes can both pass one; `publish` reads again and repairs that.
 */
export class FolderStore implements Store {
  readonly #root: string;
  readonly #onPassOver: ((key: string, reason: string) => void) | undefined;
  readonly #queue = pLimit(1);
  #swept: Promise<void> | undefined;

  constructor(root: string, options: { onPassOver?: (key: string, reason: string) => void } = {}) {
    this.#root = resolve(root);
    this.#onPassOver = options.onPassOver;
  }

  async head(key: string): Promise<Head | undefined> {
    const stored = await this.get(key, 0);
    return (
      stored && { version: stored.version, size: stored.size, stamp: stored.stamp, modified: stored.modified }
    );
  }

  async get(key: string, maxBytes = Infinity): Promise<Stored | undefined> {
    const path = await this.#toPath(key);
    if (!path) return undefined;
    const file = await ifPresent(stat(path));
    if (!file?.isFile()) return undefined;
    const byClock = `${file.size}-${file.mtimeMs}`;
    if (file.size > Math.max(maxBytes, MAX_HASHED_BYTES)) {
      return { version: byClock, size: file.size, modified: file.mtime, bytes: null };
    }

    const bytes = await ifPresent(readFile(path));
    if (!bytes) return undefined;
    const hash = digest(bytes);
    return {
      version: bytes.length > MAX_HASHED_BYTES ? byClock : hash,
      size: bytes.length,
      stamp: await this.#readStamp(key, hash),
      modified: file.mtime,
      bytes: bytes.length > maxBytes ? null : bytes,
    };
  }

  put(key: string, body: Uint8Array | string, { stamp, ifVersion }: PutOptions = {}): Promise<void> {
    return this.#inTurn(async () => {
      const path = await this.#toPath(key);
      if (!path) throw new UnstorableKeyError(key, this.#root);
      if (ifVersion !== undefined && ifVersion !== ((await this.head(key))?.version ?? null)) {
        throw new ConflictError(key);
      }
      await writeAtomically(path, body);
      if (stamp === undefined) await ifPresent(unlink(this.#stampPath(key)));
      else await writeAtomically(this.#stampPath(key), `${digest(body)} ${stamp}`);
    });
  }

  delete(key: string, { ifVersion }: { ifVersion?: string } = {}): Promise<void> {
    return this.#inTurn(async () => {
      if (ifVersion !== undefined && ifVersion !== (await this.head(key))?.version)
        throw new ConflictError(key);
      const path = await this.#toPath(key);
      if (!path || (await ifPresent(lstat(path)))?.isDirectory()) return;
      await ifPresent(unlink(path));
      await ifPresent(unlink(this.#stampPath(key)));
      await pruneFolders(this.#root, dirname(path));
    });
  }

  async list(prefix = '', onUnreadable?: (key: string, error: Error) => void): Promise<string[]> {
    const folder = prefix.slice(0, prefix.lastIndexOf('/') + 1);
    if (folder && !(await this.#toPath(folder.slice(0, -1)))) return [];
    const keys: string[] = [];
    for await (const entry of walkFolder(this.#root, folder)) {
      const { key } = entry;
      if (!key.startsWith(prefix)) continue;
      if (entry.type !== 'unreadable') {
        const reason = entry.type === 'file' ? undefined : await this.#explainNoFile(key);
        if (reason) this.#onPassOver?.(key, reason);
        else keys.push(key);
      } else if (onUnreadable) onUnreadable(key, entry.error);
      // A name that is not UTF-8 is no key, so the list is whole without it.
      else if (!(entry.error instanceof FileNameError)) throw entry.error;
    }
    return keys;
  }

  /** Why a link or a special file holds no object, if it holds none. */
  async #explainNoFile(key: string): Promise<string | undefined> {
    try {
      if (!(await this.#toPath(key))) return 'it links outside the folder; copy it in';
      return (await this.head(key)) ? undefined : 'it is neither a regular file nor a link to one';
    } catch {
      // It is listed, so that it fails alone when it is read.
      return undefined;
    }
  }

  async #toPath(key: string): Promise<string | undefined> {
    const names = key.split('/');
    if (!names.every(isFileName)) return undefined;
    const path = join(this.#root, ...names);
    return isWithin(await resolveLinks(this.#root), await resolveLinks(path)) ? path : undefined;
  }

  /** A file and its stamp are two writes, so a stamp counts only for the bytes that it names. */
  async #readStamp(key: string, hash: string): Promise<string | undefined> {
    const record = await ifPresent(readFile(this.#stampPath(key), 'utf8'));
    return record?.startsWith(`${hash} `) ? record.slice(hash.length + 1) : undefined;
  }

  #stampPath(key: string): string {
    return join(this.#root, STAMPS_FOLDER, digest(key));
  }

  /** One change at a time: nothing comes between a condition and its write, or prunes a folder being filled. */
  #inTurn(change: () => Promise<void>): Promise<void> {
    // The first change also removes the temporary files of killed runs.
    return this.#queue(() => (this.#swept ??= sweepDrafts(this.#root, STAMPS_FOLDER)).then(change));
  }
}

function isFileName(name: string): boolean {
  return (
    !['', '.', '..'].includes(name) &&
    !name.includes('\0') &&
    !name.includes(sep) &&
    Buffer.byteLength(name) <= MAX_NAME_BYTES
  );
}
