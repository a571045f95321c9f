import isUtf8 from 'isutf8';
import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { filetypemime } from 'magic-bytes.js';
import type { Diagnostics } from '../core/diagnostics.ts';

/** Without its NULs, UTF-16 that has no byte-order mark reads as Western European text. */
export const INVISIBLE = /[\0\u200b\u2060\ufeff]/g;
const CONTROL = /[\cA-\cH\cN-\cY]/;

export const RETYPE = 'type its contents into a text, YAML or CSV file and use that';
const SAVE_AS_CSV = 'save the sheet as CSV and use that';
const BINARY_TYPES: [mime: RegExp, advice: string][] = [
  [/^image\//, `this is a picture; ${RETYPE}`],
  [/pdf/, `this is a PDF; ${RETYPE}`],
  [
    /\/zip/,
    `this is a workbook (Excel, OpenDocument, Numbers) or a ZIP archive; ${SAVE_AS_CSV}, or unpack it`,
  ],
  [/ms-excel/, `this is an Excel workbook or another Office file; ${SAVE_AS_CSV}`],
  [/gzip|bzip|compressed|x-tar|rar|xz|zstd/, 'this is an archive; unpack it and use the file inside'],
];

/** A file's text, with every line ended by `\n` and every kind of space made a plain one. */
export function decode(bytes: Uint8Array, diagnostics: Diagnostics): string | undefined {
  const isUnicode = isUtf8(bytes);
  // Windows-1252 is here because stored files rely on it.
  const characters = legacyHookDecode(bytes, isUnicode ? 'utf-8' : 'windows-1252');
  const mark = getBOMEncoding(bytes);
  const hasNul = characters.includes('\0');
  const hasControls = CONTROL.test(characters);
  if (hasNul || hasControls) {
    const mime = filetypemime(bytes.subarray(0, 512)).join();
    const [, advice] = BINARY_TYPES.find(([type]) => type.test(mime)) ?? [];
    if (advice || (hasNul && hasControls && !isUnicode))
      return diagnostics.error('not-text', advice ?? 'this is not a text file; save it as CSV, JSON or YAML');
  }

  const text = characters
    .replace(INVISIBLE, '')
    .replace(/\r\r\n|\r\n?/g, '\n')
    .replace(/\cZ\n?$/, '');
  if (!isUnicode && !mark?.startsWith('utf-16')) {
    const how = mark ? 'its stray bytes are read as \ufffd' : 'it is read as Windows-1252 (Western European)';
    const line = new TextDecoder()
      .decode(bytes)
      .split('\ufffd', 1)[0]
      .split(/\r\n?|\n/).length;
    const message = `this file is not UTF-8, so ${how}; if any letters look wrong, mend them and save it as UTF-8`;
    diagnostics.warning('not-utf8', message, line);
  } else if (hasNul && 2 * characters.replaceAll('\0', '').length !== characters.length) {
    const message =
      'this file has NUL bytes, which are dropped; check that it is whole, and save it as UTF-8';
    diagnostics.warning('not-utf8', message);
  }
  return text.replace(/\p{Zs}/gu, ' ');
}
