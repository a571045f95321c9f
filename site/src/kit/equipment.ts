// What a game is played with: which dice a household has, and what must be cut out.
import { listPlacements, parseDice, type Board, type Deck } from '@boardwright/engine';

/** A narrower slice of a spinner has no room for its words. */
const MAX_SLICES = 20;
/** Fills 16 or 18 sheets, and no more is sent to a printer at once. */
export const CARDS_IN_A_PART = 288;

export interface UsedDeck extends Deck {
  name: string;
  total: number;
  isSpinner: boolean;
}

export interface Equipment {
  /** Absent if nobody ever rolls. */
  dice?: { count: number; faces: readonly number[]; isSpinner: boolean };
  /** Those that something draws from. */
  decks: UsedDeck[];
  /** Every copy of every card that is not on a spinner. */
  cards: { deck: string; phrase: string }[];
}

export function listEquipment(board: Board): Equipment {
  const placements = listPlacements(board);
  const drawn = new Set([board.rules.deck, ...placements.map((each) => each.type === 'draw' && each.deck)]);
  const decks = Object.entries(board.decks ?? {})
    .filter(([name]) => drawn.has(name))
    .map(([name, deck]) => {
      const copies = Object.values(deck.cards);
      const total = copies.reduce((sum, count) => sum + count, 0);
      const isSpinner = deck.shuffle === 'always' && total <= MAX_SLICES * Math.min(...copies);
      return { ...deck, name, total, isSpinner };
    });
  const cards = decks
    .filter(({ isSpinner }) => !isSpinner)
    .flatMap(({ name, cards }) =>
      Object.entries(cards).flatMap(([phrase, copies]) =>
        Array.from({ length: copies }, () => ({ deck: name, phrase })),
      ),
    );

  const { count, faces } = parseDice(board.rules.dice);
  const isRolled = board.rules.deck === undefined || placements.some(({ type }) => type === 'trap');
  const isSpinner = faces.toSorted((a, b) => a - b).join() !== '1,2,3,4,5,6';
  return { dice: isRolled ? { count, faces, isSpinner } : undefined, decks, cards };
}

export const countParts = ({ cards }: Equipment): number =>
  Math.max(1, Math.ceil(cards.length / CARDS_IN_A_PART));
