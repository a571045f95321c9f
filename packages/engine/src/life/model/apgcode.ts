// Catagolue's names for objects, such as `xp2_7`: a kind, a number, and the cells in extended Wechsler format.
import { quote } from '../../core/prose.ts';
import { cellsToPattern, listOrientations, type Cell } from './pattern.ts';
import { LifeFault, type Pattern } from './plan.ts';

/** A digit below 32 is a column of a strip five cells high, with its top cell in the lowest bit. */
const DIGITS = '0123456789abcdefghijklmnopqrstuvwxyz';
const STRIP = 5;

/** `w` is two empty columns, `x` three, `y` and a digit four to 39; `z` begins the next strip. */
const APGCODE = /^x[spq]\d+_((?:[0-9a-xz]|y[0-9a-z])+)$/;

/** Throws a `LifeFault`. */
export function decodeApgcode(text: string, line?: number): Pattern {
  const [, body] = APGCODE.exec(text.trim().toLowerCase()) ?? [];
  if (!body) {
    const message = `${quote(text)} is not the apgcode of a still life, an oscillator or a ship; write one such as xs4_33, xp2_7 or xq4_153`;
    throw new LifeFault('bad-value', message, line);
  }
  const cells: Cell[] = [];
  for (let [at, top, column] = [0, 0, 0]; at < body.length; at++) {
    const mark = body[at];
    if (mark === 'z') [top, column] = [top + STRIP, 0];
    else if (mark === 'y') column += 4 + DIGITS.indexOf(body[++at]);
    else if (mark === 'w' || mark === 'x') column += mark === 'w' ? 2 : 3;
    else {
      for (let row = 0; row < STRIP; row++)
        if ((DIGITS.indexOf(mark) >> row) & 1) cells.push([top + row, column]);
      column++;
    }
  }
  return cellsToPattern(cells);
}

/** `phases` are all of one period. The code is the shortest, and then the first, of any phase in any orientation. */
export function encodeApgcode(phases: readonly (readonly Cell[])[], isShip: boolean): string {
  const bodies = phases.flatMap((cells) => listOrientations(cells).map(encodeCells));
  const body = bodies.reduce((best, each) =>
    each.length < best.length || (each.length === best.length && each < best) ? each : best,
  );
  const kind = isShip
    ? `q${phases.length}`
    : phases.length > 1
      ? `p${phases.length}`
      : `s${phases[0].length}`;
  return `x${kind}_${body}`;
}

function encodeCells(cells: readonly Cell[]): string {
  const [top, left] = [0, 1].map((axis) =>
    cells.reduce((least, cell) => Math.min(least, cell[axis]), Infinity),
  );
  const strips: number[][] = [];
  for (const [row, column] of cells)
    (strips[Math.floor((row - top) / STRIP)] ??= [])[column - left] |= 1 << ((row - top) % STRIP);
  const shorten = ({ length }: string): string => (length < 4 ? 'wx'[length - 2] : `y${DIGITS[length - 4]}`);
  return Array.from(strips, (strip = []) =>
    Array.from(strip, (bits = 0) => DIGITS[bits])
      .join('')
      .replace(/0{2,39}/g, shorten),
  ).join('z');
}
