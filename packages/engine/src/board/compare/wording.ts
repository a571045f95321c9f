import { formatInteger, formatList, pluralize, truncate } from '../../core/prose.ts';
import type { Rules } from '../model/board.ts';
import { EFFECTS, type Placement } from '../model/effects.ts';
import type { BoardChange, RuleOption } from './changes.ts';

/** Each option's subject, and what each of its values says of that subject. */
const RULES: { [Option in RuleOption]: [subject: string, predicate: (value: Rules[Option]) => string] } = {
  start: ['Pieces', (start) => (start === 0 ? 'begin off the board' : 'begin on square 1')],
  finish: [
    'A roll past the last square',
    (finish) => ({ bounce: 'bounces back', overshoot: 'wins', stay: 'goes unused' })[finish],
  ],
  capture: [
    'A piece that is landed on',
    (capture) =>
      ({
        start: 'goes back to the start',
        none: 'stays put',
        swap: 'swaps places',
        block: 'stays, and the move is not made',
      })[capture],
  ],
  chain: [
    'A jump that ends on another',
    (chain) => ({ refuse: 'counts as a mistake', stop: 'stops there', follow: 'takes that one too' })[chain],
  ],
  dice: [
    'A roll',
    (dice) => `uses ${typeof dice === 'string' ? dice : `the faces ${truncate(dice.join(', '), 60)}`}`,
  ],
  rollAgainOn: ['An extra roll', (roll) => (roll === null ? 'never comes' : `follows a roll of ${roll}`)],
  trapRoll: [
    'The roll that opens a trap',
    (roll) => (roll === 'walk' ? 'is walked too' : 'is followed by another'),
  ],
  opening: [
    'A throw from the start',
    (opening) =>
      opening
        ? `goes straight ${formatList(
            Object.entries(opening).map(([thrown, to]) => `to ${to} on ${thrown}`),
            'and',
          )}`
        : 'is walked like any other',
  ],
  deck: ['A turn', (deck) => (deck === undefined ? 'rolls the dice' : `draws a card from the deck ${deck}`)],
  thirdInARow: [
    'The third such roll in a row',
    (third) =>
      ({
        move: 'moves as usual',
        forfeit: 'ends the turn',
        restart: 'sends the piece back to the start',
        cancel: 'undoes the whole turn',
      })[third],
  ],
};

/** `['A roll past the last square', 'wins']`. */
export function ruleWords<Option extends RuleOption>(
  option: Option,
  value: Rules[Option],
): [subject: string, predicate: string] {
  const [subject, predicate] = RULES[option];
  return [subject, predicate(value)];
}

/** One sentence. */
export function describeChange(change: BoardChange): string {
  switch (change.type) {
    case 'squares':
      return `The board has ${pluralize(change.after, 'square')}, not ${formatInteger(change.before)}.`;
    case 'players':
      return `The game is for ${pluralize(change.after, 'player')}, not ${change.before}.`;
    case 'rule': {
      const [subject, now] = ruleWords(change.option, change.after);
      return `${subject} now ${now} (before: ${ruleWords(change.option, change.before)[1]}).`;
    }
    case 'added':
      return `Added a ${describePlacement(change.after)}.`;
    case 'removed':
      return `Removed the ${describePlacement(change.before)}.`;
    case 'altered':
      return describeAlteration(change.before, change.after);
  }
}

function describePlacement(placement: Placement): string {
  const { type, square } = placement;
  return 'to' in placement
    ? `${type} from ${square} to ${placement.to}`
    : `${EFFECTS[type].noun} on ${square}`;
}

function describeAlteration(before: Placement, after: Placement): string {
  if ('to' in before && 'to' in after) {
    return before.square === after.square
      ? `The ${after.type} from ${after.square} now leads to ${after.to}, not ${before.to}.`
      : `The ${after.type} to ${after.to} now starts on ${after.square}, not ${before.square}.`;
  }
  const moved = before.square === after.square ? '' : ` moved to ${after.square}`;
  const freed =
    'roll' in before && 'roll' in after && before.roll !== after.roll
      ? ` now takes a roll of ${after.roll} to leave, not ${before.roll}`
      : '';
  return `The ${describePlacement(before)}${moved}${moved && freed && ' and'}${freed}.`;
}
