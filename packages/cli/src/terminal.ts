import type { Readable, Writable } from 'node:stream';
import { escapeCommands, escapeCommandsInJson } from './ci-commands.ts';

export const EXIT = { done: 0, missed: 1, badInput: 2, serviceFailed: 3, interrupted: 130 } as const;
export type ExitCode = (typeof EXIT)[keyof typeof EXIT];

export interface Streams {
  stdin: Readable & { isTTY?: boolean; fd?: number };
  stdout: Writable & { isTTY?: boolean; fd?: number };
  stderr: Writable & { isTTY?: boolean; fd?: number };
}

/** Ends a command with a message and no stack trace. */
export class CommandError extends Error {
  readonly exitCode: ExitCode;

  constructor(message: string, exitCode: ExitCode = EXIT.badInput) {
    super(message);
    this.exitCode = exitCode;
  }
}

/**
 * A command's way in and out. Results go to standard output, and everything else to standard error.
 * Any line may hold a user's words, so CI commands are escaped here and not by each caller.
 */
export class Terminal {
  readonly streams: Streams;
  #exitCode: ExitCode = EXIT.done;

  constructor(streams: Streams) {
    this.streams = streams;
  }

  print(line: string): void {
    this.streams.stdout.write(`${escapeCommands(line)}\n`);
  }

  printJson(value: unknown): void {
    this.streams.stdout.write(`${escapeCommandsInJson(JSON.stringify(value))}\n`);
  }

  /** For the text of a file, and for our own CI commands. The caller answers for what is in it. */
  printVerbatim(text: string): void {
    this.streams.stdout.write(text);
  }

  tell(line: string): void {
    this.streams.stderr.write(`${escapeCommands(line)}\n`);
  }

  /** Notes a failure and carries on. The gravest one becomes the exit code. */
  fail(code: ExitCode): void {
    if (code > this.#exitCode) this.#exitCode = code;
  }

  get exitCode(): ExitCode {
    return this.#exitCode;
  }
}
