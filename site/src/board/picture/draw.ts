// The picture of a board: pure, so that a page, a browser script and a saved file all show the very same one.
import type { Board } from '@boardwright/engine';
import { chooseDetail, type Detail } from './detail.ts';
import type { Mark } from './features.ts';
import { CELL, gridFor, squareCentre, squareCorner, traceTrack, type Grid } from './grid.ts';
import { drawJump, drawMark } from './icons.ts';
import { place } from './shapes.ts';
import { halo, paint, ROUND, stroke, tag, withFileColours } from './svg.ts';

const MARGIN = 10;
/** The picture's own size, in pixels to a square: the least at which its numbers can be read. */
const LEGIBLE_SQUARE = 31;
/** A small board is not saved as a thumbnail. */
const MIN_WIDTH = 400;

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
  const detail = chooseDetail(board);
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
    board.rules.start === 0 ? startingTab(grid) : '',
    tints(board, grid, track.shading, detail.marks),
    underlay,
    tag('path', { d: track.walls, ...stroke('wall', 4), ...ROUND }),
    jumps(grid, detail),
    ...detail.marks.map((mark) =>
      tag(
        'g',
        { transform: at(grid, mark.square), 'data-mark': mark.square, 'data-kind': mark.kind },
        drawMark(mark),
      ),
    ),
    ends(board, grid),
    numbers(grid, detail.numbered),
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
function startingTab(grid: Grid): string {
  const shape = { d: 'M0 4V92q0 8 8 8H92q8 0 8-8V4z', transform: at(grid, 0) };
  return tag('path', { ...shape, fill: paint('terminus'), ...halo('frame', 16) });
}

function tints({ rules, squares }: Board, grid: Grid, shading: string, marks: Mark[]): string {
  return tag(
    'g',
    { class: 'tints' },
    tag('path', { d: shading, ...stroke('square-shaded', CELL), 'stroke-dasharray': CELL }),
    ...marks.map(({ kind, square }) => cell(grid, square, paint(`${kind}-ground`))),
    rules.start === 0 ? '' : cell(grid, rules.start, paint('terminus')),
    cell(grid, squares, paint('terminus')),
  );
}

function jumps(grid: Grid, detail: Detail): string {
  // Snakes lie over ladders: a head must never be hidden.
  const layered = detail.jumps.toSorted((a, b) => a.kind.localeCompare(b.kind));
  const drawn = layered.map((jump) => {
    const { kind, from, to } = jump;
    const { length, transform } = place(squareCentre(grid, from), squareCentre(grid, to));
    return tag(
      'g',
      { transform, 'data-jump': from, 'data-to': to, 'data-kind': kind },
      tag('title', {}, `${kind === 'ladder' ? 'Ladder' : 'Slide'} from ${from} to ${to}`),
      drawJump(jump, length, detail.illustrated),
    );
  });
  return drawn.join('');
}

function ends({ rules, squares, traps, skips }: Board, grid: Grid): string {
  const type = { 'font-size': 18, 'font-weight': 800, 'letter-spacing': 1, 'text-anchor': 'middle' };
  // A mark takes the bottom of its square.
  const marked = rules.start in traps || skips.includes(rules.start);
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

function numbers(grid: Grid, numbered: number[]): string {
  const size = grid.columns <= 6 ? 20 : grid.columns <= 12 ? 26 : 33;
  const type = { 'font-size': size, 'font-weight': 600, 'pointer-events': 'none' };
  return tag(
    'g',
    { transform: `translate(7 ${size + 1})`, fill: paint('ink'), ...halo('square', size / 5), ...type },
    ...numbered.map((square) => tag('text', { ...squareCorner(grid, square) }, square)),
  );
}
