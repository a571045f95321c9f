import { createReadStream } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { basename, join, relative, sep } from 'node:path';
import type { Readable } from 'node:stream';
import { maxFileBytes, printable } from '@boardwright/engine';
import { CommandError, EXIT, type ExitCode, type Terminal } from './terminal.ts';

export interface Input {
  /** What messages call the file. */
  path: string;
  /** What the file would be called as an upload. */
  key: string;
  /** undefined for a file beyond the limit, which is not read to its end. */
  bytes: Uint8Array | undefined;
}

export interface Unreadable {
  path: string;
  reason: string;
  exitCode: ExitCode;
}

const STDIN = '-';

/** Reads one file, or standard input. */
export async function readInput(path: string | undefined, terminal: Terminal): Promise<Input> {
  const input = await tryToRead(path ?? STDIN, terminal);
  if ('reason' in input) throw new CommandError(`${printable(input.path)}: ${input.reason}`, input.exitCode);
  return input;
}

async function tryToRead(
  path: string,
  terminal: Terminal,
  key = basename(path),
): Promise<Input | Unreadable> {
  if (path === STDIN) {
    if (terminal.streams.stdin.isTTY) terminal.tell('Reading a file from the keyboard; end it with Ctrl-D.');
    return {
      path: 'stdin',
      key: 'stdin',
      bytes: await readUpToLimit(terminal.streams.stdin, maxFileBytes('stdin')),
    };
  }
  try {
    return { path, key, bytes: await readUpToLimit(createReadStream(path), maxFileBytes(key)) };
  } catch (error) {
    return unreadable(path, error);
  }
}

/** Reads many files, a folder standing for the files in it. One that cannot be read holds up no other. */
export async function* readInputs(
  paths: readonly string[],
  terminal: Terminal,
): AsyncGenerator<Input | Unreadable> {
  for (const given of paths.length > 0 ? paths : [STDIN]) {
    const files = await expand(given).catch((error: unknown) => unreadable(given, error));
    if (!Array.isArray(files)) yield files;
    else if (files.length === 0)
      yield { path: given, reason: 'this folder has no files', exitCode: EXIT.badInput };
    else for (const { path, key } of files) yield await tryToRead(path, terminal, key);
  }
}

async function expand(path: string): Promise<{ path: string; key?: string }[]> {
  if (path === STDIN || !(await stat(path)).isDirectory()) return [{ path }];
  const { isIgnored } = await import('@boardwright/pipeline/keys');
  const files = (await readdir(path, { recursive: true, withFileTypes: true }))
    .filter((entry) => !entry.isDirectory())
    .map((entry) => join(entry.parentPath, entry.name))
    .map((file) => ({ path: file, key: relative(path, file).split(sep).join('/') }))
    .filter(({ key }) => !isIgnored(key));
  return files.sort((a, b) => (a.key < b.key ? -1 : 1));
}

async function readUpToLimit(stream: Readable, limit: number): Promise<Uint8Array | undefined> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > limit) return undefined;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

const USERS_MISTAKES: Record<string, string> = {
  ENOENT: 'there is no such file; check the path',
  ENOTDIR: 'there is no such file; check the path',
  ENAMETOOLONG: 'this name is too long to be a file',
  ELOOP: 'this link leads back to itself',
  EISDIR: 'this is a folder; name one file in it',
  EACCES: 'you have no permission to read this',
};

function unreadable(path: string, error: unknown): Unreadable {
  const { code = '', message } = error as NodeJS.ErrnoException;
  const mistake = USERS_MISTAKES[code];
  return { path, reason: mistake ?? message, exitCode: mistake ? EXIT.badInput : EXIT.serviceFailed };
}
