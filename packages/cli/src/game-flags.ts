import {
  DEFAULTS,
  formatInteger,
  formatList,
  FORMATS,
  OPTION_VALUES,
  readFlags,
  type Flags,
} from '@boardwright/engine';
import { Option, type Command } from 'commander';

/** Flag and help text. The engine reads the values, so a flag and a key in a file cannot come to differ. */
type FlagList = Record<string, string>;

const RULES: FlagList = {
  '--preset <name>': formatList(OPTION_VALUES.preset, 'or'),
  '--start <square>': 'where pieces begin: 1, or 0 for off the board',
  '--finish <rule>': `a roll past the last square: ${formatList(OPTION_VALUES.finish, 'or')}`,
  '--capture <rule>': `a piece that is landed on: ${formatList(OPTION_VALUES.capture, 'or')}`,
  '--chain <rule>': `a jump that ends on a jump: ${formatList(OPTION_VALUES.chain, 'or')}`,
  '--dice <dice>': 'd6, 2d6, or faces such as 1,1,2,3',
  '--roll-again-on <total>': 'the roll that earns another, or none',
  '--third-in-a-row <rule>': `the third such roll: ${formatList(OPTION_VALUES.thirdInARow, 'or')}`,
  '--squares <count>': 'the size of the board',
  '--players <count>': 'how many play',
  '--max-rounds <count>': `when a game is given up (default ${formatInteger(DEFAULTS.maxRounds)})`,
};

const TOURNAMENTS: FlagList = { '--format <name>': formatList(FORMATS, 'or') };

const LIFE: FlagList = {
  '--world <world>': 'plane, or a torus such as 60x40, width first',
  '--rule <rule>': 'births and survivals, such as B36/S23 (default B3/S23)',
  '--generations <count>': 'how far to run (default 1,000)',
};

const ANALYSIS: FlagList = {
  '--games <count>': `how many games, whole tournaments or soups to play (default ${formatInteger(DEFAULTS.games)})`,
  '--seed <number>': `fixes the dice, or the soups (default ${DEFAULTS.seed})`,
  '--max-rolls <count>': 'lifts or lowers the budget of rolls',
  '--exact <when>': 'solve exactly: auto (where it is quick), always or never',
  '--target <metric=min..max>':
    'a target such as meanRounds=15..25 or fate=oscillates; give it once for each metric',
  '--quick': 'play the games, and work out nothing else',
};

const TUNING: FlagList = {
  '--target <metric=min..max>': 'a target such as meanRounds=18..22; give it once for each metric',
  '--seed <number>': `fixes the search and its dice (default ${DEFAULTS.seed})`,
};

const FLAG_KEYS = Object.keys({ ...RULES, ...TOURNAMENTS, ...LIFE, ...ANALYSIS }).map((flag) =>
  new Option(flag).attributeName(),
);

function addFlags(command: Command, heading: string, flags: FlagList): Command {
  for (const [flag, help] of Object.entries(flags)) {
    const option = new Option(flag, help).helpGroup(heading);
    if (option.name() === 'target') option.argParser((value, earlier: string[] = []) => [...earlier, value]);
    command.addOption(option);
  }
  return command;
}

export function addRuleFlags(command: Command): Command {
  return addFlags(command, 'Rules (each beats the file):', RULES);
}

/** The flags that change what a file of any kind says. */
export function addFileFlags(command: Command): Command {
  addFlags(addRuleFlags(command), 'Tournaments (beats the file):', TOURNAMENTS);
  return addFlags(command, 'Life (each beats the file):', LIFE);
}

export function addAnalysisFlags(command: Command): Command {
  return addFlags(addFileFlags(command), 'Analysis:', ANALYSIS);
}

export function addTuningFlags(command: Command): Command {
  return addRuleFlags(addFlags(command, 'Tuning (each beats the file):', TUNING));
}

/** The engine's flags among a command's options. A bad one throws here, before any file is read. */
export function getFlags(command: Command): Flags {
  const flags: Flags = Object.fromEntries(FLAG_KEYS.map((key) => [key, command.getOptionValue(key)]));
  readFlags(flags);
  return flags;
}
