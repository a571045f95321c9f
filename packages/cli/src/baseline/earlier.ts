import type { Input } from '../inputs.ts';

export interface Earlier extends Pick<Input, 'bytes'> {
  /** Its path then, if that was another. */
  renamedFrom?: string;
}

/** Earlier versions of files. `given` is a path from the command line: the file itself, or a folder above it. */
export interface Baseline {
  /** undefined if the file did not exist then. */
  read(file: Pick<Input, 'path' | 'key'>, given: string): Promise<Earlier | undefined>;
  /** The key of each file that a folder held, with a way to read it. */
  list(given: string): Promise<Map<string, () => Promise<Earlier | undefined>>>;
  /** Whether it would hold this file, had that existed. Ask once the checked files have been read. */
  covers(path: string, givens: readonly string[]): Promise<boolean>;
}
