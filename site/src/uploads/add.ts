// Adding files that were dropped or chosen. A browser gives only a file's name, never its folder.
import { sha256 } from '@boardwright/engine';
import { mayBeCopyOf } from '../shared/downloads.ts';
import type { Activity } from './activity.ts';
import { listKeys } from './catalog.ts';
import { ask, UploadCancelled, UploadError } from './client.ts';
import type { ShownFile } from './file-actions.ts';
import { readFile } from './files.ts';

const MAX_OFFERED = 5;

interface Place {
  key: string;
  expected: string | null;
}

/** `shown` is the file of the report that is open, if any. */
export async function addFiles(activity: Activity, files: File[], shown?: ShownFile): Promise<void> {
  if (files.length === 0) return;
  // The open report's file comes first, and may be a preview, which is not listed.
  const keys = [...new Set([...(shown ? [shown.key] : []), ...(await listKeys(activity.uploads.root))])];
  for (const [index, file] of files.entries()) {
    try {
      const bytes = await readFile(activity.uploads, file, file.name);
      const namesakes = keys.filter((key) => mayBeCopyOf(file.name, key));
      const place = namesakes.some((key) => key !== file.name)
        ? await askWhere(activity, file.name, bytes, namesakes, shown)
        : { key: file.name, expected: null };
      const count = files.length > 1 ? ` (${index + 1} of ${files.length})` : '';
      if (!place || !(await activity.write(place.key, bytes, place.expected, count)))
        activity.remark(`${file.name} was not added. Nothing was replaced.`);
    } catch (error) {
      if (!(error instanceof UploadError)) throw error;
      const left = files.length - index;
      if (error instanceof UploadCancelled && left > 1)
        return activity.remark(`${left} files were not added. ${error.message}`);
      activity.remark(`${file.name} was not added. ${error.message}`);
    }
  }
}

/** Gives nothing if the reader cancels. */
async function askWhere(
  { uploads }: Activity,
  name: string,
  bytes: Uint8Array,
  namesakes: string[],
  shown?: ShownFile,
): Promise<Place | undefined> {
  // Found before the question, so that a change while it is open is noticed.
  const places: Place[] = [];
  for (const key of namesakes.slice(0, MAX_OFFERED)) {
    const expected = (key === shown?.key && shown.sha256) || (await uploads.findVersion(key));
    if (expected) places.push({ key, expected });
  }
  if (!places.some(({ key }) => key === name)) places.push({ key: name, expected: null });
  if (places.length === 1) return places[0];

  const label = ({ key, expected }: Place): string => {
    if (expected === null) return `Add as ${key}`;
    return expected === sha256(bytes) ? `It is ${key}, unchanged` : `Replace ${key}`;
  };
  const others = namesakes.length - MAX_OFFERED;
  const choice = await ask({
    title: `Where does ${name} go?`,
    text: [
      'It may be a new version of a file that is already here. If you replace one, a copy of it is kept.',
      ...(others > 0 ? [`For one of the other ${others}, open its report and choose Replace file.`] : []),
    ],
    cancel: 'Cancel',
    choices: Object.fromEntries(places.map((place, index) => [String(index), label(place)])),
  });
  return choice === undefined ? undefined : places[Number(choice)];
}
