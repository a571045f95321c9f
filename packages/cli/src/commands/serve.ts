import type { Command } from 'commander';
import { addExamples, wholeNumber } from '../options.ts';
import type { Terminal } from '../terminal.ts';

interface Options {
  out?: string;
  port: number;
}

const DEFAULT_DIR = 'uploads';

export function register(program: Command, terminal: Terminal): void {
  addExamples(program.command('serve'), {
    'serve boards': 'save a file into boards/ and its report follows',
    'serve boards --out site --port 8080': 'upload with: curl -T winter.yaml localhost:8080/uploads/',
  })
    .description('publish a folder, keep watching it, and serve the site on this machine')
    .argument('[dir]', `the folder of uploads (default: "${DEFAULT_DIR}", made if need be)`)
    .option('--out <folder>', 'where to write the site (default: one for each folder, in .boardwright/)')
    .option('--port <number>', 'the port to listen on; 0 takes any free one', wholeNumber(0, 65_535), 4321)
    .action(async (dir: string | undefined, { out, port }: Options) => {
      const { serve } = await import('../server/serve.ts');
      await serve({ dir: dir ?? DEFAULT_DIR, out, makeDir: dir === undefined }, port, terminal);
    });
}
