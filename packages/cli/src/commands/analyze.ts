import { headline, overview, printable, type OkResult, type Result } from '@boardwright/engine';
import type { Command } from 'commander';
import { addAnalysisFlags, getFlags } from '../game-flags.ts';
import { addExamples } from '../help.ts';
import { readInput, readInputs } from '../inputs.ts';
import { checkOutputs, saveOutput, type Output } from '../outputs.ts';
import { CommandError, EXIT, tellDiagnostics, type Terminal } from '../terminal.ts';
import { analyzerOf, threadsOption, type ThreadOptions } from '../threads/analyzer.ts';

interface Options extends ThreadOptions {
  json?: boolean;
  html?: string;
}

export function register(program: Command, terminal: Terminal): void {
  const command = addExamples(program.command('analyze'), {
    'analyze winter.yaml': 'minimum, maximum, mean and wins by seat',
    'analyze boards --players 2': 'every board in a folder, for two',
    'analyze winter.yaml --html winter.html': 'a report to open from disk, or to mail',
    'analyze --preset basic --json < board.txt': 'the result as JSON',
    'analyze entrants.csv --format knockout': 'who plays whom, and who is likely to win',
  })
    .description('play many games of each board or tournament, or run a Life pattern, and sum up')
    .argument('[files...]', 'files or folders; standard input if there is none, or -')
    .option('--json', 'print the whole result, one line a file')
    .option('--html <out>', 'save the report as one file that needs nothing else');

  addAnalysisFlags(command)
    .addOption(threadsOption())
    .action(async (files: string[], options: Options) => {
      const flags = getFlags(command);
      const resultOf = analyzerOf(flags, options, terminal);
      const html: Output | undefined =
        options.html === undefined ? undefined : { flag: '--html', path: options.html, type: 'report' };
      if (html) await checkOutputs([html], files, terminal, flags);
      if (html && files.length > 1)
        throw new CommandError('--html saves one report; name one file, or use build for many');
      const inputs = html ? [await readInput(files[0], terminal)] : readInputs(files, terminal, flags);
      for await (const input of inputs) {
        if ('reason' in input) {
          terminal.tell(`error: ${printable(input.path)}: ${input.reason}`);
          terminal.fail(input.exitCode);
          continue;
        }
        const { path } = input;
        const result = await resultOf(input);
        if (options.json) terminal.printJson(result);
        else if (result.status === 'ok') terminal.print(formatSummary(result).join('\n'));
        tellDiagnostics(path, result.diagnostics, terminal);
        if (result.status !== 'ok') terminal.fail(EXIT.badInput);
        if (html) await saveOutput(html, await reportOf(result), terminal);
      }
    });
}

/** The pages are loaded only now, because most runs do without them. */
async function reportOf(result: Result): Promise<string> {
  const [{ standaloneReport }, { renderer }, { staticFiles }] = await Promise.all([
    import('@boardwright/pipeline'),
    import('@boardwright/pipeline/built'),
    import('../static-files.ts'),
  ]);
  return standaloneReport(result, renderer, staticFiles);
}

/** A result for a person to read: its headline, and then labelled lines. */
function formatSummary(result: OkResult): string[] {
  const body = Object.entries(overview(result)).flatMap(([label, lines]) =>
    lines.map((line, index) => `  ${(index === 0 ? label : '').padEnd(10)}${line}`),
  );
  return [`${result.name}: ${headline(result)}`, ...body];
}
