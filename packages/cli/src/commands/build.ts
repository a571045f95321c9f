import type { Command } from 'commander';
import { addExamples, threadsOption } from '../options.ts';
import type { Terminal } from '../terminal.ts';

interface Options {
  out: string;
  purge?: boolean;
  threads?: number;
}

export function register(program: Command, terminal: Terminal): void {
  addExamples(program.command('build'), {
    'build boards --out site': 'analyse what has changed, and write the site',
    'build boards --out site --purge': 'and forget the files that were deleted',
  })
    .description('publish a report for each file in a folder')
    .argument('<dir>', 'the folder of uploads')
    .requiredOption('--out <folder>', 'where to write the site')
    .option('--purge', 'also delete the history of files that are gone')
    .addOption(threadsOption())
    .action(async (dir: string, { out, purge, threads }: Options) => {
      const { LocalSite } = await import('../server/local-site.ts');
      const site = await LocalSite.open({ dir, out }, terminal, threads);
      terminal.fail(await site.build({ purge }));
    });
}
