import { resolve } from 'node:path';
import { oversizeResult, printable } from '@boardwright/engine';
import { isIgnored } from '@boardwright/pipeline/keys';
import { readInputs, type Input } from '../inputs.ts';
import { CommandError, EXIT, type Terminal } from '../terminal.ts';
import type { Judged } from '../verdicts/report.ts';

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
      throw new CommandError(
        printable(
          `${rival.path} and ${path} would both be uploaded as ${key}; rename one, or submit a folder that holds both`,
        ),
      );
    }
    const reason = bytes ? faultIn(key) : oversizeResult(key).diagnostics[0].message;
    if (reason) refused.push({ path, reason, exitCode: EXIT.badInput });
    else if (bytes) uploads.set(key, { path, key, bytes });
  };
  for (const path of paths) {
    for await (const file of readInputs([path], terminal)) {
      if ('reason' in file) refused.push(file);
      else add(file);
    }
  }
  return { uploads: [...uploads.values()], refused };
}

function faultIn(key: string): string | undefined {
  if (isIgnored(key)) return 'hidden and temporary files get no report; rename it';
  if (Buffer.byteLength(key) > MAX_KEY_BYTES) {
    return `its key would be over S3's limit of ${MAX_KEY_BYTES} bytes; shorten the path or the prefix`;
  }
  return undefined;
}
