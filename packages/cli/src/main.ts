import module from 'node:module';
import { EXIT } from './terminal.ts';

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // `boardwright … | head` closes the pipe once it has read enough.
  if (error.code === 'EPIPE') process.exit(EXIT.done);
  process.stderr.write(`error: cannot write the output: ${error.message}\n`);
  process.exit(EXIT.serviceFailed);
});

// Node 22 and later can keep compiled code between runs, but only of what is loaded after this.
module.enableCompileCache?.();
const { run } = await import('./program.ts');
process.exitCode = await run(process.argv.slice(2), process);
