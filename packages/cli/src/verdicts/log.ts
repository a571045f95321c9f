import { describeVerdict, printable, type Verdict } from '@boardwright/engine';
import { tellDiagnostics } from '../diagnostics.ts';
import { paint } from '../paint.ts';
import { EXIT, type Terminal } from '../terminal.ts';
import { outcomeOf, type Comparison, type Judged } from './judged.ts';

const COLOURS = { pass: 'green', unclear: 'yellow', fail: 'red' } as const;

/** CI runners obey a log line that begins with `::`, or that has `##[` or `##vso[` anywhere in it. */
function inert(text: string): string {
  return printable(text)
    .replace(/^(\s*):(?=:)/, '$1: ')
    .replace(/##(?=\w*\[)/g, '## ');
}

export function printJudged(file: Judged, terminal: Terminal): void {
  const path = inert(file.path).replace(/^\s*:$/, './$&');
  if (!('result' in file)) {
    if (file.exitCode === EXIT.done) terminal.print(`${path}: ${inert(file.reason)}`);
    else terminal.tell(`${path}: error: ${inert(file.reason)}`);
    return;
  }
  const { result, address, comparison } = file;
  terminal.print(`${path}: ${outcomeOf(file)} (${inert(result.name)})`);
  printVerdicts(result.targets, terminal);
  if (comparison) for (const line of comparisonLines(comparison)) terminal.print(`  ${line}`);
  if (address) terminal.print(`  report   ${inert(address)}`);
  const diagnostics = result.diagnostics.map((each) => ({ ...each, message: inert(each.message) }));
  tellDiagnostics(path, diagnostics, terminal);
}

export function printVerdicts(targets: readonly Verdict[], terminal: Terminal): void {
  for (const target of targets) {
    const label = paint(COLOURS[target.verdict], target.verdict.padEnd(9), terminal.streams.stdout);
    terminal.print(`  ${label}${inert(describeVerdict(target))}`);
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
