import { analyze, oversizeResult } from '@boardwright/engine';
import type { Command } from 'commander';
import { addAnalysisFlags, flagsOf } from '../board-flags.ts';
import { tellDiagnostics } from '../diagnostics.ts';
import { examples } from '../help.ts';
import { readInputs } from '../inputs.ts';
import { summaryOf } from '../summary.ts';
import { EXIT, type Terminal } from '../terminal.ts';

interface Options {
  json?: boolean;
}

export function register(program: Command, terminal: Terminal): void {
  const command = program
    .command('analyze')
    .description('play many games of each board, and sum them up')
    .argument('[files...]', 'files or folders; standard input if there is none, or -')
    .option('--json', 'print the whole result, one line a file')
    .addHelpText(
      'after',
      examples({
        'analyze winter.yaml': 'minimum, maximum, mean and wins by seat',
        'analyze boards --players 2': 'every board in a folder, for two',
        'analyze --preset basic --json < board.txt': 'the result as JSON',
      }),
    );

  addAnalysisFlags(command).action(async (files: string[], options: Options) => {
    const flags = flagsOf(command);
    for await (const { path, key, bytes } of readInputs(files, terminal)) {
      const result = bytes ? analyze(bytes, { key, flags }) : oversizeResult(key);
      if (options.json) terminal.print(JSON.stringify(result));
      else if (result.status === 'ok') terminal.print(summaryOf(result).join('\n'));
      tellDiagnostics(path, result.diagnostics, terminal);
      if (result.status !== 'ok') terminal.fail(EXIT.badInput);
    }
  });
}
