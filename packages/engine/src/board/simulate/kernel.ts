import type { Random } from '../../core/random.ts';
import { SKIP, STAYS, type CompiledBoard } from '../play/compile.ts';
import { instantiate, type Kernel } from './compiled.js';
import type { Tally } from './tally.ts';

// What the kernel adds to four times a square, to make a piece.
const TRAP = 1;
const SKIP_PAID = 2;
const SKIP_OWED = 3;

let kernel: Kernel | undefined;
/** The lengths of the call in progress. */
let lengths: Map<number, number>;

function countLongGame(rounds: number): void {
  lengths.set(rounds, (lengths.get(rounds) ?? 0) + 1);
}

/**
 * `tallyGames` in WebAssembly, for fewer than 2^32 games. It makes other rolls from the same `random`, and its `rolls`
 * is an estimate, from the turns taken.
 */
export function tallyWithKernel(
  table: CompiledBoard,
  random: Random,
  games: number,
  maxRounds: number,
  maxRolls = Infinity,
): Tally {
  kernel ??= instantiate({ countLongGame });
  lengths = new Map();
  loadBoard(kernel, table);
  loadDice(kernel, table, random);
  const rollsInATurn = meanRun(table);
  kernel.begin(games, maxRounds, maxRolls / rollsInATurn);
  do kernel.rollDice();
  while (kernel.playRounds());

  const { buffer } = kernel.memory;
  const short = new Uint32Array(buffer, kernel.LENGTHS.value, kernel.SHORT_GAME.value);
  for (let rounds = 1; rounds < short.length; rounds++) {
    if (short[rounds] > 0) lengths.set(rounds, short[rounds]);
  }
  return {
    games: kernel.begun.value >>> 0,
    rolls: Math.ceil(kernel.turnsTaken() * rollsInATurn),
    wins: [...new Uint32Array(buffer, kernel.WINS.value, table.players)],
    lengths,
  };
}

function meanRun({ totals, rollAgainOn, thirdInARow }: CompiledBoard): number {
  const again = totals.get(rollAgainOn) ?? 0;
  return thirdInARow === 'move' ? 1 / (1 - again) : 1 + again + again * again;
}

function loadBoard(kernel: Kernel, table: CompiledBoard): void {
  const { squares, players, rest, mark, capture, thirdInARow } = table;
  // Idle lanes roll on from the last square, and so read one entry more.
  const entries = new Int16Array(kernel.memory.buffer, kernel.TABLE.value, 2 * rest.length + 2).fill(STAYS);
  for (let target = 0; target < rest.length; target++) {
    if (rest[target] !== STAYS) entries[2 * target] = pieceOn(rest[target], table);
  }
  for (let square = 0; square <= squares; square++) entries[2 * square + 1] = mark[square];
  kernel.setRules(
    players,
    pieceOn(table.start, table),
    squares,
    capture !== 'none' && players > 1,
    capture === 'swap' && players > 1,
    trapKey(table),
    table.rollAgainOn,
    thirdInARow === 'move',
    thirdInARow === 'restart',
  );
}

/** The last square counts as marked, because a mark ends a run of rolls. */
function pieceOn(square: number, { squares, mark }: CompiledBoard): number {
  if (square === squares) return 4 * square + SKIP_PAID;
  if (mark[square] === 0) return 4 * square;
  return 4 * square + (mark[square] === SKIP ? SKIP_OWED : TRAP);
}

/** Only the odds of leaving a trap matter. Where all have the same, one roll stands for all; −1 if not; 0 without traps. */
function trapKey({ mark, totals }: CompiledBoard): number {
  let key = 0;
  for (const roll of mark) {
    if (roll === 0 || roll === SKIP) continue;
    key ||= roll;
    if (totals.get(roll) !== totals.get(key)) return -1;
  }
  return key;
}

function loadDice(kernel: Kernel, { dice: { count, faces } }: CompiledBoard, random: Random): void {
  const { buffer } = kernel.memory;
  new Uint8Array(buffer, kernel.FACES.value).set(faces);
  const seeds = new Int32Array(buffer, kernel.SEEDS.value, 16);
  for (let word = 0; word < seeds.length; word++) seeds[word] = random.bits();
  const inOrder = faces.every((face, side) => face === side + 1);
  kernel.setDice(count, faces.length, inOrder);
}
