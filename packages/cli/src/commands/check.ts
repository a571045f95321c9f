import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { printable, type Flags } from '@boardwright/engine';
import type { Command } from 'commander';
import { findBriefLines, refuseBriefAlone, STDIN } from '../inputs.ts';
import { addAnalysisFlags, addExamples, getFlags, threadsOption } from '../options.ts';
import { CommandError, type Terminal } from '../terminal.ts';
import { analyzeFiles } from '../threads/analyzer.ts';
import { addVerdictOptions, checkReports, reportVerdicts, type VerdictOptions } from '../verdicts/report.ts';

interface Options extends VerdictOptions {
  threads?: number;
  baseline?: string;
  brief?: string;
}

export function register(program: Command, terminal: Terminal): void {
  const command = addExamples(program.command('check'), {
    'check boards': 'every board in a folder, against the targets in its file',
    'check winter.yaml --target meanRounds=15..25': 'against a target of your own',
    'check boards --brief boards/.brief.yaml': 'against a brief that they share, too',
    'check winter.yaml --baseline HEAD': 'what your edits did to length and fairness',
    'check boards --baseline origin/main --fail-on regression --markdown pr.md': 'guard a pull request',
  })
    .description('judge each file against its targets, and fail if one is missed')
    .argument('[files...]', 'files or folders; standard input if there is none, or -')
    .option('--baseline <ref-or-folder>', 'say what changed since a git ref, or a folder of earlier files');

  addAnalysisFlags(addVerdictOptions(command, 'problem, regression, or both with a comma'))
    .addOption(threadsOption().helpGroup('Analysis:'))
    .action(async (files: string[], options: Options) => {
      const flags = await getFlags(command, terminal);
      const { threads, baseline, brief: briefPath } = options;
      const settings = { flags, threads, briefPath };
      const paths = files.length > 0 ? files : [STDIN];
      checkFailOn(options, flags, terminal);
      await refuseBriefAlone(paths, briefPath);
      await checkReports(options, briefPath === undefined ? paths : [...paths, briefPath], terminal, flags);
      if (briefPath === undefined) noteUnusedBriefs(paths, terminal);

      const judged =
        baseline === undefined
          ? analyzeFiles(paths, settings, terminal)
          : (await import('../baseline/baseline.ts')).judgeAgainst(baseline, paths, settings, terminal);
      const brief = briefPath === undefined ? undefined : { path: briefPath, lines: findBriefLines(flags) };
      await reportVerdicts(judged, options, terminal, brief);
    });
}

/** A check that cannot see what it is to fail on must not pass in silence. */
function checkFailOn({ failOn = [], baseline }: Options, { quick }: Flags, terminal: Terminal): void {
  if (failOn.includes('regression') && baseline === undefined) {
    throw new CommandError(
      '--fail-on regression needs earlier files to compare with; add --baseline with a git ref, such as HEAD or origin/main, or with a folder',
    );
  }
  if (!quick) return;
  if (failOn.includes('problem'))
    throw new CommandError(
      '--quick looks for no problems, so --fail-on problem could never fail; leave one out',
    );
  if (failOn.includes('regression'))
    terminal.tell('warning: --quick looks for no problems, so a new one will not count as a regression');
}

/** A hidden file is easily taken to apply by itself. */
function noteUnusedBriefs(paths: readonly string[], terminal: Terminal): void {
  for (const path of paths.map((folder) => join(folder, '.brief.yaml')).filter(existsSync))
    terminal.tell(`${printable(path)}: note: this brief is not applied; give it as --brief`);
}
