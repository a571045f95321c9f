// Effects as phrases, in a document's `effects` and a table's cells.
import type { Diagnostics } from '../../../core/diagnostics.ts';
import { formatInteger, formatList, quote } from '../../../core/prose.ts';
import { isBlank, mismatch, type Field } from '../../../files/fields.ts';
import { nearest, toHalfWidth } from '../../../files/nearest.ts';
import type { Node } from '../../../files/tree.ts';
import {
  EFFECT_TYPES,
  EFFECTS,
  parseEffect,
  placeEffect,
  writeEffect,
  type Effect,
  type Placement,
} from '../../model/effects.ts';
import { LIMITS } from '../../model/limits.ts';
import { PRESETS } from '../../model/rules.ts';

/** Ranges can make a short file stand for millions of effects. */
const MOST_PLACEMENTS = 4 * LIMITS.squares.max;

const EXAMPLES = EFFECT_TYPES.map((type) =>
  writeEffect(EFFECTS[type].sample({ squares: 12, rules: PRESETS.extended })),
);

export function readEffect(node: Node, square: number, diagnostics: Diagnostics): Effect | undefined {
  if (node.type !== 'scalar' || !node.text)
    return mismatch(node, `the effect on ${square}`, 'a phrase such as "to 12"', diagnostics);
  const written = toHalfWidth(node.text);
  const effect = parseEffect(written, square);
  if (effect) return effect;
  const [verb, ...rest] = written.trim().split(/\s+/);
  const guess = [
    nearest(
      verb,
      EXAMPLES.map((example) => example.split(' ')[0]),
    ),
    ...rest,
  ].join(' ');
  const advice = parseEffect(guess, square)
    ? `did you mean ${guess}?`
    : `write one such as ${formatList(EXAMPLES, 'or')}`;
  return diagnostics.error('unknown-effect', `${quote(written)} is not an effect; ${advice}`, node.line);
}

/** `7`, `5, 9, 14` or `20-24`. */
export function readSquares(
  written: string,
  line: number | undefined,
  diagnostics: Diagnostics,
): number[] | undefined {
  const squares: number[] = [];
  for (const part of toHalfWidth(written).split(',')) {
    const [first, last] = /^ *(\d{1,9}) *(?:[-–] *(\d{1,9}) *)?$/.exec(part)?.slice(1).map(Number) ?? [];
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

export const effectsField: Field<(Placement & { line?: number })[]> = {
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
    const placements: (Placement & { line?: number })[] = [];
    for (const { key, value, line } of node.entries) {
      const squares = readSquares(key, line, diagnostics) ?? [];
      for (const phrase of value.type === 'list' ? value.items : [value]) {
        if (placements.length + squares.length > MOST_PLACEMENTS)
          return diagnostics.error(
            'beyond-limit',
            `there are more than ${formatInteger(MOST_PLACEMENTS)} effects; give each square its own once`,
            line,
          );
        for (const square of squares) {
          const effect = readEffect(phrase, square, diagnostics);
          if (!effect) break;
          placements.push({ ...placeEffect(square, effect), line: phrase.line ?? line });
        }
      }
    }
    return placements;
  },
};
