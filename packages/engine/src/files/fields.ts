// Fields turn a tree into typed values. The same ones read a document, a setting in a comment and a flag.
import type { Diagnostics } from '../core/diagnostics.ts';
import { formatInteger, formatList, printable, quote } from '../core/prose.ts';
import { INVISIBLE } from './decode.ts';
import { findWord, nearest, toHalfWidth } from './nearest.ts';
import { TIGHT_KEY, type Node } from './tree.ts';

export type JsonSchema = Record<string, unknown>;

export interface Field<Value> {
  /** The usual way to write the value, for editors. `read` forgives more. */
  schema: JsonSchema;
  /** Gives undefined after reporting a mistake. `name` is what the message calls the value. */
  read(node: Node, name: string, diagnostics: Diagnostics): Value | undefined;
}

export type Fields = Record<string, Field<unknown>>;
export type ValueOf<F> = F extends Field<infer Value> ? Value : never;

export interface Located<Value> {
  value: Value;
  line?: number;
}

/** Adds the words that an editor shows for a key. */
export function described<F extends Field<unknown>>(field: F, description: string): F {
  return { ...field, schema: { description, ...field.schema } };
}

function describe(node: Node): string {
  if (node.type === 'scalar') return node.text ? quote(node.text) : 'empty';
  return node.type === 'list' ? 'a list' : 'a map';
}

/** Reports that `node` is not what `name` takes. */
export function mismatch(node: Node, name: string, expected: string, diagnostics: Diagnostics): undefined {
  const hint = TIGHT_KEY.test(getText(node)) ? '; put a space after each colon' : '';
  const message = `${name} is ${describe(node)}, but must be ${expected}${hint}`;
  return diagnostics.error('bad-value', message, node.line);
}

/** Empty for a list, a map or a value that is left out. */
export function getText(node: Node): string {
  return (node.type === 'scalar' && node.text) || '';
}

export function isBlank(node: Node): boolean {
  return node.type === 'scalar' && !node.text?.trim();
}

/** A decimal number with a point or a comma. `1.000` and `1,500` are thousands in much of the world, so neither is one. */
export function parseDecimal(text: string): number | undefined {
  const written = toHalfWidth(text).trim();
  if (!/^[+-]?(\d+([.,]\d*)?|\.\d+)(e[+-]?\d{1,3})?$/i.test(written)) return undefined;
  if (/^[+-]?[1-9](\d*,\d{3}|\d{0,2}\.000)$/.test(written)) return undefined;
  return Number(written.replace(',', '.')) || 0;
}

/** A number such as `0.02` or `2%`. Moving the point, and not dividing, makes 0.7% exactly 0.007. */
export function parseShare(text: string): number | undefined {
  return parseDecimal(text.replace(/ ?%$/, 'e-2'));
}

/** `14`, `14.0` or `14,0`. */
export function parseWhole(text: string): number | undefined {
  const value = parseDecimal(text);
  return Number.isInteger(value) ? value : undefined;
}

export function wholeNumber(limits?: { min: number; max: number }): Field<number> {
  const describeRange = (): string =>
    limits ? ` from ${formatInteger(limits.min)} to ${formatInteger(limits.max)}` : '';
  return {
    schema: { type: 'integer', ...(limits && { minimum: limits.min, maximum: limits.max }) },
    read(node, name, diagnostics) {
      const value = parseWhole(getText(node));
      if (value === undefined || !Number.isSafeInteger(value)) {
        const isGrouped = /^\d{1,3}([.,' ]\d{3}){1,5}$/.test(getText(node));
        const hint = isGrouped ? '; write thousands with no separator' : '';
        return mismatch(node, name, `a whole number${describeRange()}${hint}`, diagnostics);
      }
      if (!limits || (value >= limits.min && value <= limits.max)) return value;
      const message = `${name} is ${formatInteger(value)}, but must be${describeRange()}`;
      return diagnostics.error('beyond-limit', message, node.line);
    },
  };
}

export interface Range {
  min: number;
  max: number;
}

function getEnds(node: Node): string[] | undefined {
  if (node.type !== 'mapping' || node.entries.length !== 2) return undefined;
  const ends = ['min', 'max'].flatMap(
    (end) => node.entries.find(({ key }) => key.toLowerCase() === end) ?? [],
  );
  return ends.length === 2 ? ends.map(({ value }) => getText(value)) : undefined;
}

/** `3`, or a range: `2-4`, `2 to 4`, `2..4`, or `{ min: 2, max: 4 }` as a target has it. */
export function countOrRange(limits: Range): Field<Range> {
  const count = wholeNumber(limits);
  return {
    schema: { anyOf: [count.schema, { type: 'string', pattern: '^[0-9]+ ?- ?[0-9]+$' }] },
    read(node, name, diagnostics) {
      const written = toHalfWidth(getText(node)).trim();
      const ends = getEnds(node) ?? /^(\d+) ?(?:[-–—−~]|to|\.\.) ?(\d+)$/i.exec(written)?.slice(1);
      if (!ends && parseWhole(written) === undefined) {
        const isDate = /^\d+[-/. ]+\p{L}{3}|^\p{L}{3}[-/. ]+\d+$|^\d+([-/.])\d+\1\d+$/u.test(written);
        const hint = isDate ? '; a spreadsheet has turned a range into a date, so write it as 2 to 4' : '';
        const expected = `a whole number from ${limits.min} to ${formatInteger(limits.max)}, or a range such as 2-4`;
        return mismatch(node, name, expected + hint, diagnostics);
      }
      const read = (text: string): number | undefined =>
        count.read({ type: 'scalar', text, line: node.line }, name, diagnostics);
      const min = read(ends?.[0] ?? written);
      const max = ends ? read(ends[1]) : min;
      if (min === undefined || max === undefined) return undefined;
      if (min <= max) return { min, max };
      return mismatch(node, name, `a rising range; write ${max}-${min}`, diagnostics);
    },
  };
}

export function oneOf<const Choice extends string | number>(
  choices: readonly Choice[],
  aliases: Record<string, NoInfer<Choice>> = {},
): Field<Choice> {
  const words = choices.filter((choice) => typeof choice === 'string') as string[];
  return {
    schema: { enum: choices },
    read(node, name, diagnostics) {
      const written = getText(node);
      const alias = findWord(written, Object.keys(aliases));
      const meant = parseWhole(written) ?? findWord(written, words) ?? (alias && aliases[alias]);
      const guess = meant === undefined && nearest(written, words);
      const expected = formatList(choices, 'or') + (guess ? `; did you mean ${guess}?` : '');
      return choices.find((choice) => choice === meant) ?? mismatch(node, name, expected, diagnostics);
    },
  };
}

export function parseYesOrNo(text: string): boolean | undefined {
  return /^(true|yes)$/i.test(text) || (/^(false|no)$/i.test(text) ? false : undefined);
}

export const yesOrNo: Field<boolean> = {
  schema: { type: 'boolean' },
  read: (node, name, diagnostics) =>
    parseYesOrNo(getText(node)) ?? mismatch(node, name, 'true or false', diagnostics),
};

/** Without invisible characters, and with single spaces. */
export function toOneLine(typed: string): string {
  return printable(typed).replace(INVISIBLE, '').replace(/\s+/g, ' ').trim();
}

/** Text that is kept on one line. */
export function text(maxLength: number): Field<string> {
  return {
    schema: { type: 'string', maxLength },
    read(node, name, diagnostics) {
      if (node.type !== 'scalar') return mismatch(node, name, 'text; put it in quotes', diagnostics);
      const value = toOneLine(node.text ?? '');
      if (value.length <= maxLength) return value;
      const message = `${name} has ${formatInteger(value.length)} characters; shorten it to ${formatInteger(maxLength)}`;
      return diagnostics.error('beyond-limit', message, node.line);
    },
  };
}

/** Also takes `none` or nothing, as null. */
export function orNone<Value>(field: Field<Value>): Field<Value | null> {
  return {
    schema: { anyOf: [field.schema, { enum: ['none', null] }] },
    read(node, name, diagnostics) {
      const isNone = isBlank(node) || getText(node).trim().toLowerCase() === 'none';
      return isNone ? null : field.read(node, name, diagnostics);
    },
  };
}

/** A field that reads as `field` does, and then converts the value. */
export function refine<From, To>(field: Field<From>, convert: (value: From, node: Node) => To): Field<To> {
  return {
    schema: field.schema,
    read(node, name, diagnostics) {
      const value = field.read(node, name, diagnostics);
      return value === undefined ? undefined : convert(value, node);
    },
  };
}

/** Keeps the line, for a check that can only be made once the whole file is read. */
export function located<Value>(field: Field<Value>): Field<Located<Value>> {
  return refine(field, (value, { line }) => ({ value, line }));
}

export function listOf<Value>(item: Field<Value>, example: string): Field<Value[]> {
  return {
    schema: { type: 'array', items: item.schema },
    read(node, name, diagnostics) {
      if (isBlank(node)) return [];
      if (node.type !== 'list') return mismatch(node, name, `a list such as ${example}`, diagnostics);
      const values = node.items.map((each) => item.read(each, `an entry of ${name}`, diagnostics));
      return values.filter((value) => value !== undefined);
    },
  };
}
