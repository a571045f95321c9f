import { describeVerdict, printable, type Verdict } from '@boardwright/engine';
import { tellDiagnostics } from '../diagnostics.ts';
import { paint } from '../paint.ts';
import { EXIT, type Terminal } from '../terminal.ts';
import { outcomeOf, type Comparison, type Judged } from './judged.ts';

const COLOURS = { pass: 'green', unclear: 'yellow', fail: 'red' } as const;

export function printJudged(file: Judged, terminal: Terminal): void {
  const path = printable(file.path);
  if (!('result' in file)) {
    if (file.exitCode === EXIT.done) terminal.print(`${path}: ${printable(file.reason)}`);
    else terminal.tell(`${path}: error: ${printable(file.reason)}`);
    return;
  }
  const { result, address, comparison } = file;
  terminal.print(`${path}: ${outcomeOf(file)} (${printable(result.name)})`);
  printVerdicts(result.targets, terminal);
  if (comparison) for (const line of comparisonLines(comparison)) terminal.print(`  ${line}`);
  if (address) terminal.print(`  report   ${printable(address)}`);
  const diagnostics = result.diagnostics.map((each) => ({ ...each, message: printable(each.message) }));
  tellDiagnostics(path, diagnostics, terminal);
}

export function printVerdicts(targets: readonly Verdict[], terminal: Terminal): void {
  for (const target of targets) {
    const label = paint(COLOURS[target.verdict], target.verdict.padEnd(9), terminal.streams.stdout);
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
