import { realpath } from 'node:fs/promises';
import { relative, sep } from 'node:path';
import { isIgnored } from '@boardwright/pipeline';
import { watch } from 'chokidar';

/** Longer than the 50 ms in which chokidar drops a file's second change, and than an editor's delete-then-write. */
const QUIET_MS = 100;

/** Calls back with the keys that changed, in batches. Resolves, once it is watching, with the way to stop. */
export async function watchUploads(
  dir: string,
  onChange: (keys: string[]) => void,
  onError: (error: unknown) => void,
): Promise<() => Promise<void>> {
  const root = await realpath(dir);
  const keyOf = (path: string): string => relative(root, path).split(sep).join('/');
  const changed = new Set<string>();
  let timer: NodeJS.Timeout | undefined;

  const flush = (): void => {
    onChange([...changed]);
    changed.clear();
  };
  const watcher = watch(root, {
    ignoreInitial: true,
    followSymlinks: false,
    // A path may be a folder, which only being hidden can rule out.
    ignored: (path) => isIgnored(`${keyOf(path)}/file`),
  });
  watcher.on('error', onError).on('all', (event, path) => {
    if (event === 'addDir' || event === 'unlinkDir' || isIgnored(keyOf(path))) return;
    changed.add(keyOf(path));
    clearTimeout(timer);
    timer = setTimeout(flush, QUIET_MS);
  });
  await new Promise<void>((resolve) => watcher.once('ready', resolve));

  return () => {
    clearTimeout(timer);
    return watcher.close();
  };
}
