// Drives assembly/simd-kernel.ts, which plays the commonest boards many times faster than the interpreter.
import type { Random } from '../../core/random.ts';
import { parseDice } from '../model/dice.ts';
import type { EffectType } from '../model/effects.ts';
import { sumOdds, type CompiledBoard } from '../play/compile.ts';
import { NOWHERE, travel, UNDRAWN } from '../play/travel.ts';
import { instantiateSimd, type SimdKernel } from './compiled.js';
import { addCounts, addGames, emptyTally, type Tally } from './tally.ts';

const KERNEL_EFFECTS: readonly EffectType[] = ['ladder', 'slide', 'trap', 'skip'];

/** The options that a board may have. `deck`, `opening` and `trapRoll` are absent unless they are set. */
const KERNEL_RULES = ['preset', 'start', 'finish', 'capture', 'chain', 'dice', 'rollAgainOn', 'thirdInARow'];

export function simdKernelAccepts({ traits, rules, marks }: CompiledBoard): boolean {
  const throws = [rules.rollAgainOn, ...marks.map((mark) => mark?.type === 'trap' && mark.roll)];
  return (
    [...traits.effects].every((type) => KERNEL_EFFECTS.includes(type)) &&
    Object.keys(rules).every((option) => KERNEL_RULES.includes(option)) &&
    throws.every((each) => typeof each !== 'string') &&
    ['start', 'none', 'swap'].includes(rules.capture) &&
    !traits.turnHasMemory
  );
}

// What the kernel adds to four times a square, to make a piece.
const TRAP = 1;
const SKIP_PAID = 2;
const SKIP_OWED = 3;

let kernel: SimdKernel | undefined;
/** The lengths of the call in progress. */
let lengths: Map<number, number>;

function countLongGame(rounds: number): void {
  addGames(lengths, rounds, 1);
}

/**
 * `tallyGames` in WebAssembly, for a board that it accepts and fewer than 2^32 games. It makes other rolls from the
 * same `random`, and its `rolls` is an estimate, from the turns taken.
 */
export function tallyWithSimdKernel(
  compiled: CompiledBoard,
  random: Random,
  games: number,
  maxRounds: number,
  maxRolls = Infinity,
): Tally {
  kernel ??= instantiateSimd({ countLongGame });
  lengths = new Map();
  loadBoard(kernel, compiled);
  loadDice(kernel, compiled, random);
  const rollsInATurn = meanRun(compiled);
  kernel.begin(games, maxRounds, maxRolls / rollsInATurn);
  do kernel.rollDice();
  while (kernel.playRounds());

  const { buffer } = kernel.memory;
  return {
    ...emptyTally(0),
    games: kernel.begun.value >>> 0,
    rolls: Math.ceil(kernel.turnsTaken() * rollsInATurn),
    wins: [...new Uint32Array(buffer, kernel.WINS.value, compiled.players)],
    lengths: addCounts(lengths, new Uint32Array(buffer, kernel.LENGTHS.value, kernel.SHORT_GAME.value)),
  };
}

function meanRun(compiled: CompiledBoard): number {
  const again = sumOdds(compiled, compiled.earnsAnother);
  return compiled.rules.thirdInARow === 'move' ? 1 / (1 - again) : 1 + again + again * again;
}

function loadBoard(kernel: SimdKernel, compiled: CompiledBoard): void {
  const { squares, players, rolls, marks, trapKeys } = compiled;
  const { start, capture, rollAgainOn, thirdInARow } = compiled.rules;
  const targets = squares + rolls[rolls.length - 1].total;
  // Idle lanes roll on from the last square, and so read one entry more.
  const entries = new Int16Array(kernel.memory.buffer, kernel.TABLE.value, 2 * targets + 2).fill(NOWHERE);
  // On these boards, where a walk ends depends only on the sum of the square and the roll.
  for (let target = 0; target < targets; target++) {
    const end = travel(compiled, 0, 0, { type: 'forward', steps: target }, UNDRAWN);
    if (end !== NOWHERE) entries[2 * target] = toPiece(end, compiled);
  }
  const keys: number[] = [];
  for (let square = 0; square <= squares; square++) {
    const mark = marks[square];
    entries[2 * square + 1] = mark?.type === 'trap' ? Number(mark.roll) : 0;
    if (mark?.type === 'trap') keys.push(Number(mark.roll));
  }
  // Only the odds of leaving a trap matter. Where all have the same, one roll stands for all.
  const areAlike =
    new Set([...new Set(trapKeys)].flatMap((each) => (each ? sumOdds(compiled, each) : []))).size < 2;
  kernel.setRules(
    players,
    toPiece(start, compiled),
    squares,
    capture !== 'none' && players > 1,
    capture === 'swap' && players > 1,
    areAlike ? (keys[0] ?? 0) : -1,
    Number(rollAgainOn),
    thirdInARow === 'move',
    thirdInARow === 'restart',
  );
}

/** The last square counts as marked, because a mark ends a run of rolls. */
function toPiece(square: number, { squares, marks }: CompiledBoard): number {
  if (square === squares) return 4 * square + SKIP_PAID;
  const type = marks[square]?.type;
  return 4 * square + (type === 'skip' ? SKIP_OWED : type === 'trap' ? TRAP : 0);
}

function loadDice(kernel: SimdKernel, { rules }: CompiledBoard, random: Random): void {
  const { count, faces } = parseDice(rules.dice);
  const { buffer } = kernel.memory;
  new Uint8Array(buffer, kernel.FACES.value).set(faces);
  const seeds = new Int32Array(buffer, kernel.SEEDS.value, 16);
  for (let word = 0; word < seeds.length; word++) seeds[word] = random.bits();
  const inOrder = faces.every((face, side) => face === side + 1);
  kernel.setDice(count, faces.length, inOrder);
}
