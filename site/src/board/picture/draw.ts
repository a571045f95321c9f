// The picture of a board: pure, so that a page, a browser script and a saved file all show the very same one.
import {
  capitalize,
  EFFECTS,
  isJump,
  listPlacements,
  truncate,
  type Board,
  type Placement,
} from '@boardwright/engine';
import { drawSymbols, listSwatches, type Swatch } from './colours.ts';
import { CELL, gridFor, squareCentre, squareCorner, traceTrack, type Grid } from './grid.ts';
import { drawOpening, findIcon } from './icons.ts';
import { place } from './shapes.ts';
import { escapeText, halo, paint, ROUND, stroke, tag, type Attributes } from './svg.ts';
import { measureText } from './text.ts';

const MARGIN = 10;
/** The picture's own size, in pixels to a square: the least at which its numbers can be read. */
const LEGIBLE_SQUARE = 31;
/** A small board is not saved as a thumbnail. */
const MIN_WIDTH = 400;

// These limits bound the size of a page, whatever is uploaded.
const MAX_NUMBERS = 2000;
const MAX_ILLUSTRATED_JUMPS = 250;
const MAX_DRAWN = 1000;
export const MAX_LABELS = 500;
export const LONGEST_LABEL = 14;

export const FONT = { 'font-family': 'system-ui, Helvetica, Arial, sans-serif' };

/** Dark in either theme, since the colours that it parts do not change. */
const WALL_ON_COLOURS = { stroke: '#26404d', 'stroke-width': 10 };

interface Detail {
  jumps: Extract<Placement, { to: number }>[];
  badges: Placement[];
  /** Jumps are plain arrows, not ladders and snakes. */
  crowded: boolean;
}

/** At most `most` items, taken evenly, so that no part of the board looks emptier than it is. */
function thin<Item>(items: Item[], most = MAX_DRAWN): Item[] {
  const length = Math.min(items.length, most);
  return Array.from({ length }, (_, index) => items[Math.floor((index * items.length) / length)]);
}

/** What the picture shows of these placements. */
export function chooseDetail(placements: Placement[]): Detail {
  const jumps = thin(placements.filter(isJump));
  const badges = thin(placements.filter((placement) => !isJump(placement)));
  return { jumps, badges, crowded: jumps.length > MAX_ILLUSTRATED_JUMPS };
}

/** The extent of a board's picture, in the units of its grid, and its own size in pixels. */
export function measurePicture(board: Board): {
  viewBox: string;
  width: number;
  height: number;
  pixels: { width: number; height: number };
} {
  const { columns, rows } = gridFor(board);
  const width = columns * CELL + 2 * MARGIN;
  const height = (rows + (board.rules.start === 0 ? 1 : 0)) * CELL + 2 * MARGIN;
  const scale = Math.max(LEGIBLE_SQUARE / CELL, MIN_WIDTH / width);
  const pixels = { width: Math.round(width * scale), height: Math.round(height * scale) };
  return { viewBox: `${-MARGIN} ${-MARGIN} ${width} ${height}`, width, height, pixels };
}

/** An `<svg>` element in the page's colours. `underlay` is SVG to lay over the squares, beneath all else. */
export function drawBoard(board: Board, underlay = '', id?: string): string {
  const grid = gridFor(board);
  const track = traceTrack(grid);
  const detail = chooseDetail(listPlacements(board));
  const swatches = listSwatches(board);
  const { viewBox, pixels } = measurePicture(board);
  return tag(
    'svg',
    {
      xmlns: 'http://www.w3.org/2000/svg',
      id,
      viewBox,
      ...pixels,
      role: 'img',
      'aria-label': `A winding board of ${board.squares} squares, from the bottom left.`,
      ...FONT,
      'data-squares': board.squares,
    },
    tag('path', { d: track.ground, ...stroke('frame', 16), ...ROUND }),
    tag('path', { d: track.ground, fill: paint('square') }),
    board.rules.start === 0 ? drawStartTab(grid) : '',
    drawTints(board, grid, track.shading, detail.badges, swatches),
    underlay,
    tag('path', {
      d: track.walls,
      ...(swatches.length > 0 ? WALL_ON_COLOURS : stroke('wall', 4)),
      ...ROUND,
    }),
    ...drawJumps(grid, detail),
    drawColourSymbols(grid, swatches),
    ...drawBadges(board, grid, detail.badges),
    drawEnds(board, grid, detail.badges, swatches),
    drawLabels(board, grid),
    drawNumbers(grid, swatches),
  );
}

function at(grid: Grid, square: number): string {
  const { x, y } = squareCorner(grid, square);
  return `translate(${x} ${y})`;
}

const cell = (grid: Grid, square: number, fill: string): string =>
  tag('rect', { ...squareCorner(grid, square), width: CELL, height: CELL, fill });

/** Where pieces wait when they start off the board. */
function drawStartTab(grid: Grid): string {
  const shape = { d: 'M0 4V92q0 8 8 8H92q8 0 8-8V4z', transform: at(grid, 0) };
  return tag('path', { ...shape, fill: paint('terminus'), ...halo('frame', 16) });
}

/** On a board with colours, an effect does not tint its square, since that would pass for another colour. */
function drawTints(
  { rules, squares }: Board,
  grid: Grid,
  shading: string,
  badges: Placement[],
  swatches: Swatch[],
): string {
  return tag(
    'g',
    { class: 'tints' },
    tag('path', { d: shading, ...stroke('square-shaded', CELL), 'stroke-dasharray': CELL }),
    ...badges.map((badge) => {
      const { tint } = findIcon(badge);
      return tint && badge.square > 0 && swatches.length === 0 ? cell(grid, badge.square, paint(tint)) : '';
    }),
    rules.start === 0 ? '' : cell(grid, rules.start, paint('terminus')),
    cell(grid, squares, paint('terminus')),
    ...swatches.map((swatch) => drawColour(grid, swatch)),
  );
}

function drawColour(grid: Grid, swatch: Swatch): string {
  const corners = swatch.squares.map((square) => squareCorner(grid, square));
  const d = corners.map(({ x, y }) => `M${x} ${y}h${CELL}v${CELL}H${x}z`).join('');
  return tag('path', { d, fill: swatch.fill, stroke: '#000', 'stroke-opacity': 0.13, 'stroke-width': 2 });
}

function drawColourSymbols(grid: Grid, swatches: Swatch[]): string {
  // A long number fills the top of its square.
  const [across, down] = grid.columns <= 12 ? [84, 19] : [17, 54];
  const symbols = swatches.map((swatch) => {
    const corners = swatch.squares.map((square) => squareCorner(grid, square));
    return drawSymbols(
      swatch,
      corners.map(({ x, y }) => ({ x: x + across, y: y + down })),
    );
  });
  return symbols.length > 0 ? tag('g', { class: 'tints' }, ...symbols) : '';
}

function drawJumps(grid: Grid, { jumps, crowded }: Detail): string[] {
  // Snakes lie over ladders: a head must never be hidden.
  return jumps
    .toSorted((a, b) => a.type.localeCompare(b.type))
    .map((jump) => {
      const { type, square, to } = jump;
      const { length, transform } = place(squareCentre(grid, square), squareCentre(grid, to));
      const title = tag('title', {}, `${capitalize(EFFECTS[type].noun)} from ${square} to ${to}`);
      const attributes = { transform, 'data-jump': square, 'data-to': to, 'data-kind': type };
      return tag('g', attributes, title, findIcon(jump).draw(jump, length, crowded));
    });
}

/** A square's badges stand in a row from its right edge, above any label, and shrink if there are more than two. */
function drawBadges(
  { rules, decks = {}, labels = {}, colours }: Board,
  grid: Grid,
  badges: Placement[],
): string[] {
  const all = [
    ...Object.entries(rules.opening ?? {}).map(([thrown, square]) => ({
      square,
      type: 'opening',
      drawing: drawOpening(thrown),
    })),
    ...badges.map((badge) => ({
      ...badge,
      drawing: findIcon(badge).draw(badge, 0, false, Object.keys(decks)),
    })),
  ];
  // On a coloured square, a badge needs the plain ground that its own colour was chosen for.
  const ground = colours
    ? tag('rect', { x: 50, y: 49, width: 44, height: 46, rx: 12, fill: paint('square') })
    : '';
  return all.map((badge) => {
    const { square, type, drawing } = badge;
    const row = all.filter((other) => other.square === square);
    const scale = Math.min(1, Math.round(210 / row.length) / 100);
    const x = 94 - scale * (94 + 44 * (row.length - 1 - row.indexOf(badge)));
    const y = (labels[square] ? 55 : 72) - 72 * scale;
    const shift = x || y ? `matrix(${scale} 0 0 ${scale} ${Math.round(x)} ${Math.round(y)})` : '';
    return tag(
      'g',
      { transform: at(grid, square) + shift, 'data-mark': square, 'data-kind': type },
      ground,
      drawing,
    );
  });
}

function drawEnds(
  { rules, squares, labels = {} }: Board,
  grid: Grid,
  badges: Placement[],
  swatches: Swatch[],
): string {
  const type = { 'font-size': 18, 'font-weight': 800, 'letter-spacing': 1, 'text-anchor': 'middle' };
  // A badge takes the bottom of its square, and a colour's symbol the top.
  const isMarked = badges.some(({ square }) => square === rules.start);
  const isColoured = swatches.some((swatch) => swatch.squares[0] === rules.start);
  const start = isMarked
    ? { x: rules.start === 0 ? 50 : 62, y: isColoured ? 44 : 26, 'font-size': 15 }
    : { x: 50, y: rules.start === 0 || labels[rules.start] ? 58 : 88 };
  const chequers = { d: 'M0 85H100M10 95H100', ...stroke('ink', 10), 'stroke-dasharray': 10 };
  return tag(
    'g',
    { fill: paint('ink'), ...halo('terminus', 7), ...type },
    swatches.length > 0
      ? tag('path', { d: 'M0 90H100', ...stroke('terminus', 20), transform: at(grid, squares) })
      : '',
    tag('path', { ...chequers, transform: at(grid, squares) }),
    tag('text', { transform: at(grid, rules.start), ...start }, 'START'),
    tag('text', { transform: at(grid, squares), x: 50, y: 72 }, 'FINISH'),
  );
}

function drawLabels({ labels = {}, squares }: Board, grid: Grid): string {
  const texts = thin(Object.entries(labels), MAX_LABELS).map(([square, label]) => {
    const text = truncate(label, LONGEST_LABEL);
    const { x, y } = squareCorner(grid, Number(square));
    const baseline = Number(square) === squares ? 50 : 92;
    const size = Math.min(19, Math.floor(96 / measureText(text)));
    return tag('text', { x: x + CELL / 2, y: y + baseline, 'font-size': size }, escapeText(text));
  });
  const type = { 'font-weight': 700, 'text-anchor': 'middle', 'pointer-events': 'none' };
  return texts.length > 0 ? tag('g', { fill: paint('ink'), ...halo('square', 6), ...type }, ...texts) : '';
}

/** On a coloured square, a number is in that colour's ink. */
function drawNumbers(grid: Grid, swatches: Swatch[]): string {
  const every = grid.squares <= MAX_NUMBERS ? 1 : 5;
  const size = grid.columns <= 6 ? 20 : grid.columns <= 12 ? 26 : 33;
  const type = { 'font-size': size, 'font-weight': 600, 'pointer-events': 'none' };
  const write = (squares: number[], colours: Attributes = {}): string =>
    tag(
      'g',
      colours,
      ...squares
        .filter((square) => square % every === 0 || square === 1 || square === grid.squares)
        .map((square) => tag('text', { ...squareCorner(grid, square) }, square)),
    );
  const coloured = new Set(swatches.flatMap(({ squares }) => squares));
  const all = Array.from({ length: grid.squares }, (_, index) => index + 1);
  return tag(
    'g',
    { transform: `translate(7 ${size + 1})`, fill: paint('ink'), ...halo('square', size / 5), ...type },
    write(all.filter((square) => !coloured.has(square))),
    ...swatches.map(({ squares, fill, ink }) =>
      write(squares, { class: 'on-colour', fill: ink, stroke: fill }),
    ),
  );
}
