// SVG as text. `tag` escapes nothing, so text from an upload goes through `escapeText`, and never into an attribute.
import { printable } from '@boardwright/engine';

export type Attributes = Record<string, string | number | undefined>;

export function tag(name: string, attributes: Attributes, ...children: (string | number)[]): string {
  const written = Object.entries(attributes)
    .map(([key, value]) => (value === undefined ? '' : ` ${key}="${value}"`))
    .join('');
  return children.length > 0 ? `<${name}${written}>${children.join('')}</${name}>` : `<${name}${written}/>`;
}

/** Also drops what XML cannot hold, and hides brackets from `withFileColours`. */
export const escapeText = (text: string): string =>
  printable(text)
    .replace(/[\p{Surrogate}\ufffe\uffff]/gu, '\ufffd')
    .replace(/[&<>(]/g, (character) => `&#${character.charCodeAt(0)};`);

/** The colours of a picture that is a file. On a page, the tokens of the same names follow the reader's theme. */
const FILE_COLOURS = {
  ink: '#1e2a32',
  square: '#fffaf0',
  'square-shaded': '#f3e7cd',
  wall: '#c7b58f',
  frame: '#26404d',
  ladder: '#0b6b8a',
  slide: '#d4561c',
  'slide-spots': '#ffd9a0',
  violet: '#5b3f8f',
  'violet-ground': '#ddd2f0',
  grey: '#4a5259',
  'grey-ground': '#d5dbde',
  terminus: '#f6cd5b',
  good: '#0f6b4b',
  caution: '#835c00',
  danger: '#b03d0c',
};
export type Colour = keyof typeof FILE_COLOURS;

export const paint = (colour: Colour): string => `var(--${colour})`;

/** Drawing programs know nothing of custom properties. */
export const withFileColours = (svg: string): string =>
  svg.replace(/var\(--([\w-]+)\)/g, (_, colour: Colour) => FILE_COLOURS[colour]);

export const stroke = (colour: Colour, width: number): Attributes => ({
  stroke: paint(colour),
  'stroke-width': width,
});

export const ROUND: Attributes = { 'stroke-linecap': 'round', 'stroke-linejoin': 'round' };

/** An outline behind a shape or a word, which keeps it legible over whatever it crosses. */
export const halo = (colour: Colour, width: number): Attributes => ({
  ...stroke(colour, width),
  'stroke-linejoin': 'round',
  'paint-order': 'stroke',
});
