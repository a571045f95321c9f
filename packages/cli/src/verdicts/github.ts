import { appendFile } from 'node:fs/promises';
import { relative, sep } from 'node:path';
import { describeVerdict, printable } from '@boardwright/engine';
import { escapeCommands } from '../ci-commands.ts';
import { CommandError, EXIT } from '../terminal.ts';
import type { Judged } from './judged.ts';

const LEVELS = { error: 'error', warning: 'warning', note: 'notice' } as const;

/** The workflow commands that mark a file's faults, each on its line. */
export function formatAnnotations(file: Judged): string[] {
  // GitHub wants a path from the repository's root, wherever the step runs.
  const path = relative(process.env.GITHUB_WORKSPACE ?? '', file.path).replaceAll(sep, '/');
  const annotation = (level: string, title: string, message: string, line?: number): string =>
    `::${level} file=${escapeProperty(path)}${line ? `,line=${line}` : ''},title=${escapeProperty(title)}::${escapeCommands(escapeData(message))}`;

  if (!('result' in file)) {
    return file.exitCode === EXIT.done ? [] : [annotation('error', 'No result', file.reason)];
  }
  return [
    ...file.result.diagnostics.map(({ severity, code, message, line }) =>
      annotation(LEVELS[severity], code, message, line),
    ),
    ...file.result.targets
      .filter(({ verdict }) => verdict !== 'pass')
      .map((target) => {
        const title = target.verdict === 'fail' ? 'Target missed' : 'Target unclear';
        return annotation('error', title, describeVerdict(target), target.line);
      }),
  ];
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
