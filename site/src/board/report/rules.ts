import { parseDice, type Rules } from '@boardwright/engine';

const FINISH: Record<Rules['finish'], string> = {
  bounce: 'A roll past the last square walks the excess back.',
  overshoot: 'A roll past the last square wins.',
  stay: 'It takes an exact roll. A piece that would overshoot stays put.',
};

const CAPTURE: Record<Rules['capture'], string> = {
  start: 'A piece that is landed on goes back to the start.',
  none: 'None. Pieces may share a square.',
  swap: 'A piece that is landed on goes to the square that the mover left.',
  block: 'None. A move that would end on another piece is not made.',
};

const CHAIN: Record<Rules['chain'], string> = {
  refuse: 'No jump may end on another.',
  stop: 'One jump a roll, even if it ends on another.',
  follow: 'A jump that ends on another takes that one too.',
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

/** The rules in a player's words. */
export function describeRules(rules: Rules): [topic: string, rule: string][] {
  const { rollAgainOn, thirdInARow } = rules;
  const again = `Rolling ${rollAgainOn} earns another roll.${THIRD_IN_A_ROW[thirdInARow]}`;
  return [
    ['Dice', describeDice(rules.dice)],
    ['Start', rules.start === 0 ? 'Pieces begin off the board.' : 'Pieces begin on square 1.'],
    ['Finish', FINISH[rules.finish]],
    ['Captures', CAPTURE[rules.capture]],
    ['Extra rolls', rollAgainOn === null ? 'None.' : again],
    ['Jumps', CHAIN[rules.chain]],
  ];
}
