import { headline, overview, printable, type OkResult } from '@boardwright/engine';
import type { Command } from 'commander';
import { isFolder, refuseBriefAlone } from '../inputs.ts';
import { addAnalysisFlags, addExamples, getFlags, threadsOption } from '../options.ts';
import { checkOutputs, saveOutput, type Output } from '../outputs.ts';
import { CommandError, EXIT_BY_STATUS, tellDiagnostics, type Terminal } from '../terminal.ts';
import { analyzeFiles } from '../threads/analyzer.ts';

interface Options {
  threads?: number;
  brief?: string;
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
    .addOption(threadsOption().helpGroup('Analysis:'))
    .action(async (files: string[], options: Options) => {
      const flags = await getFlags(command, terminal);
      const settings = { flags, threads: options.threads, briefPath: options.brief };
      await refuseBriefAlone(files, options.brief);
      const html: Output | undefined =
        options.html === undefined ? undefined : { flag: '--html', path: options.html, type: 'report' };
      if (html) await checkOutputs([html], files.concat(options.brief ?? []), terminal, flags);
      if (html && (files.length > 1 || (await isFolder(files[0]))))
        throw new CommandError('--html saves one report; name one file, or use build for many');
      for await (const input of analyzeFiles(files, settings, terminal)) {
        if ('reason' in input) {
          terminal.tell(`error: ${printable(input.path)}: ${input.reason}`);
          terminal.fail(input.exitCode);
          continue;
        }
        const { path, result } = input;
        if (options.json) terminal.printJson(result);
        else if (result.status === 'ok') terminal.print(formatSummary(result).join('\n'));
        tellDiagnostics(path, result.diagnostics, terminal);
        terminal.fail(EXIT_BY_STATUS[result.status]);
        if (!html) continue;
        // Loaded only now, because most runs need no pages.
        const { renderReportFile } = await import('../static-files.ts');
        await saveOutput(html, await renderReportFile(result), terminal);
      }
    });
}

/** A result for a person to read: its headline, and then labelled lines. */
function formatSummary(result: OkResult): string[] {
  const body = Object.entries(overview(result)).flatMap(([label, lines]) =>
    lines.map((line, index) => `  ${(index === 0 ? label : '').padEnd(10)}${line}`),
  );
  return [`${result.name}: ${headline(result)}`, ...body];
}
