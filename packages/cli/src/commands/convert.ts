import { BOARD_FORMS, FormError, printable, writeBoard, type BoardForm } from '@boardwright/engine';
import { Option, type Command } from 'commander';
import { addRuleFlags, flagsOf } from '../board-flags.ts';
import { designOf } from '../design.ts';
import { examples } from '../help.ts';
import { readInput } from '../inputs.ts';
import { CommandError, type Terminal } from '../terminal.ts';

export function register(program: Command, terminal: Terminal): void {
  const command = program
    .command('convert')
    .description('print a board in another form')
    .argument('[file]', 'a board; standard input if there is none, or -')
    .addOption(new Option('--to <form>', 'the form to print').choices(BOARD_FORMS).makeOptionMandatory())
    .addHelpText(
      'after',
      examples({
        'convert winter.yaml --to csv > winter.csv': 'for a spreadsheet',
        'convert old.txt --preset basic --to yaml': 'a document that carries its rules',
      }),
    );

  addRuleFlags(command).action(async (file: string | undefined, { to }: { to: BoardForm }) => {
    const flags = flagsOf(command);
    const input = await readInput(file, terminal);
    const design = designOf(input, flags, terminal);
    if (!design) return;
    try {
      terminal.streams.stdout.write(writeBoard(design, to));
    } catch (error) {
      throw error instanceof FormError
        ? new CommandError(`${printable(input.path)}: ${error.message}`)
        : error;
    }
  });
}
