// The engine defines the flags and reads their values, so a flag and a key in a file cannot come to differ.
import {
  ALL_FLAGS,
  ANALYSIS_FLAGS,
  DEFAULTS,
  KINDS,
  readFlags,
  toFlagName,
  type Flags,
  type FlagSet,
} from '@boardwright/engine';
import { Option, type Command } from 'commander';

const TUNING_FLAGS: FlagSet = {
  target: { ...ALL_FLAGS.target, help: 'a target such as meanRounds=18..22; give it once for each metric' },
  seed: { ...ALL_FLAGS.seed, help: `fixes the search and its dice (default ${DEFAULTS.seed})` },
};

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

export function addTuningFlags(command: Command): Command {
  return addRuleFlags(addFlags(command, 'Tuning (each beats the file):', TUNING_FLAGS));
}

/** The engine's flags among a command's options. A bad one throws here, before any file is read. */
export function getFlags(command: Command): Flags {
  const flags: Flags = Object.fromEntries(
    Object.keys(ALL_FLAGS).map((key) => [key, command.getOptionValue(key)]),
  );
  readFlags(flags);
  return flags;
}
