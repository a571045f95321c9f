// Fields turn a tree into typed values. The same ones read a document, a setting in a comment and a flag.
import type { Diagnostics } from '../diagnostics.ts';
import { grouped, listed, printable, quoted } from '../prose.ts';
import { findWord, nearest } from './nearest.ts';
import type { Node } from './tree.ts';

export interface Field<Value> {
  /** Gives undefined after reporting a mistake. `name` is what the message calls the value. */
  read(node: Node, name: string, diagnostics: Diagnostics): Value | undefined;
}

export type Fields = Record<string, Field<unknown>>;
export type ValueOf<F> = F extends Field<infer Value> ? Value : never;

export interface Located<Value> {
  value: Value;
  line?: number;
}

function describe(node: Node): string {
  if (node.type === 'scalar') return node.text ? quoted(node.text) : 'empty';
  return node.type === 'list' ? 'a list' : 'a map';
}

/** Reports that `node` is not what `name` takes. */
export function mismatch(node: Node, name: string, expected: string, diagnostics: Diagnostics): undefined {
  return diagnostics.error('bad-value', `${name} is ${describe(node)}, but must be ${expected}`, node.line);
}

export function isBlank(node: Node): boolean {
  return node.type === 'scalar' && !node.text?.trim();
}

/** `14` or `14.0`. `1.000` is a thousand in much of the world, so it is neither. */
export function parseWhole(text: string): number | undefined {
  const written = text.trim();
  if (!/^[+-]?\d+(\.0*)?$/.test(written) || /^[1-9]\d{0,2}\.000$/.test(written)) return undefined;
  return Number(written) || 0;
}

export function wholeNumber(limits?: { min: number; max: number }): Field<number> {
  const range = limits ? ` from ${grouped(limits.min)} to ${grouped(limits.max)}` : '';
  return {
    read(node, name, diagnostics) {
      const value = node.type === 'scalar' ? parseWhole(node.text ?? '') : undefined;
      if (value === undefined || !Number.isSafeInteger(value)) {
        return mismatch(node, name, `a whole number${range}`, diagnostics);
      }
      if (!limits || (value >= limits.min && value <= limits.max)) return value;
      return diagnostics.error(
        'beyond-limit',
        `${name} is ${grouped(value)}, but must be${range}`,
        node.line,
      );
    },
  };
}

export function oneOf<const Choice extends string | number>(choices: readonly Choice[]): Field<Choice> {
  const words = choices.filter((choice) => typeof choice === 'string') as string[];
  return {
    read(node, name, diagnostics) {
      const written = (node.type === 'scalar' && node.text) || '';
      const meant = parseWhole(written) ?? findWord(written, words);
      const guess = meant === undefined && nearest(written, words);
      const expected = listed(choices, 'or') + (guess ? `; did you mean ${guess}?` : '');
      return choices.find((choice) => choice === meant) ?? mismatch(node, name, expected, diagnostics);
    },
  };
}

/** Text that is kept on one line. */
export function text(maxLength: number): Field<string> {
  return {
    read(node, name, diagnostics) {
      if (node.type !== 'scalar') return mismatch(node, name, 'text; put it in quotes', diagnostics);
      const value = printable(node.text ?? '')
        .replace(/\s+/g, ' ')
        .trim();
      if (value.length <= maxLength) return value;
      const message = `${name} has ${grouped(value.length)} characters; shorten it to ${grouped(maxLength)}`;
      return diagnostics.error('beyond-limit', message, node.line);
    },
  };
}

/** Also takes `none` or nothing, as null. */
export function orNone<Value>(field: Field<Value>): Field<Value | null> {
  return {
    read(node, name, diagnostics) {
      const isNone = isBlank(node) || (node.type === 'scalar' && node.text?.trim().toLowerCase() === 'none');
      return isNone ? null : field.read(node, name, diagnostics);
    },
  };
}

/** Keeps the line, for a check that can only be made once the whole file is read. */
export function located<Value>(field: Field<Value>): Field<Located<Value>> {
  return {
    read(node, name, diagnostics) {
      const value = field.read(node, name, diagnostics);
      return value === undefined ? undefined : { value, line: node.line };
    },
  };
}

export function listOf<Value>(item: Field<Value>, example: string): Field<Value[]> {
  return {
    read(node, name, diagnostics) {
      if (isBlank(node)) return [];
      if (node.type !== 'list') return mismatch(node, name, `a list such as ${example}`, diagnostics);
      const values = node.items.map((each) => item.read(each, `an entry of ${name}`, diagnostics));
      return values.filter((value) => value !== undefined);
    },
  };
}
