import { run } from './program.ts';
import { EXIT } from './terminal.ts';

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // `boardwright … | head` closes the pipe once it has read enough.
  if (error.code === 'EPIPE') process.exit(EXIT.done);
  process.stderr.write(`error: cannot write the output: ${error.message}\n`);
  process.exit(EXIT.serviceFailed);
});

process.exitCode = await run(process.argv.slice(2), process);
