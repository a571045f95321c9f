// Earlier versions of files, from git.
import { execFile, type ExecFileException } from 'node:child_process';
import { realpath } from 'node:fs/promises';
import { dirname, join, posix, relative, sep } from 'node:path';
import { promisify } from 'node:util';
import { maxFileBytes, printable } from '@boardwright/engine';
import type { Input } from '../inputs.ts';
import { CommandError, EXIT } from '../terminal.ts';
import type { Baseline, Earlier } from './earlier.ts';

/** A git ref. Git runs beside each file, so that the file's own repository answers, whatever the working folder. */
export class GitBaseline implements Baseline {
  readonly #ref: string;
  readonly #rootByFolder = new Map<string, string>();
  readonly #snapshotByRoot = new Map<string, Snapshot>();

  constructor(ref: string) {
    this.#ref = ref;
    // Git would take it for an option.
    if (/^-|^$/.test(ref)) throw this.#refusal('a git ref cannot be empty or begin with "-"');
  }

  async read({ path }: Pick<Input, 'path'>): Promise<Earlier | undefined> {
    const file = await realpath(path);
    const snapshot = await this.#open(dirname(file));
    const name = snapshot.toName(file);
    const oldName = snapshot.has(name) ? name : await snapshot.findOldName(name);
    const held = oldName === undefined ? undefined : await snapshot.read(oldName);
    if (!held || oldName === undefined || oldName === name) return held;
    return { ...held, renamedFrom: join(dirname(path), posix.relative(posix.dirname(name), oldName)) };
  }

  async list(given: string): Promise<Map<string, () => Promise<Earlier | undefined>>> {
    const folder = await realpath(given);
    const snapshot = await this.#open(folder);
    const prefix = snapshot.toName(folder).replace(/.$/s, '$&/');
    const names = snapshot.listNames().filter((name) => name.startsWith(prefix));
    return new Map(names.map((name) => [name.slice(prefix.length), () => snapshot.read(name)]));
  }

  /** In another repository, the same ref would mean something else. */
  async covers(path: string): Promise<boolean> {
    const root = await realpath(path)
      .then((file) => this.#findRoot(dirname(file)))
      .catch(() => '');
    return this.#snapshotByRoot.has(root);
  }

  async #open(folder: string): Promise<Snapshot> {
    const root = await this.#findRoot(folder);
    const snapshot = this.#snapshotByRoot.get(root) ?? (await Snapshot.open(root, await this.#resolve(root)));
    this.#snapshotByRoot.set(root, snapshot);
    return snapshot;
  }

  async #findRoot(folder: string): Promise<string> {
    const root =
      this.#rootByFolder.get(folder) ??
      (await gitLine(folder, 'rev-parse', '--show-toplevel').catch((error: Error) => {
        throw this.#refusal(`it cannot be looked up as a git ref in ${printable(folder)} (${error.message})`);
      }));
    this.#rootByFolder.set(folder, root);
    return root;
  }

  async #resolve(root: string): Promise<Revision> {
    const peel = (type: string): Promise<string | undefined> =>
      gitLine(root, 'rev-parse', '--verify', '--quiet', `${this.#ref}^{${type}}`).catch(() => undefined);
    const [tree, commit] = await Promise.all([peel('tree'), peel('commit')]);
    if (tree) return { tree, commit };
    throw this.#refusal(
      (await gitLine(root, 'rev-parse', '--is-shallow-repository')) === 'true'
        ? 'this shallow clone has no such git ref; fetch more history (git fetch --unshallow, or fetch-depth in actions/checkout)'
        : 'git knows no such ref; check the name, or fetch it',
    );
  }

  #refusal(reason: string): CommandError {
    return new CommandError(`--baseline "${printable(this.#ref)}" is not a folder, and ${reason}`);
  }
}

/** A ref may name a bare tree, which has no history. */
type Revision = { tree: string; commit?: string };
type Entry = { isLink: boolean; id: string; size: number };
type Rename = [from: string, to: string];

/** A line of `ls-tree --long` for a file or a link, as against a submodule. */
const BLOB_ENTRY = /^(\d+) blob (\w+) +(\d+)\t(.+)$/s;
const MOST_LINKS = 8;

/** One repository as it was. A name is a path from its root. */
class Snapshot {
  readonly #root: string;
  readonly #revision: Revision;
  readonly #entries: Map<string, Entry>;
  #renames?: Promise<Rename[][]>;

  constructor(root: string, revision: Revision, entries: Map<string, Entry>) {
    this.#root = root;
    this.#revision = revision;
    this.#entries = entries;
  }

  static async open(root: string, revision: Revision): Promise<Snapshot> {
    const entries = new Map<string, Entry>();
    for (const line of await gitFields(root, 'ls-tree', '-z', '-r', '--long', revision.tree)) {
      const [, mode, id, size, name] = BLOB_ENTRY.exec(line) ?? [];
      if (name) entries.set(name, { isLink: mode === '120000', id, size: Number(size) });
    }
    return new Snapshot(root, revision, entries);
  }

  toName(path: string): string {
    const name = relative(this.#root, path).replaceAll(sep, '/');
    // On macOS, git stores an accent joined to its letter, however the disk has it.
    return process.platform === 'darwin' ? name.normalize() : name;
  }

  has(name: string): boolean {
    return this.#entries.has(name);
  }

  listNames(): string[] {
    return [...this.#entries.keys()];
  }

  async read(name: string, links = 0): Promise<Earlier | undefined> {
    const entry = this.#entries.get(name);
    if (!entry || links > MOST_LINKS) return undefined;
    if (entry.size > maxFileBytes(name)) return { bytes: undefined };
    const bytes = await git(this.#root, 'cat-file', 'blob', entry.id);
    return entry.isLink ? this.read(posix.join(posix.dirname(name), bytes.toString()), links + 1) : { bytes };
  }

  /** What this file was called then, if git knows that it has been renamed. */
  async findOldName(name: string): Promise<string | undefined> {
    this.#renames ??= this.#listRenames();
    const undo = (later: string, [from, to]: Rename): string => (to === later ? from : later);
    return (await this.#renames).map((steps) => steps.reduce(undo, name)).find((each) => this.has(each));
  }

  /**
   * Two accounts, each with the newest rename first. Git knows a renamed file by its likeness, so one that was later
   * rewritten shows only step by step. A branch that left before the baseline shows only from end to end.
   */
  async #listRenames(): Promise<Rename[][]> {
    const { tree, commit } = this.#revision;
    const list = async (command: string, ...args: string[]): Promise<Rename[]> => {
      const fields = await gitFields(
        this.#root,
        command,
        '-z',
        '-M',
        '--diff-filter=R',
        '--name-status',
        ...args,
        '--',
      );
      // Each rename is three fields: its likeness, and the two names.
      return fields.flatMap((_, index) => (index % 3 === 0 ? [[fields[index + 1], fields[index + 2]]] : []));
    };
    // A branch with no commit yet has no HEAD, and so no steps.
    const [overall, staged, committed] = await Promise.all([
      list('diff-index', tree),
      list('diff-index', '--cached', 'HEAD').catch(() => []),
      commit
        ? list('log', '--format=', '--topo-order', '--no-show-signature', `${commit}..HEAD`).catch(() => [])
        : [],
    ]);
    return [[...staged, ...committed], overall];
  }
}

async function gitLine(folder: string, ...args: string[]): Promise<string> {
  return (await git(folder, ...args)).toString().replace(/\n$/, '');
}

/** For a command with `-z`, under which git quotes no name. */
async function gitFields(folder: string, ...args: string[]): Promise<string[]> {
  return (await git(folder, ...args)).toString().split('\0').filter(Boolean);
}

async function git(folder: string, ...args: string[]): Promise<Buffer> {
  // A hook sets these relative to its own working folder.
  const env = { ...process.env, GIT_DIR: undefined, GIT_WORK_TREE: undefined };
  try {
    const options = { env, encoding: 'buffer', maxBuffer: Infinity } as const;
    return (await promisify(execFile)('git', ['-C', folder, ...args], options)).stdout;
  } catch (error) {
    const { code, stderr, message } = error as ExecFileException;
    const detail = printable(String(stderr ?? '').split('\n')[0] || message);
    throw new CommandError(code === 'ENOENT' ? 'git is not installed' : `git: ${detail}`, EXIT.serviceFailed);
  }
}
