import { formatInteger, formatList, formatRanges, pluralize, truncate } from '../../core/prose.ts';
import type { Rules } from '../model/board.ts';
import { describeCard, parseCard } from '../model/cards.ts';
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
        none: 'shares its square',
        swap: 'swaps places',
        block: 'blocks that move',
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
    case 'columns':
      return change.after === null
        ? `The picture has the columns that suit its size, not ${change.before}.`
        : `The picture has ${change.after} columns, not ${change.before ?? 'those that suit its size'}.`;
    case 'players':
      return `The game is for ${pluralize(change.after, 'player')}, not ${change.before}.`;
    case 'rule': {
      const [subject, now] = ruleWords(change.option, change.after);
      return `${subject} ${`now ${now}`.replace(/^now is /, 'is now ')} (before: ${ruleWords(change.option, change.before)[1]}).`;
    }
    case 'added':
      return `Added ${describePlacement(change.after).replace(/^[aeiou]?/, (vowel) => (vowel ? `an ${vowel}` : 'a '))}.`;
    case 'removed':
      return `Removed the ${describePlacement(change.before)}.`;
    case 'altered':
      return describeAlteration(change.before, change.after);
    case 'deck':
      return change.after > 0
        ? `Added the deck ${change.deck}, of ${pluralize(change.after, 'card')}.`
        : `Removed the deck ${change.deck}.`;
    case 'shuffle':
      return `The deck ${change.deck} is now shuffled ${SHUFFLES[change.after]}, not ${SHUFFLES[change.before]}.`;
    case 'card':
      return describeCopies(change);
    case 'colours':
      return change.after.length > 0
        ? `The colours now run ${listNames(change.after)} (before: ${listNames(change.before) || 'no colours'}).`
        : 'The squares no longer have colours.';
    case 'colour':
    case 'label':
      return describeTags(change);
  }
}

const SHUFFLES = { empty: 'when it runs out', always: 'before every draw' };

const listNames = (names: string[]): string => truncate(names.join(', '), 100);

function describeCopies({ deck, card, before, after }: Extract<BoardChange, { type: 'card' }>): string {
  const parsed = parseCard(card);
  const noun = `"${parsed ? describeCard(parsed) : card}" card`;
  if (before === 0) return `Added ${pluralize(after, noun)} to the deck ${deck}.`;
  if (after === 0) return `Removed the ${before > 1 ? pluralize(before, noun) : noun} from the deck ${deck}.`;
  return `The deck ${deck} has ${pluralize(after, noun)}, not ${formatInteger(before)}.`;
}

function describeTags({ type, squares, before, after }: Extract<BoardChange, { squares: number[] }>): string {
  const subject = squares.length > 1 ? `Squares ${formatRanges(squares)} are` : `Square ${squares[0]} is`;
  const [verb, mark] = type === 'label' ? ['called ', '"'] : ['', ''];
  const [old, fresh] = [before, after].map((name) => name !== null && mark + name + mark);
  return fresh
    ? `${subject} now ${verb}${fresh}${old ? `, not ${old}` : ''}.`
    : `${subject} no longer ${verb}${old}.`;
}

/** What sets an effect apart from others of its kind: a verb, and its object. */
function describeDetail(placement: Placement): [verb: string, object: string] | undefined {
  if (placement.type === 'skip') return ['costs', '1 turn'];
  if (placement.type === 'miss') return ['costs', pluralize(placement.turns, 'turn')];
  if (placement.type === 'draw') return ['draws from', `the deck ${placement.deck}`];
  if (placement.type === 'swap')
    return ['swaps with', `whoever is ${placement.with === 'leader' ? 'first' : 'last'}`];
  return undefined;
}

function namePlacement({ type, square }: Placement): string {
  return `${EFFECTS[type].noun} on ${square}`;
}

function describePlacement(placement: Placement): string {
  if ('to' in placement) return `${placement.type} from ${placement.square} to ${placement.to}`;
  const detail = placement.type === 'skip' ? undefined : describeDetail(placement);
  return namePlacement(placement) + (detail ? `, which ${detail.join(' ')}` : '');
}

function describeAlteration(before: Placement, after: Placement): string {
  if ('to' in before && 'to' in after) {
    return before.square === after.square
      ? `The ${after.type} from ${after.square} now leads to ${after.to}, not ${before.to}.`
      : `The ${after.type} to ${after.to} now starts on ${after.square}, not ${before.square}.`;
  }
  const [old, fresh] = [before, after].map(describeDetail);
  if (old && fresh && old[1] !== fresh[1])
    return `The ${namePlacement(before)} now ${fresh.join(' ')}, not ${old[1]}.`;
  if (before.type !== after.type)
    return `The ${namePlacement(before)} now ${fresh?.join(' ') ?? `is a ${EFFECTS[after.type].noun}`} instead.`;
  const moved = before.square === after.square ? '' : ` moved to ${after.square}`;
  const freed =
    'roll' in before && 'roll' in after && before.roll !== after.roll
      ? ` now takes a roll of ${after.roll} to leave, not ${before.roll}`
      : '';
  return `The ${namePlacement(before)}${moved}${moved && freed && ' and'}${freed}.`;
}
