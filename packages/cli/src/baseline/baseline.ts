import { existsSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { printable, readBrief } from '@boardwright/engine';
import { isIgnored } from '@boardwright/pipeline/keys';
import { isOtherFile } from '../game-files.ts';
import { isFolder, readInputs, STDIN, type Input } from '../inputs.ts';
import { CommandError, EXIT, type Terminal } from '../terminal.ts';
import { analyzeInOrder, type AnalysisSettings } from '../threads/analyzer.ts';
import type { Judged, WithoutResult } from '../verdicts/judged.ts';
import { compare, compareBriefs, compareNew, compareRemoved, UNCHANGED } from './comparison.ts';
import type { Baseline, Earlier } from './earlier.ts';
import { FolderBaseline } from './folder.ts';
import { GitBaseline } from './git.ts';

type Present = { now: Input; earlier: Earlier | undefined };
type Removed = { gone: Input };
type Entry = Present | Removed | WithoutResult;

/**
 * Judges each file, and compares it with its baseline version. All is read first, so a bad baseline is refused at once.
 * Both versions are analysed under today's brief, and what changed in the brief is told apart.
 */
export async function* judgeAgainst(
  name: string,
  paths: readonly string[],
  settings: AnalysisSettings,
  terminal: Terminal,
): AsyncGenerator<Judged> {
  if (paths.includes(STDIN)) {
    throw new CommandError(
      '--baseline finds earlier files by name, and standard input has none; name a file',
    );
  }
  const baseline = (await isFolder(name)) ? new FolderBaseline(name, terminal) : new GitBaseline(name);
  const present: (Present | WithoutResult)[] = [];
  const missing: Removed[] = [];
  for (const given of paths) {
    for await (const now of readInputs([given], terminal, settings)) {
      if ('note' in now) terminal.tell(now.note);
      else present.push('reason' in now ? now : { now, earlier: await baseline.read(now, given) });
    }
    missing.push(...(await listMissing(given, baseline, settings)));
  }
  const games = present.filter((file) => 'now' in file);
  const brief = await readSharedBrief(baseline, paths, settings, terminal);
  const files: Entry[] = [...present, ...dropRenamed(missing, brief ? [...games, brief] : games)];

  if (brief) yield* judgeBrief(brief, games, settings);
  const pairs = files.filter((file) => listVersions(file).length === 2).length;
  const batch = { items: files, isMany: files.length > 1 || pairs > 0 };
  for await (const [file, [result, before]] of analyzeInOrder(batch, listVersions, settings, terminal)) {
    if ('reason' in file) {
      yield file;
    } else if ('gone' in file) {
      const comparison = compareRemoved(result);
      yield { path: file.gone.path, reason: 'removed since the baseline', exitCode: EXIT.done, comparison };
    } else {
      const { now, earlier } = file;
      const { comparison, harm } = before
        ? compare(before, result, pairs)
        : { comparison: earlier ? UNCHANGED : compareNew(result) };
      yield {
        path: now.path,
        result,
        comparison: { ...comparison, renamedFrom: earlier?.renamedFrom },
        harm,
      };
    }
  }
}

/** The file as it is, and then as it was, if that differs. */
function listVersions(file: Entry): Input[] {
  if ('reason' in file) return [];
  if ('gone' in file) return [file.gone];
  const { now, earlier } = file;
  return !earlier || haveSameBytes(now, earlier) ? [now] : [now, { ...now, bytes: earlier.bytes }];
}

function haveSameBytes({ bytes: a }: Earlier, { bytes: b }: Earlier): boolean {
  return a !== undefined && b !== undefined && Buffer.compare(a, b) === 0;
}

/** The game files that this folder held, and under whose names there is now nothing. */
async function listMissing(
  given: string,
  baseline: Baseline,
  { flags }: AnalysisSettings,
): Promise<Removed[]> {
  if (!(await isFolder(given))) return [];
  const missing = [];
  for (const [key, read] of await baseline.list(given)) {
    const path = join(given, key);
    const held = isIgnored(key) || existsSync(path) ? undefined : await read();
    if (held && !isOtherFile(key, held.bytes, flags))
      missing.push({ gone: { path, key, bytes: held.bytes } });
  }
  return missing;
}

/** Where git knows of no rename, a new file with the very bytes of a missing one is given that one as its past. */
function dropRenamed(missing: Removed[], present: Present[]): Removed[] {
  const followed = new Set(
    present.map(({ earlier }) => earlier?.renamedFrom && resolve(earlier.renamedFrom)),
  );
  return missing.filter(({ gone }) => {
    if (followed.has(resolve(gone.path))) return false;
    const heir = present.find(({ now, earlier }) => !earlier && haveSameBytes(now, gone));
    if (heir) heir.earlier = { bytes: gone.bytes, renamedFrom: gone.path };
    return !heir;
  });
}

async function readSharedBrief(
  baseline: Baseline,
  givens: readonly string[],
  { briefPath: path, flags }: AnalysisSettings,
  terminal: Terminal,
): Promise<Present | undefined> {
  if (path === undefined || path === STDIN) return undefined;
  if (!(await baseline.covers(path, givens))) {
    terminal.tell(
      `${printable(path)}: note: the baseline does not reach this brief, so no change to it is seen`,
    );
    return undefined;
  }
  const now = { path, key: basename(path), bytes: Buffer.from(String(flags.brief)) };
  return { now, earlier: await baseline.read(now, path) };
}

function* judgeBrief(
  { now, earlier }: Present,
  games: Present[],
  { flags }: AnalysisSettings,
): Generator<Judged> {
  const before = earlier && (earlier.bytes ? readBrief(earlier.bytes) : { text: undefined });
  if (before?.text === flags.brief) return;
  const boards = games.flatMap((game) => game.now.bytes ?? []);
  const comparison = { ...compareBriefs(before, boards, flags), renamedFrom: earlier?.renamedFrom };
  const reason = `the shared brief ${earlier ? 'has changed' : 'is new'} since the baseline`;
  yield { path: now.path, reason, exitCode: EXIT.done, comparison };
}
