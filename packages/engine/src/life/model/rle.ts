// Run-length encoding: `b` is a dead cell, `o` a live one and `$` the end of a row, each after an optional count.
import { formatInteger, quote } from '../../core/prose.ts';
import type { Snapshot } from '../schema.ts';
import { findBounds, forEachRun, move, PatternBuilder } from './pattern.ts';
import { LifeFault, LIMITS, type Pattern, type Rule, type World } from './plan.ts';
import { findOrigin, nameRule } from './rule.ts';

const LINE_WIDTH = 70;
const ZERO = '0'.charCodeAt(0);

/** Whether a cell in a state above 1 is alive. Undefined if the rule has no such state. */
export type StateReader = (state: number, line: number) => boolean | undefined;

/**
 * Reads up to `!` or the end. `line` is the one on which `text` begins. Throws a `LifeFault`.
 * Only a start has a limit to its `reach`: what it becomes may be wider.
 */
export function decodeRuns(text: string, line = 1, readState?: StateReader, reach = Infinity): Pattern {
  const builder = new PatternBuilder(1 + (text.length >> 1));
  let [row, column] = [0, 0];
  let count: number | undefined;
  let countLine = line;
  for (let at = 0; at < text.length && text[at] !== '!'; at++) {
    const mark = text[at];
    const digit = text.charCodeAt(at) - ZERO;
    if (digit >= 0 && digit <= 9) {
      count = 10 * (count ?? 0) + digit;
      countLine = line;
    } else if (mark === '\n') line++;
    else if (mark === '#') at = endOfLine(text, at) - 1;
    else if (mark !== ' ' && mark !== '\t') {
      if (count === 0) throw new LifeFault('syntax', 'a run has the count 0; remove the run', line);
      const length = count ?? 1;
      count = undefined;
      if (mark === 'o' || mark === 'A' || mark === 'x' || mark === 'y') builder.add(row, column, length);
      else if (mark !== 'b' && mark !== '.' && mark !== '$') {
        const isAlive = /[B-X]/.test(mark) ? readState?.(mark.charCodeAt(0) - 64, line) : undefined;
        if (isAlive === undefined) throw strayMark(mark, line);
        if (isAlive) builder.add(row, column, length);
      }
      if (mark === '$') row += length;
      column = mark === '$' ? 0 : column + length;
      if (row > reach || column > reach) throw tooFar(line);
    }
  }
  if (count === undefined) return builder.build();
  const message = 'the pattern ends in a count with no b, o or $ after it; check that all of it was copied';
  throw new LifeFault('syntax', message, countLine);
}

export function endOfLine(text: string, from: number): number {
  const end = text.indexOf('\n', from);
  return end < 0 ? text.length : end;
}

export function tooFar(line?: number): LifeFault {
  const message = `the pattern reaches past the limit of ${formatInteger(LIMITS.coordinate)} cells from its origin; bring its parts closer`;
  return new LifeFault('beyond-limit', message, line);
}

function strayMark(mark: string, line: number): LifeFault {
  const advice = 'write b for a dead cell, o for a live one and $ to end a row';
  if (!/[B-X]/.test(mark))
    return new LifeFault('syntax', `${quote(mark)} has no meaning in RLE; ${advice}`, line);
  const message = `${quote(mark)} is a cell of a rule with more than two states, which is not supported; ${advice}, or if the states are A to F, name the rule in a header, as in "x = 0, y = 0, rule = LifeHistory"`;
  return new LifeFault('unsupported-rule', message, line);
}

/** From the top left corner of the live cells, in lines of at most `width` characters. */
export function encodeRuns(pattern: Pattern, width = Infinity): string {
  const bounds = findBounds(pattern);
  const lines: string[] = [];
  let pieces: string[] = [];
  let used = 0;
  const put = (count: number, mark: string): void => {
    if (count === 0) return;
    const piece = count === 1 ? mark : `${count}${mark}`;
    if (used + piece.length > width) {
      lines.push(pieces.join(''));
      [pieces, used] = [[], 0];
    }
    pieces.push(piece);
    used += piece.length;
  };
  let { row: atRow, column: atColumn } = bounds;
  forEachRun(pattern, (row, column, length) => {
    put(row - atRow, '$');
    put(column - (row === atRow ? atColumn : bounds.column), 'b');
    put(length, 'o');
    atRow = row;
    atColumn = column + length;
  });
  put(1, '!');
  return [...lines, pieces.join('')].join('\n');
}

/** A whole RLE file, which puts the pattern in the same place here and in Golly. */
export function writeRle(pattern: Pattern, rule: Rule, world: World): string {
  const { row, column, height, width } = findBounds(pattern);
  const [originRow, originColumn] = findOrigin(world);
  const grid = world === 'plane' ? '' : `:T${world.width},${world.height}`;
  const position = grid || row || column ? `#CXRLE Pos=${column - originColumn},${row - originRow}\n` : '';
  const header = `x = ${width}, y = ${height}, rule = ${nameRule(rule)}${grid}`;
  return `${position}${header}\n${encodeRuns(pattern, LINE_WIDTH)}\n`;
}

/** The cells in their place, counting from 0. If the snapshot is zoomed out, its blocks, from its own corner at 0, 0. */
export function decodeSnapshot({ row, column, zoom, rle }: Snapshot): Pattern {
  const pattern = decodeRuns(rle);
  return zoom === 0 ? move(pattern, row - 1, column - 1) : pattern;
}
