// A list of names has no place for results, so the event goes on in a YAML file beside it.
import { formatList, FORMATS, startEventFile, withoutExtension, type Format } from '@boardwright/engine';
import { element } from '../../shared/dom.ts';
import { baseName } from '../../shared/downloads.ts';
import { ask, UploadConflict, UploadError, type Uploads, type Written } from '../../uploads/client.ts';
import { askToFill } from '../../uploads/dialog.ts';
import { FORMAT_NAMES } from '../words.ts';
import { labelField } from './questions.ts';

/** Gives the new file, or `needless` if the old one can hold results after all, or nothing if the organiser declines. */
export async function startEvent(
  uploads: Uploads,
  key: string,
  ownFormat: Format,
): Promise<Written | 'needless' | undefined> {
  const list = await uploads.read(key);
  if (!list) throw new UploadError(`${key} has been deleted.`);
  const preview = startEventFile(list.bytes);
  if (!preview) return 'needless';

  const listName = baseName(key);
  const stem = withoutExtension(listName);
  const format = element(
    'select',
    {},
    ...FORMATS.map((each) => new Option(FORMAT_NAMES[each], each, false, each === ownFormat)),
  );
  const name = element('input', {
    type: 'text',
    required: true,
    pattern: '[^\\/]+\\.ya?ml',
    title: 'A name that ends in .yaml',
    value: `${stem}.yaml` === listName ? `${stem}-event.yaml` : `${stem}.yaml`,
  });
  const content = [
    element(
      'p',
      {},
      `The names and ratings go into a new file, which takes the results and has a report of its own. ${listName} stays as it is, and later changes to it do not reach the event.`,
    ),
    ...(preview.leftOut.length > 0
      ? [element('p', {}, `Not carried over: ${formatList(preview.leftOut, 'and')}.`)]
      : []),
    labelField('Format', format),
    labelField('New file', name),
  ];
  while (await askToFill('Start the event', content, 'Start')) {
    const { bytes } = startEventFile(list.bytes, format.value as Format) ?? preview;
    const written = await writeNew(uploads, key.slice(0, -listName.length) + name.value.trim(), bytes, null);
    if (written) return written;
  }
  return undefined;
}

async function writeNew(
  uploads: Uploads,
  key: string,
  bytes: Uint8Array,
  expected: string | null,
): Promise<Written | undefined> {
  try {
    return await uploads.write(key, bytes, expected);
  } catch (error) {
    if (!(error instanceof UploadConflict)) throw error;
    const answer = await ask({
      title: `Replace ${key}?`,
      text: 'There is a file of this name, perhaps this very event with its results: it is under All reports. If you replace it, the event starts with no results, and a copy of the old file is kept.',
      cancel: 'Choose another name',
      choices: { replace: 'Replace' },
    });
    return answer && writeNew(uploads, key, bytes, error.sha256 ?? null);
  }
}
