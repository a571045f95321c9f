// An entrant's name is whatever the organiser wrote: `No`, `007` and `null` are names like any other.
import { distance } from 'fastest-levenshtein';
import type { Diagnostics } from '../../core/diagnostics.ts';
import { formatInteger, quote } from '../../core/prose.ts';
import {
  getText,
  isBlank,
  listOf,
  located,
  mismatch,
  parseDecimal,
  text,
  wholeNumber,
} from '../../files/fields.ts';
import type { Field, Located } from '../../files/fields.ts';
import { section } from '../../files/section.ts';
import { DEFAULTS, LIMITS, mostEntrants, type Entrant, type Format, type Played } from '../model.ts';

const nameText = text(LIMITS.nameLength);

export const nameField: Field<string> = {
  schema: { anyOf: [{ ...nameText.schema, minLength: 1 }, { type: 'number' }] },
  read(node, name, diagnostics) {
    const asWritten = node.type === 'scalar' ? { ...node, text: node.text ?? node.nullWord ?? '' } : node;
    const value = nameText.read(asWritten, name, diagnostics);
    return value === '' ? mismatch(node, name, 'a name', diagnostics) : value?.normalize('NFC');
  },
};

/** Equal for two spellings of one name. The trip through upper case makes ẞ, ß and SS one, and so σ and ς. */
export function nameKey(name: string): string {
  const upper = name.normalize('NFKD').toLowerCase().toUpperCase();
  return upper.replaceAll('I\u0307', 'I').replace(/[‘’]/g, "'").normalize('NFKC');
}

/** A … Z, AA, AB …, counted from 0. */
function letterName(index: number): string {
  const last = String.fromCharCode(65 + (index % 26));
  return index < 26 ? last : letterName(Math.floor(index / 26) - 1) + last;
}

/** The index of the name that `written` is most likely a slip or short for, or -1. All are keys. */
function nearestName(written: string, keys: readonly string[]): number {
  const edits = keys.map((key) => distance(written, key));
  const fewest = Math.min(...edits);
  if (fewest <= Math.max(2, written.length / 3) && fewest < written.length) return edits.indexOf(fewest);
  return keys.findIndex((key) => ` ${key} `.includes(` ${written} `));
}

export interface DraftEntrant {
  name: string;
  rating?: number;
  line?: number;
}

export const ratingField: Field<number> = {
  schema: { type: 'number', minimum: LIMITS.rating.min, maximum: LIMITS.rating.max },
  read(node, name, diagnostics) {
    if (isBlank(node)) return undefined;
    const { min, max } = LIMITS.rating;
    const written = getText(node);
    // A spreadsheet may group the thousands. A point could be a decimal one, so it is refused below.
    const rating = parseDecimal(written.replace(/^(\d{1,2})[ ,'’](?=\d{3}([.,]\d+)?$)/, '$1'));
    const isDoubtful = /^[1-9]\.\d{3}$/.test(written);
    if (rating !== undefined && rating >= min && rating <= max && !isDoubtful) return rating;
    const expected = `a number from ${min} to ${max}, with no thousands separator, or empty for ${DEFAULTS.rating}`;
    return mismatch(node, name, expected, diagnostics);
  },
};

const RATED = section({ name: nameField, rating: ratingField });

const entrantField: Field<DraftEntrant> = {
  schema: { anyOf: [nameField.schema, { ...RATED.schema, required: ['name'] }] },
  read(node, _name, diagnostics) {
    const { line } = node;
    const given =
      node.type === 'mapping'
        ? (RATED.read(node, 'an entrant', diagnostics) ?? {})
        : { name: nameField.read(node, 'an entrant', diagnostics) };
    if (given.name !== undefined) return { ...given, name: given.name, line };
    if ('name' in given) return undefined;
    const message = 'this entrant has no name; write one as in { name: Aino, rating: 1850 }';
    return diagnostics.error('missing-key', message, line);
  },
};

const COUNT = wholeNumber(LIMITS.entrants);
const LIST = listOf(entrantField, '[Aino, Eero]');

export const entrantsField: Field<DraftEntrant[]> = {
  schema: { anyOf: [COUNT.schema, { ...LIST.schema, minItems: 2, maxItems: LIMITS.entrants.max }] },
  read(node, name, diagnostics) {
    if (!/^[^\p{L}]+$/u.test(getText(node))) {
      const errors = diagnostics.errorCount;
      const entrants = LIST.read(node, name, diagnostics);
      // With somebody missing from the list, the count and that person's results would give false errors too.
      const isShort = node.type === 'list' && entrants?.length !== node.items.length;
      return isShort && diagnostics.errorCount > errors ? undefined : entrants;
    }
    const length = COUNT.read(node, name, diagnostics);
    if (length === undefined) return undefined;
    return Array.from({ length }, (_, index) => ({ name: letterName(index), line: node.line }));
  },
};

/** Gives undefined if there are too few or too many. A format that is unknown allows the most. */
export function resolveEntrants(
  drafts: readonly DraftEntrant[],
  format: Format | undefined,
  diagnostics: Diagnostics,
): Entrant[] | undefined {
  const { min, max } = LIMITS.entrants;
  const most = format ? mostEntrants(format) : max;
  if (drafts.length < min) {
    const message = `a tournament needs at least ${min} entrants, but this has ${drafts.length}; add more`;
    return diagnostics.error('beyond-limit', message, drafts.at(0)?.line);
  }
  if (drafts.length > most) {
    const other = most < max ? `, or use knockout or bracket, which take ${formatInteger(max)}` : '';
    const message = `there are ${formatInteger(drafts.length)} entrants, but ${format ?? 'a tournament'} takes at most ${formatInteger(most)}; split the field${other}`;
    return diagnostics.error('beyond-limit', message, drafts[most].line);
  }
  reportNamesakes(drafts, diagnostics);
  const zero = drafts.find(({ rating }) => rating === 0);
  if (zero && drafts.some(({ rating = 0 }) => rating >= 1000)) {
    const message = `${quote(zero.name)} is rated 0, and will lose nearly every game; leave the rating out for someone unrated`;
    diagnostics.warning('zero-rating', message, zero.line);
  }
  return drafts.map(({ name, rating = DEFAULTS.rating }) => ({ name, rating }));
}

function reportNamesakes(drafts: readonly DraftEntrant[], diagnostics: Diagnostics): void {
  const seen = new Map<string, DraftEntrant>();
  for (const draft of drafts) {
    const key = nameKey(draft.name);
    const first = seen.get(key);
    if (first) {
      const where = first.line === draft.line ? '' : `, here and on line ${first.line}`;
      const why = first.name === draft.name ? '' : ' (letter case does not matter)';
      const message = `two entrants are called ${quote(draft.name)}${where}${why}; remove one, or tell them apart with an initial`;
      diagnostics.error('duplicate-entrant', message, draft.line);
    } else seen.set(key, draft);
  }
}

type Pair = readonly [Located<string>, Located<string>];

export interface DraftResult {
  /** Unless the game was drawn, the winner is first. */
  names: Pair;
  drawn: boolean;
  line?: number;
}

/** A suggestion costs a pass over the whole field, and only the first few errors are shown. */
const MOST_SUGGESTIONS = 100;
const EXAMPLES = '{ winner: Aino, loser: Eero } or { draw: [Aino, Eero] }';

const player = located(nameField);

const pairField: Field<Pair> = {
  schema: { type: 'array', items: nameField.schema, minItems: 2, maxItems: 2 },
  read(node, name, diagnostics) {
    if (node.type !== 'list' || node.items.length !== 2)
      return mismatch(node, name, 'exactly two names, as in [Aino, Eero]', diagnostics);
    const [first, second] = node.items.map((item) => player.read(item, `a player of a ${name}`, diagnostics));
    return first && second && [first, second];
  },
};

const RESULT = section({ winner: player, loser: player, draw: pairField });

const resultField: Field<DraftResult> = {
  schema: { ...RESULT.schema, oneOf: [{ required: ['winner', 'loser'] }, { required: ['draw'] }] },
  read(node, _name, diagnostics) {
    if (node.type !== 'mapping') return mismatch(node, 'a result', `like ${EXAMPLES}`, diagnostics);
    const errors = diagnostics.errorCount;
    const { winner, loser, draw } = RESULT.read(node, 'a result', diagnostics) ?? {};
    if (diagnostics.errorCount > errors) return undefined;
    const { line } = node;
    if (winner && loser && !draw) return { names: [winner, loser], drawn: false, line };
    if (draw && !winner && !loser) return { names: draw, drawn: true, line };
    const message = `a result has both a winner and a loser, or else only a draw; write it like ${EXAMPLES}`;
    return diagnostics.error('bad-result', message, line);
  },
};

export const resultsField = listOf(resultField, '[{ winner: Aino, loser: Eero }]');

/** Finds each result's players among the entrants. Whether the schedule holds that game is not known here. */
export function resolveResults(
  drafts: readonly DraftResult[],
  entrants: readonly Entrant[],
  diagnostics: Diagnostics,
): Played[] {
  const keys = entrants.map(({ name }) => nameKey(name));
  const indexes = new Map(keys.map((key, index) => [key, index]));
  let strangers = 0;

  function findEntrant({ value, line }: Located<string>): number | undefined {
    const key = nameKey(value);
    if (indexes.has(key)) return indexes.get(key);
    const guess = strangers++ < MOST_SUGGESTIONS ? nearestName(key, keys) : -1;
    const advice =
      guess < 0 ? 'check the spelling, or add them to entrants' : `did you mean "${entrants[guess].name}"?`;
    return diagnostics.error('unknown-entrant', `${quote(value)} is not an entrant; ${advice}`, line);
  }

  return drafts.flatMap(({ names, drawn, line }): Played | [] => {
    const [first, second] = names.map(findEntrant);
    if (first === undefined || second === undefined) return [];
    if (first !== second) return { players: [first, second], drawn, line };
    const message = `${quote(entrants[first].name)} is on both sides of this game; name the opponent`;
    return diagnostics.error('bad-result', message, line) ?? [];
  });
}
