import { mkdir, stat, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { printable } from '@boardwright/engine';
import { CommandError, EXIT } from './terminal.ts';

/** Writes a file that a flag names, making its folder. It refuses to write over one of the command's `inputs`. */
export async function saveOutput(path: string, text: string, inputs: readonly string[] = []): Promise<void> {
  await refuseToOverwrite(path, inputs);
  try {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, text);
  } catch (error) {
    throw new CommandError(
      `cannot write ${printable(path)}: ${(error as Error).message}`,
      EXIT.serviceFailed,
    );
  }
}

export async function refuseToOverwrite(path: string, inputs: readonly string[]): Promise<void> {
  const identity = await identityOf(path);
  if (identity && (await Promise.all(inputs.map(identityOf))).includes(identity)) {
    throw new CommandError(
      `${printable(path)}: this file is being read, and would be lost; write to another`,
    );
  }
}

/** The same for every name of one file. */
function identityOf(path: string): Promise<string | undefined> {
  return stat(path).then(
    ({ dev, ino }) => `${dev}:${ino}`,
    () => undefined,
  );
}
