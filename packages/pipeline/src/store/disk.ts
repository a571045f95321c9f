import { constants, copyFile, readFile, realpath, rmdir } from 'node:fs/promises';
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
export async function destinationOf(path: string): Promise<string> {
  const real = await ifPresent(realpath(path));
  if (real !== undefined || dirname(path) === path) return real ?? path;
  const joined = join(await destinationOf(dirname(path)), basename(path));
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
