// The rules of a turn, written once; the steps are those of the manual. A turn is `beginTurn`, and then `applyOutcome`
// of each `neededChance` until it is over. Whoever wants to know what happened listens to the events.
import type { Card } from '../model/cards.ts';
import type { Effect } from '../model/effects.ts';
import { DICE } from './chances.ts';
import type { CompiledBoard } from './compile.ts';
import type { Listener } from './events.ts';
import {
  DEADLOCKED,
  decodePiece,
  DRAWING,
  encodePiece,
  FIRST_ROLL,
  OVER,
  THIRD_ROLL,
  TRAPPED,
  WON,
  type GameState,
} from './state.ts';
import { chooseAction, lookUpTravel, NEEDS_CARD, NOWHERE, travel, UNDRAWN } from './travel.ts';

/** Steps 1 and 2. */
export function beginTurn(board: CompiledBoard, state: GameState, seat: number, emit?: Listener): void {
  const square = state.at[seat];
  state.seat = seat;
  if (board.traits.turnHasMemory) rememberPieces(board, state);
  if (state.owed[seat] > 0) {
    state.owed[seat]--;
    emit?.('skip', seat, square, square);
    state.phase = endTurn(board, state, emit);
  } else if (board.traits.canDeadlock && isWaiting(board, state, seat)) {
    emit?.('wait', seat, square, square);
    state.phase = endTurn(board, state, emit);
  } else state.phase = board.trapKeys[square] ? TRAPPED : FIRST_ROLL;
}

function rememberPieces(board: CompiledBoard, state: GameState): void {
  for (let seat = 0; seat < state.began.length; seat++) state.began[seat] = encodePiece(board, state, seat);
}

/** Which of the board's chances the turn waits for. */
export function neededChance(board: CompiledBoard, { at, seat, phase }: GameState): number {
  if (phase < DRAWING) return phase === TRAPPED ? DICE : board.turnChance;
  return NEEDS_CARD - lookUpTravel(board, at[seat], ((phase - DRAWING) / 3) | 0, UNDRAWN);
}

export function applyOutcome(board: CompiledBoard, state: GameState, outcome: number, emit?: Listener): void {
  const { phase } = state;
  let next: number;
  if (phase < TRAPPED) next = move(board, state, phase, outcome, UNDRAWN, emit);
  else if (phase === TRAPPED) next = rollInTrap(board, state, outcome, emit);
  else
    next = move(
      board,
      state,
      FIRST_ROLL + ((phase - DRAWING) % 3),
      ((phase - DRAWING) / 3) | 0,
      outcome,
      emit,
    );
  state.phase = next === OVER ? endTurn(board, state, emit) : next;
}

/** Step 3. */
function rollInTrap(board: CompiledBoard, state: GameState, outcome: number, emit?: Listener): number {
  const square = state.at[state.seat];
  const isFreed = board.trapKeys[square]?.[outcome] === 1;
  emit?.(isFreed ? 'freed' : 'held', state.seat, square, square);
  if (!isFreed) return OVER;
  return board.rules.trapRoll === 'walk'
    ? move(board, state, FIRST_ROLL, outcome, UNDRAWN, emit)
    : FIRST_ROLL;
}

/** Steps 4 to 9. If the travel needs a card, nothing happens yet, and all of it does once the card is known. */
function move(
  board: CompiledBoard,
  state: GameState,
  phase: number,
  outcome: number,
  card: number,
  emit?: Listener,
): number {
  const { at, seat } = state;
  const from = at[seat];
  const earnsAnother = board.earnsAnother[outcome] === 1;
  if (earnsAnother && phase === THIRD_ROLL) return punishThirdRoll(board, state, emit);

  const to = lookUpTravel(board, from, outcome, card);
  if (to <= NEEDS_CARD) return DRAWING + 3 * outcome + phase - FIRST_ROLL;
  if (emit) {
    if (board.turnChance !== DICE) emit('card', seat, from, from);
    travel(board, seat, from, chooseAction(board, from, outcome), card, emit);
  }
  if (to === board.squares) {
    put(board, state, seat, to);
    emit?.('win', seat, to, to);
    return WON;
  }

  let isAgain = false;
  if (to === NOWHERE || meet(board, state, to, emit)) {
    if (to !== NOWHERE) put(board, state, seat, to);
    const mark = to === NOWHERE ? undefined : board.marks[to];
    if (mark) {
      emit?.('mark', seat, to, to);
      isAgain = actAtRest(board, state, mark, emit);
    }
    if (card !== UNDRAWN || board.turnChance !== DICE)
      isAgain = obeyCard(board, state, findCard(board, from, outcome, card), emit) || isAgain;
  }

  if (!(earnsAnother || isAgain) || isHeldUp(board, state)) return OVER;
  if (isAgain) emit?.('again', seat, at[seat], at[seat]);
  // Under `move` the third roll is like any other, so there is nothing to count.
  return earnsAnother && board.rules.thirdInARow !== 'move' ? phase + 1 : phase;
}

/** The card of step 8. A turn's own card that moves nothing reaches no square to draw on, so there is one at most. */
function findCard(board: CompiledBoard, from: number, outcome: number, card: number): Card {
  if (card === UNDRAWN) return board.chances[board.turnChance].actions[outcome];
  return board.chances[NEEDS_CARD - lookUpTravel(board, from, outcome, UNDRAWN)].actions[card];
}

/** Says whether it earns another roll. */
function obeyCard(board: CompiledBoard, state: GameState, card: Card, emit?: Listener): boolean {
  if (card.type === 'miss') state.owed[state.seat] += card.turns;
  return actAtRest(board, state, card, emit);
}

function punishThirdRoll(board: CompiledBoard, state: GameState, emit?: Listener): number {
  const { at, seat, began } = state;
  const from = at[seat];
  const { thirdInARow, start } = board.rules;
  if (thirdInARow === 'restart') put(board, state, seat, start);
  if (thirdInARow !== 'cancel')
    emit?.(thirdInARow === 'restart' ? 'restart' : 'forfeit', seat, from, at[seat]);
  for (let step = 0; step < began.length; step++) {
    const each = (seat + step) % began.length;
    const square = at[each];
    decodePiece(board, state, each, began[each]);
    if (each === seat || at[each] !== square) emit?.('cancel', each, square, at[each]);
  }
  return OVER;
}

/** Whether more than one piece can be on the square. */
export function canShare({ rules, isExclusive }: CompiledBoard, square: number): boolean {
  return square === rules.start || isExclusive[square] === 0;
}

/** Step 6. Says whether the mover may go on to the square. */
function meet(board: CompiledBoard, state: GameState, square: number, emit?: Listener): boolean {
  if (board.isExclusive[square] === 0) return true;
  const { at, seat: mover } = state;
  for (let seat = 0; seat < at.length; seat++)
    if (at[seat] === square && seat !== mover) return displace(board, state, seat, emit);
  return true;
}

/** Captures the piece that the mover meets, or says that it blocks the way. */
function displace(board: CompiledBoard, state: GameState, seat: number, emit?: Listener): boolean {
  const { capture, start } = board.rules;
  const { at, seat: mover } = state;
  const square = at[seat];
  if (capture === 'block') {
    emit?.('block', mover, square, at[mover]);
    return false;
  }
  put(board, state, seat, capture === 'swap' ? at[mover] : start);
  emit?.('capture', seat, square, at[seat]);
  return true;
}

/** Sets a piece down. It forgets what it owed, and owes what the square costs. Nothing else there acts. */
export function put(
  { missedTurns }: CompiledBoard,
  { at, owed }: GameState,
  seat: number,
  square: number,
): void {
  at[seat] = square;
  owed[seat] = missedTurns[square];
}

/** Step 8, for a mark or a card. Says whether it earns another roll. */
function actAtRest(board: CompiledBoard, state: GameState, effect: Effect | Card, emit?: Listener): boolean {
  if (effect.type !== 'swap') return effect.type === 'again';
  const { at, seat } = state;
  const sign = effect.with === 'leader' ? 1 : -1;
  let other = seat;
  for (let step = 1; step < at.length; step++) {
    const each = (seat + step) % at.length;
    if (sign * (at[each] - at[other]) > 0) other = each;
  }
  if (other === seat) return false;
  const [here, there] = [at[seat], at[other]];
  put(board, state, seat, there);
  put(board, state, other, here);
  emit?.('swap', seat, here, there);
  emit?.('swap', other, there, here);
  return false;
}

/** Whether the mover loses an extra roll that it has earned. */
function isHeldUp({ marks, missedTurns }: CompiledBoard, { at, owed, seat }: GameState): boolean {
  const type = marks[at[seat]]?.type;
  return owed[seat] > 0 || missedTurns[at[seat]] > 0 || type === 'trap' || type === 'wait';
}

function isWaiting({ marks }: CompiledBoard, { at }: GameState, seat: number): boolean {
  const square = at[seat];
  if (marks[square]?.type !== 'wait') return false;
  for (let other = 0; other < at.length; other++) if (at[other] === square && other !== seat) return false;
  return true;
}

function isDeadlocked(board: CompiledBoard, state: GameState): boolean {
  const { at } = state;
  // The marks alone settle nearly every case, in one pass.
  for (let seat = 0; seat < at.length; seat++) if (board.marks[at[seat]]?.type !== 'wait') return false;
  return at.every((_, seat) => isWaiting(board, state, seat));
}

function endTurn(board: CompiledBoard, state: GameState, emit?: Listener): number {
  if (!board.traits.canDeadlock || !isDeadlocked(board, state)) return OVER;
  emit?.('deadlock', state.seat, state.at[state.seat], state.at[state.seat]);
  return DEADLOCKED;
}

/** On a board with `again`, what a turn may take on average before the game is given up. */
export const MOST_ROLLS_IN_A_TURN = 20;

/** Swaps can keep a turn going for ever, and so very nearly can a run of `again`. Such a game counts as unfinished. */
export function limitRolls({ traits, players }: CompiledBoard, maxRounds: number): number {
  return traits.hasAgain ? MOST_ROLLS_IN_A_TURN * players * Math.max(maxRounds, 1000) : Infinity;
}
