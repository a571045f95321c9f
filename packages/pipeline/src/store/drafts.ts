// Not write-file-atomic: after a kill it leaves a visible `NAME.1234`, which would be published as an upload.
import { randomUUID } from 'node:crypto';
import { mkdir, readdir, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { hasCode, ifPresent, pruneFolders } from './disk.ts';

/** Tells this process from an earlier one with the same ID, as in a container. */
const RUN = randomUUID().slice(0, 8);
const DRAFT = /^\.boardwright-(\d+)-([0-9a-f]{8})-[0-9a-f-]{36}\.tmp$/;

/** A kill or a full disk leaves the old file or the new one, never a part of either. */
export async function writeAtomically(path: string, body: Uint8Array | string): Promise<void> {
  const draft = join(dirname(path), `.boardwright-${process.pid}-${RUN}-${randomUUID()}.tmp`);
  try {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(draft, body, { flag: 'wx' });
    await rename(draft, path);
  } catch (error) {
    await ifPresent(rm(draft));
    if (!hasCode(error, 'ENOSPC', 'EDQUOT', 'EFBIG')) throw error;
    const message = `there is no room on the disk for ${path}; free some and run again`;
    throw Object.assign(error as Error, { message });
  }
}

/** Removes the drafts of processes that have died. Of the hidden folders, it enters only `ownFolder`. */
export async function sweepDrafts(root: string, ownFolder: string, folder = root): Promise<void> {
  // A folder that is closed to this user holds none of its drafts, and must not stop a write elsewhere.
  for (const entry of await readdir(folder, { withFileTypes: true }).catch(() => [])) {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) {
      if (entry.name === ownFolder || !entry.name.startsWith('.')) await sweepDrafts(root, ownFolder, path);
    } else if (isAbandoned(entry.name)) {
      await rm(path)
        .then(() => pruneFolders(root, folder))
        .catch(() => undefined);
    }
  }
}

function isAbandoned(name: string): boolean {
  const match = DRAFT.exec(name);
  if (!match) return false;
  const pid = Number(match[1]);
  return pid === process.pid ? match[2] !== RUN : !isRunning(pid);
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return hasCode(error, 'EPERM');
  }
}
