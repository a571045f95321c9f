import type { Command } from 'commander';
import { saveOutput } from '../outputs.ts';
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

/** Prints each file's verdicts as it comes, then writes the reports. The gravest file sets the exit code. */
export async function reportVerdicts(
  judged: Iterable<Judged> | AsyncIterable<Judged>,
  { markdown, junit, github }: VerdictOptions,
  terminal: Terminal,
): Promise<void> {
  const files: Judged[] = [];
  for await (const file of judged) {
    files.push(file);
    printJudged(file, terminal);
    if (github) for (const annotation of annotationsOf(file)) terminal.printVerbatim(`${annotation}\n`);
    terminal.fail(exitCodeOf(file));
  }
  terminal.print(tally(files));

  const inputs = files.map(({ path }) => path);
  if (github) await addToJobSummary(markdownOf(files));
  if (markdown) await saveOutput(markdown, markdownOf(files), inputs);
  if (junit) {
    const { junitOf } = await import('./junit.ts');
    await saveOutput(junit, junitOf(files), inputs);
  }
}
