import type { Board, Rules } from '../model/board.ts';
import { Cup, listTotals, parseDice, type Dice } from '../model/dice.ts';
import { listJumps } from '../model/effects.ts';

/** In `landing` and `rest`: the roll is too long under `finish: stay`, and the piece does not move. */
export const STAYS = -1;

/** In `mark`, where 0 is no mark and any other number is the roll that frees a trap. */
export const SKIP = 255;

/** A board compiled for play. Everything that depends only on a square and a roll is looked up here. */
export interface CompiledBoard {
  readonly squares: number;
  readonly players: number;
  readonly start: number;
  /** By square + roll: where the piece walks to, before any jump. */
  readonly landing: Int16Array;
  /** By square + roll: where the piece comes to rest. */
  readonly rest: Int16Array;
  /** By square: where its own jump leads, or the square itself. */
  readonly jump: Int16Array;
  /** By square. */
  readonly mark: Uint8Array;
  readonly capture: Rules['capture'];
  /** 0 if no roll earns another. */
  readonly rollAgainOn: number;
  readonly thirdInARow: Rules['thirdInARow'];
  /** Every possible roll, rising, with its probability. */
  readonly totals: ReadonlyMap<number, number>;
  readonly dice: Dice;
  readonly cup: Cup;
}

export function compile(board: Board): CompiledBoard {
  const { squares, players, rules } = board;
  const dice = parseDice(rules.dice);
  const totals = listTotals(dice);
  const length = squares + Math.max(...totals.keys());
  const landing = Int16Array.from({ length }, (_, target) => walk(target, board));
  const jump = Int16Array.from({ length: squares + 1 }, (_, square) => square);
  for (const { from, to } of listJumps(board)) jump[from] = to;
  const ends = rules.chain === 'follow' ? followChains(jump) : jump;

  const mark = new Uint8Array(squares + 1);
  for (const [square, roll] of Object.entries(board.traps)) mark[Number(square)] = roll;
  for (const square of board.skips) mark[square] = SKIP;
  mark[squares] = 0;

  return {
    squares,
    players,
    start: rules.start,
    landing,
    rest: landing.map((square) => (square === STAYS ? STAYS : ends[square])),
    jump,
    mark,
    capture: rules.capture,
    rollAgainOn: rules.rollAgainOn ?? 0,
    thirdInARow: rules.thirdInARow,
    totals,
    dice,
    cup: new Cup(dice),
  };
}

function walk(target: number, { squares, rules }: Board): number {
  if (target <= squares) return target;
  if (rules.finish === 'bounce') return Math.max(rules.start, 2 * squares - target);
  return rules.finish === 'overshoot' ? squares : STAYS;
}

/** Each pass doubles how far every chain has been followed. */
function followChains(jump: Int16Array): Int16Array {
  let ends = jump;
  for (let followed = 1; followed < jump.length; followed *= 2) ends = ends.map((to, _, all) => all[to]);
  return ends;
}
