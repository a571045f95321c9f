// The ways into the editor: a link, a report, or a file.
import { formatInteger, MAX_FILE_BYTES, writeBoard } from '@boardwright/engine';
import { boardFile } from '../board/downloads.ts';
import { loadBoard } from '../board/load.ts';
import { BLANK, readDraft, readGenerated, type Draft, type Opened, type Refusal } from './draft.ts';

const PREFIX = '#board=';

/** The whole board file as base64url, which mail and chat programs leave in one piece. */
export function encodeDraft(draft: Draft): string {
  const bytes = new TextEncoder().encode(JSON.stringify(JSON.parse(writeBoard(draft, 'json'))));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return PREFIX + base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

function openHash(hash: string): Draft | Refusal {
  const refusal = 'This link does not hold a sound board. It may have been cut short, so ask for it again.';
  if (hash.length > MAX_FILE_BYTES) return { refusal };
  let text: string;
  try {
    text = atob(hash.slice(PREFIX.length).replaceAll('-', '+').replaceAll('_', '/'));
  } catch {
    return { refusal };
  }
  return readGenerated(
    Uint8Array.from(text, (character) => character.charCodeAt(0)),
    refusal,
  );
}

export async function openAddress({ hash, search }: Location): Promise<Draft | Refusal> {
  if (hash.startsWith(PREFIX)) return openHash(hash);
  const id = new URLSearchParams(search).get('board');
  if (!id) return BLANK;
  const loaded = await loadBoard(id);
  if ('result' in loaded)
    return readGenerated(boardFile(loaded.result), `“${loaded.name}” could not be opened.`);
  return { refusal: loaded.href ? `“${id}” is not a sound board, so it cannot be edited.` : loaded.message };
}

export async function openFile(file: File): Promise<Opened | Refusal> {
  const refusal = `${file.name} was not opened.`;
  if (file.size > MAX_FILE_BYTES)
    return { refusal: `${refusal} A board file has at most ${formatInteger(MAX_FILE_BYTES)} bytes.` };
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (!bytes) return { refusal: `${refusal} It cannot be read; is it a folder?` };
  const read = readDraft(new Uint8Array(bytes), refusal);
  return 'refusal' in read
    ? read
    : { ...read, name: read.name || file.name.replace(/(?<=.)\.[^.]*$/, '').slice(0, 200) };
}
