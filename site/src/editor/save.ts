// Downloading and publishing a draft. Nothing is lost or replaced before the designer has been asked.
import { findKind, KINDS, pluralize, readBoard, sha256 } from '@boardwright/engine';
import { element } from '../shared/dom.ts';
import { ask, UploadConflict, type Uploads } from '../uploads/client.ts';
import { addToName, getOwnKey, planSave, type BoardFile, type Save } from './board-file.ts';
import { writeDraft, type Draft } from './draft.ts';
import { openBytes, recoverSource, type Opened } from './open.ts';

const MAX_LISTED_LOSSES = 20;

export async function download(draft: Draft, file: BoardFile): Promise<void> {
  const save = await agreeToLosses('Download', draft, file, getOwnKey(draft, file));
  if (!save) return;
  const href = URL.createObjectURL(new Blob([save.bytes as BlobPart], { type: 'application/octet-stream' }));
  element('a', { href, download: save.key.slice(save.key.lastIndexOf('/') + 1) }).click();
  URL.revokeObjectURL(href);
}

/**
 * Gives the file as it now is, or the version that the designer chose to open instead, or nothing if they thought
 * better of it. Throws an `UploadError`.
 */
export async function publish(
  uploads: Uploads,
  draft: Draft,
  opened: BoardFile,
  typedKey: string,
): Promise<{ published: BoardFile } | { instead: Opened } | undefined> {
  const file = await recoverSource(opened, uploads);
  const save = await agreeToLosses('Publish', draft, file, typedKey, uploads);
  if (!save) return undefined;

  const { bytes } = save;
  let { key } = save;
  let expected = (key === file.key && file.isUploaded && file.version) || null;
  for (;;) {
    try {
      const written = await uploads.write(key, bytes, expected);
      const publication = { written, board: writeDraft(draft) };
      const { impliedName } = file;
      return {
        published: { key, bytes, version: written.sha256, isUploaded: true, impliedName, publication },
      };
    } catch (error) {
      if (!(error instanceof UploadConflict)) throw error;
      expected = error.sha256 ?? null;
    }
    // What is there is the very file that was opened from disk, or the very file that is being sent.
    if (expected === sha256(bytes) || (key === file.key && expected === file.version)) continue;
    const answer = await (expected ? askToReplace(uploads, key, file) : askToRestore(key));
    if (!answer || 'instead' in answer) return answer;
    ({ key, expected } = answer);
  }
}

/** If anything would be lost, says what, and offers a name that leaves the original as it is. */
async function agreeToLosses(
  verb: 'Download' | 'Publish',
  draft: Draft,
  file: BoardFile,
  key: string,
  uploads?: Uploads,
): Promise<Save | undefined> {
  const save = planSave(draft, file, key);
  const { losses } = save;
  if (losses.length === 0) return save;
  const otherKey = save.key === file.key ? await findFreeKey(save.key, uploads) : undefined;
  const more = losses.length - MAX_LISTED_LOSSES;
  const choice = await ask({
    title: `${verb} with these changes to the file?`,
    text: [
      ...losses.slice(0, MAX_LISTED_LOSSES),
      ...(more > 0 ? [`And ${pluralize(more, 'more thing')} of the kind.`] : []),
      ...(file.key ? [`Under another name, ${file.key} stays as it is.`] : []),
    ],
    cancel: 'Cancel',
    choices: { ...(otherKey && { other: `${verb} as ${otherKey}` }), same: `${verb} as ${save.key}` },
  });
  return choice && { ...save, key: (choice === 'other' && otherKey) || save.key };
}

async function findFreeKey(key: string, uploads?: Uploads): Promise<string> {
  for (let number = 2; ; number++) {
    const other = addToName(key, `-${number}`);
    if (!(await uploads?.findVersion(other))) return other;
  }
}

type Answer = { key: string; expected: string | null } | { instead: Opened } | undefined;

async function askToRestore(key: string): Promise<Answer> {
  const choice = await ask({
    title: `${key} has been deleted`,
    text: 'It was deleted after you opened it. Publishing brings it back, as you have it here.',
    cancel: 'Cancel',
    choices: { publish: 'Publish it again' },
  });
  return choice && { key, expected: null };
}

async function askToReplace(uploads: Uploads, key: string, file: BoardFile): Promise<Answer> {
  const version = (await uploads.findVersion(key)) ?? null;
  // One that is too large to read can still be replaced.
  const there = await uploads.read(key).catch(() => undefined);
  const opened = there && openBytes(key, there.bytes);
  const instead = opened && !('refusal' in opened) ? opened : undefined;
  const otherKey = await findFreeKey(key, uploads);
  const isOwn = key === file.key && file.isUploaded;
  const isNewer = isOwn && instead;
  const choice = await ask({
    title: isNewer
      ? `${key} has changed since the version that you opened`
      : isOwn
        ? `Replace what ${key} holds now?`
        : `There is already a file called ${key}`,
    text: [
      `It holds ${there ? describeFile(there.bytes, instead) : 'something that could not be read'}.`,
      isNewer
        ? 'Replacing it takes those changes away.'
        : 'Replacing it takes away all that is in it, with any comments and notes.',
      ...(instead ? ['If you open it, Undo brings back the board that you have here.'] : []),
    ],
    cancel: 'Cancel',
    choices: {
      ...(instead && { open: isNewer ? 'Open that version' : 'Open it' }),
      other: `Publish as ${otherKey}`,
      replace: 'Replace it',
    },
  });
  if (choice === 'open') return instead && { instead };
  if (choice === 'other') return { key: otherKey, expected: null };
  return choice && { key, expected: there?.sha256 ?? version };
}

function describeFile(bytes: Uint8Array, opened?: Opened): string {
  if (opened)
    return `the board “${opened.draft.name}”, of ${pluralize(opened.draft.board.squares, 'square')}`;
  const kind = findKind(bytes);
  if (kind !== 'board') return kind ? `a ${KINDS[kind].noun}` : 'no game that can be read';
  const { name } = readBoard(bytes).about;
  return `${name ? `the board “${name}”` : 'a board'}, with mistakes in it`;
}
