import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Flags } from '@boardwright/engine';
import { isIgnored } from '@boardwright/pipeline/keys';
import { hasOtherName } from '../game-files.ts';
import { readInputs, type Input } from '../inputs.ts';
import { CommandError, EXIT, type Terminal } from '../terminal.ts';
import type { Analyzer } from '../threads/analyzer.ts';
import type { Judged, WithoutResult } from '../verdicts/judged.ts';
import { openBaseline, type Baseline } from './baseline.ts';
import { compare, NEW, UNCHANGED } from './comparison.ts';

interface Versions {
  now: Input;
  earlier: Pick<Input, 'bytes'> | undefined;
}

/** Judges each file, and compares it with its baseline version. All is read first, so a bad baseline is refused at once. */
export async function* judgeAgainst(
  name: string,
  paths: readonly string[],
  resultOf: Analyzer,
  terminal: Terminal,
  flags: Flags,
): AsyncGenerator<Judged> {
  if (paths.includes('-')) {
    throw new CommandError(
      '--baseline finds earlier files by name, and standard input has none; name a file',
    );
  }
  const baseline = await openBaseline(name, terminal);
  const files: (Versions | WithoutResult)[] = [];
  for (const given of paths) {
    for await (const now of readInputs([given], terminal, flags)) {
      files.push('reason' in now ? now : { now, earlier: await baseline.read(now, given) });
    }
    files.push(...(await listRemoved(given, baseline)));
  }

  const pairs = files.filter((file) => 'now' in file && hasChanged(file)).length;
  for (const file of files) {
    if ('reason' in file) {
      yield file;
      continue;
    }
    const { now, earlier } = file;
    const result = await resultOf(now);
    const before = hasChanged(file) && (await resultOf({ ...now, bytes: earlier?.bytes }));
    const comparison = before ? compare(before, result, pairs) : earlier ? UNCHANGED : NEW;
    yield { path: now.path, result, comparison };
  }
}

function hasChanged({ now, earlier }: Versions): boolean {
  if (!earlier) return false;
  return !now.bytes || !earlier.bytes || Buffer.compare(now.bytes, earlier.bytes) !== 0;
}

async function listRemoved(given: string, baseline: Baseline): Promise<WithoutResult[]> {
  if (!existsSync(given) || !statSync(given).isDirectory()) return [];
  return (await baseline.list(given))
    .filter((key) => !isIgnored(key) && !hasOtherName(key))
    .map((key) => join(given, key))
    .filter((path) => !existsSync(path))
    .sort()
    .map((path) => ({ path, reason: 'removed since the baseline', exitCode: EXIT.done }));
}
