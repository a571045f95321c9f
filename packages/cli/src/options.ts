// What the commands' definitions share.
import { ALL_FLAGS, ANALYSIS_FLAGS, DEFAULTS, KINDS, readFlags, toFlagName } from '@boardwright/engine';
import type { Flags, FlagSet } from '@boardwright/engine';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { loadBriefOrExit } from './inputs.ts';
import type { Terminal } from './terminal.ts';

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

/** Commander's parser for an option that takes a time. */
export function seconds(text: string): number {
  const value = Number(text);
  if (!(value > 0 && Number.isFinite(value)))
    throw new InvalidArgumentError('Give a number of seconds above 0.');
  return value;
}

export function threadsOption(): Option {
  const help = 'how many threads may analyse at once (default: one a core)';
  return new Option('--threads <count>', help).argParser(wholeNumber(1, 256));
}

const TUNING_FLAGS: FlagSet = {
  target: { ...ALL_FLAGS.target, help: 'a target such as meanRounds=18..22; give it once for each metric' },
  brief: ALL_FLAGS.brief,
  seed: { ...ALL_FLAGS.seed, help: `fixes the search and its dice (default ${DEFAULTS.seed})` },
};

/** The engine defines the flags and reads their values, so a flag and a key in a file cannot come to differ. */
function addFlags(command: Command, heading: string, flags: FlagSet): Command {
  for (const [key, { placeholder, help }] of Object.entries(flags)) {
    const option = new Option(toFlagName(key) + (placeholder ? ` <${placeholder}>` : ''), help).helpGroup(
      heading,
    );
    if (key === 'target') option.argParser((value, earlier: string[] = []) => [...earlier, value]);
    command.addOption(option);
  }
  return command;
}

export function addRuleFlags(command: Command): Command {
  return addFlags(command, KINDS.board.flags.heading, KINDS.board.flags.file);
}

/** The flags that change what a file of any kind says. */
export function addFileFlags(command: Command): Command {
  for (const { flags } of Object.values(KINDS)) addFlags(command, flags.heading, flags.file);
  return command;
}

export function addAnalysisFlags(command: Command): Command {
  return addFlags(addFileFlags(command), 'Analysis:', ANALYSIS_FLAGS);
}

export function addGeneratingFlags(command: Command): Command {
  const flags = {
    brief: {
      ...ALL_FLAGS.brief,
      help: 'the players, targets and layout, and the squares and rules to draw for',
    },
    target: TUNING_FLAGS.target,
    seed: { ...ALL_FLAGS.seed, help: `picks the boards (default ${DEFAULTS.seed})` },
  };
  return addRuleFlags(addFlags(command, 'The brief (each flag beats its file):', flags));
}

export function addTuningFlags(command: Command): Command {
  return addRuleFlags(addFlags(command, 'Tuning (each beats the file):', TUNING_FLAGS));
}

/** The engine's flags among a command's options, with the text of the brief. A bad one throws here, before any game is read. */
export async function getFlags(command: Command, terminal: Terminal): Promise<Flags> {
  const flags: Flags = Object.fromEntries(
    Object.keys(ALL_FLAGS).map((key) => [key, command.getOptionValue(key)]),
  );
  if (typeof flags.brief === 'string') flags.brief = await loadBriefOrExit(flags.brief, terminal);
  readFlags(flags);
  return flags;
}

/** Asked for no name, as by a variable that is not set, CloudFormation would answer with every stack. */
export function stackName(text: string): string {
  if (text.trim()) return text;
  throw new InvalidArgumentError('Name a stack, such as Boardwright.');
}
