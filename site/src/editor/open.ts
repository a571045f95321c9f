// Opening a board from a link, a report, an upload or a file on disk.
import {
  findKind,
  formatInteger,
  KINDS,
  listAllPlacements,
  MAX_FILE_BYTES,
  nameFromKey,
  sha256,
  upgradeBoardResult,
  type Diagnostic,
  type Result,
} from '@boardwright/engine';
import { boardFile, loadBoard } from '../board/stored.ts';
import type { HistoryEntry } from '../contract.ts';
import { resultPath } from '../shared/links.ts';
import { fetchFresh, UploadError, type Uploads } from '../uploads/client.ts';
import { addToName, type BoardFile } from './board-file.ts';
import {
  BLANK,
  decodeDraft,
  isBoardLink,
  readDraft,
  readGenerated,
  type Draft,
  type Refusal,
} from './draft.ts';

export interface Opened {
  draft: Draft;
  file: BoardFile;
  /** What the designer should know of it. */
  caution?: Refusal;
}

export const OPENED_BLANK: Opened = { draft: BLANK, file: {} };

export async function openAddress({ hash, search }: Location, uploads?: Uploads): Promise<Opened | Refusal> {
  if (isBoardLink(hash)) return openLink(hash);
  const id = new URLSearchParams(search).get('board');
  return id ? openReport(id, uploads) : OPENED_BLANK;
}

export function openLink(hash: string): Opened | Refusal {
  const draft = decodeDraft(hash);
  return 'refusal' in draft ? draft : { draft, file: { copiedFrom: 'link' } };
}

export async function openFile(file: File): Promise<Opened | Refusal> {
  const refusal = `${file.name} was not opened.`;
  if (file.size > MAX_FILE_BYTES)
    return { refusal: `${refusal} A board file has at most ${formatInteger(MAX_FILE_BYTES)} bytes.` };
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (!bytes) return { refusal: `${refusal} It cannot be read; is it a folder?` };
  return openBytes(file.name, new Uint8Array(bytes), false);
}

export function openBytes(key: string, bytes: Uint8Array, isUploaded = true): Opened | Refusal {
  const refusal = `${key} was not opened.`;
  const kind = findKind(bytes);
  if (kind && kind !== 'board')
    return { refusal: `${refusal} It is a ${KINDS[kind].noun}, and only a board can be edited.` };
  const read = readDraft(bytes, refusal);
  if ('refusal' in read) return read;
  const { draft, warnings } = read;
  if (!isUploaded && isBrief(key, draft, warnings)) return openBrief(key, bytes, draft, warnings);
  const impliedName = draft.name ? undefined : nameFromKey(key);
  return {
    draft: { ...draft, name: impliedName ?? draft.name },
    file: { key, bytes, version: sha256(bytes), isUploaded, impliedName },
    caution:
      warnings.length > 0 ? { refusal: `Opened ${key}. Check these:`, diagnostics: warnings } : undefined,
  };
}

const isBrief = (key: string, { board }: Draft, warnings: Diagnostic[]): boolean =>
  warnings.some(({ code }) => code === 'looks-like-brief') ||
  (/\bbrief\b/i.test(key) && listAllPlacements(board).length === 0);

/** A board is begun in a copy under another name, so that saving it cannot replace a brief that others share. */
function openBrief(briefKey: string, bytes: Uint8Array, draft: Draft, warnings: Diagnostic[]): Opened {
  const key = addToName(briefKey.replace(/^\./, ''), '-board');
  const impliedName = draft.name ? undefined : nameFromKey(key);
  return {
    draft: { ...draft, name: impliedName ?? draft.name },
    file: { key, bytes, impliedName },
    caution: {
      refusal: `${briefKey} is a brief, so this is a blank board for it, to be saved as ${key}. “Generate” draws boards that meet it.`,
      diagnostics: warnings.filter(({ code }) => code !== 'looks-like-brief'),
    },
  };
}

/** The report's file as it is now, or failing that, the last sound board that it held. */
async function openReport(id: string, uploads?: Uploads): Promise<Opened | Refusal> {
  const loaded = await loadBoard(id);
  if ('message' in loaded && !loaded.href) return { refusal: loaded.message };
  const result = 'result' in loaded ? loaded.result : await fetchJson<Result>(resultPath(id));
  if (!result) return { refusal: `“${id}” could not be loaded. Reload the page to try again.` };
  const { key } = result.source;
  if (result.status === 'ok' && result.kind !== 'board')
    return { refusal: `“${result.name}” is a ${KINDS[result.kind].noun}, and only a board can be edited.` };

  const source = await fetchSource(uploads, key);
  const present = typeof source === 'string' ? undefined : openBytes(key, source);
  if (present && !('refusal' in present)) return present;

  const diagnostics: Diagnostic[] | undefined =
    present?.diagnostics ?? result.diagnostics.filter(({ severity }) => severity === 'error');
  const sound = result.status === 'ok' ? result : await fetchLastSound(key);
  if (sound?.status !== 'ok' || sound.kind !== 'board')
    return {
      refusal: `${key} is broken, and has no sound version to open. Mend these in the file, and then open it here.`,
      diagnostics,
    };

  const version = sound.source.sha256 ?? undefined;
  const earlier = present && version ? await fetchSource(uploads, key, version) : '';
  const opened =
    typeof earlier === 'string'
      ? copyReport(boardFile(upgradeBoardResult(sound)), sound.name, { key, version })
      : openBytes(key, earlier);
  if ('refusal' in opened) return opened;
  if (present || sound !== result) {
    const refusal = `${key} is not a sound board now, so this is its last sound version.`;
    return { ...opened, caution: { refusal, diagnostics } };
  }
  const refusal = `${source} So this is the board of its report, without the file’s comments and layout.`;
  return uploads ? { ...opened, caution: { refusal } } : opened;
}

function copyReport(text: string, name: string, file: BoardFile & { key: string }): Opened | Refusal {
  const draft = readGenerated(text, `“${name}” could not be opened.`);
  const impliedName = nameFromKey(file.key);
  return 'refusal' in draft
    ? draft
    : { draft, file: { ...file, impliedName, isUploaded: true, copiedFrom: 'report' } };
}

/** Gives a sentence if the file cannot be had. */
async function fetchSource(
  uploads: Uploads | undefined,
  key: string,
  version?: string,
): Promise<Uint8Array | string> {
  try {
    return (await uploads?.read(key, version))?.bytes ?? `${key} is no longer there.`;
  } catch (error) {
    if (!(error instanceof UploadError)) throw error;
    return `${key} was not fetched. ${error.message}`;
  }
}

/** A board that was opened without its file gets another chance at it, as when the password is given at last. */
export async function recoverSource(file: BoardFile, uploads: Uploads): Promise<BoardFile> {
  if (file.copiedFrom !== 'report' || !file.key) return file;
  const stored = (await uploads.read(file.key, file.version))?.bytes;
  const opened = stored && openBytes(file.key, stored);
  return opened && !('refusal' in opened) ? opened.file : file;
}

async function fetchLastSound(key: string): Promise<Result | undefined> {
  // As the pipeline's `historyFolder` names it.
  const folder = `history/${sha256(new TextEncoder().encode(key)).slice(0, 20)}/`;
  const history = await fetchJson<{ entries: HistoryEntry[] }>(`${folder}index.json`);
  const entry = history?.entries.find(({ status }) => status === 'ok');
  return entry && fetchJson<Result>(folder + entry.file);
}

async function fetchJson<Json>(path: string): Promise<Json | undefined> {
  const reply = await fetchFresh(path).catch(() => undefined);
  return reply?.json().catch(() => undefined);
}
