// An entrant's name is whatever the organiser wrote: `No`, `007` and `null` are names like any other.
import { distance } from 'fastest-levenshtein';
import type { Diagnostics } from '../../core/diagnostics.ts';
import { formatInteger, quote } from '../../core/prose.ts';
import {
  described,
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
import { DEFAULTS, LIMITS, mostEntrants, type Entrant, type Format } from '../model.ts';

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
  if (fewest <= Math.max(written.length > 3 ? 2 : 1, written.length / 3) && fewest < written.length)
    return edits.indexOf(fewest);
  return keys.findIndex((key) => ` ${key} `.includes(` ${written} `));
}

export interface DraftEntrant {
  name: string;
  rating?: number;
  joins?: number;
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

export const joinsField = wholeNumber(LIMITS.round);

const RATED = section({
  name: nameField,
  rating: ratingField,
  joins: described(joinsField, 'For a late entrant, the first round that they can play. No pairing moves.'),
});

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
  legs: number | undefined,
  diagnostics: Diagnostics,
): Entrant[] | undefined {
  const { min, max } = LIMITS.entrants;
  const most = format ? mostEntrants(format, legs) : max;
  if (drafts.length < min) {
    const message = `a tournament needs at least ${min} entrants, but this has ${drafts.length}; add more`;
    return diagnostics.error('beyond-limit', message, drafts.at(0)?.line);
  }
  if (drafts.length > most) {
    const other = most < max ? `, or use swiss, knockout or bracket, which take ${formatInteger(max)}` : '';
    const message = `there are ${formatInteger(drafts.length)} entrants, but ${format ?? 'a tournament'}${most < max && legs && legs > 1 ? ` with ${legs} legs` : ''} takes at most ${formatInteger(most)}; split the field${other}`;
    return diagnostics.error('beyond-limit', message, drafts[most].line);
  }
  reportNamesakes(drafts, diagnostics);
  const zero = drafts.find(({ rating }) => rating === 0);
  if (zero && drafts.some(({ rating = 0 }) => rating >= 1000)) {
    const message = `${quote(zero.name)} is rated 0, and will lose nearly every game; leave the rating out for someone unrated`;
    diagnostics.warning('zero-rating', message, zero.line);
  }
  return drafts.map(({ name, rating = DEFAULTS.rating, joins }) => ({
    name,
    rating,
    ...(joins && { joins }),
  }));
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

/** A suggestion costs a pass over the whole field, and only the first few errors are shown. */
const MOST_SUGGESTIONS = 100;

/** Gives a way to find the index of a name, which reports a stranger. */
export function lookUpEntrants(
  entrants: readonly Entrant[],
  diagnostics: Diagnostics,
): (name: Located<string>) => number | undefined {
  const keys = entrants.map(({ name }) => nameKey(name));
  const indexes = new Map(keys.map((key, index) => [key, index]));
  let strangers = 0;
  return ({ value, line }) => {
    const key = nameKey(value);
    if (indexes.has(key)) return indexes.get(key);
    const guess = strangers++ < MOST_SUGGESTIONS ? nearestName(key, keys) : -1;
    const advice =
      guess < 0
        ? 'check the spelling, or add them to entrants; one who has left stays there, and goes under withdrawn too'
        : `did you mean "${entrants[guess].name}"?`;
    return diagnostics.error('unknown-entrant', `${quote(value)} is not an entrant; ${advice}`, line);
  };
}

export interface Leaver {
  name: Located<string>;
  bye?: number;
}

const LEAVER = section({
  name: located(nameField),
  bye: described(
    wholeNumber(LIMITS.round),
    'In a Swiss, the round of a bye that they had after their last game.',
  ),
});

const leaverField: Field<Leaver> = {
  schema: { anyOf: [nameField.schema, { ...LEAVER.schema, required: ['name'] }] },
  read(node, key, diagnostics) {
    const given =
      node.type === 'mapping'
        ? (LEAVER.read(node, key, diagnostics) ?? {})
        : { name: LEAVER.fields.name.read(node, key, diagnostics) };
    if (given.name) return { ...given, name: given.name };
    return 'name' in given ? undefined : mismatch(node, key, 'like { name: Aino, bye: 3 }', diagnostics);
  },
};

const WITHDRAWN = listOf(leaverField, '[Aino]');

/** One name needs no brackets. */
export const withdrawnField: Field<Leaver[]> = {
  schema: { anyOf: [WITHDRAWN.schema, nameField.schema] },
  read: (node, name, diagnostics) =>
    WITHDRAWN.read(
      node.type === 'scalar' && !isBlank(node) ? { type: 'list', items: [node], line: node.line } : node,
      name,
      diagnostics,
    ),
};

export function markWithdrawn(
  entrants: readonly Entrant[],
  leavers: readonly Leaver[],
  diagnostics: Diagnostics,
): Entrant[] {
  const order = leavers.map(({ name }) => name).map(lookUpEntrants(entrants, diagnostics));
  return entrants.map((entrant, index) => {
    const place = order.indexOf(index);
    if (place < 0) return entrant;
    const bye = leavers.find((leaver, at) => order[at] === index && leaver.bye)?.bye;
    return { ...entrant, withdrawn: place + 1, bye };
  });
}
