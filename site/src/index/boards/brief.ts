// The brief as a reader gives it: its fields, how their text is read, and what the ranking makes of them.
import { DEFAULT_BRIEF, formatInteger, LONG_GAMES_WEIGHT } from '@boardwright/engine';
import type { Brief, Criterion } from '@boardwright/engine';
import {
  listAskedCounts,
  parseAmount,
  PLAYERS_FIELD,
  SECONDS_FIELD,
  type TextField,
} from '../../shared/brief.ts';

export const LENGTH_UNITS = ['minutes', 'rounds'] as const;
export type LengthUnit = (typeof LENGTH_UNITS)[number];

export interface BriefView extends Record<Criterion, number> {
  /** `3` or `2-4`. Null leaves each board at the counts that its file names. */
  players: string | null;
  /** The mean length. */
  wanted: number;
  unit: LengthUnit;
  /** For a turn. Null leaves each board at its own pace. */
  seconds: number | null;
}

const { rounds, ...weights } = DEFAULT_BRIEF;

export const DEFAULT_BRIEF_VIEW: BriefView = {
  players: null,
  wanted: 15,
  unit: 'minutes',
  seconds: null,
  longGames: LONG_GAMES_WEIGHT,
  ...weights,
};

/** What an address leaves unsaid if its brief is in rounds. Shared links depend on it. */
export const ROUNDS_BRIEF_VIEW: BriefView = {
  ...DEFAULT_BRIEF_VIEW,
  wanted: rounds,
  unit: 'rounds',
  longGames: 0,
};

export const WEIGHT_NAMES = ['not at all', 'a little', 'a lot', 'most'];

const LENGTHS = { min: 0.1, max: 10_000 };

const makeLengthField = (unit: LengthUnit): TextField<number> => ({
  parse: (text) => parseAmount(text, unit, LENGTHS),
  format: String,
  advice: `Give one number of ${unit}, such as 15 or 7.5, from ${LENGTHS.min} to ${formatInteger(LENGTHS.max)}.`,
});

export const FIELDS = {
  players: PLAYERS_FIELD,
  seconds: SECONDS_FIELD,
  minutes: makeLengthField('minutes'),
  rounds: makeLengthField('rounds'),
};

export function toBrief(view: BriefView): Brief {
  const { players, wanted, unit, seconds, length, longGames, fairness, comebacks, waiting } = view;
  return {
    rounds: wanted,
    minutes: unit === 'minutes' ? wanted : undefined,
    secondsPerTurn: seconds ?? undefined,
    playerCounts: players ? listAskedCounts(players) : undefined,
    length,
    longGames: unit === 'rounds' && longGames === 0 ? undefined : longGames,
    fairness,
    comebacks,
    waiting,
  };
}
