// What the commands' definitions share.
import { InvalidArgumentError, Option, type Command } from 'commander';

/** `examples` maps each command line, less the program's name, to what it does. */
export function addExamples(command: Command, examples: Record<string, string>): Command {
  const entries = Object.entries(examples).map(([line, purpose]) => `  # ${purpose}\n  boardwright ${line}`);
  return command.addHelpText('after', `\nExamples:\n${entries.join('\n')}`);
}

/** Commander's parser for an option that takes a whole number. */
export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
  };
}

export function threadsOption(): Option {
  const help = 'how many threads may analyse at once (default: one a core)';
  return new Option('--threads <count>', help).argParser(wholeNumber(1, 256));
}
