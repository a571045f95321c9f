import type { Diagnostics } from '../diagnostics.ts';
import { describeForeign } from './foreign.ts';

/** Bytes 0x80 to 0x9F of Windows-1252. Some Node releases decode that code page as Latin-1, which lacks them. */
const WINDOWS_1252 = '€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ';

export const INVISIBLE = /[\u200b\u2060\ufeff]/g;

/** A file's text, with every line ended by `\n` and every kind of space made a plain one. */
export function decode(bytes: Uint8Array, diagnostics: Diagnostics): string | undefined {
  const foreign = describeForeign(bytes);
  if (foreign) return diagnostics.error('not-text', foreign);
  const text = charactersOf(bytes);
  if (text.includes('\0')) {
    return diagnostics.error('not-text', 'this is not a text file; save it as UTF-8 text, CSV, JSON or YAML');
  }
  return text
    .replace(INVISIBLE, '')
    .replace(/\r\r\n|\r\n?/g, '\n')
    .replace(/\cZ\n?$/, '')
    .replace(/\p{Zs}/gu, ' ');
}

function charactersOf(bytes: Uint8Array): string {
  const order = utf16Order(bytes);
  if (order) return new TextDecoder(order).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    const hasMark = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
    const characterOf = (byte: number): string => WINDOWS_1252[byte - 0x80] ?? String.fromCharCode(byte);
    return Array.from(bytes.subarray(hasMark ? 3 : 0), characterOf).join('');
  }
}

/** Without a byte-order mark, UTF-16 shows in the zero half of its digits, spaces and line ends. */
function utf16Order(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const zeros = [0, 0];
  for (let index = 0; index < bytes.length; index++) if (bytes[index] === 0) zeros[index % 2]++;
  const [even, odd] = zeros;
  if (Math.abs(even - odd) <= bytes.length / 16) return undefined;
  return odd > even ? 'utf-16le' : 'utf-16be';
}
