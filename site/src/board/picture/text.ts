// Fitting words into a picture. SVG wraps nothing and the font is the viewer's, so widths are generous estimates.
import { printable } from '@boardwright/engine';

/** In ems, near those of DejaVu Sans Bold, the widest font that a viewer is likely to fall back on. */
const WIDTHS: [characters: RegExp, width: number][] = [
  [/\p{M}/u, 0],
  [/[ fijlrtI.,:;'!()-]/, 0.42],
  [/[a-ln-vx-z\d]/, 0.69],
  [/[mwMW@%…—ÆæŒœЖжФфШшЩщЫыЮю]/, 1.1],
  [/\p{Emoji_Presentation}/u, 1.3],
  [/[\u2e80-\u{10ffff}]/u, 1.05],
];
const OTHER_WIDTH = 0.82;

/** The width of bold text, in ems. */
export function measureText(text: string): number {
  return [...text].reduce(
    (sum, character) => sum + (WIDTHS.find(([characters]) => characters.test(character))?.[1] ?? OTHER_WIDTH),
    0,
  );
}

/** Lines of at most `width` ems, broken between words, and within one only if it is longer than a line. */
export function wrapText(text: string, width: number): string[] {
  const pieces = printable(text)
    .split(/(?<= )/)
    .flatMap((word) => (measureText(word.trimEnd()) > width ? listGraphemes(word) : word));
  const lines = [''];
  for (const piece of pieces) {
    const longer = lines[lines.length - 1] + piece;
    if (measureText(longer.trimEnd()) > width) lines.push(piece);
    else lines[lines.length - 1] = longer;
  }
  return lines.map((line) => line.trim()).filter(Boolean);
}

function listGraphemes(word: string): string[] {
  return Array.from(new Intl.Segmenter('en').segment(word), ({ segment }) => segment);
}
