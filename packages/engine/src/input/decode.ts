import type { Diagnostics } from '../diagnostics.ts';

/** A file's text, with every line ended by `\n`. */
export function decode(bytes: Uint8Array, diagnostics: Diagnostics): string | undefined {
  if (bytes.includes(0)) {
    return diagnostics.error('not-text', 'this is not a text file; save the board as text, JSON or YAML');
  }
  return new TextDecoder().decode(bytes).replace(/\r\n?/g, '\n');
}
