// What a board has, and the words for it, which the rules and the legend share.
import { formatList, listPlacements, parseCard } from '@boardwright/engine';
import type { Board, Card, EffectType, Placement, Throw } from '@boardwright/engine';
import { listEquipment, type Equipment, type UsedDeck } from './equipment.ts';

export interface Survey extends Equipment {
  board: Board;
  placements: Placement[];
  hasSquare(...types: EffectType[]): boolean;
  hasCard(...types: Card['type'][]): boolean;
  /** The deck that takes the place of the dice. */
  turnDeck?: UsedDeck;
  /** What one does with the dice, or with the spinner that stands for them. */
  roll: 'roll' | 'spin';
}

export const deckHas = ({ cards }: UsedDeck, ...types: Card['type'][]): boolean =>
  Object.keys(cards).some((phrase) => types.some((type) => type === parseCard(phrase)?.type));

export function surveyBoard(board: Board): Survey {
  const equipment = listEquipment(board);
  const placements = listPlacements(board);
  const present = new Set(placements.map(({ type }) => type));
  return {
    ...equipment,
    board,
    placements,
    hasSquare: (...types) => types.some((type) => present.has(type)),
    hasCard: (...types) => equipment.decks.some((deck) => deckHas(deck, ...types)),
    turnDeck: equipment.decks.find(({ name }) => name === board.rules.deck),
    roll: equipment.dice?.isSpinner ? 'spin' : 'roll',
  };
}

export type Maybe = string | false | undefined;

/** Those that apply. */
export const keep = (...texts: Maybe[]): string[] => texts.flatMap((text) => text || []);
export const joinSentences = (...sentences: Maybe[]): string => keep(...sentences).join(' ');

const addArticle = (number: string): string => `${/^(8\d?|11|18)$/.test(number) ? 'an' : 'a'} ${number}`;

/** To follow `roll`: `a 6`, `a total of 9`, `a 3 and a 6`, `a double`. */
export function describeThrow(thrown: Throw, { dice }: Survey): string {
  const count = dice?.count ?? 1;
  const parts = String(thrown)
    .split(' or ')
    .map((part) => {
      if (part === 'doubles') return count === 2 ? 'a double' : `the same number ${count} times`;
      if (part.includes('+')) return formatList(part.split('+').map(addArticle), 'and');
      return count > 1 ? `a total of ${part}` : addArticle(part);
    });
  return parts.some((part) => part.includes(' and ')) ? parts.join(', or ') : formatList(parts, 'or');
}

export const describeDraw = ({ name, isSpinner }: UsedDeck): string =>
  isSpinner ? `spin ${nameSpinner(name)}` : `take the top card of the “${name}” pile`;

export const nameSpinner = (name: string): string =>
  /^(spinner|spin)$/.test(name) ? 'the spinner' : `the “${name}” spinner`;

/** What a player does for another go. */
export function describeGoingAgain({ turnDeck, roll }: Survey): string {
  if (!turnDeck) return `${roll} again`;
  return turnDeck.isSpinner ? 'spin again' : 'take another card';
}
