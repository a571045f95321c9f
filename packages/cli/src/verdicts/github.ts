import { appendFile } from 'node:fs/promises';
import { relative, sep } from 'node:path';
import { describeGroup, groupVerdicts, printable } from '@boardwright/engine';
import { escapeCommands } from '../ci-commands.ts';
import { CommandError, EXIT } from '../terminal.ts';
import { listProblems, listRegressions, locateTarget, type Judged, type Policy } from './judged.ts';

const LEVELS = { error: 'error', warning: 'warning', note: 'notice' } as const;

interface Annotation {
  level: string;
  title: string;
  message: string;
  path?: string;
  line?: number;
}

/** The workflow commands that mark a file's faults, each on its line. */
export function formatAnnotations(file: Judged, policy: Policy): string[] {
  const annotations = [...annotateResult(file, policy), ...annotateProblems(file, policy)];
  return annotations.map(({ level, title, message, path = file.path, line }) => {
    const place = `file=${escapeProperty(toRepositoryPath(path))}${line ? `,line=${line}` : ''}`;
    return `::${level} ${place},title=${escapeProperty(title)}::${escapeCommands(escapeData(message))}`;
  });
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
        level: 'error',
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
  const chooseLevel = (fails: boolean): string => (fails ? 'error' : 'warning');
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

/** Outside a job there is no summary to add to. */
export async function addToJobSummary(markdown: string): Promise<void> {
  const path = process.env.GITHUB_STEP_SUMMARY;
  if (!path) return;
  await appendFile(path, markdown).catch((error: Error) => {
    throw new CommandError(`cannot write the job summary: ${error.message}`, EXIT.serviceFailed);
  });
}

function escapeData(text: string): string {
  return printable(text.replace(/[%\r\n]/g, encodeURIComponent));
}

function escapeProperty(text: string): string {
  return escapeData(text).replace(/[:,]/g, encodeURIComponent);
}
