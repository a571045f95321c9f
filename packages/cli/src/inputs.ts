import { createReadStream, type BigIntStats } from 'node:fs';
import { lstat, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import {
  maxFileBytes,
  oversizeResult,
  printable,
  readBoard,
  readBrief,
  type Design,
  type Flags,
} from '@boardwright/engine';
import { FileNameError, walkFolder, type FolderEntry } from '@boardwright/pipeline/disk';
import { hasOtherName, isOtherFile } from './game-files.ts';
import { CommandError, EXIT, tellDiagnostics, type Terminal } from './terminal.ts';
import type { WithoutResult } from './verdicts/judged.ts';

export interface Input {
  /** What messages call the file. */
  path: string;
  /** What the file would be called as an upload. */
  key: string;
  /** undefined for a file beyond the limit, which is not read to its end. */
  bytes: Uint8Array | undefined;
}

/** For standard error. It is passed along with the files, so that reading ahead does not print it early. */
export interface Note {
  note: string;
}

export interface ReadSettings {
  /** Those that the files will be analysed with, since they can make a file whole. */
  flags?: Flags;
  /** The file that `--brief` names, which is no game. */
  briefPath?: string;
}

export const STDIN = '-';

/** Reads one file, or standard input. */
export async function readInput(path: string | undefined, terminal: Terminal): Promise<Input> {
  for await (const { note } of announceWait(path ?? STDIN, terminal)) terminal.tell(note);
  const input = await tryToRead(path ?? STDIN, terminal);
  if ('reason' in input) throw new CommandError(`${printable(input.path)}: ${input.reason}`, input.exitCode);
  return input;
}

async function* announceWait(path: string, { streams }: Terminal): AsyncGenerator<Note> {
  if (path === STDIN) {
    if (streams.stdin.isTTY) yield { note: 'Reading a file from the keyboard; end it with Ctrl-D.' };
  } else if ((await lstat(path).catch(() => undefined))?.isFIFO()) {
    yield { note: `${printable(path)}: note: this is a named pipe; waiting for a program to write to it` };
  }
}

async function tryToRead(
  path: string,
  { streams }: Terminal,
  key = basename(path),
): Promise<Input | WithoutResult> {
  if (path === STDIN)
    return { path: 'stdin', key: 'stdin', bytes: await readUpToLimit(streams.stdin, maxFileBytes('stdin')) };
  try {
    return { path, key, bytes: await readUpToLimit(createReadStream(path), maxFileBytes(key)) };
  } catch (error) {
    return unreadable(path, error);
  }
}

/** Reads many files, a folder standing for the game files in it. One that cannot be read holds up no other. */
export async function* readInputs(
  paths: readonly string[],
  terminal: Terminal,
  settings: ReadSettings = {},
): AsyncGenerator<Input | WithoutResult | Note> {
  for (const given of paths.length > 0 ? paths : [STDIN]) {
    if (await isFolder(given)) {
      yield* readFolder(given, terminal, settings);
    } else if (!(await isSameFile(given, settings.briefPath))) {
      yield* announceWait(given, terminal);
      yield await tryToRead(given, terminal);
    }
  }
}

/** The same for every name of one file, hard links included. */
export function identify({ dev, ino }: BigIntStats): string {
  return `${dev}:${ino}`;
}

export async function isSameFile(path: string, other: string | undefined): Promise<boolean> {
  if (other === undefined || path === STDIN || other === STDIN) return path === other;
  const find = (each: string): Promise<string | undefined> =>
    stat(each, { bigint: true }).then(identify, () => undefined);
  const [a, b] = await Promise.all([find(path), find(other)]);
  return a !== undefined && a === b;
}

/** Call before the files are read. They may include the brief, as `*.yaml` would, but must be more than that. */
export async function refuseBriefAlone(
  paths: readonly string[],
  briefPath: string | undefined,
): Promise<void> {
  const areBrief = await Promise.all(
    (paths.length > 0 ? paths : [STDIN]).map((path) => isSameFile(path, briefPath)),
  );
  if (areBrief.every(Boolean))
    throw new CommandError(
      'there is only the brief here; name the boards too, as in "boards --brief brief.yaml"',
    );
}

export async function isFolder(path = STDIN): Promise<boolean> {
  return path !== STDIN && Boolean((await stat(path).catch(() => undefined))?.isDirectory());
}

export async function hasManyFiles(paths: readonly string[]): Promise<boolean> {
  if (paths.length > 1) return true;
  return (await isFolder(paths[0])) && (await listFolder(paths[0]).catch(() => [])).length > 1;
}

async function* readFolder(
  folder: string,
  terminal: Terminal,
  { flags, briefPath }: ReadSettings,
): ReturnType<typeof readInputs> {
  const entries = await listFolder(folder).catch((error: unknown) => unreadable(folder, error));
  if (!Array.isArray(entries)) return yield entries;
  let isEmpty = true;
  for (const entry of entries) {
    if (await isSameFile(entry.path, briefPath)) continue;
    const file = await readEntry(entry, terminal, flags);
    isEmpty &&= typeof file === 'string';
    yield typeof file === 'string'
      ? { note: `${printable(entry.path)}: note: passed over, as ${file}` }
      : file;
  }
  if (isEmpty) yield { path: folder, reason: 'this folder has no game files', exitCode: EXIT.badInput };
}

/** Gives a reason in place of a file that is passed over. */
async function readEntry(
  entry: FolderEntry & { path: string },
  terminal: Terminal,
  flags?: Flags,
): Promise<Input | WithoutResult | string> {
  const { path, key, type } = entry;
  const target = type === 'link' ? await stat(path).catch(() => undefined) : undefined;
  if (target?.isDirectory()) return 'it is a link to a folder; name that folder too';
  if (type === 'special' || (target && !target.isFile())) return 'it is a pipe, a socket or a device';
  const file = type === 'unreadable' ? unreadable(path, entry.error) : await tryToRead(path, terminal, key);
  const isOther =
    'reason' in file ? !key.endsWith('/') && hasOtherName(key) : isOtherFile(key, file.bytes, flags);
  return isOther ? 'it is not a game file' : file;
}

/** What a folder holds, in order, less hidden and temporary files. */
export async function listFolder(folder: string): Promise<(FolderEntry & { path: string })[]> {
  const { isIgnoredEntry } = await import('@boardwright/pipeline/keys');
  const entries = [];
  for await (const entry of walkFolder(folder))
    if (!isIgnoredEntry(entry.key)) entries.push({ ...entry, path: join(folder, entry.key) });
  return entries.sort((a, b) => (a.key < b.key ? -1 : 1));
}

export async function readUpToLimit(
  stream: AsyncIterable<Buffer>,
  limit: number,
): Promise<Uint8Array | undefined> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    if (size > limit) return undefined;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

const USER_ERRORS: Record<string, string> = {
  ENOENT: 'there is no such file; check the path',
  ENOTDIR: 'there is no such file; check the path',
  ENAMETOOLONG: 'this name is too long to be a file',
  ELOOP: 'this link leads back to itself',
  EISDIR: 'this is a folder; name one file in it',
  EACCES: 'you have no permission to read this',
};

function unreadable(path: string, error: unknown): WithoutResult {
  const { code = '', message } = error as NodeJS.ErrnoException;
  if (error instanceof FileNameError) return { path, reason: message, exitCode: EXIT.badInput };
  const mistake = USER_ERRORS[code];
  return { path, reason: mistake ?? message, exitCode: mistake ? EXIT.badInput : EXIT.serviceFailed };
}

/** For a command that takes only boards. Prints the file's diagnostics, and ends the command if it holds no board. */
export function loadBoardOrExit({ path, key, bytes }: Input, flags: Flags, terminal: Terminal): Design {
  const { design, diagnostics } = bytes
    ? readBoard(bytes, flags)
    : { ...oversizeResult(key), design: undefined };
  tellDiagnostics(path, diagnostics, terminal);
  if (!design) throw new CommandError('');
  return design;
}

/** The text of a shared brief. Prints its diagnostics, and ends the command if it is not sound. */
export async function loadBriefOrExit(given: string, terminal: Terminal): Promise<string> {
  const { path, key, bytes } = await readInput(given, terminal);
  const { text, diagnostics } = bytes ? readBrief(bytes) : { ...oversizeResult(key), text: undefined };
  tellDiagnostics(path, diagnostics, terminal);
  if (text === undefined) throw new CommandError('');
  return text;
}

/** Where the shared brief sets its target for each metric. */
export function findBriefLines({ brief }: Flags): Map<string, number | undefined> {
  const targets = typeof brief === 'string' ? readBrief(Buffer.from(brief)).targets : [];
  return new Map(targets.map(({ metric, line }) => [metric, line]));
}
