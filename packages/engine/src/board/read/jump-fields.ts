// The ways in which documents, ours and other programs', write numbers against squares.
import { isBlank, mismatch, wholeNumber, type Field, type JsonSchema } from '../../input/fields.ts';
import { reportRepeat, section } from '../../input/section.ts';
import type { Entry } from '../../input/tree.ts';
import { LIMITS } from '../limits.ts';

/** A square and the number that it is given. Whether they suit the board is checked once its size is known. */
export interface Pair {
  square: number;
  value: number;
  line?: number;
}

/** Read with no limits, because the board gives a better message than a range would. */
export const squareField: Field<number> = {
  ...wholeNumber(),
  schema: { type: 'integer', minimum: 1, maximum: LIMITS.squares.max },
};

export function bySquare(example: string): Field<Pair[]> {
  return {
    schema: {
      type: 'object',
      propertyNames: { pattern: '^[0-9]+$' },
      additionalProperties: squareField.schema,
    },
    read(node, name, diagnostics) {
      if (isBlank(node) || (node.type === 'list' && node.items.length === 0)) return [];
      if (node.type !== 'mapping') return mismatch(node, name, `a map such as ${example}`, diagnostics);
      const seen = new Map<number, Entry>();
      return node.entries.flatMap((entry) => {
        const { key, line } = entry;
        const square = squareField.read(
          { type: 'scalar', text: key, line },
          `a square in ${name}`,
          diagnostics,
        );
        if (square === undefined) return [];
        const earlier = seen.get(square);
        if (earlier) reportRepeat(`square ${square} in ${name}`, earlier, entry, diagnostics);
        else seen.set(square, entry);
        const value = squareField.read(entry.value, `the value of ${square} in ${name}`, diagnostics);
        return earlier || value === undefined ? [] : [{ square, value, line }];
      });
    },
  };
}

const ENDS = section({ from: squareField, to: squareField }, { aliases: { start: 'from', end: 'to' } });
const TWO_SQUARES: JsonSchema = { type: 'array', items: squareField.schema, minItems: 2, maxItems: 2 };

const listedJump: Field<Pair> = {
  schema: { anyOf: [TWO_SQUARES, { ...ENDS.schema, minProperties: 2, maxProperties: 2 }] },
  read(node, name, diagnostics) {
    const errors = diagnostics.errorCount;
    let from: number | undefined;
    let to: number | undefined;
    if (node.type === 'mapping') {
      ({ from, to } = ENDS.read(node, name, diagnostics) ?? {});
    } else if (node.type === 'list' && node.items.length === 2) {
      [from, to] = node.items.map((item) => squareField.read(item, `a square in ${name}`, diagnostics));
    }
    if (from !== undefined && to !== undefined) return { square: from, value: to, line: node.line };
    if (diagnostics.errorCount > errors) return undefined;
    return mismatch(node, name, 'two squares, as in [4, 14] or { from: 4, to: 14 }', diagnostics);
  },
};

/** A map, or a list of `[from, to]`, `{from, to}` or `{start, end}`. */
export function jumpsField(example: string): Field<Pair[]> {
  const map = bySquare(example);
  return {
    schema: { anyOf: [map.schema, { type: 'array', items: listedJump.schema }] },
    read(node, name, diagnostics) {
      if (node.type !== 'list') return map.read(node, name, diagnostics);
      return node.items.flatMap((item) => listedJump.read(item, `an entry of ${name}`, diagnostics) ?? []);
    },
  };
}
