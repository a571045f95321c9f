// The folder is polled by its path. The system's watchers follow inodes, so they silently stop reporting
// when a folder is replaced or moved, as on a change of git branch.
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { walkFolder } from '@boardwright/pipeline/disk';
import { isIgnoredEntry } from '@boardwright/pipeline/keys';

/** Also how long a change must last, which is longer than an editor's delete-then-write. */
const MIN_PAUSE_MS = 150;
/** Holds polling to a tenth of a core in a folder of any size. */
const PAUSE_PER_SCAN = 9;

export interface WatchListener {
  /** These files were added, changed or deleted. */
  onChange(keys: string[]): void;
  /** Something has appeared that needs a whole build to report on it: a link, a pipe, or what cannot be read. */
  onIrregular(): void;
  /** The folder itself can no longer be read, for this reason, or can be again. */
  onAvailability(problem: string | undefined): void;
}

export interface Watcher {
  /** Records what a publishing run found, so that a file that came and went between two scans is still withdrawn. */
  noteSeen(key: string, isPresent: boolean): void;
  stop(): Promise<void>;
}

interface Scan {
  problem?: string;
  /** A signature differs whenever the file may. */
  entries: Map<string, { type: string; signature: string }>;
}

/** Reports each change once it has lasted for two scans. Resolves once it is watching. */
export async function watchUploads(dir: string, listener: WatchListener): Promise<Watcher> {
  const stopping = new AbortController();
  let previous = await scan(dir);
  const reported: Scan = { ...previous, entries: new Map(previous.entries) };

  async function poll(): Promise<void> {
    let pause = MIN_PAUSE_MS;
    while (await sleep(pause, true, { signal: stopping.signal }).catch(() => false)) {
      const began = performance.now();
      const current = await scan(dir);
      // A scan is slow too while a build has the thread, and that must not stop polling for long.
      pause = Math.min(Math.max(MIN_PAUSE_MS, (performance.now() - began) * PAUSE_PER_SCAN), 2 * pause);
      reportChanges(reported, previous, current, listener);
      previous = current;
    }
  }

  const polling = poll();
  return {
    noteSeen(key, isPresent) {
      if (isPresent && !reported.entries.has(key))
        reported.entries.set(key, { type: 'file', signature: 'not scanned' });
      else if (!isPresent && reported.entries.get(key)?.type === 'file') reported.entries.delete(key);
    },
    stop() {
      stopping.abort();
      return polling;
    },
  };
}

/** Brings `reported` up to date with whatever the last two scans agree on. */
function reportChanges(reported: Scan, previous: Scan, current: Scan, listener: WatchListener): void {
  if (current.problem === previous.problem && current.problem !== reported.problem) {
    reported.problem = current.problem;
    listener.onAvailability(current.problem);
  }
  const changed: string[] = [];
  let isIrregular = false;
  for (const key of new Set([...reported.entries.keys(), ...current.entries.keys()])) {
    const [before, now] = [reported.entries.get(key), current.entries.get(key)];
    if (now?.signature === before?.signature || now?.signature !== previous.entries.get(key)?.signature)
      continue;
    if (now) reported.entries.set(key, now);
    else reported.entries.delete(key);
    if (now && now.type !== 'file' && now.type !== before?.type) isIrregular = true;
    else if ([now?.type, before?.type].some((type) => type === 'file' || type === 'link')) changed.push(key);
  }
  if (isIrregular) listener.onIrregular();
  else if (changed.length > 0) listener.onChange(changed);
}

async function scan(dir: string): Promise<Scan> {
  const entries: Scan['entries'] = new Map();
  try {
    if (!statSync(dir, { throwIfNoEntry: false })?.isDirectory())
      return { entries, problem: 'the folder is gone' };
    for await (const { key, type } of walkFolder(dir)) {
      if (isIgnoredEntry(key)) continue;
      const isFile = type === 'file' || type === 'link';
      entries.set(key, { type, signature: isFile ? `${type} ${readSignature(join(dir, key))}` : type });
    }
    return { entries };
  } catch (error) {
    return { entries, problem: (error as Error).message };
  }
}

/** Synchronous, since that is several times cheaper over many files. */
function readSignature(path: string): string {
  try {
    const { ino, size, mtimeMs, ctimeMs } = statSync(path);
    return `${ino} ${size} ${mtimeMs} ${ctimeMs}`;
  } catch (error) {
    return String((error as NodeJS.ErrnoException).code);
  }
}
