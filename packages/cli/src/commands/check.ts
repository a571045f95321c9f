import type { Flags } from '@boardwright/engine';
import type { Command } from 'commander';
import { addAnalysisFlags, getFlags } from '../game-flags.ts';
import { addExamples } from '../help.ts';
import { readInputs } from '../inputs.ts';
import type { Terminal } from '../terminal.ts';
import { analyzerOf, threadsOption, type Analyzer, type ThreadOptions } from '../threads/analyzer.ts';
import type { Judged } from '../verdicts/judged.ts';
import { addVerdictOptions, checkReports, reportVerdicts, type VerdictOptions } from '../verdicts/report.ts';

interface Options extends VerdictOptions, ThreadOptions {
  baseline?: string;
}

export function register(program: Command, terminal: Terminal): void {
  const command = addExamples(program.command('check'), {
    'check boards': 'every board in a folder, against the targets in its file',
    'check winter.yaml --target meanRounds=15..25': 'against a target of your own',
    'check winter.yaml --baseline HEAD': 'what your edits did to length and fairness',
    'check boards --baseline origin/main --markdown pr.md --junit junit.xml': 'reports for CI',
  })
    .description('judge each file against its targets, and fail if one is missed')
    .argument('[files...]', 'files or folders; standard input if there is none, or -')
    .option('--baseline <ref-or-folder>', 'say what changed since a git ref, or a folder of earlier files');

  addAnalysisFlags(addVerdictOptions(command))
    .addOption(threadsOption())
    .action(async (files: string[], options: Options) => {
      const flags = getFlags(command);
      const resultOf = analyzerOf(flags, options, terminal);
      const paths = files.length > 0 ? files : ['-'];
      await checkReports(options, paths, terminal, flags);

      if (options.baseline === undefined)
        return reportVerdicts(judge(paths, resultOf, terminal, flags), options, terminal);
      const { judgeAgainst } = await import('../baseline/judge.ts');
      return reportVerdicts(
        judgeAgainst(options.baseline, paths, resultOf, terminal, flags),
        options,
        terminal,
      );
    });
}

async function* judge(
  paths: readonly string[],
  resultOf: Analyzer,
  terminal: Terminal,
  flags: Flags,
): AsyncGenerator<Judged> {
  for await (const file of readInputs(paths, terminal, flags)) {
    yield 'reason' in file ? file : { path: file.path, result: await resultOf(file) };
  }
}
