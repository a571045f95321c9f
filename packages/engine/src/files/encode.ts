// The way back from an edited text to the bytes of a user's file.
import isUtf8 from 'isutf8';

/** With the original's line ends, and the byte-order mark by which Excel knows UTF-8. */
export function dressedLike(original: Uint8Array, text: string): string {
  const mark = original[0] === 0xef && original[1] === 0xbb ? '\ufeff' : '';
  return mark + (original.includes(0x0d) ? text.replaceAll('\n', '\r\n') : text);
}

/** What decoding changes, and so any edit does. */
export function listEncodingLosses(original: Uint8Array): string[] {
  if (!isUtf8(original) || original.includes(0)) return ['The file’s encoding changes to UTF-8.'];
  const hasOddSpaces = /(?! )[\p{Zs}\u200b\u2060]/u.test(new TextDecoder().decode(original));
  return hasOddSpaces ? ['No-break and other special spaces become plain ones, and invisible ones go.'] : [];
}
