import { describeVerdict, printable, type Flags, type Verdict } from '@boardwright/engine';
import type { Command } from 'commander';
import { checkOutputs, saveOutput, type Output } from '../outputs.ts';
import { colorize, EXIT, tellDiagnostics, type Terminal } from '../terminal.ts';
import { addToJobSummary, formatAnnotations } from './github.ts';
import { countGrades, getExitCode, getGrade, type Comparison, type Judged } from './judged.ts';
import { formatMarkdown } from './markdown.ts';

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

/** Prints each file's verdicts as it comes, then writes the reports. The worst file sets the exit code. */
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
    if (github) for (const annotation of formatAnnotations(file)) terminal.printVerbatim(`${annotation}\n`);
    terminal.fail(getExitCode(file));
  }
  terminal.print(countGrades(files));

  if (github) await addToJobSummary(formatMarkdown(files));
  for (const report of listReports(options)) {
    const format = report.flag === '--junit' ? (await import('./junit.ts')).formatJunit : formatMarkdown;
    await saveOutput(report, format(files), terminal);
  }
}

const COLOURS = { pass: 'green', unclear: 'yellow', fail: 'red' } as const;

function printJudged(file: Judged, terminal: Terminal): void {
  const path = printable(file.path);
  if (!('result' in file)) {
    if (file.exitCode === EXIT.done) terminal.print(`${path}: ${printable(file.reason)}`);
    else terminal.tell(`${path}: error: ${printable(file.reason)}`);
    return;
  }
  const { result, address, comparison } = file;
  terminal.print(`${path}: ${getGrade(file)} (${printable(result.name)})`);
  printVerdicts(result.targets, terminal);
  if (comparison) for (const line of comparisonLines(comparison)) terminal.print(`  ${line}`);
  if (address) terminal.print(`  report   ${printable(address)}`);
  const diagnostics = result.diagnostics.map((each) => ({ ...each, message: printable(each.message) }));
  tellDiagnostics(path, diagnostics, terminal);
}

export function printVerdicts(targets: readonly Verdict[], terminal: Terminal): void {
  for (const target of targets) {
    const label = colorize(COLOURS[target.verdict], target.verdict.padEnd(9), terminal.streams.stdout);
    terminal.print(`  ${label}${printable(describeVerdict(target))}`);
  }
}

function comparisonLines({ summary, changes, figures }: Comparison): string[] {
  return [
    summary,
    ...changes.map((change) => `  ${change}`),
    ...figures.map(
      ({ metric, before, after, change, meaning }) =>
        `  ${metric}: ${before} → ${after}, ${change}: ${meaning}`,
    ),
  ];
}
