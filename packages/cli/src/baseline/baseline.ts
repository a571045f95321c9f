import { execFile, type ExecFileException } from 'node:child_process';
import { existsSync } from 'node:fs';
import { realpath, stat } from 'node:fs/promises';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { promisify } from 'node:util';
import { maxFileBytes, printable } from '@boardwright/engine';
import { isIgnored } from '@boardwright/pipeline/keys';
import { hasOtherName } from '../game-files.ts';
import { isFolder, listFolder, readInput, readInputs, type Input } from '../inputs.ts';
import { CommandError, EXIT, type Terminal } from '../terminal.ts';
import { analyzeInOrder, type AnalysisSettings } from '../threads/analyzer.ts';
import type { Judged, WithoutResult } from '../verdicts/judged.ts';
import { compare, NEW, UNCHANGED } from './comparison.ts';

interface Versions {
  now: Input;
  earlier: Pick<Input, 'bytes'> | undefined;
}

/** Judges each file, and compares it with its baseline version. All is read first, so a bad baseline is refused at once. */
export async function* judgeAgainst(
  name: string,
  paths: readonly string[],
  settings: AnalysisSettings,
  terminal: Terminal,
): AsyncGenerator<Judged> {
  if (paths.includes('-')) {
    throw new CommandError(
      '--baseline finds earlier files by name, and standard input has none; name a file',
    );
  }
  const baseline = await openBaseline(name, terminal);
  const files: (Versions | WithoutResult)[] = [];
  for (const given of paths) {
    for await (const now of readInputs([given], terminal, settings.flags)) {
      if ('note' in now) terminal.tell(now.note);
      else files.push('reason' in now ? now : { now, earlier: await baseline.read(now, given) });
    }
    files.push(...(await listRemoved(given, baseline)));
  }

  const pairs = files.filter((file) => listVersions(file).length === 2).length;
  const batch = { items: files, isMany: files.length > 1 || pairs > 0 };
  for await (const [file, [result, before]] of analyzeInOrder(batch, listVersions, settings, terminal)) {
    if ('reason' in file) {
      yield file;
    } else {
      const comparison = before ? compare(before, result, pairs) : file.earlier ? UNCHANGED : NEW;
      yield { path: file.now.path, result, comparison };
    }
  }
}

/** The file as it is, and then as it was, if that differs. */
function listVersions(file: Versions | WithoutResult): Input[] {
  if ('reason' in file) return [];
  const { now, earlier } = file;
  const isSame = now.bytes && earlier?.bytes && Buffer.compare(now.bytes, earlier.bytes) === 0;
  return !earlier || isSame ? [now] : [now, { ...now, bytes: earlier.bytes }];
}

async function listRemoved(given: string, baseline: Baseline): Promise<WithoutResult[]> {
  if (!(await isFolder(given))) return [];
  return (await baseline.list(given))
    .filter((key) => !isIgnored(key) && !hasOtherName(key))
    .map((key) => join(given, key))
    .filter((path) => !existsSync(path))
    .sort()
    .map((path) => ({ path, reason: 'removed since the baseline', exitCode: EXIT.done }));
}

/** Earlier versions of files. `given` is a path from the command line: the file itself, or a folder above it. */
interface Baseline {
  /** undefined if the file did not exist then. */
  read(file: Input, given: string): Promise<Pick<Input, 'bytes'> | undefined>;
  /** The keys of the files that a folder held. */
  list(given: string): Promise<string[]>;
}

async function openBaseline(name: string, terminal: Terminal): Promise<Baseline> {
  return (await isFolder(name)) ? new FolderBaseline(name, terminal) : new GitBaseline(name);
}

/** A folder of earlier files: a copy of the folder that is checked, or of one above it. */
class FolderBaseline implements Baseline {
  readonly #root: string;
  readonly #terminal: Terminal;

  constructor(root: string, terminal: Terminal) {
    this.#root = resolve(root);
    this.#terminal = terminal;
  }

  async read({ path, key }: Input, given: string): Promise<Input | undefined> {
    const earlier = join(await this.#findCounterpart(path === given ? dirname(path) : given), key);
    const found = await stat(earlier).catch(() => undefined);
    return found?.isFile() ? readInput(earlier, this.#terminal) : undefined;
  }

  async list(given: string): Promise<string[]> {
    const entries = await listFolder(await this.#findCounterpart(given));
    return entries.filter(({ type }) => type === 'file' || type === 'link').map(({ key }) => key);
  }

  /** For `games/boards`, the first that exists of ROOT/games/boards, ROOT/boards and ROOT. */
  async #findCounterpart(folder: string): Promise<string> {
    const parts = resolve(folder).split(sep);
    for (let start = 1; start < parts.length; start++) {
      const candidate = join(this.#root, ...parts.slice(start));
      if (candidate !== resolve(folder) && (await isFolder(candidate))) return candidate;
    }
    return this.#root;
  }
}

/** A line of `ls-tree --long` for a regular file, as against a link, a folder or a submodule. */
const FILE_ENTRY = /^100\d+ blob (?<id>\w+) +(?<size>\d+)\t/;

/** A git ref. Git runs beside each file, so that the file's own repository answers, whatever the working folder. */
class GitBaseline implements Baseline {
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
