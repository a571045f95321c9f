// How a board's colours look. Each has a symbol too, for colour-blind readers and for black-and-white print.
import { listColours, type Board } from '@boardwright/engine';
import { hsl, rgb, type RGBColor } from 'd3-color';
import { ROUND, tag } from './svg.ts';

export interface Swatch {
  name: string;
  squares: number[];
  /** The same in a light and a dark page. */
  fill: string;
  /** For text and symbols on that fill. */
  ink: string;
  /** Its place among the board's colours, which decides its symbol. */
  index: number;
}

/** Each is about 20 wide, and is drawn from its centre. */
const SHAPES = [
  'm-9 0a9 9 0 1 0 18 0a9 9 0 1 0-18 0',
  'm0-9 10 17h-20z',
  'm-8-8h16v16h-16z',
  'm0-10 3 7 7 .5-5.5 5 2 7.5-6.5-4-6.5 4 2-7.5-5.5-5 7-.5z',
  'm0-11 8 11-8 11-8-11z',
  'm-3-9h6v6h6v6h-6v6h-6v-6h-6v-6h6z',
  'm0 9c-17-11-6-23 0-14c6-9 17 3 0 14z',
  'm5-9a10 10 0 1 0 0 18a12 12 0 0 1 0-18z',
];
/** Every shape comes solid, hollow, solid and underlined, and hollow and underlined. Further colours are left bare. */
export const MAX_COLOURS = 4 * SHAPES.length;

/** Colours nearer than this in RGB are hard to tell apart. */
const MIN_DISTANCE = 60;
const HUES = 12;
const SPARE_COLOURS = [0.7, 0.85, 0.5].flatMap((lightness) =>
  Array.from({ length: HUES }, (_, step) => hsl((150 * step + 15) % 360, 0.5, lightness).rgb()),
);

export function listSwatches(board: Board): Swatch[] {
  const colours = [...listColours(board)].slice(0, MAX_COLOURS);
  const known = colours.map(([name]) => findCssColour(name));
  const taken = known.filter((colour) => colour !== undefined);
  return colours.map(([name, squares], index) => {
    const colour = known[index] ?? chooseSpareColour(name, taken);
    taken.push(colour);
    return { name, squares, index, fill: colour.formatHex(), ink: isDark(colour) ? '#fff' : '#10181d' };
  });
}

/** Paler than CSS has it, so that ladders and pieces stand out. Black, white and grey stay as they are. */
function findCssColour(name: string): RGBColor | undefined {
  const { r, g, b, opacity } = rgb(name.replace(/[ -]/g, ''));
  if (opacity !== 1 || Number.isNaN(r)) return undefined;
  const pale = (channel: number): number => (r === g && g === b ? channel : 0.52 * channel + 0.48 * 228);
  return rgb(pale(r), pale(g), pale(b));
}

/** The name picks it, so that it stays when other colours change, unless it is too like one of `taken`. */
function chooseSpareColour(name: string, taken: RGBColor[]): RGBColor {
  const hash = [...name].reduce((sum, letter) => (31 * sum + letter.charCodeAt(0)) % 1009, 0);
  const first = hash % HUES;
  const choices = [...SPARE_COLOURS.slice(first), ...SPARE_COLOURS.slice(0, first)];
  const measureGap = ({ r, g, b }: RGBColor): number =>
    Math.min(MIN_DISTANCE, ...taken.map((other) => Math.hypot(r - other.r, g - other.g, b - other.b)));
  return choices.reduce((best, choice) => (measureGap(choice) > measureGap(best) ? choice : best));
}

/** Whether white has more contrast with it than black, by WCAG's relative luminance. */
function isDark({ r, g, b }: RGBColor): boolean {
  const [red, green, blue] = [r, g, b].map((channel) => (channel / 255) ** 2.2);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue < 0.19;
}

/** The colour's symbol on each of these points, as one path. */
export function drawSymbols({ index, ink }: Swatch, centres: { x: number; y: number }[]): string {
  const style = Math.floor(index / SHAPES.length);
  const shape = SHAPES[index % SHAPES.length];
  const d = centres.map(({ x, y }) => `M${x} ${y}${shape}${style > 1 ? `M${x - 9} ${y + 15}h18` : ''}`);
  const look = { fill: style % 2 ? 'none' : ink, stroke: ink, 'stroke-width': 2.5, ...ROUND };
  return tag('path', { d: d.join(''), ...look, opacity: 0.8 });
}

/** A tile of the colour with its symbol, once or twice, in a badge's place. */
export function drawSwatch(swatch: Swatch, count = 1): string {
  const centres = (count === 2 ? [61, 83] : [72]).map((x) => ({ x, y: 69 }));
  const tile = { x: 47, y: 44, width: 50, height: 50, rx: 8, fill: swatch.fill, stroke: '#888' };
  return tag('rect', tile) + drawSymbols(swatch, centres);
}
