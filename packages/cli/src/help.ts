import type { Command } from 'commander';

/** `examples` maps each command line, less the program's name, to what it does. */
export function addExamples(command: Command, examples: Record<string, string>): Command {
  const entries = Object.entries(examples).map(([line, purpose]) => `  # ${purpose}\n  boardwright ${line}`);
  return command.addHelpText('after', `\nExamples:\n${entries.join('\n')}`);
}
