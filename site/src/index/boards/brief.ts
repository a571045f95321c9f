// The brief as a reader gives it: its fields, how their text is read, and what the ranking makes of them.
import { DEFAULT_BRIEF, formatInteger, LIMITS, listCounts, LONG_GAMES_WEIGHT } from '@boardwright/engine';
import type { Brief, Criterion } from '@boardwright/engine';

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

export interface TextField<Value> {
  /** Undefined if the text will not do. */
  parse(text: string): Value | undefined;
  format(value: Value): string;
  /** What to type instead. */
  advice: string;
}

/** With a decimal point or comma. A third decimal is refused, since `1,500` may as well be fifteen hundred. */
function parseAmount(typed: string, { min, max }: { min: number; max: number }): number | undefined {
  const text = typed.normalize('NFKC').trim();
  const amount = /^\d*([.,]\d{0,2})?$/.test(text) ? Number(text.replace(',', '.')) : NaN;
  return amount >= min && amount <= max ? amount : undefined;
}

function parsePlayers(typed: string): string | undefined {
  const match = /^(\d+)(?:\s*(?:\p{Pd}|−|to|\.\.)\s*(\d+))?(?:\s*players?)?$/iu.exec(
    typed.normalize('NFKC').trim(),
  );
  if (!match) return undefined;
  const [fewest, most] = [Number(match[1]), Number(match[2] ?? match[1])];
  if (fewest < LIMITS.players.min || most > LIMITS.players.max || fewest > most) return undefined;
  return fewest === most ? `${most}` : `${fewest}-${most}`;
}

const LENGTHS = { min: 0.1, max: 10_000 };

export const FIELDS: { [Name in 'players' | 'wanted' | 'seconds']: TextField<BriefView[Name]> } = {
  players: {
    parse: (text) => (text.trim() ? parsePlayers(text) : null),
    format: (players) => players?.replace('-', ' to ') ?? '',
    advice: `Give a count such as 3, or a range such as 2 to 4, with at most ${LIMITS.players.max} players.`,
  },
  wanted: {
    parse: (text) => parseAmount(text, LENGTHS),
    format: String,
    advice: `Give one number such as 15 or 7.5, from ${LENGTHS.min} to ${formatInteger(LENGTHS.max)}.`,
  },
  seconds: {
    parse: (text) => (text.trim() ? parseAmount(text, LIMITS.secondsPerTurn) : null),
    format: (seconds) => String(seconds ?? ''),
    advice: `Give one number such as 10 or 7.5, from ${LIMITS.secondsPerTurn.min} to ${LIMITS.secondsPerTurn.max}.`,
  },
};

export function toBrief(view: BriefView): Brief {
  const { players, wanted, unit, seconds, length, longGames, fairness, comebacks, waiting } = view;
  const ends = players?.split('-').map(Number);
  return {
    rounds: wanted,
    minutes: unit === 'minutes' ? wanted : undefined,
    secondsPerTurn: seconds ?? undefined,
    playerCounts: ends && listCounts(ends[0], ends[ends.length - 1]),
    length,
    longGames: unit === 'rounds' && longGames === 0 ? undefined : longGames,
    fairness,
    comebacks,
    waiting,
  };
}
