// The file that a draft came from and goes back to: its name, its bytes, and what saving the draft would make of them.
import { editBoardFile, type BoardForm, type EditedFile } from '@boardwright/engine';
import { fileStem } from '../shared/downloads.ts';
import type { Published, Written } from '../uploads/client.ts';
import { draftName, type Draft } from './draft.ts';

/** Plain data, since it is kept across a reload. A blank board, or one from a link, begins with none of it. */
export interface BoardFile {
  /** Its name, with any folders. */
  key?: string;
  bytes?: Uint8Array;
  /** The SHA-256 of the version that the draft builds on. */
  version?: string;
  /** It is among the uploads, and not only on the designer's disk. */
  isUploaded?: boolean;
  /** The name that the board has only because of the file's, and that is therefore not written into it. */
  impliedName?: string;
  /** Where the board came from, if not from the file's own bytes. */
  copiedFrom?: 'report' | 'link';
  /** Another name to publish it under. */
  typedKey?: string;
  publication?: Publication;
}

export interface Publication {
  written: Written;
  /** The draft that was published, as `writeDraft` gives it. */
  board: string;
  /** Missing while the report is awaited. A string says why it did not come. */
  outcome?: Published | string;
}

/** The usual extension comes first. */
const EXTENSIONS: Record<BoardForm, string[]> = {
  yaml: ['yaml', 'yml'],
  json: ['json'],
  csv: ['csv'],
  tsv: ['tsv'],
  text: ['txt'],
};

const EXTENSION = /(?<=[^/])\.([^./]*)$/;

function findForm(key: string): BoardForm | undefined {
  const extension = EXTENSION.exec(key)?.[1].toLowerCase() ?? '';
  return (Object.keys(EXTENSIONS) as BoardForm[]).find((form) => EXTENSIONS[form].includes(extension));
}

export const getOwnKey = (draft: Draft, file: BoardFile): string =>
  file.key ?? `${fileStem(draftName(draft))}.yaml`;

/** `pond.csv` as `pond-2.csv`. */
export function addToName(key: string, suffix: string): string {
  const stem = key.replace(EXTENSION, '');
  return stem + suffix + key.slice(stem.length);
}

export interface Save extends Pick<EditedFile, 'bytes' | 'losses'> {
  key: string;
}

/** What to save as `key`, or under a like name if that one does not suit the form that the board needs. */
export function planSave(draft: Draft, file: BoardFile, key: string): Save {
  const wanted = draft.name === file.impliedName ? { ...draft, name: undefined } : draft;
  // A file keeps its form for as long as it keeps its extension, even one that does not suit it.
  const keepsForm = file.bytes && EXTENSION.exec(key)?.[1] === EXTENSION.exec(file.key ?? '')?.[1];
  const named = keepsForm ? undefined : findForm(key);
  const { bytes, form, isConverted, losses } = editBoardFile(file.bytes, wanted, named);
  const suits = named ? named === form : keepsForm && !isConverted;
  // The end of a name such as `pond-v1.2` is no extension.
  const stem = named || key === file.key ? key.replace(EXTENSION, '') : key;
  const unread = `This board was opened from its report, without ${file.key} itself, so that file’s comments, layout and extra columns are lost.`;
  return {
    key: suits ? key : `${stem}.${EXTENSIONS[form][0]}`,
    bytes,
    losses: file.copiedFrom === 'report' ? [unread, ...losses] : losses,
  };
}
