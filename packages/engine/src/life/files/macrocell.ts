// Golly's macrocell format: a quadtree with one square a line, each after its quarters, and the whole pattern last.
import { formatInteger, quote } from '../../core/prose.ts';
import { PatternBuilder, type Cell } from '../model/pattern.ts';
import { LifeFault, LIMITS, type Pattern } from '../model/plan.ts';
import { tooFar, type StateReader } from '../model/rle.ts';
import { readHistoryStates } from './life-history.ts';
import { scanContent, type Remarks } from './remarks.ts';

/** A few lines can stand for any number of cells, so they are counted before any is laid out. */
const MOST_CELLS = 2_000_000;
const MOST_SQUARES = 200_000;
/** Beyond this, a number could not hold a cell's place exactly. */
const HIGHEST_LEVEL = 52;

/** Two states: up to eight rows of eight cells. */
const PICTURE = /^(?:[.*]{0,8}\$){0,7}[.*]{0,8}\$*$/;
const PICTURE_LEVEL = 3;
/** The level and four quarters. At level 1, these are the states of four cells. */
const NUMBERS = /^(\d+)\s+(\d+)\s+(\d+)\s+(\d+)\s+(\d+)$/;

/** It is 2^level cells wide. The live cells' edges are measured from its top left corner. */
interface Square {
  level: number;
  /** A leaf's rows of `.` and `*`, parted by `$`; or its quarters, in reading order, undefined if empty. */
  contents: string | (Square | undefined)[];
  population: number;
  top: number;
  left: number;
  bottom: number;
  right: number;
}

export function readMacrocell(text: string, remarks: Remarks): Pattern {
  const root = readTree(text, remarks);
  const builder = new PatternBuilder();
  if (!root?.population) return builder.build();
  if (root.population > MOST_CELLS) {
    const message = `the pattern has ${formatInteger(root.population)} live cells, but the limit for a macrocell file is ${formatInteger(MOST_CELLS)}; save a part of it`;
    throw new LifeFault('beyond-limit', message);
  }
  if (Math.max(root.bottom - root.top, root.right - root.left) > LIMITS.coordinate) throw tooFar();
  // Golly puts the corner of the last quarter in column 0 of row 1.
  const half = 2 ** (root.level - 1);
  remarks.position = [root.top - half + 1, root.left - half];
  layOut(root, -root.top, -root.left, builder);
  return builder.build();
}

function readTree(text: string, remarks: Remarks): Square | undefined {
  const squares: Square[] = [];
  const unused = new Set<Square | undefined>();
  let readState: StateReader | undefined;
  let lastLine = 1;
  for (const [content, line] of scanContent(text, remarks)) {
    if (squares.length === 0 && content.startsWith('[M2]')) continue;
    if (squares.length === MOST_SQUARES) {
      const message = `the limit for a macrocell file is ${formatInteger(MOST_SQUARES)} lines of cells; save a part of the pattern`;
      throw new LifeFault('beyond-limit', message, line);
    }
    if (squares.length === 0) readState = readHistoryStates(remarks);
    const square = readSquare(content, line, squares, readState);
    if (typeof square.contents !== 'string') for (const quarter of square.contents) unused.delete(quarter);
    squares.push(square);
    unused.add(square);
    lastLine = line;
  }
  if (unused.size > 1) {
    const message =
      'the last line does not join up all the others, so the pattern may be cut short, and some of it is left out; copy all of it again';
    remarks.doubts.push({ severity: 'warning', code: 'cut-short', message, line: lastLine });
  }
  return squares.at(-1);
}

function readSquare(content: string, line: number, earlier: Square[], readState?: StateReader): Square {
  if (PICTURE.test(content)) return makeLeaf(PICTURE_LEVEL, content);
  const [level, ...numbers] = NUMBERS.exec(content)?.slice(1).map(Number) ?? [];
  const broken = (what: string): LifeFault =>
    new LifeFault('syntax', `${what}; copy all of the file again, or save it anew from Golly`, line);
  if (!level) throw broken(`${quote(content)} is neither 8 × 8 cells nor a level and four quarters`);
  if (level > HIGHEST_LEVEL) throw tooFar(line);
  if (level === 1) {
    const [a, b, c, d] = numbers.map((state) => drawState(state, line, readState));
    return makeLeaf(level, `${a}${b}$${c}${d}`);
  }
  const quarters = numbers.map((number) => {
    if (number === 0 || earlier[number - 1]?.level === level - 1) return earlier[number - 1];
    throw broken(`the quarter ${number} is not an earlier square of level ${level - 1}`);
  });
  return joinQuarters(level, quarters);
}

function drawState(state: number, line: number, readState?: StateReader): string {
  const isAlive = state < 2 ? state === 1 : readState?.(state, line);
  if (isAlive !== undefined) return isAlive ? '*' : '.';
  const message = `a cell is in state ${state}, but of the rules with more than two states only LifeHistory is supported`;
  throw new LifeFault('unsupported-rule', message, line);
}

function listLeafCells(picture: string): Cell[] {
  return picture
    .split('$', 8)
    .flatMap((marks, row) => Array.from(marks.matchAll(/\*/g), ({ index }): Cell => [row, index]));
}

function makeLeaf(level: number, picture: string): Square {
  const cells = listLeafCells(picture);
  const [rows, columns] = [0, 1].map((axis) => cells.map((cell) => cell[axis]));
  return {
    level,
    contents: picture,
    population: cells.length,
    top: Math.min(...rows),
    left: Math.min(...columns),
    bottom: Math.max(...rows),
    right: Math.max(...columns),
  };
}

function findCorner(level: number, quarter: number): Cell {
  return [(quarter >> 1) * 2 ** (level - 1), (quarter & 1) * 2 ** (level - 1)];
}

function joinQuarters(level: number, quarters: (Square | undefined)[]): Square {
  const square = { ...makeLeaf(level, ''), contents: quarters };
  quarters.forEach((quarter, index) => {
    if (!quarter) return;
    const [row, column] = findCorner(level, index);
    square.population += quarter.population;
    square.top = Math.min(square.top, row + quarter.top);
    square.left = Math.min(square.left, column + quarter.left);
    square.bottom = Math.max(square.bottom, row + quarter.bottom);
    square.right = Math.max(square.right, column + quarter.right);
  });
  return square;
}

function layOut({ level, contents }: Square, top: number, left: number, builder: PatternBuilder): void {
  if (typeof contents === 'string') {
    for (const [row, column] of listLeafCells(contents)) builder.add(top + row, left + column);
    return;
  }
  contents.forEach((quarter, index) => {
    const [row, column] = findCorner(level, index);
    if (quarter?.population) layOut(quarter, top + row, left + column, builder);
  });
}
