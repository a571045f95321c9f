// What a report offers for its own file. Every change expects the version that the page shows.
import type { FileIdentity, Kind, Result } from '@boardwright/engine';
import { find } from '../shared/dom.ts';
import { baseName, saveFile } from '../shared/downloads.ts';
import type { Activity } from './activity.ts';
import { ask, fetchFresh, UploadConflict, UploadError } from './client.ts';
import { chooseFiles, readFile } from './files.ts';
import { listMismatches } from './mismatch.ts';

export interface ShownFile {
  key: string;
  /** Missing if the file was too large to be read. */
  sha256?: string;
  kind?: Kind;
  /** The address of its result. */
  result: string;
}

/** The key is in JSON, because HTML would change a carriage return in it. */
export function readShownFile({ dataset: { key = '', sha256, kind, result = '' } }: HTMLElement): ShownFile {
  return { key: JSON.parse(key), sha256, kind: kind as Kind | undefined, result };
}

/** `worker` is the address of `identify.ts`. */
export function offerFileActions(
  activity: Activity,
  bar: HTMLElement,
  shown: ShownFile,
  worker: string,
): void {
  function attempt(failure: string, action: () => Promise<void>): void {
    const explain = (error: unknown): void => {
      if (!(error instanceof UploadError)) throw error;
      activity.remark(`${shown.key} was not ${failure}. ${error.message}`);
    };
    activity.run(() => action().catch(explain));
  }

  find(bar, '[name=replace-file]').onclick = () => {
    const choosing = chooseFiles({ multiple: false });
    attempt('replaced', async () => replace(activity, shown, await choosing, worker));
  };
  find(bar, '[name=download-file]').onclick = () => attempt('downloaded', () => download(activity, shown));
  find(bar, '[name=delete-file]').onclick = () => attempt('deleted', () => remove(activity, shown));
  for (const button of document.querySelectorAll<HTMLElement>('[data-restore]')) {
    button.onclick = () => attempt('restored', () => restore(activity, shown, button.dataset));
    button.hidden = false;
  }
  bar.hidden = false;
}

/** A page does not know the version of a file that was too large to read, so it asks, and checks that it still is. */
async function findExpected(
  { uploads }: Activity,
  { key, sha256, result }: ShownFile,
): Promise<string | null> {
  if (sha256) return sha256;
  const version = await uploads.findVersion(key);
  const latest: Result | undefined = await fetchFresh(result)
    .then((reply) => reply.json())
    .catch(() => undefined);
  if (version && latest?.source.sha256 !== null)
    throw new UploadError('It may have changed since this page was made. Reload the page to see it.');
  return version ?? null;
}

async function replace(activity: Activity, shown: ShownFile, [file]: File[], worker: string): Promise<void> {
  const { key } = shown;
  if (!file) return;
  const bytes = await readFile(activity.uploads, file, key);
  const identity = await activity.during(`Reading ${file.name}…`, () => identify(worker, bytes));
  const mismatches = listMismatches(shown, file.name, identity);
  const question = {
    title: `Replace ${key} with ${file.name}?`,
    text: [...mismatches, 'If you replace it, a copy of it is kept.'],
    cancel: 'Keep the old file',
    choices: { replace: 'Replace' },
  };
  if (mismatches.length > 0 && !(await ask(question))) return;
  await activity.write(key, bytes, await findExpected(activity, shown));
}

async function identify(address: string, bytes: Uint8Array): Promise<FileIdentity | undefined> {
  const worker = new Worker(address);
  worker.postMessage(bytes);
  return new Promise<FileIdentity | undefined>((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data ?? undefined);
    worker.onerror = () =>
      reject(new UploadError('The new file could not be checked. Reload, and try again.'));
  }).finally(() => worker.terminate());
}

async function download(activity: Activity, { key, sha256 }: ShownFile): Promise<void> {
  const file = await activity.during(`Fetching ${key}…`, () => activity.uploads.read(key, sha256));
  if (!file) throw new UploadError('The version on this page is no longer kept. Reload the page.');
  // With a type that it knows, a browser may change the name's ending.
  saveFile(baseName(key), new Blob([file.bytes as BlobPart], { type: 'application/octet-stream' }));
}

async function remove(activity: Activity, shown: ShownFile): Promise<void> {
  const { key } = shown;
  const canUndo = shown.sha256 !== undefined;
  const confirmed = await ask({
    title: `Delete ${key}?`,
    text: [
      'The file and its report go, for everyone.',
      canUndo
        ? 'You can undo this straight afterwards. For later, a copy is kept: in the hidden folder .boardwright on your own machine, or for 90 days in a deployed site’s bucket.'
        : 'It is too large to be put back from this page, so keep a copy of your own.',
    ],
    cancel: 'Keep the file',
    choices: { delete: 'Delete' },
  });
  if (!confirmed) return;
  try {
    const expected = await findExpected(activity, shown);
    if (expected === null) throw new UploadConflict(key, undefined);
    await activity.delete(key, expected, { canUndo });
  } catch (error) {
    if (!(error instanceof UploadConflict)) throw error;
    activity.remark(
      error.sha256
        ? `${key} was not deleted, because it had changed. Reload the page to see the newer version.`
        : `${key} had already been deleted.`,
    );
  }
}

async function restore(activity: Activity, shown: ShownFile, button: DOMStringMap): Promise<void> {
  const { restore: version = '', revision } = button;
  const confirmed = await ask({
    title: `Restore version ${revision}?`,
    text: `${shown.key} becomes what it was then, as a new version. The current one stays in History.`,
    cancel: 'Keep the current version',
    choices: { restore: 'Restore' },
  });
  if (confirmed) await activity.restore(shown.key, version, await findExpected(activity, shown));
}
