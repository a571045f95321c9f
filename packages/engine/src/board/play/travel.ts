// Where a roll or a card takes a piece, with all the moves that it sets off. No other piece has a say in this, so the
// answers are kept in a table.
import type { Card } from '../model/cards.ts';
import { isJump } from '../model/effects.ts';
import type { CompiledBoard } from './compile.ts';
import type { Listener } from './events.ts';

// What a travel gives in place of a square.
export const NOWHERE = -1;
/** It goes round for ever. A reader refuses such a board. */
export const ENDLESS = -2;
/** This and below: it waits for a card from the chance `NEEDS_CARD - end`. */
export const NEEDS_CARD = -3;

/** For `card`: none has been drawn. */
export const UNDRAWN = -1;

/** Makes every entry of the table positive, so that 0 can mean unknown. */
const SHIFT = 64;

/** Where the piece on `from` ends, given an outcome of the turn's chance and that of any card drawn on the way. */
export function lookUpTravel(board: CompiledBoard, from: number, outcome: number, card: number): number {
  const index = from * board.earnsAnother.length + outcome;
  const end = (board.travels.ends[index] ||= learnTravel(board, from, outcome, UNDRAWN)) - SHIFT;
  return card === UNDRAWN ? end : lookUpByCard(board, from, outcome, NEEDS_CARD - end, card);
}

function lookUpByCard(
  board: CompiledBoard,
  from: number,
  outcome: number,
  deck: number,
  card: number,
): number {
  const { travels, earnsAnother } = board;
  const row = (travels.cardRows[from * earnsAnother.length + outcome] ||= addRow(board, deck));
  return (travels.endsByCard[row + card] ||= learnTravel(board, from, outcome, card)) - SHIFT;
}

function learnTravel(board: CompiledBoard, from: number, outcome: number, card: number): number {
  return travel(board, 0, from, chooseAction(board, from, outcome), card) + SHIFT;
}

function addRow({ travels, chances }: CompiledBoard, deck: number): number {
  const { nextRow: row, endsByCard } = travels;
  travels.nextRow += chances[deck].odds.length;
  if (travels.nextRow > endsByCard.length) {
    travels.endsByCard = new Int16Array(2 * travels.nextRow);
    travels.endsByCard.set(endsByCard);
  }
  return row;
}

export function chooseAction(board: CompiledBoard, from: number, outcome: number): Card {
  return (
    (from === board.rules.start && board.openings[outcome]) ||
    board.chances[board.turnChance].actions[outcome]
  );
}

export function travel(
  board: CompiledBoard,
  seat: number,
  from: number,
  first: Card,
  card: number,
  emit?: Listener,
): number {
  const { squares, rules } = board;
  let square = from;
  let hasLanded = false;
  let hasDrawn = false;
  /** The full length of the latest walk; negative if it went back or bounced. */
  let lastWalk = 0;
  let action: Card | 'repeat' = first;

  // A travel has at most two lengths of walk, each in two directions, so one with more landings has come round.
  for (let landings = 0; landings <= 4 * (squares + 1); landings++) {
    let end: number;
    if (action === 'repeat' || action.type === 'forward' || action.type === 'back') {
      if (action !== 'repeat') lastWalk = action.type === 'back' ? -action.steps : action.steps;
      end = walk(board, seat, square, lastWalk, emit);
      if (square + lastWalk > squares && rules.finish === 'bounce' && board.nextStop[square] > squares)
        lastWalk = -lastWalk;
    } else end = leap(board, seat, square, action, emit);
    if (end === NOWHERE) return hasLanded ? square : NOWHERE;
    hasLanded = true;
    board.travels.landings++;
    square = end;
    emit?.('land', seat, end, end);

    if (board.jumpEnds[end] !== end) {
      square = board.jumpEnds[end];
      emit?.('jump', seat, end, square);
      if (rules.chain !== 'follow') return square;
    }
    const move = board.moves[square];
    if (move?.type === 'repeat' && lastWalk !== 0) {
      emit?.('repeat', seat, square, square);
      action = 'repeat';
    } else if (move?.type === 'draw' && !hasDrawn) {
      const deck = board.decks.get(move.deck) ?? 0;
      if (card === UNDRAWN) return NEEDS_CARD - deck;
      emit?.('draw', seat, square, square);
      hasDrawn = true;
      action = board.chances[deck].actions[card];
    } else return square;
  }
  return ENDLESS;
}

function walk(
  { squares, rules, nextStop }: CompiledBoard,
  seat: number,
  from: number,
  steps: number,
  emit?: Listener,
): number {
  const target = Math.max(rules.start, Math.min(from + steps, nextStop[from]));
  if (target > squares && rules.finish === 'stay') {
    emit?.('stay', seat, from, from);
    return NOWHERE;
  }
  emit?.('walk', seat, from, Math.min(target, squares));
  if (target < from + steps) emit?.('stop', seat, target, target);
  if (target <= squares || rules.finish === 'overshoot') return Math.min(target, squares);
  const end = Math.max(rules.start, 2 * squares - target);
  emit?.('bounce', seat, squares, end);
  return end;
}

/** A card that is no walk. Most of them do not move the piece. */
function leap(
  { squares, rules, colours }: CompiledBoard,
  seat: number,
  from: number,
  card: Card,
  emit?: Listener,
): number {
  let end: number;
  if (card.type === 'to') end = card.to === 'start' ? rules.start : card.to;
  else if (card.type === 'next') {
    const own = colours.get(card.colour) ?? [];
    end = own[countUpTo(own, from) + card.nth - 1] ?? (rules.finish === 'overshoot' ? squares : NOWHERE);
  } else return NOWHERE;
  emit?.(end === NOWHERE ? 'stay' : 'leap', seat, from, end === NOWHERE ? from : end);
  return end;
}

function countUpTo(rising: readonly number[], limit: number): number {
  let count = 0;
  for (let step = 2 ** 13; step >= 1; step /= 2) if (rising[count + step - 1] <= limit) count += step;
  return count;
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
