import type { Diagnostics } from '../core/diagnostics.ts';
import { formatList, quote } from '../core/prose.ts';
import { isBlank, mismatch, type Field, type Fields, type ValueOf } from './fields.ts';
import { findWord, nearest, normalizeWord } from './nearest.ts';
import type { Entry } from './tree.ts';

/** The keys that were given. A key whose value was a mistake is present, as undefined. */
export type Values<F extends Fields> = { [Key in keyof F]?: ValueOf<F[Key]> };

export interface Section<F extends Fields> extends Field<Values<F>> {
  fields: F;
  /** Other programs' words for some of the keys. */
  aliases: Record<string, string>;
  /** The key that `written` stands for, in any letter case. */
  keyFor(written: string): string | undefined;
}

interface SectionOptions<F extends Fields> {
  /** What messages call each key. */
  label?: (key: string) => string;
  aliases?: Record<string, keyof F & string>;
}

/** Past this many mistakes, nobody will see the advice, and it is costly to work out. */
const MOST_ADVISED = 1000;

/** A map with known keys. */
export function section<F extends Fields>(
  fields: F,
  { label = String, aliases = {} }: SectionOptions<F> = {},
): Section<F> {
  const keys = Object.keys(fields);
  const names = [...keys.map((key) => [key, key]), ...Object.entries(aliases)];
  const byFolded = new Map(names.map(([name, key]) => [normalizeWord(name), key]));
  const keyFor = (written: string): string | undefined => byFolded.get(normalizeWord(written));
  const properties = Object.fromEntries(names.map(([name, key]) => [name, fields[key].schema]));
  return {
    fields,
    aliases,
    keyFor,
    schema: { type: 'object', properties, additionalProperties: false },
    read(node, name, diagnostics) {
      if (isBlank(node)) return {};
      if (node.type !== 'mapping') {
        const expected = `a map with keys such as ${formatList(keys.slice(0, 3), 'and')}`;
        return mismatch(node, name, expected, diagnostics);
      }
      const values: Record<string, unknown> = {};
      const seen = new Map<string, Entry>();
      for (const entry of node.entries) {
        const key = keyFor(entry.key);
        const earlier = key && seen.get(key);
        if (key === undefined) {
          const advice = diagnostics.errorCount < MOST_ADVISED ? suggestKey(entry.key, fields) : 'remove it';
          const message = `${quote(entry.key)} is not a key of ${name}; ${advice}`;
          diagnostics.error('unknown-key', message, entry.line);
        } else if (earlier) {
          reportRepeat(label(key), earlier, entry, diagnostics);
        } else {
          seen.set(key, entry);
          values[key] = fields[key].read(entry.value, label(key), diagnostics);
        }
      }
      return values as Values<F>;
    },
  };
}

export function reportRepeat(name: string, first: Entry, second: Entry, diagnostics: Diagnostics): void {
  const where = first.line === second.line ? '' : `, here and on line ${first.line}`;
  diagnostics.error('duplicate-key', `${name} is given twice${where}; keep one`, second.line);
}

function suggestKey(written: string, fields: Fields): string {
  for (const [key, field] of Object.entries(fields)) {
    const inner = isSection(field) && findWord(written, Object.keys(field.fields));
    if (inner) return `put it under ${key}, as in "${key}: { ${inner}: … }"`;
  }
  const guess = nearest(written, Object.keys(fields));
  return guess ? `did you mean ${guess}?` : `the keys are ${formatList(Object.keys(fields), 'and')}`;
}

export function isSection(field: Field<unknown>): field is Section<Fields> {
  return 'fields' in field;
}
