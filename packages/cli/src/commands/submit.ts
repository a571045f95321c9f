import { Option, type Command } from 'commander';
import type { SubmitOptions } from '../cloud/submit.ts';
import { addExamples, seconds } from '../options.ts';
import type { Terminal } from '../terminal.ts';
import { addVerdictOptions } from '../verdicts/report.ts';

export function register(program: Command, terminal: Terminal): void {
  const command = addExamples(program.command('submit'), {
    'submit boards --stack Boardwright': 'publish a folder, and fail if a target is missed',
    'submit winter.yaml --stack Boardwright --preview ana': 'get a report that the index does not list',
  })
    .description('upload files to a deployed stack, wait for their results, and judge them')
    .argument('<files...>', 'files, or folders of them')
    .addOption(new Option('--stack <name>', 'the deployed stack').conflicts(['uploadsBucket', 'siteBucket']))
    .option('--uploads-bucket <name>', 'in place of --stack, where to upload')
    .option('--site-bucket <name>', 'in place of --stack, where the results appear')
    .option('--site-url <url>', "where the reports are read (default: the stack's address)")
    .option('--region <region>', "the stack's AWS region (default: that of your AWS settings)")
    .option('--prefix <folder>', 'upload into this folder')
    .option(
      '--preview <name>',
      'upload under previews/NAME/, unlisted (default in a GitHub pull request: pr-N)',
    )
    .option('--no-preview', 'publish even from a pull request')
    .option('--timeout <seconds>', 'how long to wait for the results', seconds, 600);
  addVerdictOptions(command, 'problem').action(async (paths: string[], options: SubmitOptions) => {
    const { submit } = await import('../cloud/submit.ts');
    await submit(paths, options, terminal);
  });
}
