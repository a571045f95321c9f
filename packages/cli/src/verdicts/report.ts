import type { Flags } from '@boardwright/engine';
import type { Command } from 'commander';
import { checkOutputs, saveOutput, type Output } from '../outputs.ts';
import type { Terminal } from '../terminal.ts';
import { addToJobSummary, annotationsOf } from './github.ts';
import { exitCodeOf, tally, type Judged } from './judged.ts';
import { printJudged } from './log.ts';
import { markdownOf } from './markdown.ts';

export type { Judged };

export interface VerdictOptions {
  markdown?: string;
  junit?: string;
  github?: boolean;
}

export function addVerdictOptions(command: Command): Command {
  return command
    .option('--markdown <out>', 'save the verdicts as Markdown, for a pull request')
    .option('--junit <out>', 'save the verdicts as JUnit XML, for any CI')
    .option('--github', 'in GitHub Actions, annotate faulty lines and write the job summary');
}

function listReports(options: VerdictOptions): Output[] {
  return (['markdown', 'junit'] as const).flatMap((name) =>
    options[name] ? [{ flag: `--${name}`, path: options[name], type: 'report' }] : [],
  );
}

/** Call before any file is judged, so that a report that may not be written is refused at once. */
export function checkReports(
  options: VerdictOptions,
  inputs: readonly string[],
  terminal: Terminal,
  flags?: Flags,
): Promise<void> {
  return checkOutputs(listReports(options), inputs, terminal, flags);
}

/** Prints each file's verdicts as it comes, then writes the reports. The gravest file sets the exit code. */
export async function reportVerdicts(
  judged: Iterable<Judged> | AsyncIterable<Judged>,
  options: VerdictOptions,
  terminal: Terminal,
): Promise<void> {
  const { github } = options;
  const files: Judged[] = [];
  for await (const file of judged) {
    files.push(file);
    printJudged(file, terminal);
    if (github) for (const annotation of annotationsOf(file)) terminal.printVerbatim(`${annotation}\n`);
    terminal.fail(exitCodeOf(file));
  }
  terminal.print(tally(files));

  if (github) await addToJobSummary(markdownOf(files));
  for (const report of listReports(options)) {
    const format = report.flag === '--junit' ? (await import('./junit.ts')).junitOf : markdownOf;
    await saveOutput(report, format(files), terminal);
  }
}
