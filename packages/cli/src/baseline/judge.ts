import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { isIgnored } from '@boardwright/pipeline/keys';
import { hasOtherName } from '../game-files.ts';
import { isFolder, readInputs, type Input } from '../inputs.ts';
import { CommandError, EXIT, type Terminal } from '../terminal.ts';
import { analyzeInOrder, type AnalysisSettings } from '../threads/analyzer.ts';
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
