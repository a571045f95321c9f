// Tells game files from other files in a folder. The name counts too, since a broken board does not parse.
import { basename } from 'node:path';
import { convert, FormError, PATTERN_EXTENSION, readBoard, type Flags } from '@boardwright/engine';

const hasGameExtension = (path: string): boolean =>
  /\.(ya?ml|json|csv|tsv|txt)$/i.test(path) || PATTERN_EXTENSION.test(path);

const OTHER_NAMES = [
  /^(read_?me|licen[cs]e|copying|notice|changelog|changes|authors|contributors|contributing|todo|codeowners|makefile)([._-][a-z]{2,3})?(\.txt)?$/i,
  /\.(md|markdown|mdx|rst|adoc|org|tex|html?|xml|pdf|rtf|docx?|odt|pages|pptx?|odp|xlsx?|ods|numbers)$/i,
  /\.(png|jpe?g|gif|webp|bmp|tiff?|heic|avif|svg|ico|psd|xcf|ai|eps|mp[34]|mov|webm|wav)$/i,
  /\.(zip|gz|tgz|tar|7z|rar|xz|bz2|zst)$/i,
];

/** Prose may read as broken YAML or a broken table, but only a board has these. */
const BOARD_MISTAKE = /^(jump-|mark-|two-|chained-|impossible-|wrong-direction)/;

/** A README, a document, a picture or an archive, by its name alone. */
export function hasOtherName(path: string): boolean {
  const name = basename(path);
  const isData = hasGameExtension(name) && !/\.txt$/i.test(name);
  return !isData && OTHER_NAMES.some((pattern) => pattern.test(name));
}

/** Whether this is a game, or by its name a broken one. `bytes` is undefined for a file over the limit. */
export function isGameFile(path: string, bytes: Uint8Array | undefined, flags?: Flags): boolean {
  if (hasGameExtension(path) && !hasOtherName(path)) return true;
  return bytes !== undefined && readsAsGame(bytes, flags);
}

/** Whether this is certainly not a game. Text under an unknown name may be a broken game, so it gives false. */
export function isOtherFile(path: string, bytes: Uint8Array | undefined, flags?: Flags): boolean {
  if (hasOtherName(path)) return !isGameFile(path, bytes, flags);
  if (hasGameExtension(path) || !bytes) return false;
  return readBoard(bytes).diagnostics.some(({ code }) => code === 'not-text');
}

function readsAsGame(bytes: Uint8Array, flags?: Flags): boolean {
  try {
    const { text, diagnostics } = convert(bytes, 'json', flags);
    if (diagnostics.some(({ code }) => BOARD_MISTAKE.test(code))) return true;
    // Any few short lines can pass for entrants with no header.
    return text !== undefined && !diagnostics.some(({ code }) => code === 'read-as-entrants');
  } catch (error) {
    // A valid game that JSON cannot hold.
    if (error instanceof FormError) return true;
    throw error;
  }
}
