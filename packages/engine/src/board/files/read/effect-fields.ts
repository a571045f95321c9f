// Effects as phrases, in a document's `effects` and a table's cells.
import type { Diagnostics } from '../../../core/diagnostics.ts';
import { formatInteger, formatList, quote } from '../../../core/prose.ts';
import {
  isBlank,
  mismatch,
  parseWhole,
  wholeNumber,
  type Field,
  type Located,
} from '../../../files/fields.ts';
import { nearest, toHalfWidth } from '../../../files/nearest.ts';
import { normalizePhrase, parseCard } from '../../model/cards.ts';
import { EFFECT_TYPES, EFFECTS, parseEffect, writeEffect, type Effect } from '../../model/effects.ts';
import { LIMITS } from '../../model/limits.ts';
import { PRESETS } from '../../model/rules.ts';
import { parseThrow, type Throw } from '../../model/throws.ts';

/** Ranges can make a short file stand for millions of effects. */
const MOST_PLACEMENTS = 4 * LIMITS.squares.max;

const EXAMPLES = EFFECT_TYPES.map((type) =>
  writeEffect(EFFECTS[type].sample({ squares: 12, rules: PRESETS.extended })),
);

/** What a square is said to do. It is parsed once the rules are known, since they say where `to start` leads. */
export interface Phrase {
  square: number;
  text: string;
  line?: number;
}

export function splitPhrases(cell: string): string[] {
  return cell
    .split(/[,;&]/)
    .map((phrase) => phrase.trim())
    .filter(Boolean);
}

export function readPhrase(
  { square, text, line }: Phrase,
  start: number,
  diagnostics: Diagnostics,
): Effect | undefined {
  const written = toHalfWidth(text);
  const effect = parseEffect(written, square, start);
  if (effect) return effect;
  if (parseCard(written))
    return diagnostics.error(
      'misplaced-effect',
      `${quote(written)} is only for a card; put it in a deck, and "draw" and the deck's name on this square`,
      line,
    );
  const parts = splitPhrases(written);
  if (parts.length > 1 && parts.every((part) => parseEffect(part, square, start)))
    return diagnostics.error(
      'unknown-effect',
      `${quote(written)} is several effects; put them in a list, as in ${quote(`[${parts.join(', ')}]`)}`,
      line,
    );
  const advice = adviseOn(
    written,
    [...EXAMPLES, 'to start', 'forward 3', 'back 3', 'swap last', 'trap 1 or 6'],
    (guess) => parseEffect(guess, square, start),
    /^\d+$/.test(written) ? [`to ${written}`] : [],
  );
  return diagnostics.error('unknown-effect', `${quote(written)} is not an effect; ${advice}`, line);
}

/** How rule sheets put things, and the phrase for each. A guess keeps every number that was written. */
const PARAPHRASES: [RegExp, string][] = [
  [/^\D*\bto (?:square )?(\d+)$/, 'to $1'],
  [/^\D*\b(?:start|beginning)$/, 'to start'],
  [/^\D*\b(?:roll|throw) (?:an? )?(\d+) to \D+$/, 'trap $1'],
  [/^trap (\d+) ?[,/] ?(\d+)$/, 'trap $1 or $2'],
  [/^(?:forward -|\D*\bback(?:wards?)? )(\d+)\D*$/, 'back $1'],
  [/^\D*\b(?:forwards?|advance|ahead) (\d+)\D*$/, 'forward $1'],
  [/^(?:lose|skip|miss|wait) (\d+)\D*$/, 'miss $1'],
  [/^(?:lose|skip|miss|wait) two\b\D*$/, 'miss 2'],
  [/^(?:lose|skip|miss) (?:a|one|next|your)?\b ?(?:turn|go)$/, 'miss 1'],
  [/^\D*\bagain$/, 'again'],
];

/** The phrase that was most likely meant, or else the kinds that there are. `own` are guesses to try first. */
export function adviseOn(
  written: string,
  examples: readonly string[],
  parse: (guess: string) => unknown,
  own: readonly string[] = [],
): string {
  const phrase = normalizePhrase(written);
  const words = phrase.split(/ |(?<=^\p{L}+)(?=\d)/u);
  const known = examples.flatMap((example) => example.split(' ').filter((word) => !/\d/.test(word)));
  const [verb, ...rest] = words.map((word) => (/\d/.test(word) ? word : (nearest(word, known) ?? word)));
  const guesses = [
    ...own,
    ...PARAPHRASES.flatMap(([pattern, meant]) =>
      pattern.test(phrase.slice(0, 200)) ? phrase.replace(pattern, meant) : [],
    ),
    [verb, ...words.slice(1)].join(' '),
    [verb, ...rest].join(' '),
  ];
  const guess = guesses.find(parse);
  if (guess) return `did you mean ${guess}?`;
  if (/ and |, then /.test(phrase)) return 'if it is two effects, give each apart';
  const alike = examples.filter((example) => example.startsWith(`${verb} `));
  return `write one such as ${formatList([...new Set(alike.length > 0 ? alike : examples)], 'or')}`;
}

/** `7`, `5, 9, 14` or `20-24`. */
export function readSquares(
  written: string,
  line: number | undefined,
  diagnostics: Diagnostics,
): number[] | undefined {
  const squares: number[] = [];
  for (const part of toHalfWidth(written).split(',')) {
    const [first, last] =
      /^ *(\d{1,9})(?:\.0+)? *(?:[-–] *(\d{1,9}) *)?$/.exec(part)?.slice(1).map(Number) ?? [];
    const length = Number.isNaN(last) ? 1 : last - first + 1;
    if (!(length > 0) || squares.length + length > LIMITS.squares.max)
      return diagnostics.error(
        'bad-value',
        `${quote(written)} is not a set of squares; write 7, or 5, 9, 14, or 20-24`,
        line,
      );
    for (let step = 0; step < length; step++) squares.push(first + step);
  }
  return squares;
}

export const effectsField: Field<Phrase[]> = {
  schema: {
    type: 'object',
    propertyNames: { pattern: '^[0-9][0-9, -]*$' },
    additionalProperties: {
      anyOf: [
        { type: 'string', examples: EXAMPLES },
        { type: 'array', items: { type: 'string' } },
      ],
    },
  },
  read(node, name, diagnostics) {
    if (isBlank(node)) return [];
    if (node.type !== 'mapping')
      return mismatch(node, name, 'a map such as { 6: to 12, 19: miss 1 }', diagnostics);
    const phrases: Phrase[] = [];
    for (const { key, value, line } of node.entries) {
      const squares = readSquares(key, line, diagnostics) ?? [];
      for (const item of value.type === 'list' ? value.items : [value]) {
        if (phrases.length + squares.length > MOST_PLACEMENTS) {
          const message = `there are more than ${formatInteger(MOST_PLACEMENTS)} effects; give each square its own once`;
          return diagnostics.error('beyond-limit', message, line);
        }
        const text = item.type === 'scalar' && item.text;
        // Within braces, `5, 9: repeat` is the key 5 with no value, and then the key 9.
        const expected = 'a phrase such as "to 12"; within { }, put quotes round several squares';
        if (!text) mismatch(item, `the effect on ${quote(key)}`, expected, diagnostics);
        else for (const square of squares) phrases.push({ square, text, line: item.line ?? line });
      }
    }
    return phrases;
  },
};

export const throwField: Field<Throw> = {
  schema: { anyOf: [{ type: 'integer' }, { type: 'string', examples: ['doubles', '3+6', '1 or 6'] }] },
  read(node, name, diagnostics) {
    const text = (node.type === 'scalar' && toHalfWidth(node.text ?? '')) || '';
    return (
      parseWhole(text) ??
      parseThrow(text) ??
      mismatch(node, name, 'a throw, such as 6, 3+6, doubles or 1 or 6', diagnostics)
    );
  },
};

export const openingField: Field<Located<[thrown: Throw, to: number]>[]> = {
  schema: { type: 'object', additionalProperties: { type: 'integer' } },
  read(node, name, diagnostics) {
    if (isBlank(node)) return [];
    if (node.type !== 'mapping') return mismatch(node, name, 'a map such as { 3+6: 26 }', diagnostics);
    return node.entries.flatMap(({ key, value, line }) => {
      const thrown = throwField.read({ type: 'scalar', text: key, line }, `a throw of ${name}`, diagnostics);
      const to = wholeNumber().read(value, `where the ${name} ${quote(key)} leads`, diagnostics);
      return thrown === undefined || to === undefined ? [] : { value: [thrown, to] as [Throw, number], line };
    });
  },
};
