// The ways in which documents, ours and other programs', write numbers against squares.
import type { Diagnostics } from '../../../core/diagnostics.ts';
import { quote } from '../../../core/prose.ts';
import { isBlank, mismatch, wholeNumber, type Field, type JsonSchema } from '../../../files/fields.ts';
import { findWord, toHalfWidth } from '../../../files/nearest.ts';
import { reportRepeat, section } from '../../../files/section.ts';
import type { Entry, Mapping, Node } from '../../../files/tree.ts';
import { LIMITS } from '../../model/limits.ts';

export const JUMP_WORDS = ['ladder', 'snake', 'slide', 'chute'] as const;
export type JumpWord = (typeof JUMP_WORDS)[number];

/** A square and the number that it is given. Whether they suit the board is checked once its size is known. */
export interface Pair {
  square: number;
  value: number;
  /** What a jump calls itself. */
  called?: JumpWord;
  line?: number;
}

/** Read with no limits, because the board gives a better message than a range would. */
export const squareField: Field<number> = {
  ...wholeNumber(),
  schema: { type: 'integer', minimum: 1, maximum: LIMITS.squares.max },
};

type ValueReader = (node: Node, square: number, name: string, diagnostics: Diagnostics) => number | undefined;

/** Where a jump from `square` leads. A number with a sign, `+3` or `-3`, counts from that square. */
export const readDestination: ValueReader = (node, square, name, diagnostics) => {
  if (node.type !== 'scalar' || node.text === null) return squareField.read(node, name, diagnostics);
  const text = toHalfWidth(node.text).trim().replace(/^[−–]/, '-');
  const value = squareField.read({ ...node, text }, name, diagnostics);
  return value !== undefined && /^[+-]/.test(text) ? square + value : value;
};

export function bySquare(
  example: string,
  readValue: ValueReader = (node, _square, name, diagnostics) => squareField.read(node, name, diagnostics),
): Field<Pair[]> {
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
        const value = readValue(entry.value, square, `the value of ${square} in ${name}`, diagnostics);
        return earlier || value === undefined ? [] : [{ square, value, line }];
      });
    },
  };
}

/** The keys that a jump's two ends go by. `bottom` and `top` need to be told which way the jump leads. */
export function endKeys(called: JumpWord | undefined): [from: string, to: string][] {
  const upright: [string, string][] = called
    ? [called === 'ladder' ? ['bottom', 'top'] : ['top', 'bottom']]
    : [];
  return [['from', 'to'], ['start', 'end'], ['head', 'tail'], ...upright];
}

const unread: Field<Node> = { schema: {}, read: (node) => node };
const ENDS = new Map(
  [undefined, ...JUMP_WORDS].map((called) => {
    const aliases = endKeys(called).flatMap(
      ([from, to]) =>
        [
          [from, 'from'],
          [to, 'to'],
        ] as const,
    );
    return [called, section({ from: unread, to: unread }, { aliases: Object.fromEntries(aliases) })];
  }),
);

function readEnds(
  node: Mapping,
  listed: JumpWord | undefined,
  name: string,
  diagnostics: Diagnostics,
): { from?: Node; to?: Node; called?: JumpWord } {
  let called: JumpWord | undefined;
  const entries = node.entries.filter(({ key, value, line }) => {
    const extra = findWord(key, ['id', 'type']);
    const word = extra === 'type' && value.type === 'scalar' && findWord(value.text ?? '', JUMP_WORDS);
    if (word) called = word;
    else if (extra === 'type')
      diagnostics.note(
        'ignored-key',
        `this ${quote(key)} is not read; the two squares say which way the jump leads`,
        line,
      );
    return !extra;
  });
  if (!(called ?? listed) && entries.some(({ key }) => findWord(key, ['top', 'bottom']))) {
    const message =
      'top and bottom do not say which way this jump leads; list it under ladders or slides, or write from and to';
    return diagnostics.error('bad-value', message, node.line) ?? {};
  }
  return { ...ENDS.get(called ?? listed)?.read({ ...node, entries }, name, diagnostics), called };
}

function readListedJump(
  node: Node,
  listed: JumpWord | undefined,
  name: string,
  diagnostics: Diagnostics,
): Pair | undefined {
  const errors = diagnostics.errorCount;
  const [first, second] = node.type === 'list' && node.items.length === 2 ? node.items : [];
  const {
    from = first,
    to = second,
    called,
  } = node.type === 'mapping' ? readEnds(node, listed, name, diagnostics) : {};
  if (diagnostics.errorCount > errors) return undefined;
  if (!from || !to)
    return mismatch(node, name, 'two squares, as in [4, 14] or { from: 4, to: 14 }', diagnostics);
  const square = squareField.read(from, `a square in ${name}`, diagnostics);
  const value = readDestination(to, square ?? 0, `a square in ${name}`, diagnostics);
  return square === undefined || value === undefined ? undefined : { square, value, called, line: node.line };
}

const DESTINATION: JsonSchema = {
  type: 'integer',
  minimum: -LIMITS.squares.max,
  maximum: LIMITS.squares.max,
};
const LISTED_JUMP: JsonSchema = {
  anyOf: [
    { type: 'array', items: DESTINATION, minItems: 2, maxItems: 2 },
    {
      type: 'object',
      properties: { from: squareField.schema, to: DESTINATION, start: squareField.schema, end: DESTINATION },
      additionalProperties: false,
      minProperties: 2,
      maxProperties: 2,
    },
  ],
};

/** A map, or a list of `[from, to]` or of maps that name the two ends. `listed` is what the key calls them all. */
export function jumpsField(example: string, listed?: JumpWord): Field<Pair[]> {
  const map = bySquare(example, readDestination);
  return {
    schema: {
      anyOf: [
        { ...map.schema, additionalProperties: DESTINATION },
        { type: 'array', items: LISTED_JUMP },
      ],
    },
    read(node, name, diagnostics) {
      if (node.type !== 'list') return map.read(node, name, diagnostics);
      return node.items.flatMap(
        (item) => readListedJump(item, listed, `an entry of ${name}`, diagnostics) ?? [],
      );
    },
  };
}
