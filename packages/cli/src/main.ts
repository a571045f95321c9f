import module from 'node:module';

// Node 22 and later can keep compiled code between runs, but only of what is loaded after this.
module.enableCompileCache?.();
const [{ run }, { EXIT }] = await Promise.all([import('./program.ts'), import('./terminal.ts')]);

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // `boardwright … | head` closes the pipe once it has read enough.
  if (error.code === 'EPIPE') process.exit(EXIT.done);
  process.stderr.write(`error: cannot write the output: ${error.message}\n`);
  process.exit(EXIT.serviceFailed);
});
process.exitCode = await run(process.argv.slice(2), process);
// A file that was being read ahead from a pipe or the keyboard would keep the process alive.
if (process.exitCode === EXIT.interrupted) process.exit();
