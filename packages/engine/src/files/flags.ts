// Flags are fields with help. One command may be given files of several kinds, so each kind reads only its own.
import { SAMPLE_DEFAULTS, SAMPLE_LIMITS } from '../core/limits.ts';
import type { Target } from '../core/targets/target.ts';
import { wholeNumber, type Field, type Fields, type Located, type Range } from './fields.ts';
import type { Values } from './section.ts';

export interface Flag<Value> extends Field<Value> {
  /** What `--help` calls the value, as in `--games <count>`. Null for a switch. */
  placeholder: string | null;
  help: string;
}

export type FlagSet = Record<string, Flag<unknown>>;

export function flag<Value>(field: Field<Value>, placeholder: string | null, help: string): Flag<Value> {
  return { ...field, placeholder, help };
}

export const SAMPLE_FLAGS = {
  games: flag(
    wholeNumber(SAMPLE_LIMITS.games),
    'count',
    `how many games, whole tournaments or soups to play (default ${SAMPLE_DEFAULTS.games})`,
  ),
  seed: flag(
    wholeNumber(SAMPLE_LIMITS.seed),
    'number',
    `fixes the dice, or the soups (default ${SAMPLE_DEFAULTS.seed})`,
  ),
};

/** The values of a kind's own flags, and of those that every kind has. */
export type FlagValues<Own extends Fields> = Values<Own & typeof SAMPLE_FLAGS> & { target?: Target[] };

/** What a caller may pass for a flag with this value: the value in plain form, or any text of a command line. */
export type FlagInput<Value> = PlainValue<Value> | (string & {});

type PlainValue<Value> = Value extends 'true' | 'false'
  ? boolean
  : Value extends Located<infer Inner>
    ? Inner
    : Value extends Target[]
      ? readonly string[]
      : Value extends number[]
        ? readonly (number | string)[]
        : Value extends Range
          ? number
          : Value extends object
            ? Record<string, unknown>
            : Value;

/** `maxRounds` → `--max-rounds`. */
export function toFlagName(key: string): string {
  return `--${key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
}

/**
 * A flag that is wrong whatever the file holds. It is the caller's mistake, so it is thrown and not reported.
 * @example
 * try { analyze('squares: 30', { flags: { players: 0 } }); } catch (error) { console.log(error instanceof FlagError); }
 */
export class FlagError extends Error {
  override name = 'FlagError';
}
