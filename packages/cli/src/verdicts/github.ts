import { appendFile } from 'node:fs/promises';
import { relative, sep } from 'node:path';
import { describeGroup, formatList, groupVerdicts, pluralize, printable } from '@boardwright/engine';
import { escapeCommands, escapeCommandsInJson } from '../ci-commands.ts';
import { CommandError, EXIT, type ExitCode } from '../terminal.ts';
import {
  countGrades,
  listProblems,
  listRegressions,
  locateTarget,
  type Judged,
  type Policy,
} from './judged.ts';

const LEVELS = { error: 'error', warning: 'warning', note: 'notice' } as const;

type Level = (typeof LEVELS)[keyof typeof LEVELS];

/** GitHub keeps a step's first ten annotations of each level, and drops the rest in silence. */
const MAX_PER_LEVEL = 10;

interface Annotation {
  level: Level;
  title: string;
  message: string;
  path?: string;
  line?: number;
}

/** The workflow commands that mark the faults, each on its line: as many as GitHub shows, and a count of the rest. */
export function formatAnnotations(files: readonly Judged[], policy: Policy): string[] {
  const byFile = files.map((file) =>
    [...annotateResult(file, policy), ...annotateProblems(file, policy)].map((each) => ({
      path: file.path,
      ...each,
    })),
  );
  const byLevel = Object.values(LEVELS).map((level) =>
    interleave(byFile.map((annotations) => annotations.filter((each) => each.level === level))),
  );
  if (byLevel.every(({ length }) => length <= MAX_PER_LEVEL)) return byLevel.flat().map(formatAnnotation);

  // The count is itself a notice, and needs one of their places to be seen.
  const [errors, warnings, notices] = byLevel;
  const cut = {
    error: errors.splice(MAX_PER_LEVEL).length,
    warning: warnings.splice(MAX_PER_LEVEL).length,
    note: notices.splice(MAX_PER_LEVEL - 1).length,
  };
  const counts = Object.entries(cut).flatMap(([noun, count]) => (count > 0 ? [pluralize(count, noun)] : []));
  const message = `GitHub has no room to mark ${formatList(counts, 'and')}; the log has them all.`;
  const count = { level: LEVELS.note, title: 'More in the log', message };
  return [...errors, ...warnings, count, ...notices].map(formatAnnotation);
}

/** The first of each list, then the second of each, so that a file with many faults hides no other file's. */
function interleave<T>(lists: T[][]): T[] {
  return lists
    .flatMap((list) => [...list.entries()])
    .sort(([a], [b]) => a - b)
    .map(([, item]) => item);
}

function formatAnnotation({ level, title, message, path, line }: Annotation): string {
  const file = path === undefined ? '' : `file=${escapeProperty(toRepositoryPath(path))},`;
  const properties = `${file}${line ? `line=${line},` : ''}title=${escapeProperty(title)}`;
  return `::${level} ${properties}::${escapeCommands(escapeData(message))}`;
}

function annotateResult(file: Judged, policy: Policy): Annotation[] {
  if (!('result' in file))
    return file.exitCode === EXIT.done ? [] : [{ level: 'error', title: 'No result', message: file.reason }];
  const { diagnostics, targets } = file.result;
  return [
    ...diagnostics
      .filter(({ quiet }) => !quiet)
      .map(({ severity, code, message, line }) => ({ level: LEVELS[severity], title: code, message, line })),
    ...groupVerdicts(targets)
      .filter(({ verdict }) => verdict !== 'pass')
      .map((group) => ({
        level: LEVELS.error,
        title: group.verdict === 'fail' ? 'Target missed' : 'Target unclear',
        // Many boards may miss one line of the brief.
        message: (group.source ? `${toRepositoryPath(file.path)}: ` : '') + describeGroup(group),
        ...locateTarget(group, file.path, policy),
      })),
  ];
}

/** A broken file and a verdict that got worse are marked already, as errors. */
function annotateProblems(file: Judged, { failOn = [] }: Policy): Annotation[] {
  const regressions = listRegressions(file).filter(
    ({ type }) => type !== 'broken' && type !== 'worse-verdict',
  );
  const chooseLevel = (fails: boolean): Level => (fails ? 'error' : 'warning');
  return [
    ...regressions.map(({ message, line, code }) => ({
      level: chooseLevel(failOn.includes('regression') || (failOn.includes('problem') && code !== undefined)),
      title: 'Regression',
      message,
      line,
    })),
    ...listProblems(file)
      .filter(({ code }) => regressions.every((each) => each.code !== code))
      .map(({ message, advice }) => ({
        level: chooseLevel(failOn.includes('problem')),
        title: 'Problem',
        message: `${message} ${advice}`,
      })),
  ];
}

/** GitHub wants a path from the repository's root, wherever the step runs. */
function toRepositoryPath(path: string): string {
  return relative(process.env.GITHUB_WORKSPACE ?? '', path).replaceAll(sep, '/');
}

export function addToJobSummary(markdown: string): Promise<void> {
  return appendToRunnerFile(process.env.GITHUB_STEP_SUMMARY, 'the job summary', markdown);
}

/** Sets the step's outputs `summary` and `reports`. */
export function setResultOutputs(files: readonly Judged[], policy: Policy): Promise<void> {
  // Without a CDN a report has only a place in a bucket, which no browser can open.
  const reports = files.flatMap((file) =>
    'result' in file && file.address?.match(/^https?:/i) ? [[toRepositoryPath(file.path), file.address]] : [],
  );
  // Each line is an output. Users' text stands only in JSON, which has no line break for it to begin another with.
  const json = escapeCommandsInJson(JSON.stringify(Object.fromEntries(reports)));
  return setOutputs(`summary=${countGrades(files, policy)}\nreports=${json}\n`);
}

export function setVerdictOutput(exitCode: ExitCode): Promise<void> {
  const verdict = exitCode === EXIT.done ? 'pass' : exitCode === EXIT.missed ? 'fail' : 'error';
  return setOutputs(`verdict=${verdict}\n`);
}

function setOutputs(lines: string): Promise<void> {
  return appendToRunnerFile(process.env.GITHUB_OUTPUT, "the step's outputs", lines);
}

/** Outside a job there is no such file. */
async function appendToRunnerFile(path: string | undefined, name: string, text: string): Promise<void> {
  if (!path) return;
  await appendFile(path, text).catch((error: Error) => {
    throw new CommandError(`cannot write ${name}: ${error.message}`, EXIT.serviceFailed);
  });
}

function escapeData(text: string): string {
  return printable(text.replace(/[%\r\n]/g, encodeURIComponent));
}

function escapeProperty(text: string): string {
  return escapeData(text).replace(/[:,]/g, encodeURIComponent);
}
