import {
  convert,
  findKind,
  FormError,
  FORMS,
  nameFromKey,
  oversizeResult,
  printable,
  readBoard,
  type Flags,
} from '@boardwright/engine';
import { Option, type Command } from 'commander';
import { escapeCommands, escapeCommandsInJson, mayReachRunner } from '../ci-commands.ts';
import { readInput } from '../inputs.ts';
import { addExamples, addFileFlags, getFlags } from '../options.ts';
import { CommandError, EXIT, tellDiagnostics, type Terminal } from '../terminal.ts';

export function register(program: Command, terminal: Terminal): void {
  const command = addExamples(program.command('convert'), {
    'convert winter.yaml --to csv > winter.csv': 'for a spreadsheet',
    'convert old.txt --preset basic --to yaml': 'a document that carries its rules',
    'convert winter.yaml --to svg > winter.svg': 'a picture of the board, with its name and legend',
    'convert club.yaml --to csv': "a tournament's schedule, with the results so far",
    'convert entrants.csv --format anchor --to yaml': 'a tournament file to add results to',
    'convert gun.cells --to rle': 'a Life pattern, for Golly',
  })
    .description('print a file in another form')
    .argument('[file]', 'a file; standard input if there is none, or -')
    .addOption(
      new Option('--to <form>', 'the form to print').choices([...FORMS, 'svg']).makeOptionMandatory(),
    );

  addFileFlags(command).action(async (file: string | undefined, { to }: { to: string }) => {
    const flags = await getFlags(command, terminal);
    const input = await readInput(file, terminal);
    try {
      const { text, diagnostics } = input.bytes
        ? await (to === 'svg' ? drawFile(input.bytes, input.key, flags) : convert(input.bytes, to, flags))
        : { ...oversizeResult(input.key), text: undefined };
      tellDiagnostics(input.path, diagnostics, terminal);
      if (text === undefined) terminal.fail(EXIT.badInput);
      else printFile(to === 'json' ? escapeCommandsInJson(text) : text, terminal);
    } catch (error) {
      throw error instanceof FormError
        ? new CommandError(`${printable(input.path)}: ${error.message}`)
        : error;
    }
  });
}

/** The picture that a board's report offers to download. */
async function drawFile(bytes: Uint8Array, key: string, flags: Flags): Promise<ReturnType<typeof convert>> {
  const { about, design, diagnostics } = readBoard(bytes, flags);
  if (diagnostics.some(({ code }) => code === 'not-a-board'))
    throw new FormError(
      `this is a ${findKind(bytes)} file, and only a board can be drawn as svg; for a page that shows it, use analyze --html`,
    );
  const { pictureFile } = await import('@boardwright/pipeline/picture');
  return { text: design && pictureFile(design.board, about.name || nameFromKey(key)), diagnostics };
}

/** Escaping would change the game's names, so text that a runner would obey is printed whole or not at all. */
function printFile(text: string, terminal: Terminal): void {
  if (escapeCommands(text) !== text && mayReachRunner(terminal.streams.stdout)) {
    throw new FormError(
      'it holds text that this CI runner would take for a command; redirect the output to a file, or use --to json',
    );
  }
  terminal.printVerbatim(text);
}
