import { readFile } from 'node:fs/promises';
import { printable } from '@boardwright/engine';
import { isIgnored, PREVIEWS } from '@boardwright/pipeline/keys';
import { CommandError } from '../terminal.ts';

export interface FolderOptions {
  prefix?: string;
  /** false for `--no-preview`. */
  preview?: string | false;
}

/** What goes before each file's key: nothing, or a path that ends in a slash. */
export async function folderFor({ prefix, preview }: FolderOptions, env: NodeJS.ProcessEnv): Promise<string> {
  const name = preview ?? (await pullRequestIn(env)) ?? false;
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
async function pullRequestIn(env: NodeJS.ProcessEnv): Promise<string | undefined> {
  if (!env.GITHUB_EVENT_NAME?.startsWith('pull_request')) return undefined;
  const number =
    /^refs\/pull\/(\d+)\//.exec(env.GITHUB_REF ?? '')?.[1] ?? (await numberInEvent(env.GITHUB_EVENT_PATH));
  // Carrying on would put a pull request's boards over the published ones.
  if (!number) throw new CommandError("this pull request's number is unknown; pass --preview NAME");
  return `pr-${number}`;
}

/** For `pull_request_target`, and once a pull request is merged, the ref is the base branch. */
async function numberInEvent(path = ''): Promise<number | undefined> {
  try {
    const event = JSON.parse(await readFile(path, 'utf8')) as { pull_request?: { number?: number } };
    return event.pull_request?.number;
  } catch {
    return undefined;
  }
}
