// Decks of cards: their fields, and the checks that need the whole board.
import type { Diagnostics } from '../../../core/diagnostics.ts';
import { formatInteger, formatList, quote } from '../../../core/prose.ts';
import { described, isBlank, mismatch, oneOf, wholeNumber, type Field } from '../../../files/fields.ts';
import { toHalfWidth } from '../../../files/nearest.ts';
import { section } from '../../../files/section.ts';
import type { Node } from '../../../files/tree.ts';
import type { Board, Deck } from '../../model/board.ts';
import { CARD_EXAMPLES, normalizePhrase, parseCard, writeCard, type Card } from '../../model/cards.ts';
import { parseEffect } from '../../model/effects.ts';
import { LIMITS } from '../../model/limits.ts';
import { listColours } from '../../model/placements.ts';
import { adviseOn } from './effect-fields.ts';

/** A name ends a phrase, where a last number would be taken for a count. */
const NAME = /^\p{L}[\p{L}\p{M}\p{N} '_-]{0,39}$(?<! \d+)/u;

export const nameField: Field<string> = {
  schema: { type: 'string', maxLength: 40 },
  read(node, name, diagnostics) {
    const value = normalizePhrase((node.type === 'scalar' && node.text) || '');
    return NAME.test(value)
      ? value
      : mismatch(
          node,
          name,
          'a name of up to 40 letters, digits and spaces, which does not end in a number on its own',
          diagnostics,
        );
  },
};

interface DraftCard {
  card: Card;
  copies: number;
  line?: number;
}

export interface DraftDeck {
  name: string;
  shuffle: Deck['shuffle'];
  cards: DraftCard[];
  line?: number;
}

const COPIES = wholeNumber({ min: 0, max: LIMITS.cardsInADeck });

function readCard(written: string, line: number | undefined, diagnostics: Diagnostics): Card | undefined {
  const card = parseCard(toHalfWidth(written));
  if (card) return card;
  if (parseEffect(written, 1, 1))
    return diagnostics.error(
      'misplaced-effect',
      `${quote(written)} is only for a square; a card can be ${formatList(CARD_EXAMPLES, 'or')}`,
      line,
    );
  const advice = adviseOn(
    written,
    [...CARD_EXAMPLES, 'to start', 'swap last'],
    parseCard,
    guessCard(normalizePhrase(written)),
  );
  return diagnostics.error('unknown-effect', `${quote(written)} is not a card; ${advice}`, line);
}

/** A spinner's face is a bare number, and a colour card a bare colour. */
function guessCard(phrase: string): string[] {
  if (/^\d+$/.test(phrase)) return [`forward ${phrase}`];
  const [, double, colour] =
    /^(double )?(red|orange|yellow|green|blue|purple|pink|brown|black|white)$/.exec(phrase) ?? [];
  return colour ? [`next ${colour}${double ? ' 2' : ''}`] : [];
}

/** A map from a card to its copies, or a list with one entry for each copy. */
const cardsField: Field<DraftCard[]> = {
  schema: {
    anyOf: [
      { type: 'object', additionalProperties: COPIES.schema },
      { type: 'array', items: { type: 'string' } },
    ],
  },
  read(node, name, diagnostics) {
    if (node.type === 'scalar')
      return mismatch(node, name, 'a map such as { forward 2: 3, miss 1: 1 }', diagnostics);
    const entries =
      node.type === 'mapping'
        ? node.entries.map(({ key, value, line }) => ({
            key,
            line,
            copies: COPIES.read(value, `the number of ${quote(key)} cards`, diagnostics),
          }))
        : node.items.map((item) => ({
            key: (item.type === 'scalar' && item.text) || '',
            line: item.line,
            copies: 1,
          }));
    return entries.slice(0, 2 * LIMITS.cardsInADeck).flatMap(({ key, line, copies }) => {
      const card = readCard(key, line, diagnostics);
      return card && copies !== undefined ? { card, copies, line } : [];
    });
  },
};

const DECK = section({
  cards: described(cardsField, 'Each card, and how many copies of it there are.'),
  shuffle: described(oneOf(['empty', 'always']), 'When it runs out, or before every draw, as on a spinner.'),
});

export const decksField: Field<DraftDeck[]> = {
  schema: {
    type: 'object',
    additionalProperties: { anyOf: [DECK.schema, cardsField.schema] },
    maxProperties: LIMITS.decks,
  },
  read(node, name, diagnostics) {
    if (isBlank(node)) return [];
    if (node.type !== 'mapping')
      return mismatch(node, name, 'a map such as { chance: { cards: { back 2: 3 } } }', diagnostics);
    if (node.entries.length > LIMITS.decks)
      return diagnostics.error(
        'beyond-limit',
        `there are ${node.entries.length} decks; keep at most ${LIMITS.decks}`,
        node.entries[LIMITS.decks].line,
      );
    const decks: DraftDeck[] = [];
    for (const { key, value, line } of node.entries) {
      const errors = diagnostics.errorCount;
      const own = nameField.read({ type: 'scalar', text: key, line }, 'the name of a deck', diagnostics);
      const { cards = [], shuffle = 'empty' } =
        DECK.read(nestBareCards(value), `the deck ${quote(key)}`, diagnostics) ?? {};
      const size = cards.reduce((sum, { copies }) => sum + copies, 0);
      if (size > LIMITS.cardsInADeck || (size === 0 && diagnostics.errorCount === errors)) {
        const remedy =
          size === 0
            ? 'list them, as in "cards: { forward 2: 3 }"'
            : `keep at most ${formatInteger(LIMITS.cardsInADeck)}`;
        diagnostics.error(
          'beyond-limit',
          `the deck ${quote(key)} has ${size === 0 ? 'no' : formatInteger(size)} cards; ${remedy}`,
          line,
        );
      }
      if (decks.some((deck) => deck.name === own))
        diagnostics.error('duplicate-key', `the deck ${quote(key)} is given twice; keep one`, line);
      else if (own) decks.push({ name: own, shuffle, cards, line });
    }
    return decks;
  },
};

/** A deck may be nothing but its cards. */
export function nestBareCards(node: Node): Node {
  const isBare =
    node.type === 'list' ||
    (node.type === 'mapping' && node.entries.length > 0 && node.entries.every(({ key }) => parseCard(key)));
  return isBare
    ? { type: 'mapping', entries: [{ key: 'cards', value: node, line: node.line }], line: node.line }
    : node;
}

/** Copies of one card add up, however it is spelt. */
export function toDecks(drafts: readonly DraftDeck[]): Board['decks'] {
  const toDeck = ({ shuffle, cards }: DraftDeck): Deck => {
    const copies: Deck['cards'] = {};
    for (const each of cards)
      if (each.copies > 0) copies[writeCard(each.card)] = (copies[writeCard(each.card)] ?? 0) + each.copies;
    return { shuffle, cards: copies };
  };
  return drafts.length > 0 ? Object.fromEntries(drafts.map((deck) => [deck.name, toDeck(deck)])) : undefined;
}

export function checkCards(
  decks: readonly DraftDeck[],
  board: Pick<Board, 'squares' | 'rules' | 'colours'>,
  diagnostics: Diagnostics,
): void {
  const { squares, rules } = board;
  const colours = [...listColours(board).keys()];
  for (const { card, line } of decks.flatMap(({ cards }) => cards)) {
    const report = (code: string, fault: string): void =>
      diagnostics.error(code, `the card ${quote(writeCard(card))} ${fault}`, line);
    if (card.type === 'to' && card.to !== 'start' && (card.to < rules.start || card.to > squares))
      report('card-off-board', `leaves the board; pick a square from ${rules.start} to ${squares}`);
    if ('steps' in card && card.steps > LIMITS.squares.max)
      report(
        'card-off-board',
        `walks further than any board is long; make it at most ${formatInteger(LIMITS.squares.max)}`,
      );
    if (card.type === 'miss' && card.turns > LIMITS.missedTurns)
      report('beyond-limit', `costs too much; the most is ${LIMITS.missedTurns} turns`);
    if (card.type === 'next' && !colours.includes(card.colour)) {
      const remedy =
        colours.length > 0
          ? `name ${formatList(colours.slice(0, 12), 'or')}`
          : 'give the squares colours, as in "colours: [red, blue]"';
      report('unknown-colour', `names a colour that no square has; ${remedy}`);
    }
  }
}
