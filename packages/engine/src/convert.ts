import { Diagnostics } from './core/diagnostics.ts';
import { FormError } from './core/kind.ts';
import { formatList } from './core/prose.ts';
import { readFlags, type Flags } from './flags.ts';
import { KINDS } from './kinds.ts';
import { recognise } from './recognise.ts';
import type { Diagnostic } from './schema.ts';

/** The forms of every kind. */
export const FORMS: readonly string[] = [...new Set(KINDS.toReversed().flatMap(({ forms }) => forms))];

/** A file in another form. There is no text if the file has errors. Throws a `FormError` rather than lose anything. */
export function convert(
  bytes: Uint8Array,
  form: string,
  flags?: Flags,
): { text?: string; diagnostics: Diagnostic[] } {
  const flagValues = readFlags(flags);
  const diagnostics = new Diagnostics();
  const file = recognise(bytes, diagnostics);
  if (file && !file.kind.forms.includes(form)) {
    throw new FormError(
      `the ${form} form cannot hold a ${file.kind.name} file; use ${formatList(file.kind.forms, 'or')}`,
    );
  }
  const text = file?.kind.convert(file.source, form, flagValues, diagnostics);
  return { text, diagnostics: diagnostics.list() };
}
