// The picture of a board: pure, so that a page, a browser script and a saved file all show the very same one.
import { EFFECTS, isJump, listPlacements, type Board, type Placement } from '@boardwright/engine';
import { capitalize } from '../../shared/format.ts';
import { CELL, gridFor, squareCentre, squareCorner, traceTrack, type Grid } from './grid.ts';
import { findIcon } from './icons.ts';
import { place } from './shapes.ts';
import { halo, paint, ROUND, stroke, tag, withFileColours } from './svg.ts';

const MARGIN = 10;
/** The picture's own size, in pixels to a square: the least at which its numbers can be read. */
const LEGIBLE_SQUARE = 31;
/** A small board is not saved as a thumbnail. */
const MIN_WIDTH = 400;

// These limits bound the size of a page, whatever is uploaded.
const MAX_NUMBERS = 2000;
const MAX_ILLUSTRATED_JUMPS = 250;
const MAX_DRAWN = 1000;

interface Detail {
  jumps: Extract<Placement, { to: number }>[];
  badges: Placement[];
  /** Jumps are plain arrows, not ladders and snakes. */
  crowded: boolean;
}

/** At most `MAX_DRAWN` items, taken evenly, so that no part of the board looks emptier than it is. */
function thin<Item>(items: Item[]): Item[] {
  const length = Math.min(items.length, MAX_DRAWN);
  return Array.from({ length }, (_, index) => items[Math.floor((index * items.length) / length)]);
}

/** What the picture shows of these placements. */
export function chooseDetail(placements: Placement[]): Detail {
  const jumps = thin(placements.filter(isJump));
  const badges = thin(placements.filter((placement) => !isJump(placement)));
  return { jumps, badges, crowded: jumps.length > MAX_ILLUSTRATED_JUMPS };
}

/** The extent of a board's picture, in the units of its grid. */
export function measurePicture({ squares, rules }: Board): {
  viewBox: string;
  width: number;
  height: number;
} {
  const { columns, rows } = gridFor(squares);
  const width = columns * CELL + 2 * MARGIN;
  const height = (rows + (rules.start === 0 ? 1 : 0)) * CELL + 2 * MARGIN;
  return { viewBox: `${-MARGIN} ${-MARGIN} ${width} ${height}`, width, height };
}

/** An `<svg>` element in the page's colours. `underlay` is SVG to lay over the squares, beneath all else. */
export function drawBoard(board: Board, underlay = ''): string {
  const grid = gridFor(board.squares);
  const track = traceTrack(grid);
  const detail = chooseDetail(listPlacements(board));
  const { viewBox, width, height } = measurePicture(board);
  const scale = Math.max(LEGIBLE_SQUARE / CELL, MIN_WIDTH / width);
  return tag(
    'svg',
    {
      xmlns: 'http://www.w3.org/2000/svg',
      viewBox,
      width: Math.round(width * scale),
      height: Math.round(height * scale),
      role: 'img',
      'aria-label': `A winding board of ${board.squares} squares, from the bottom left.`,
      'font-family': 'system-ui, Helvetica, Arial, sans-serif',
      'data-squares': board.squares,
    },
    tag('path', { d: track.ground, ...stroke('frame', 16), ...ROUND }),
    tag('path', { d: track.ground, fill: paint('square') }),
    board.rules.start === 0 ? drawStartTab(grid) : '',
    drawTints(board, grid, track.shading, detail.badges),
    underlay,
    tag('path', { d: track.walls, ...stroke('wall', 4), ...ROUND }),
    ...drawJumps(grid, detail),
    ...detail.badges.map((placement) => drawBadge(grid, placement)),
    drawEnds(board, grid, detail.badges),
    drawNumbers(grid),
  );
}

/** The text of an SVG file that needs no stylesheet. */
export const pictureFile = (board: Board): string => `${withFileColours(drawBoard(board))}\n`;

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

function drawTints({ rules, squares }: Board, grid: Grid, shading: string, badges: Placement[]): string {
  return tag(
    'g',
    { class: 'tints' },
    tag('path', { d: shading, ...stroke('square-shaded', CELL), 'stroke-dasharray': CELL }),
    ...badges.map((badge) => {
      const { tint } = findIcon(badge);
      return tint ? cell(grid, badge.square, paint(tint)) : '';
    }),
    rules.start === 0 ? '' : cell(grid, rules.start, paint('terminus')),
    cell(grid, squares, paint('terminus')),
  );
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

/** A square can have both a mark and a move, so a move's badge goes to the left. */
function drawBadge(grid: Grid, badge: Placement): string {
  const { type, square } = badge;
  const transform = at(grid, square) + (EFFECTS[type].slot === 'move' ? 'translate(-44)' : '');
  return tag(
    'g',
    { transform, 'data-mark': square, 'data-kind': type },
    findIcon(badge).draw(badge, 0, false),
  );
}

function drawEnds({ rules, squares }: Board, grid: Grid, badges: Placement[]): string {
  const type = { 'font-size': 18, 'font-weight': 800, 'letter-spacing': 1, 'text-anchor': 'middle' };
  // A badge takes the bottom of its square.
  const marked = badges.some(({ square }) => square === rules.start);
  const start = marked ? { x: 62, y: 24, 'font-size': 15 } : { x: 50, y: rules.start === 0 ? 58 : 88 };
  const chequers = { d: 'M0 85H100M10 95H100', ...stroke('ink', 10), 'stroke-dasharray': 10 };
  return tag(
    'g',
    { fill: paint('ink'), ...halo('terminus', 7), ...type },
    tag('path', { ...chequers, transform: at(grid, squares) }),
    tag('text', { transform: at(grid, rules.start), ...start }, 'START'),
    tag('text', { transform: at(grid, squares), x: 50, y: 72 }, 'FINISH'),
  );
}

function drawNumbers(grid: Grid): string {
  const every = grid.squares <= MAX_NUMBERS ? 1 : 5;
  const all = Array.from({ length: grid.squares }, (_, index) => index + 1);
  const numbered = all.filter((square) => square % every === 0 || square === 1 || square === grid.squares);
  const size = grid.columns <= 6 ? 20 : grid.columns <= 12 ? 26 : 33;
  const type = { 'font-size': size, 'font-weight': 600, 'pointer-events': 'none' };
  return tag(
    'g',
    { transform: `translate(7 ${size + 1})`, fill: paint('ink'), ...halo('square', size / 5), ...type },
    ...numbered.map((square) => tag('text', { ...squareCorner(grid, square) }, square)),
  );
}
