import { EFFECTS, formatList, isJump, listPlacements, parseDice } from '@boardwright/engine';
import type { Board, EffectType, Rules } from '@boardwright/engine';
import { nameSquare } from '../picture/legend.ts';

/** `step` is what moves a piece: a roll or a card. */
const FINISH: Record<Rules['finish'], (step: string) => string> = {
  bounce: (step) => `A ${step} past the last square walks the excess back.`,
  overshoot: (step) => `A ${step} past the last square wins.`,
  stay: (step) => `It takes an exact ${step}. A piece that would overshoot stays put.`,
};

const CAPTURE: Record<Rules['capture'], string> = {
  start: 'A piece that is landed on goes back to the start.',
  none: 'None. Pieces may share a square.',
  swap: 'A piece that is landed on goes to the square that the mover left.',
  block: 'None. A move that would end on another piece is not made.',
};

const CHAIN: Record<Rules['chain'], string> = {
  refuse: 'No jump may end on another.',
  stop: 'One jump a move, even if it ends on another.',
  follow: 'A jump that ends on another takes that one too.',
};

/** For a board where a jump can end on a square that repeats a move or draws a card. */
const CHAIN_OF_MOVES: Record<Rules['chain'], string> = {
  refuse: 'No jump may end on a square that moves a piece on.',
  stop: 'A piece rests where its jump ends, even on a square that would move it on.',
  follow: 'A jump that ends on a square that moves a piece on makes that move too.',
};

const TRAP_ROLL: Record<NonNullable<Rules['trapRoll']>, string> = {
  again: 'A piece that rolls free then takes its turn as usual.',
  walk: 'The roll that frees a piece also moves it.',
};

const THIRD_IN_A_ROW: Record<Rules['thirdInARow'], string> = {
  move: '',
  forfeit: ' The third in a row ends the turn without a move.',
  restart: ' The third in a row sends the piece back to the start.',
  cancel: ' The third in a row undoes the whole turn: every piece goes back to where it was.',
};

function describeDice(dice: Rules['dice']): string {
  if (typeof dice !== 'string') return `One die with the faces ${dice.join(', ')}.`;
  const { count, faces } = parseDice(dice);
  return count > 1
    ? `The total of ${count} dice with ${faces.length} sides.`
    : `One die with ${faces.length} sides.`;
}

function describeOpenings(board: Board): string {
  const openings = Object.entries(board.rules.opening ?? {}).map(
    ([thrown, square]) => `${thrown} goes straight to square ${nameSquare(board, square)}`,
  );
  return openings.length > 0 ? `From the start, a roll of ${formatList(openings, 'and')}.` : '';
}

/** The rules in a player's words. A rule that cannot come up on this board is left out, unless every board has it. */
export function describeRules(board: Board): [topic: string, rule: string][] {
  const { dice, deck, start, finish, capture, chain, rollAgainOn, thirdInARow, trapRoll } = board.rules;
  const placements = listPlacements(board);
  const has = (type: EffectType): boolean => placements.some((placement) => placement.type === type);
  const hasOtherMoves = placements.some((each) => EFFECTS[each.type].slot === 'move' && !isJump(each));
  const earnsAnother =
    has('again') || Object.values(board.decks ?? {}).some(({ cards }) => Object.hasOwn(cards, 'again'));
  const extraRolls = [
    rollAgainOn !== null && `Rolling ${rollAgainOn} earns another roll.${THIRD_IN_A_ROW[thirdInARow]}`,
    earnsAnother && `“Go again” earns another ${deck ? 'card' : 'roll'}.`,
  ].filter(Boolean);
  const shelters = [has('safe') && 'a safe square', has('wait') && 'a waiting square'].flatMap(
    (each) => each || [],
  );
  const sharing =
    capture !== 'none' && shelters.length > 0 ? ` Pieces may share ${formatList(shelters, 'or')}.` : '';
  const rules: [topic: string, rule: string | false][] = [
    ['Cards', deck !== undefined && `On each turn, take a card from “${deck}” and do what it says.`],
    ['Dice', deck ? has('trap') && `${describeDice(dice)} It is rolled only in a trap.` : describeDice(dice)],
    ['Start', start === 0 ? 'Pieces begin off the board.' : 'Pieces begin on square 1.'],
    ['Flying start', describeOpenings(board)],
    ['Finish', FINISH[finish](deck ? 'move' : 'roll')],
    ['Captures', CAPTURE[capture] + sharing],
    [deck ? 'Extra turns' : 'Extra rolls', extraRolls.join(' ') || (!deck && 'None.')],
    ['Traps', has('trap') && TRAP_ROLL[trapRoll ?? 'again']],
    ['Waiting', has('wait') && 'A piece on a waiting square stays for as long as it is alone there.'],
    ['Jumps', (!deck || placements.some(isJump)) && (hasOtherMoves ? CHAIN_OF_MOVES : CHAIN)[chain]],
  ];
  return rules.flatMap(([topic, rule]) => (rule ? [[topic, rule]] : []));
}
