// The rules, written once. A turn is `beginTurn`, and then `applyOutcome` of each `neededChance` until it is over.
// Whoever wants to know what happened listens to the events.
import { isJump } from '../model/effects.ts';
import { DICE, type CompiledBoard } from './compile.ts';
import { FIRST_ROLL, OVER, THIRD_ROLL, TRAPPED, WON, type GameState } from './state.ts';

/**
 * - `skip`: a turn is missed. `held`, `freed`: a roll in a trap. `stay`: a walk is too long to finish.
 * - `forfeit`, `restart`: the third roll that would earn another.
 * - `walk`, and then perhaps `bounce` off the last square; `land` where that ends.
 * - `jump`: a ladder or a slide, with all that follow it. See `forEachJump`.
 * - `capture`: `seat` is the piece that was landed on.
 * - `mark`: the piece has come to rest on one. `win`.
 */
export type EventType =
  | 'skip'
  | 'held'
  | 'freed'
  | 'stay'
  | 'forfeit'
  | 'restart'
  | 'walk'
  | 'bounce'
  | 'land'
  | 'jump'
  | 'capture'
  | 'mark'
  | 'win';

/** Takes an event's fields one by one, since some listeners hear millions. */
export type Listener = (type: EventType, seat: number, from: number, to: number) => void;

/** What `travel` gives for a piece that lands nowhere. */
export const LOST = -1;

export function beginTurn(board: CompiledBoard, state: GameState, seat: number, emit?: Listener): void {
  const square = state.at[seat];
  state.seat = seat;
  if (state.owed[seat] > 0) {
    state.owed[seat]--;
    state.phase = OVER;
    emit?.('skip', seat, square, square);
  } else state.phase = board.marks[square]?.type === 'trap' ? TRAPPED : FIRST_ROLL;
}

/** Which of the board's chances the turn waits for. */
export function neededChance({ turnChance }: CompiledBoard, { phase }: GameState): number {
  return phase === TRAPPED ? DICE : turnChance;
}

export function applyOutcome(board: CompiledBoard, state: GameState, outcome: number, emit?: Listener): void {
  state.phase =
    state.phase === TRAPPED
      ? rollInTrap(board, state, outcome, emit)
      : rollToMove(board, state, outcome, emit);
}

function rollInTrap(board: CompiledBoard, { at, seat }: GameState, outcome: number, emit?: Listener): number {
  const trap = board.marks[at[seat]];
  const isFreed = trap?.type === 'trap' && trap.roll === board.totals[outcome];
  emit?.(isFreed ? 'freed' : 'held', seat, at[seat], at[seat]);
  return isFreed ? FIRST_ROLL : OVER;
}

function rollToMove(board: CompiledBoard, state: GameState, outcome: number, emit?: Listener): number {
  const { rollAgainOn, thirdInARow, start } = board.rules;
  const { at, seat, phase } = state;
  const from = at[seat];
  const earnsAnother = board.totals[outcome] === rollAgainOn;
  if (earnsAnother && phase === THIRD_ROLL) {
    if (thirdInARow === 'restart') put(board, state, seat, start);
    emit?.(thirdInARow === 'restart' ? 'restart' : 'forfeit', seat, from, at[seat]);
    return OVER;
  }

  const to = emit
    ? travel(board, seat, from, board.totals[outcome], emit)
    : lookUpTravel(board, from, outcome);
  if (to !== LOST) {
    meet(board, state, to, emit);
    put(board, state, seat, to);
    if (to === board.squares) {
      emit?.('win', seat, to, to);
      return WON;
    }
    if (board.marks[to]) emit?.('mark', seat, to, to);
  }

  if (!earnsAnother || isHeldUp(board, state)) return OVER;
  // Under `move` the third roll is like any other, so there is nothing to count.
  return thirdInARow === 'move' ? FIRST_ROLL : phase + 1;
}

/** Where a walk of `steps` ends, with all the moves that it sets off. It depends on no other piece. */
export function travel(
  board: CompiledBoard,
  seat: number,
  from: number,
  steps: number,
  emit?: Listener,
): number {
  const { squares, rules } = board;
  const surplus = from + steps - squares;
  if (surplus > 0 && rules.finish === 'stay') {
    emit?.('stay', seat, from, from);
    return LOST;
  }
  let square = Math.min(from + steps, squares);
  emit?.('walk', seat, from, square);
  if (surplus > 0 && rules.finish === 'bounce') {
    square = Math.max(rules.start, squares - surplus);
    emit?.('bounce', seat, squares, square);
  }
  emit?.('land', seat, square, square);

  const move = board.moves[square];
  if (!move || !isJump(move)) return square;
  emit?.('jump', seat, square, board.jumpEnds[square]);
  return board.jumpEnds[square];
}

/** The table holds 0 for a travel not yet worked out, and so is shifted up. */
function lookUpTravel(board: CompiledBoard, from: number, outcome: number): number {
  const { destinations, totals } = board;
  return (destinations[from * totals.length + outcome] ||= travel(board, 0, from, totals[outcome]) + 2) - 2;
}

/** The single jumps that make up a `jump` event. A chain may have thousands, and most listeners need only its end. */
export function forEachJump(
  { moves }: CompiledBoard,
  from: number,
  to: number,
  visit: (from: number, to: number) => void,
): void {
  let square = from;
  for (let move = moves[square]; move && isJump(move) && square !== to; move = moves[square]) {
    visit(square, move.to);
    square = move.to;
  }
}

export function canShare({ rules }: CompiledBoard, square: number): boolean {
  return rules.capture === 'none' || square === rules.start;
}

function meet(board: CompiledBoard, state: GameState, square: number, emit?: Listener): void {
  if (canShare(board, square)) return;
  const { at, seat: mover } = state;
  for (let seat = 0; seat < at.length; seat++) {
    if (at[seat] !== square || seat === mover) continue;
    put(board, state, seat, board.rules.capture === 'swap' ? at[mover] : board.rules.start);
    return emit?.('capture', seat, square, at[seat]);
  }
}

/** Sets a piece down. It forgets what it owed, and owes what the square costs. Nothing else there acts. */
export function put({ marks }: CompiledBoard, { at, owed }: GameState, seat: number, square: number): void {
  at[seat] = square;
  owed[seat] = marks[square]?.type === 'skip' ? 1 : 0;
}

/** Whether the mover's square forbids an extra roll. */
function isHeldUp({ marks }: CompiledBoard, { at, seat }: GameState): boolean {
  const type = marks[at[seat]]?.type;
  return type === 'skip' || type === 'trap';
}
