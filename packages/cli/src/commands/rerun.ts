import type { Command } from 'commander';
import type { RerunOptions } from '../cloud/rerun.ts';
import { addExamples, stackName } from '../options.ts';
import type { Terminal } from '../terminal.ts';

export function register(program: Command, terminal: Terminal): void {
  addExamples(program.command('rerun'), {
    'rerun --stack Boardwright': 'after an upgrade, bring every report up to date',
    'rerun drafts/ --stack Boardwright --purge': 'mend one folder, and forget its deleted files',
  })
    .description('have a deployed stack go over its uploads again, and mend its site')
    .argument('[prefix]', 'only the keys that begin with this')
    .requiredOption('--stack <name>', 'the name of the deployed stack', stackName)
    .option('--region <region>', "the stack's AWS region")
    .option('--purge', 'also delete the history of uploads that are gone')
    .action(async (prefix: string | undefined, options: RerunOptions) => {
      const { rerun } = await import('../cloud/rerun.ts');
      await rerun(prefix ?? '', options, terminal);
    });
}
