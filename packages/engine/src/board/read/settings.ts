// The keys of a board document, and the flags that override them.
import {
  isBlank,
  listOf,
  located,
  mismatch,
  oneOf,
  orNone,
  text,
  wholeNumber,
  type Field,
} from '../../input/fields.ts';
import { reportRepeat, section, type Values } from '../../input/section.ts';
import type { Entry } from '../../input/tree.ts';
import { targetFlag, targetsField } from '../../targets/fields.ts';
import { LIMITS } from '../limits.ts';
import { BOARD_METRICS } from '../metrics.ts';
import { OPTION_VALUES } from '../rules.ts';
import { diceField } from './dice-field.ts';

/** A square and the number that a map gives it. Whether they suit the board is checked once its size is known. */
export interface Pair {
  square: number;
  value: number;
  line?: number;
}

const anyWhole = wholeNumber();

function bySquare(example: string): Field<Pair[]> {
  return {
    read(node, name, diagnostics) {
      if (isBlank(node)) return [];
      if (node.type !== 'mapping') return mismatch(node, name, `a map such as ${example}`, diagnostics);
      const seen = new Map<number, Entry>();
      return node.entries.flatMap((entry) => {
        const { key, line } = entry;
        const square = anyWhole.read({ type: 'scalar', text: key, line }, `a square in ${name}`, diagnostics);
        if (square === undefined) return [];
        const earlier = seen.get(square);
        if (earlier) reportRepeat(`square ${square} in ${name}`, earlier, entry, diagnostics);
        else seen.set(square, entry);
        const value = anyWhole.read(entry.value, `the value of ${square} in ${name}`, diagnostics);
        return earlier || value === undefined ? [] : [{ square, value, line }];
      });
    },
  };
}

export const SIZE_FIELDS = { squares: wholeNumber(LIMITS.squares), players: wholeNumber(LIMITS.players) };

const RULE_FIELDS = {
  preset: oneOf(OPTION_VALUES.preset),
  start: oneOf([1, 0]),
  finish: oneOf(OPTION_VALUES.finish),
  capture: oneOf(OPTION_VALUES.capture),
  chain: oneOf(OPTION_VALUES.chain),
  dice: diceField,
  rollAgainOn: located(orNone(anyWhole)),
  thirdInARow: oneOf(OPTION_VALUES.thirdInARow),
};

const SIMULATION_FIELDS = {
  games: wholeNumber(LIMITS.games),
  seed: wholeNumber(LIMITS.seed),
  maxRounds: wholeNumber(LIMITS.maxRounds),
};

export const DOCUMENT = section({
  ...SIZE_FIELDS,
  jumps: bySquare('{ 4: 14, 17: 7 }'),
  traps: bySquare('{ 12: 6 }'),
  skips: listOf(located(anyWhole), '[23, 34]'),
  rules: section(RULE_FIELDS),
  simulation: section(SIMULATION_FIELDS),
  targets: targetsField(BOARD_METRICS),
  kind: oneOf(['board']),
  name: text(200),
  description: text(2000),
  author: text(200),
  $schema: text(2000),
});
export type Settings = Values<typeof DOCUMENT.fields>;

export const FLAGS = section(
  {
    ...SIZE_FIELDS,
    ...RULE_FIELDS,
    ...SIMULATION_FIELDS,
    maxRolls: wholeNumber(LIMITS.maxRolls),
    exact: oneOf(['auto', 'always', 'never']),
    quick: oneOf(['true', 'false']),
    target: targetFlag(BOARD_METRICS),
  },
  (key) => `--${key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`,
);
export type FlagValues = Values<typeof FLAGS.fields>;

/** Settings that beat the file's own, as typed on a command line or as plain values. */
export type Flags = {
  [Key in keyof FlagValues]?: string | number | boolean | readonly (number | string)[] | null;
};
