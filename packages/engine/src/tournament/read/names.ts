// An entrant's name is whatever the organiser wrote: `No`, `007` and `null` are names like any other.
import { distance } from 'fastest-levenshtein';
import { mismatch, text, type Field } from '../../files/fields.ts';
import { LIMITS } from '../plan.ts';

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
export function letterName(index: number): string {
  const last = String.fromCharCode(65 + (index % 26));
  return index < 26 ? last : letterName(Math.floor(index / 26) - 1) + last;
}

/** The index of the name that `written` is most likely a slip or short for, or -1. All are keys. */
export function nearestName(written: string, keys: readonly string[]): number {
  const edits = keys.map((key) => distance(written, key));
  const fewest = Math.min(...edits);
  if (fewest <= Math.max(2, written.length / 3) && fewest < written.length) return edits.indexOf(fewest);
  return keys.findIndex((key) => ` ${key} `.includes(` ${written} `));
}
