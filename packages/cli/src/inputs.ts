import { createReadStream } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { basename, join, relative, sep } from 'node:path';
import type { Readable } from 'node:stream';
import { MAX_FILE_BYTES, printable } from '@boardwright/engine';
import { CommandError, EXIT, type Terminal } from './terminal.ts';

export interface Input {
  /** What messages call the file. */
  path: string;
  /** What the file would be called as an upload. */
  key: string;
  /** undefined for a file beyond the limit, which is not read to its end. */
  bytes: Uint8Array | undefined;
}

const STDIN = '-';

/** Reads one file, or standard input. */
export async function readInput(path: string | undefined, terminal: Terminal, key?: string): Promise<Input> {
  if (path === undefined || path === STDIN) {
    if (terminal.streams.stdin.isTTY) terminal.tell('Reading a board from the keyboard; end it with Ctrl-D.');
    return { path: 'stdin', key: 'stdin', bytes: await readUpToLimit(terminal.streams.stdin) };
  }
  try {
    return { path, key: key ?? basename(path), bytes: await readUpToLimit(createReadStream(path)) };
  } catch (error) {
    throw unreadable(path, error);
  }
}

/** Reads many files, a folder standing for the files in it. One that cannot be read is reported and passed over. */
export async function* readInputs(paths: readonly string[], terminal: Terminal): AsyncGenerator<Input> {
  const passOver = (error: unknown): undefined => {
    if (!(error instanceof CommandError)) throw error;
    terminal.tell(`error: ${error.message}`);
    terminal.fail(error.exitCode);
  };
  for (const given of paths.length > 0 ? paths : [STDIN]) {
    for (const { path, key } of (await expand(given).catch(passOver)) ?? []) {
      const input = await readInput(path, terminal, key).catch(passOver);
      if (input) yield input;
    }
  }
}

async function expand(path: string): Promise<{ path: string; key?: string }[]> {
  try {
    if (path === STDIN || !(await stat(path)).isDirectory()) return [{ path }];
    const { isIgnored } = await import('@boardwright/pipeline/keys');
    const files = (await readdir(path, { recursive: true, withFileTypes: true }))
      .filter((entry) => !entry.isDirectory())
      .map((entry) => join(entry.parentPath, entry.name))
      .map((file) => ({ path: file, key: relative(path, file).split(sep).join('/') }))
      .filter(({ key }) => !isIgnored(key));
    if (files.length === 0) throw new CommandError(`${printable(path)}: this folder has no files`);
    return files.sort((a, b) => (a.key < b.key ? -1 : 1));
  } catch (error) {
    throw unreadable(path, error);
  }
}

async function readUpToLimit(stream: Readable): Promise<Uint8Array | undefined> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > MAX_FILE_BYTES) return undefined;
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

function unreadable(path: string, error: unknown): CommandError {
  if (error instanceof CommandError) return error;
  const { code = '', message } = error as NodeJS.ErrnoException;
  const mistake = USERS_MISTAKES[code];
  return new CommandError(
    `${printable(path)}: ${mistake ?? message}`,
    mistake ? EXIT.badInput : EXIT.serviceFailed,
  );
}
