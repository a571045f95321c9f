import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { flushCompileCache } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { Readable, Writable } from 'node:stream';
import { onTestFinished } from 'vitest';
import { run } from '../src/program.ts';

// Threads can then reuse the source that this process has just compiled.
flushCompileCache();

/** Runs the program in this process, and gives what it printed. `input` is standard input, or its text. */
export async function boardwright(args, input: string | Readable = '') {
  const printed = { stdout: '', stderr: '' };
  const sink = (name) =>
    new Writable({
      write(chunk, _encoding, done) {
        printed[name] += chunk;
        done();
      },
    });
  const stdin = typeof input === 'string' ? Readable.from([Buffer.from(input)]) : input;
  // A thread takes a second to load the source, so a test gets threads only if it asks for them.
  const line = ['analyze', 'check'].includes(args[0]) ? args.toSpliced(1, 0, '--threads', '1') : args;
  const exit = await run(line, { stdin, stdout: sink('stdout'), stderr: sink('stderr') });
  return { exit, ...printed };
}

/** A folder that holds the given files until the test ends. */
export function makeFolder(files) {
  const folder = mkdtempSync(join(tmpdir(), 'boardwright-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}
