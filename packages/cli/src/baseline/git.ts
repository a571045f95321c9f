import { execFile, type ExecFileException } from 'node:child_process';
import { realpath } from 'node:fs/promises';
import { basename, dirname } from 'node:path';
import { promisify } from 'node:util';
import { maxFileBytes, printable } from '@boardwright/engine';
import type { Input } from '../inputs.ts';
import { CommandError, EXIT } from '../terminal.ts';
import type { Baseline } from './baseline.ts';

/** A line of `ls-tree --long` for a regular file, as against a link, a folder or a submodule. */
const FILE_ENTRY = /^100\d+ blob (?<id>\w+) +(?<size>\d+)\t/;

/** A git ref. Git runs beside each file, so that the file's own repository answers, whatever the working folder. */
export class GitBaseline implements Baseline {
  readonly #ref: string;
  readonly #trees = new Map<string, string>();

  constructor(ref: string) {
    this.#ref = ref;
    // Git would take it for an option.
    if (/^-|^$/.test(ref)) throw this.#refusal('a git ref cannot be empty or begin with "-"');
  }

  async read({ path }: Input): Promise<Pick<Input, 'bytes'> | undefined> {
    const file = await realpath(path);
    const folder = dirname(file);
    const tree = await this.#treeFor(folder);
    const listing = await git(folder, 'ls-tree', '--long', tree, '--', basename(file));
    const entry = FILE_ENTRY.exec(listing.toString())?.groups;
    if (!entry) return undefined;
    if (Number(entry.size) > maxFileBytes(path)) return { bytes: undefined };
    return { bytes: await git(folder, 'cat-file', 'blob', entry.id) };
  }

  async list(given: string): Promise<string[]> {
    const listing = await git(given, 'ls-tree', '-r', '-z', '--name-only', await this.#treeFor(given));
    return listing.toString().split('\0').filter(Boolean);
  }

  async #treeFor(folder: string): Promise<string> {
    const tree = this.#trees.get(folder) ?? (await this.#resolve(folder));
    this.#trees.set(folder, tree);
    return tree;
  }

  async #resolve(folder: string): Promise<string> {
    const shallow = await git(folder, 'rev-parse', '--is-shallow-repository').catch((error: Error) => {
      throw this.#refusal(`it cannot be looked up as a git ref in ${printable(folder)} (${error.message})`);
    });
    const id = await git(folder, 'rev-parse', '--verify', '--quiet', `${this.#ref}^{tree}`).catch(() => {
      throw this.#refusal(
        shallow.toString().trim() === 'true'
          ? 'this shallow clone has no such git ref; fetch more history (git fetch --unshallow, or fetch-depth in actions/checkout)'
          : 'git knows no such ref; check the name, or fetch it',
      );
    });
    return id.toString().trim();
  }

  #refusal(reason: string): CommandError {
    return new CommandError(`--baseline "${printable(this.#ref)}" is not a folder, and ${reason}`);
  }
}

async function git(folder: string, ...args: string[]): Promise<Buffer> {
  // A hook sets these relative to its own working folder.
  const env = { ...process.env, GIT_DIR: undefined, GIT_WORK_TREE: undefined };
  try {
    const options = { env, encoding: 'buffer', maxBuffer: Infinity } as const;
    return (await promisify(execFile)('git', ['-C', folder, '--literal-pathspecs', ...args], options)).stdout;
  } catch (error) {
    const { code, stderr, message } = error as ExecFileException;
    const detail = printable(String(stderr ?? '').split('\n')[0] || message);
    throw new CommandError(code === 'ENOENT' ? 'git is not installed' : `git: ${detail}`, EXIT.serviceFailed);
  }
}
