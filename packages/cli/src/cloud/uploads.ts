import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { oversizeResult, printable } from '@boardwright/engine';
import { isIgnored, PREVIEWS } from '@boardwright/pipeline/keys';
import { readInputs, type Input } from '../inputs.ts';
import { CommandError, EXIT, type Terminal } from '../terminal.ts';
import type { Judged } from '../verdicts/judged.ts';

export interface Upload {
  /** What messages call the file. */
  path: string;
  key: string;
  bytes: Uint8Array;
}

const MAX_KEY_BYTES = 1024;

/** Reads every file before any is sent. One that could get no result is refused, and the rest go on. */
export async function readUploads(
  paths: string[],
  folder: string,
  terminal: Terminal,
): Promise<{ uploads: Upload[]; refused: Judged[] }> {
  if (paths.includes('-'))
    throw new CommandError('an upload needs a name; save standard input as a file first');
  const uploads = new Map<string, Upload>();
  const refused: Judged[] = [];
  const add = ({ path, key: name, bytes }: Input): void => {
    const key = folder + name;
    const rival = uploads.get(key);
    if (rival && resolve(rival.path) !== resolve(path)) {
      const message = `${rival.path} and ${path} would both be uploaded as ${key}; rename one, or submit a folder that holds both`;
      throw new CommandError(printable(message));
    }
    const reason = bytes ? checkKey(key) : oversizeResult(key).diagnostics[0].message;
    if (reason) refused.push({ path, reason, exitCode: EXIT.badInput });
    else if (bytes) uploads.set(key, { path, key, bytes });
  };
  for await (const file of readInputs(paths, terminal)) {
    if ('note' in file) terminal.tell(file.note);
    else if ('reason' in file) refused.push(file);
    else add(file);
  }
  return { uploads: [...uploads.values()], refused };
}

function checkKey(key: string): string | undefined {
  if (isIgnored(key)) return 'hidden and temporary files get no report; rename it';
  if (Buffer.byteLength(key) > MAX_KEY_BYTES) {
    return `its key would be over S3's limit of ${MAX_KEY_BYTES} bytes; shorten the path or the prefix`;
  }
  return undefined;
}

export interface FolderOptions {
  prefix?: string;
  /** false for `--no-preview`. */
  preview?: string | false;
}

/** What goes before each file's key: nothing, or a path that ends in a slash. */
export async function chooseFolder(
  { prefix, preview }: FolderOptions,
  env: NodeJS.ProcessEnv,
): Promise<string> {
  const name = preview ?? (await findPullRequest(env)) ?? false;
  return (
    (name === false ? '' : PREVIEWS + asFolder('--preview', name)) +
    (prefix ? asFolder('--prefix', prefix) : '')
  );
}

function asFolder(flag: string, value: string): string {
  const parts = value.split('/').filter(Boolean);
  const folder = `${parts.join('/')}/`;
  if (parts.length === 0 || parts.includes('.') || parts.includes('..') || isIgnored(`${folder}file`)) {
    throw new CommandError(
      `${flag} "${printable(value)}" cannot be a folder of uploads; give a name, no part of which starts with a dot`,
    );
  }
  return folder;
}

/** `pr-12` in a GitHub workflow that pull request 12 started. */
async function findPullRequest(env: NodeJS.ProcessEnv): Promise<string | undefined> {
  if (!env.GITHUB_EVENT_NAME?.startsWith('pull_request')) return undefined;
  const number =
    /^refs\/pull\/(\d+)\//.exec(env.GITHUB_REF ?? '')?.[1] ??
    (await readPullRequestNumber(env.GITHUB_EVENT_PATH));
  // Carrying on would put a pull request's boards over the published ones.
  if (!number) throw new CommandError("this pull request's number is unknown; pass --preview NAME");
  return `pr-${number}`;
}

/** For `pull_request_target`, and once a pull request is merged, the ref is the base branch. */
async function readPullRequestNumber(path = ''): Promise<number | undefined> {
  try {
    const event = JSON.parse(await readFile(path, 'utf8')) as { pull_request?: { number?: number } };
    return event.pull_request?.number;
  } catch {
    return undefined;
  }
}
