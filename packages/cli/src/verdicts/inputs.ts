import { printable } from '@boardwright/engine';
import { readInputs, type Input } from '../inputs.ts';
import { Terminal, type ExitCode } from '../terminal.ts';
import type { WithoutResult } from './judged.ts';

/** Like `readInputs`, but a file that cannot be read is handed on, so that the reports cannot leave it out. */
export async function* readForJudging(
  path: string,
  terminal: Terminal,
): AsyncGenerator<Input | WithoutResult> {
  const complaints = new Complaints(terminal.streams);
  yield* readInputs([path], path === '-' ? terminal : complaints);
  for (const { message, exitCode } of complaints.heard) {
    yield { path, reason: message.replace(/^error: /, '').replace(`${printable(path)}: `, ''), exitCode };
  }
}

/** Keeps each failure, with the message told just before it. */
class Complaints extends Terminal {
  readonly heard: { message: string; exitCode: ExitCode }[] = [];
  #message = '';

  override tell(line: string): void {
    this.#message = line;
  }

  override fail(exitCode: ExitCode): void {
    this.heard.push({ message: this.#message, exitCode });
  }
}
