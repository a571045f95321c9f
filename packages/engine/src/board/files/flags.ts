import { oneOf, wholeNumber } from '../../files/fields.ts';
import { flag, type FlagValues } from '../../files/flags.ts';
import { DEFAULTS, LIMITS, OPTION_VALUES } from '../model/limits.ts';
import { BRIEF_FIELDS } from './read/brief.ts';
import { RULE_FIELDS, SIMULATION_FIELDS, SIZE_FIELDS } from './read/settings.ts';
import { briefField } from './read/shared-brief.ts';

const choices = (option: keyof typeof OPTION_VALUES): string => OPTION_VALUES[option].join(', ');

/** Each overrides a key of the file, and is read by that key's field. */
export const BOARD_FLAGS = {
  preset: flag(RULE_FIELDS.preset, 'name', choices('preset')),
  start: flag(RULE_FIELDS.start, 'square', 'where pieces begin: 1, or 0 for off the board'),
  finish: flag(RULE_FIELDS.finish, 'rule', `a roll past the last square: ${choices('finish')}`),
  capture: flag(RULE_FIELDS.capture, 'rule', `a piece that is landed on: ${choices('capture')}`),
  chain: flag(RULE_FIELDS.chain, 'rule', `a jump that ends on a jump: ${choices('chain')}`),
  dice: flag(RULE_FIELDS.dice, 'dice', 'd6, 2d6, or faces such as 1,1,2,3'),
  rollAgainOn: flag(RULE_FIELDS.rollAgainOn, 'throw', 'what earns another roll: 6, doubles, or none'),
  thirdInARow: flag(RULE_FIELDS.thirdInARow, 'rule', `the third such roll: ${choices('thirdInARow')}`),
  trapRoll: flag(RULE_FIELDS.trapRoll, 'rule', `the roll that opens a trap: ${choices('trapRoll')}`),
  deck: flag(RULE_FIELDS.deck, 'name', 'the deck that a turn draws from in place of a roll, or none'),
  squares: flag(SIZE_FIELDS.squares, 'count', 'the size of the board'),
  players: flag(BRIEF_FIELDS.players, 'count', 'how many play: 3, or a range such as 2-4'),
  secondsPerTurn: flag(
    BRIEF_FIELDS.secondsPerTurn,
    'seconds',
    `how long a turn takes (default ${DEFAULTS.secondsPerTurn})`,
  ),
  longWait: flag(BRIEF_FIELDS.longWait, 'turns', `from when a wait is long (default ${DEFAULTS.longWait})`),
  maxRounds: flag(
    SIMULATION_FIELDS.maxRounds,
    'count',
    `when a game is given up (default ${DEFAULTS.maxRounds})`,
  ),
};

export const BOARD_ANALYSIS_FLAGS = {
  brief: flag(briefField, 'file', "a brief that boards share; its targets hold as well as each board's own"),
  maxRolls: flag(wholeNumber(LIMITS.maxRolls), 'count', 'lifts or lowers the budget of rolls'),
  exact: flag(
    oneOf(['auto', 'always', 'never']),
    'when',
    'solve exactly: auto (where it is quick), always or never',
  ),
  quick: flag(oneOf(['true', 'false']), null, 'play the games, and work out nothing else'),
};

export type BoardFlags = FlagValues<typeof BOARD_FLAGS & typeof BOARD_ANALYSIS_FLAGS>;
