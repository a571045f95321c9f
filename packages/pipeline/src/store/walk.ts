import { isUtf8 } from 'node:buffer';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { hasCode, ifPresent } from './disk.ts';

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
