import { isUtf8 } from 'node:buffer';
import { constants, copyFile, readdir, readFile, realpath, rmdir } from 'node:fs/promises';
import { basename, dirname, isAbsolute, join, relative, sep } from 'node:path';

const ABSENT = ['ENOENT', 'ENOTDIR', 'ENAMETOOLONG', 'ELOOP'];

export function hasCode(error: unknown, ...codes: string[]): boolean {
  return error instanceof Error && 'code' in error && codes.includes(String(error.code));
}

/** Turns "there is no such file" into `undefined`, and lets every other failure through. */
export async function ifPresent<T>(operation: Promise<T>): Promise<T | undefined> {
  try {
    return await operation;
  } catch (error) {
    if (hasCode(error, ...ABSENT)) return undefined;
    throw error;
  }
}

/** Whether `path` is `folder` or lies under it. */
export function isWithin(folder: string, path: string): boolean {
  const route = relative(folder, path);
  return route.split(sep)[0] !== '..' && !isAbsolute(route);
}

/** Where a path leads once links are followed, even if some of its parts do not exist yet. */
export async function resolveLinks(path: string): Promise<string> {
  const real = await ifPresent(realpath(path));
  if (real !== undefined || dirname(path) === path) return real ?? path;
  const joined = join(await resolveLinks(dirname(path)), basename(path));
  // A `..` can lead out of the missing parts, and back to a link.
  return (await ifPresent(realpath(joined))) ?? joined;
}

/** Copies a file to `PATH.~N~`, as `cp --backup=numbered` does, unless such a copy is there. Gives the copy's path. */
export async function keepCopy(path: string): Promise<string> {
  const bytes = await readFile(path);
  for (let number = 1; ; number++) {
    const copy = `${path}.~${number}~`;
    try {
      await copyFile(path, copy, constants.COPYFILE_EXCL);
      return copy;
    } catch (error) {
      if (!hasCode(error, 'EEXIST')) throw error;
      if ((await readFile(copy).catch(() => undefined))?.equals(bytes)) return copy;
    }
  }
}

/** A bucket has no empty folders, and one left behind would block a file of the same name. */
export async function pruneFolders(root: string, folder: string): Promise<void> {
  for (let path = folder; path !== root; path = dirname(path)) {
    try {
      await rmdir(path);
    } catch (error) {
      if (hasCode(error, 'ENOTEMPTY', 'EEXIST', ...ABSENT)) return;
      throw error;
    }
  }
}

/** Something in a folder. `special` is a named pipe, a socket or a device, which could hang whoever opened it. */
export type FolderEntry =
  { key: string; type: 'file' | 'link' | 'special' } | { key: string; type: 'unreadable'; error: Error };

/**
 * Everything under `folder`, which is empty or ends in a slash. The key of a subfolder that cannot be read ends in a
 * slash too. Hidden names are passed over: they are drafts, stamps and the likes of `.git`.
 * Node's recursive `readdir` will not do, as it gives up at the first such subfolder and garbles names.
 */
export async function* walkFolder(root: string, folder = ''): AsyncGenerator<FolderEntry> {
  const entries = await ifPresent(readdir(join(root, folder), { withFileTypes: true, encoding: 'buffer' }));
  for (const entry of entries ?? []) {
    const name = entry.name.toString();
    if (name.startsWith('.')) continue;
    const key = folder + name + (entry.isDirectory() ? '/' : '');
    if (!isUtf8(entry.name)) yield { key, type: 'unreadable', error: new FileNameError() };
    else if (entry.isDirectory()) yield* walkSubfolder(root, key);
    else yield { key, type: entry.isFile() ? 'file' : entry.isSymbolicLink() ? 'link' : 'special' };
  }
}

async function* walkSubfolder(root: string, folder: string): AsyncGenerator<FolderEntry> {
  try {
    yield* walkFolder(root, folder);
  } catch (error) {
    if (hasCode(error, 'EACCES'))
      (error as Error).message = 'you have no permission to read this folder; allow it, or move it out';
    yield { key: folder, type: 'unreadable', error: error as Error };
  }
}

export class FileNameError extends Error {
  override name = 'FileNameError';

  constructor() {
    super('its name is not valid UTF-8; rename it');
  }
}
