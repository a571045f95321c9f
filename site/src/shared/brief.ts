// The players and pace that a reader asks for, and how they are read from a field or an address.
import { LIMITS, listCounts } from '@boardwright/engine';

/** What of a reader's brief goes with them from page to page. A part that is absent is left to each board. */
export interface ReaderBrief {
  /** `3` or `2-4`. */
  players?: string | null;
  /** For a turn. */
  seconds?: number | null;
}

export interface TextField<Value> {
  /** Undefined if the text will not do. */
  parse(text: string): Value | undefined;
  format(value: Value): string;
  /** What to type instead. */
  advice: string;
}

/** Drops an "about", and the unit or as much of it as has been typed: `15 m`, `15 mins`, `15 minutes`. */
function dropWords(typed: string, unit: string): string {
  return typed
    .normalize('NFKC')
    .toLowerCase()
    .trim()
    .replace(/^(?:about|around|roughly|[~≈])\s*/, '')
    .replace(/\s*([a-z]+)\.?$/, (all, word: string) =>
      unit.startsWith(word.replace(/(?<=.)s$/, '')) ? '' : all,
    );
}

/** With a decimal point or comma. A third decimal is refused, since `1,500` may as well be fifteen hundred. */
export function parseAmount(
  typed: string,
  unit: string,
  { min, max }: { min: number; max: number },
): number | undefined {
  const text = dropWords(typed, unit);
  const amount = /^\d*([.,]\d{0,2})?$/.test(text) ? Number(text.replace(',', '.')) : NaN;
  return amount >= min && amount <= max ? amount : undefined;
}

/** A range, or a list of counts that leaves none out. */
function parsePlayers(typed: string): string | undefined {
  const text = dropWords(typed, 'players');
  const isRange = /^\d+\s*(?:\p{Pd}|−|to|\.\.)\s*\d+$/u.test(text);
  const isList = /^\d+(?:(?:\s*(?:,|or|and))+\s*\d+)*$/.test(text);
  const counts = text.match(/\d+/g)?.map(Number) ?? [];
  const [fewest, most] = [counts[0], counts[counts.length - 1]];
  if (!isRange && !(isList && counts.every((count, index) => count === fewest + index))) return undefined;
  if (fewest < LIMITS.players.min || most > LIMITS.players.max || fewest > most) return undefined;
  return fewest === most ? `${most}` : `${fewest}-${most}`;
}

export const PLAYERS_FIELD: TextField<string | null> = {
  parse: (text) => (text.trim() ? parsePlayers(text) : null),
  format: (players) => players?.replace('-', ' to ') ?? '',
  advice: `Give a count such as 3, or a range such as 2 to 4, with at most ${LIMITS.players.max} players.`,
};

export const SECONDS_FIELD: TextField<number | null> = {
  parse: (text) => (text.trim() ? parseAmount(text, 'seconds', LIMITS.secondsPerTurn) : null),
  format: (seconds) => String(seconds ?? ''),
  advice: `Give one number such as 10 or 7.5, from ${LIMITS.secondsPerTurn.min} to ${LIMITS.secondsPerTurn.max}.`,
};

/** `2-4` is 2, 3 and 4. */
export function listAskedCounts(players: string): number[] {
  const ends = players.split('-').map(Number);
  return listCounts(ends[0], ends[ends.length - 1]);
}

/** A part that makes no sense is left out, and `complaint` says so. It is empty if all is well. */
export function readBrief(search: string): { brief: ReaderBrief; complaint: string } {
  const query = new URLSearchParams(search);
  const players = PLAYERS_FIELD.parse(query.get('players') ?? '');
  const seconds = SECONDS_FIELD.parse(query.get('seconds') ?? '');
  const complaints = [
    players === undefined && `The players in the address could not be read. ${PLAYERS_FIELD.advice}`,
    seconds === undefined && `The seconds a turn in the address could not be read. ${SECONDS_FIELD.advice}`,
  ];
  return { brief: { players, seconds }, complaint: complaints.filter(Boolean).join(' ') };
}
