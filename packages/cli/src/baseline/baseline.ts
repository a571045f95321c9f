import { stat } from 'node:fs/promises';
import type { Input } from '../inputs.ts';
import type { Terminal } from '../terminal.ts';
import { FolderBaseline } from './folder.ts';
import { GitBaseline } from './git.ts';

/** Files as they once were. `given` is a path from the command line: the file itself, or a folder above it. */
export interface Baseline {
  /** undefined if the file did not exist then. */
  read(file: Input, given: string): Promise<Pick<Input, 'bytes'> | undefined>;
  /** The keys of the files that a folder held. */
  list(given: string): Promise<string[]>;
}

export async function openBaseline(name: string, terminal: Terminal): Promise<Baseline> {
  const found = await stat(name).catch(() => undefined);
  return found?.isDirectory() ? new FolderBaseline(name, terminal) : new GitBaseline(name);
}
