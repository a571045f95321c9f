// Drives assembly/scalar-kernel.ts, which plays the interpreter's games several times faster.
import type { Random } from '../../core/random.ts';
import type { Card } from '../model/cards.ts';
import type { Effect, EffectType } from '../model/effects.ts';
import type { CompiledBoard } from '../play/compile.ts';
import { limitRolls } from '../play/interpreter.ts';
import { lookUpTravel, NEEDS_CARD, NOWHERE } from '../play/travel.ts';
import { instantiateScalar, type ScalarKernel } from './compiled.js';
import { addCounts, addGames, type Tally } from './tally.ts';

// A kind that is not listed here is left to the interpreter.
const EFFECTS: readonly EffectType[] = [
  ...(['ladder', 'slide', 'repeat', 'draw', 'stop'] as const),
  ...(['trap', 'skip', 'miss', 'wait', 'again', 'swap', 'safe'] as const),
];
const CARDS: readonly Card['type'][] = ['to', 'forward', 'back', 'next', 'miss', 'swap', 'again', 'nothing'];
const RULES = 'preset start finish capture chain dice rollAgainOn thirdInARow trapRoll opening deck'.split(
  ' ',
);
/** In the order of the kernel's enums. */
const CAPTURES: readonly string[] = ['start', 'none', 'swap', 'block'];
const THIRD_ROLLS: readonly string[] = ['move', 'forfeit', 'restart', 'cancel'];

export function scalarKernelAccepts({ traits, rules }: CompiledBoard): boolean {
  return (
    [...traits.effects].every((type) => EFFECTS.includes(type)) &&
    [...traits.cards].every((type) => CARDS.includes(type)) &&
    Object.keys(rules).every((option) => RULES.includes(option)) &&
    CAPTURES.includes(rules.capture) &&
    THIRD_ROLLS.includes(rules.thirdInARow)
  );
}

let kernel: ScalarKernel | undefined;
/** The board whose tables the kernel holds, and the word of each of its squares. */
let loaded: { board: CompiledBoard; words: Int32Array; kernel: ScalarKernel };
/** The lengths of the call in progress. */
let lengths: Map<number, number>;

function countLongGame(rounds: number): void {
  addGames(lengths, rounds, 1);
}

/** The kernel asks once for each travel that a game makes, since a large board has millions that none does. */
function findTravel(from: number, outcome: number, card: number): number {
  const { board, words, kernel } = loaded;
  const end = lookUpTravel(board, from, outcome, card);
  if (end <= NEEDS_CARD) return kernel.NEEDS_CARD.value | (NEEDS_CARD - end);
  return end === NOWHERE ? kernel.LANDS_NOWHERE.value : words[end];
}

/** `tallyGames` in WebAssembly, for a board that it accepts and fewer than 2^32 games. */
export function tallyWithScalarKernel(
  board: CompiledBoard,
  random: Random,
  games: number,
  maxRounds: number,
  maxRolls = Infinity,
): Tally {
  kernel ??= instantiateScalar({ countLongGame, findTravel });
  // Boards that differ only in their players share their tables.
  if (loaded?.board.travels !== board.travels) loadBoard(kernel, board);
  lengths = new Map();
  new Int32Array(kernel.memory.buffer, kernel.RANDOM.value).set(random.state);
  kernel.begin(board.players);
  while (kernel.playGames(games, maxRounds, limitRolls(board, maxRounds), maxRolls));

  const { buffer } = kernel.memory;
  const [a, b, c, counter] = new Int32Array(buffer, kernel.RANDOM.value, 4);
  random.state = [a, b, c, counter];
  const deadlocked = kernel.deadlocked.value >>> 0;
  return {
    games: kernel.games.value >>> 0,
    rolls: kernel.work.value,
    wins: [...new Uint32Array(buffer, kernel.WINS.value, board.players)],
    lengths: addCounts(
      lengths,
      new Uint32Array(buffer, kernel.LENGTHS.value, kernel.longestShortGame.value + 1),
    ),
    deadlocked,
    deadlockSquares: addCounts(
      new Map(),
      new Uint32Array(buffer, kernel.DEADLOCKS.value, deadlocked > 0 ? board.squares : 0),
    ),
  };
}

function loadBoard(kernel: ScalarKernel, board: CompiledBoard): void {
  const { squares, rules, traits, trapKeys } = board;
  kernel.clearBoard();
  loadChances(kernel, board);
  const words = encodeSquares(kernel, board);
  const addresses = new Map([...new Set(trapKeys)].map((keys) => [keys, copyIn(kernel, keys)]));
  new Int32Array(kernel.memory.buffer, kernel.WORDS.value).set(words);
  new Int32Array(kernel.memory.buffer, kernel.TRAP_KEYS.value).set(
    trapKeys.map((keys) => addresses.get(keys) ?? 0),
  );
  kernel.setRules(
    squares,
    rules.start,
    board.turnChance,
    CAPTURES.indexOf(rules.capture),
    THIRD_ROLLS.indexOf(rules.thirdInARow),
    rules.trapRoll === 'walk',
    traits.piecesInteract,
    board.marks.filter((mark) => mark?.type === 'wait').length,
  );
  loaded = { board, words, kernel };
}

function encodeSquares(kernel: ScalarKernel, board: CompiledBoard): Int32Array {
  const [plain, exclusive, missATurn] = [
    kernel.PLAIN.value,
    kernel.EXCLUSIVE.value,
    kernel.MISS_A_TURN.value,
  ];
  const words = Int32Array.from(board.marks, (mark, square) => {
    const holds = mark?.type === 'trap' ? kernel.TRAP.value : mark?.type === 'wait' ? kernel.WAIT.value : 0;
    return (
      square |
      holds |
      (missATurn * board.missedTurns[square]) |
      (board.isExclusive[square] ? exclusive : 0) |
      (encodeAtRest(kernel, mark) || plain)
    );
  });
  return words.fill(kernel.WINS_GAME.value, board.squares);
}

/** What a mark or a card does in step 8, but for the turns that it costs. */
function encodeAtRest(kernel: ScalarKernel, effect: Effect | Card | undefined): number {
  if (effect?.type === 'swap')
    return (effect.with === 'leader' ? kernel.SWAP_LEADER : kernel.SWAP_LAST).value;
  return effect?.type === 'again' ? kernel.AGAIN.value : 0;
}

function loadChances(kernel: ScalarKernel, { chances, turnChance, earnsAnother }: CompiledBoard): void {
  chances.forEach(({ actions, pile, halves, copies }, index) => {
    const words = Int32Array.from(actions, (action, outcome) => {
      if (index === turnChance && earnsAnother[outcome]) return kernel.EARNS_ANOTHER.value;
      return action.type === 'miss' ? kernel.MISS_A_TURN.value * action.turns : encodeAtRest(kernel, action);
    });
    const cards = copyIn(kernel, copies && pile);
    kernel.setChance(index, words.length, copyIn(kernel, words), copyIn(kernel, pile), pile.length, cards);
    if (!halves) return;
    const { first, second, lastWithTotal, thresholds } = halves;
    kernel.setHalves(
      copyIn(kernel, first),
      first.length,
      copyIn(kernel, second),
      second.length,
      copyIn(kernel, lastWithTotal),
      copyIn(kernel, thresholds),
    );
  });
}

/** Gives the address of the copy, or 0 for no table. */
function copyIn(kernel: ScalarKernel, table: ArrayBufferView | undefined): number {
  if (!table) return 0;
  const address = kernel.allocate(table.byteLength);
  new Uint8Array(kernel.memory.buffer, address).set(
    new Uint8Array(table.buffer, table.byteOffset, table.byteLength),
  );
  return address;
}
