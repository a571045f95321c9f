import { realpath, rmdir } from 'node:fs/promises';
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

/** Where an absolute path leads once links are followed, even if its last parts do not exist yet. */
export async function destinationOf(path: string): Promise<string> {
  const real = await ifPresent(realpath(path));
  if (real !== undefined || dirname(path) === path) return real ?? path;
  return join(await destinationOf(dirname(path)), basename(path));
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
