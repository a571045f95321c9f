import {
  describeGroup,
  formatList,
  groupVerdicts,
  printable,
  quote,
  type FileComparison,
  type Flags,
  type Verdict,
} from '@boardwright/engine';
import { InvalidArgumentError, type Command } from 'commander';
import { checkOutputs, saveOutput, type Output } from '../outputs.ts';
import { colorize, EXIT, tellDiagnostics, type Terminal } from '../terminal.ts';
import { addToJobSummary, formatAnnotations, setResultOutputs, setVerdictOutput } from './github.ts';
import { toCheckReport } from './json.ts';
import {
  countGrades,
  FAIL_ON,
  formatPlace,
  getExitCode,
  getGrade,
  listOtherFindings,
  locateTarget,
  tabulateFigures,
  type Judged,
  type Policy,
} from './judged.ts';
import { formatMarkdown } from './markdown.ts';

export interface VerdictOptions extends Pick<Policy, 'failOn'> {
  json?: boolean;
  markdown?: string;
  junit?: string;
  github?: boolean;
}

/** `failOn` says what the command's `--fail-on` takes. */
export function addVerdictOptions(command: Command, failOn: string): Command {
  return command
    .option('--fail-on <what>', `fail on more than a missed target: ${failOn}`, parseFailOn)
    .option('--json', 'print the verdicts as one JSON document, and nothing else')
    .option('--markdown <out>', 'save the verdicts as Markdown, for a pull request')
    .option('--junit <out>', 'save the verdicts as JUnit XML, for any CI')
    .option('--github', 'in GitHub Actions, annotate faulty lines, and write the job summary and outputs');
}

/** Reads `problem,regression`, and adds it to what earlier flags gave. */
function parseFailOn(text: string, earlier: Policy['failOn'] = []): Policy['failOn'] {
  const words = text.split(',').map((word) => word.trim().toLowerCase());
  const wrong = words.find((word) => !FAIL_ON.some((known) => known === word));
  if (wrong === undefined) return FAIL_ON.filter((word) => words.includes(word) || earlier.includes(word));
  throw new InvalidArgumentError(
    `Give ${formatList(FAIL_ON, 'or')}, or both with a comma between, and not ${quote(wrong)}. A missed target always fails.`,
  );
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
  brief?: Policy['brief'],
): Promise<void> {
  const { github, json, failOn } = options;
  const policy = { failOn, brief };
  // A runner reads commands from both streams.
  const commands = json ? terminal.streams.stderr : terminal.streams.stdout;
  const files: Judged[] = [];
  try {
    for await (const file of judged) {
      files.push(file);
      if (!json) printJudged(file, policy, terminal);
      tellFaults(file, terminal);
      terminal.fail(getExitCode(file, policy));
    }
  } finally {
    // A run that breaks off still marks what it has found.
    if (github) for (const annotation of formatAnnotations(files, policy)) commands.write(`${annotation}\n`);
  }
  if (json) terminal.printJson(toCheckReport(files, policy));
  else terminal.print(countGrades(files, policy));

  if (github) {
    await setResultOutputs(files, policy);
    await addToJobSummary(formatMarkdown(files, policy));
  }
  for (const report of listReports(options)) {
    const format = report.flag === '--junit' ? (await import('./junit.ts')).formatJunit : formatMarkdown;
    await saveOutput(report, format(files, policy), terminal);
  }
  // Last, so that a run which fails to save a report never says `pass`.
  if (github) await setVerdictOutput(terminal.exitCode);
}

function tellFaults(file: Judged, terminal: Terminal): void {
  if ('result' in file) {
    const diagnostics = file.result.diagnostics.map((each) => ({
      ...each,
      message: printable(each.message),
    }));
    tellDiagnostics(file.path, diagnostics, terminal);
  } else if (file.exitCode !== EXIT.done) terminal.tell(printable(`${file.path}: error: ${file.reason}`));
}

function printJudged(file: Judged, policy: Policy, terminal: Terminal): void {
  const { path, comparison } = file;
  if (!('result' in file)) {
    if (file.exitCode === EXIT.done) terminal.print(printable(`${path}: ${file.reason}`));
    if (comparison) printChanges(comparison, terminal);
    return;
  }
  const { result, address } = file;
  terminal.print(printable(`${path}: ${getGrade(file, policy)} (${result.name})`));
  printVerdicts(result.targets, terminal, policy);
  for (const { severity, message, advice } of listOtherFindings(file)) {
    printLabelled(severity, message, terminal);
    terminal.print(`${' '.repeat(2 + LABEL_WIDTH)}${printable(advice)}`);
  }
  if (comparison) {
    const { summary, renamedFrom } = comparison;
    terminal.print(
      printable(`  ${summary}${renamedFrom === undefined ? '' : ` Renamed from ${renamedFrom}.`}`),
    );
    printChanges(comparison, terminal);
  }
  if (address) terminal.print(`  report   ${printable(address)}`);
}

const COLOURS = { pass: 'green', unclear: 'yellow', fail: 'red', problem: 'red', remark: 'cyan' } as const;
const LABEL_WIDTH = 9;

function printLabelled(label: keyof typeof COLOURS, text: string, terminal: Terminal): void {
  const shown = colorize(COLOURS[label], label.padEnd(LABEL_WIDTH), terminal.streams.stdout);
  terminal.print(`  ${shown}${printable(text)}`);
}

export function printVerdicts(targets: readonly Verdict[], terminal: Terminal, policy: Policy = {}): void {
  for (const group of groupVerdicts(targets)) {
    const isPlaced = group.source && policy.brief && group.verdict !== 'pass';
    const place = isPlaced ? ` (${formatPlace(locateTarget(group, '', policy))})` : '';
    printLabelled(group.verdict, describeGroup(group) + place, terminal);
  }
}

function printChanges(comparison: FileComparison, terminal: Terminal): void {
  const label = colorize('red', 'regression:', terminal.streams.stdout);
  const { heading, rows } = tabulateFigures(comparison);
  const lines = [
    ...comparison.regressions.map(({ message }) => `${label} ${printable(message)}`),
    ...(rows.length > 0 ? [`${heading}:`] : []),
    ...rows.map(([name, was, is, meaning]) => `  ${name}: ${was} → ${is}, ${meaning}`),
    ...comparison.changes.map(printable),
  ];
  for (const line of lines) terminal.print(`    ${line}`);
}
