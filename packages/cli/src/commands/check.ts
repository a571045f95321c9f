import type { Command } from 'commander';
import { STDIN } from '../inputs.ts';
import { addAnalysisFlags, addExamples, getFlags, threadsOption } from '../options.ts';
import type { Terminal } from '../terminal.ts';
import { analyzeFiles } from '../threads/analyzer.ts';
import { addVerdictOptions, checkReports, reportVerdicts, type VerdictOptions } from '../verdicts/report.ts';

interface Options extends VerdictOptions {
  threads?: number;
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
    .addOption(threadsOption().helpGroup('Analysis:'))
    .action(async (files: string[], options: Options) => {
      const flags = await getFlags(command, terminal);
      const settings = { flags, threads: options.threads };
      const paths = files.length > 0 ? files : [STDIN];
      await checkReports(options, paths, terminal, flags);
      if (options.baseline === undefined)
        return reportVerdicts(analyzeFiles(paths, settings, terminal), options, terminal);
      const { judgeAgainst } = await import('../baseline/baseline.ts');
      return reportVerdicts(judgeAgainst(options.baseline, paths, settings, terminal), options, terminal);
    });
}
