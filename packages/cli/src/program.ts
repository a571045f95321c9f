import * as analyze from './commands/analyze.ts';
import * as build from './commands/build.ts';
import * as check from './commands/check.ts';
import * as convert from './commands/convert.ts';
import * as doctor from './commands/doctor.ts';
import * as generate from './commands/generate.ts';
import * as play from './commands/play.ts';
import * as rerun from './commands/rerun.ts';
import * as serve from './commands/serve.ts';
import * as submit from './commands/submit.ts';
import * as tune from './commands/tune.ts';
import { ENGINE_VERSION, FlagError } from '@boardwright/engine';
import { Command, CommanderError } from 'commander';
import { escapeCommands } from './ci-commands.ts';
import { addExamples } from './options.ts';
import { CommandError, EXIT, Terminal, type ExitCode, type Streams } from './terminal.ts';

const COMMANDS = [play, analyze, check, tune, generate, convert, build, serve, submit, rerun, doctor];

const EXIT_CODES = `
Exit codes:
  0  done
  1  a target was not passed, --fail-on applies, tune or generate found too little, or play had no winner
  2  a bad or missing file, or bad usage
  3  a service, a thread or the disk failed
130  stopped by Ctrl-C`;

/** The whole program, as a function from arguments and streams to an exit code. */
export async function run(args: readonly string[], streams: Streams): Promise<ExitCode> {
  const terminal = new Terminal(streams);
  const program = new Command('boardwright')
    .description(
      'Playtests race boards: how long a game runs, and whether it is fair. Runs tournaments and Life too.',
    )
    .version(ENGINE_VERSION)
    .exitOverride()
    .showHelpAfterError('(add --help for the options and some examples)')
    .configureOutput({
      writeOut: (text) => streams.stdout.write(escapeCommands(text)),
      writeErr: (text) => streams.stderr.write(escapeCommands(text)),
    });
  addExamples(program, {
    'analyze winter.yaml': 'play 1,000 games and sum them up',
    'play --trace winter.yaml': 'watch one game',
    'serve boards --out site': 'a live report for each file in a folder',
  }).addHelpText('after', EXIT_CODES);
  for (const command of COMMANDS) command.register(program, terminal);

  try {
    await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    terminal.fail(explain(error, terminal));
  }
  return terminal.exitCode;
}

function explain(error: unknown, terminal: Terminal): ExitCode {
  // Commander has already printed its message.
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.done : EXIT.badInput;
  if (error instanceof CommandError && error.exitCode === EXIT.interrupted) {
    terminal.tell(error.message);
    return error.exitCode;
  }
  if (error instanceof CommandError || error instanceof FlagError) {
    if (error.message) terminal.tell(`error: ${error.message}`);
    return error instanceof CommandError ? error.exitCode : EXIT.badInput;
  }
  // A system error needs only its message. Anything else is a bug, and whoever reports it needs the stack.
  const detail = error instanceof Error ? ('syscall' in error ? error.message : error.stack) : String(error);
  terminal.tell(`error: ${detail}`);
  return EXIT.serviceFailed;
}
