// The one guard on every file that a flag names for writing.
import { fstatSync, type BigIntStats } from 'node:fs';
import { lstat, mkdir, readFile, stat, writeFile } from 'node:fs/promises';
import { dirname, relative } from 'node:path';
import { maxFileBytes, printable, sha256, type Flags } from '@boardwright/engine';
import { ifPresent, keepCopy, resolveLinks } from '@boardwright/pipeline/disk';
import { isGameFile } from './game-files.ts';
import { identify, isFolder, listFolder, STDIN } from './inputs.ts';
import { CommandError, EXIT, type Terminal } from './terminal.ts';

export interface Output {
  flag: string;
  path: string;
  /** A board may take another's place. A report may not. */
  type: 'report' | 'board';
}

/** Ends a report with a checksum, as a comment in Markdown, XML and HTML alike, to show that nobody has edited it. */
function seal(report: string): string {
  return `${report}\n<!-- boardwright ${sha256(Buffer.from(report)).slice(0, 16)} -->\n`;
}

/**
 * Call before the work begins. It refuses an output that is one of the `inputs` (as given on the command line), that
 * another output names, or that would put a report in place of a game. It warns of any other file that is in the way.
 */
export async function checkOutputs(
  outputs: readonly Output[],
  inputs: readonly string[],
  terminal: Terminal,
  flags?: Flags,
): Promise<void> {
  const flagByFile = new Map<string, string>();
  const warnings: string[] = [];
  for (const output of outputs) {
    const { flag, path, type } = output;
    const refuse = (reason: string): never => {
      throw new CommandError(`${flag} ${printable(path)}: ${reason}`);
    };
    const { destination, file, bytes } = await inspect(path, terminal).catch(failToWrite(path));
    if (file && !file.isFile()) continue;

    const identity = file ? identify(file) : destination;
    const rival = flagByFile.get(identity);
    if (rival) refuse(`${rival} writes this file too; give each a file of its own`);
    flagByFile.set(identity, flag);
    if (!file) continue;

    const isDisposable = !bytes || canDiscard(bytes, output);
    if (await isInput(identity, inputs, terminal, { inFolders: !isDisposable }))
      refuse('this file is being read, and would be lost; write to another');
    if (isDisposable) continue;
    const game = bytes.length > maxFileBytes(destination) ? undefined : bytes;
    if (type === 'report' && [path, destination].some((name) => isGameFile(name, game, flags)))
      refuse(`this is a game file, and would be lost; put the report's own name after ${flag}`);
    warnings.push(`${printable(path)}: warning: this file exists; if ${flag} changes it, a copy is kept`);
  }
  for (const warning of warnings) terminal.tell(warning);
}

/** Writes an output that `checkOutputs` has passed, making its folder. It keeps a copy of what may be a user's work. */
export async function saveOutput(output: Output, content: string, terminal: Terminal): Promise<void> {
  const { path } = output;
  try {
    const { destination, file, bytes } = await inspect(path, terminal);
    const text = output.type === 'report' && (bytes || !file) ? seal(content) : content;
    if (file?.isFIFO() && (await lstat(path)).isFIFO())
      terminal.tell(`${printable(path)}: note: this is a named pipe; waiting for a program to read it`);
    if (bytes && !canDiscard(bytes, output) && !bytes.equals(Buffer.from(text))) {
      const copy = relative('', await keepCopy(destination));
      terminal.tell(printable(`${path}: note: what it held is kept as ${copy}`));
    }
    if (!file) await mkdir(dirname(destination), { recursive: true });
    await writeFile(destination, text);
  } catch (error) {
    failToWrite(path)(error);
  }
}

/** What a write to `path` would meet. There are no `bytes` for a device, a pipe, or the program's own output. */
async function inspect(
  path: string,
  { streams }: Terminal,
): Promise<{ destination: string; file?: BigIntStats; bytes?: Buffer }> {
  // `new/../a.yaml` names no file until `new` is made.
  const destination = await resolveLinks(path);
  const file = await ifPresent(stat(destination, { bigint: true }));
  if (file?.isDirectory() || path.endsWith('/')) throw new Error('this is a folder; name a file');
  if (!file?.isFile() || [streams.stdout, streams.stderr].map(identifyStream).includes(identify(file)))
    return { destination, file };
  return { destination, file, bytes: await readFile(destination) };
}

function canDiscard(bytes: Buffer, { type }: Output): boolean {
  const text = bytes.toString();
  return text === '' || (type === 'report' && text === seal(text.slice(0, -seal('').length)));
}

async function isInput(
  identity: string,
  inputs: readonly string[],
  terminal: Terminal,
  { inFolders }: { inFolders: boolean },
): Promise<boolean> {
  const find = (path: string): Promise<BigIntStats | undefined> =>
    stat(path, { bigint: true }).catch(() => undefined);
  for (const given of inputs.length > 0 ? inputs : [STDIN]) {
    if (given === STDIN) {
      if (identifyStream(terminal.streams.stdin) === identity) return true;
      continue;
    }
    const isListed = inFolders && (await isFolder(given));
    const paths = isListed ? (await listFolder(given).catch(() => [])).map(({ path }) => path) : [given];
    const files = await Promise.all(paths.map(find));
    if (files.some((file) => file && identify(file) === identity)) return true;
  }
  return false;
}

function identifyStream({ fd }: { fd?: number }): string | undefined {
  return fd === undefined ? undefined : identify(fstatSync(fd, { bigint: true }));
}

export function failToWrite(path: string): (error: unknown) => never {
  return (error) => {
    const message = `cannot write ${path}: ${(error as Error).message}`;
    throw new CommandError(printable(message), EXIT.serviceFailed);
  };
}
