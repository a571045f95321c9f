import type { Readable, Writable } from 'node:stream';
import { styleText } from 'node:util';
import { printable, type Diagnostic } from '@boardwright/engine';
import { escapeCommands, escapeCommandsInJson } from './ci-commands.ts';

export const EXIT = { done: 0, missed: 1, badInput: 2, serviceFailed: 3, interrupted: 130 } as const;
export type ExitCode = (typeof EXIT)[keyof typeof EXIT];
export const EXIT_BY_STATUS = { ok: EXIT.done, invalid: EXIT.badInput, failed: EXIT.serviceFailed };

export interface Streams {
  stdin: Readable & { isTTY?: boolean; fd?: number };
  stdout: Writable & { isTTY?: boolean; fd?: number };
  stderr: Writable & { isTTY?: boolean; fd?: number };
}

/** Ends a command with a message and no stack trace. An empty message means that it is already printed. */
export class CommandError extends Error {
  readonly exitCode: ExitCode;

  constructor(message: string, exitCode: ExitCode = EXIT.badInput) {
    super(message);
    this.exitCode = exitCode;
  }
}

/**
 * A command's streams and exit code. Results go to standard output, and everything else to standard error.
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

  /** For the text of a file. Nothing is escaped. */
  printVerbatim(text: string): void {
    this.streams.stdout.write(text);
  }

  tell(line: string): void {
    this.streams.stderr.write(`${escapeCommands(line)}\n`);
  }

  /** Notes a failure and carries on. The highest code becomes the exit code. */
  fail(code: ExitCode): void {
    if (code > this.#exitCode) this.#exitCode = code;
  }

  get exitCode(): ExitCode {
    return this.#exitCode;
  }
}

/** Styles text for a terminal, and leaves it plain for a pipe, a file, or a reader who has set NO_COLOR. */
export function colorize(
  style: Parameters<typeof styleText>[0],
  text: string,
  stream: { isTTY?: boolean },
): string {
  const wanted = stream.isTTY && !process.env.NO_COLOR && process.env.TERM !== 'dumb';
  return wanted ? styleText(style, text, { validateStream: false }) : text;
}

const COLOURS = { error: 'red', warning: 'yellow', note: 'cyan' } as const;

/** Tells each diagnostic in the form that editors and compilers share: `winter.txt:14: error: …`. */
export function tellDiagnostics(path: string, diagnostics: readonly Diagnostic[], terminal: Terminal): void {
  for (const { severity, message, line } of diagnostics.filter(({ quiet }) => !quiet)) {
    const label = colorize(COLOURS[severity], `${severity}:`, terminal.streams.stderr);
    terminal.tell(`${printable(path)}${line ? `:${line}` : ''}: ${label} ${message}`);
  }
}
