// Decks of cards, and the colours and labels of squares: their fields, and the checks that need the whole board.
import type { Diagnostics } from '../../../core/diagnostics.ts';
import { formatInteger, formatList, quote } from '../../../core/prose.ts';
import {
  described,
  isBlank,
  mismatch,
  oneOf,
  text,
  wholeNumber,
  type Field,
  type Located,
} from '../../../files/fields.ts';
import { toHalfWidth } from '../../../files/nearest.ts';
import { section } from '../../../files/section.ts';
import type { Node } from '../../../files/tree.ts';
import type { Board, Deck } from '../../model/board.ts';
import { CARD_EXAMPLES, normalizePhrase, parseCard, writeCard, type Card } from '../../model/cards.ts';
import { parseEffect } from '../../model/effects.ts';
import { LIMITS } from '../../model/limits.ts';
import { listColours } from '../../model/placements.ts';
import { adviseOn, readSquares } from './effect-fields.ts';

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
function nestBareCards(node: Node): Node {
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

/** A colour or a label, on its square. */
export type Tag = Located<string> & {
  square: number;
  /** It may be only a note, so a fault in it is a warning. */
  isLenient?: boolean;
};

/** Names that repeat along the track, or the colour of each square. */
export type DraftColours = { cycle: Located<string[]> } | { tags: Tag[] };

export const coloursField: Field<DraftColours> = {
  schema: {
    anyOf: [
      { type: 'array', items: nameField.schema },
      {
        type: 'object',
        additionalProperties: { anyOf: [{ type: 'array' }, { type: 'string' }, { type: 'integer' }] },
      },
    ],
  },
  read(node, name, diagnostics) {
    if (isBlank(node)) return { tags: [] };
    if (node.type === 'scalar')
      return mismatch(
        node,
        name,
        'a list such as [red, blue], or a map such as { red: [1, 4] }',
        diagnostics,
      );
    if (node.type === 'list')
      return {
        cycle: {
          value: node.items.flatMap((item) => nameField.read(item, 'a colour', diagnostics) ?? []),
          line: node.line,
        },
      };
    const tags: Tag[] = [];
    for (const { key, value, line } of node.entries) {
      const colour = nameField.read({ type: 'scalar', text: key, line }, 'a colour', diagnostics);
      for (const item of colour === undefined ? [] : value.type === 'list' ? value.items : [value]) {
        // Any more must give some square two colours, which is reported.
        if (tags.length > 2 * LIMITS.squares.max) break;
        const squares =
          readSquares((item.type === 'scalar' && item.text) || '', item.line, diagnostics) ?? [];
        for (const square of squares) tags.push({ square, value: colour ?? '', line: item.line });
      }
    }
    return { tags };
  },
};

export const labelField = text(40);

export const labelsField: Field<Tag[]> = {
  schema: { type: 'object', additionalProperties: { anyOf: [labelField.schema, { type: 'number' }] } },
  read(node, name, diagnostics) {
    if (isBlank(node)) return [];
    if (node.type !== 'mapping') return mismatch(node, name, 'a map such as { 6: Bridge }', diagnostics);
    const tags: Tag[] = [];
    for (const { key, value, line } of node.entries) {
      if (tags.length > 2 * LIMITS.squares.max) break;
      const label = labelField.read(value, `the label of ${quote(key)}`, diagnostics);
      for (const square of readSquares(key, line, diagnostics) ?? [])
        if (label) tags.push({ square, value: label, line });
    }
    return tags;
  },
};

/** Each square's colour or label, by rising square. `first` is the lowest square that may have one. */
export function placeTags(
  noun: 'colour' | 'label',
  tags: readonly Tag[],
  [first, last]: [number, number],
  diagnostics: Diagnostics,
): [square: number, value: string][] {
  const placed = new Map<number, string>();
  for (const { square, value, line, isLenient } of tags) {
    const severity = isLenient ? 'warning' : 'error';
    const earlier = placed.get(square) ?? value;
    if (square < first || square > last)
      diagnostics[severity](
        'mark-off-board',
        `a ${noun} is on ${square}, which is off the board; pick a square from ${first} to ${last}`,
        line,
      );
    else if (earlier !== value)
      diagnostics[severity](
        `two-${noun}s`,
        `square ${square} has the ${noun}s ${quote(value)} and ${quote(earlier)}; keep one`,
        line,
      );
    else placed.set(square, value);
  }
  return [...placed].sort(([a], [b]) => a - b);
}

/** `fromRows` are those of a table's column. */
export function toColours(
  written: DraftColours | undefined,
  fromRows: readonly Tag[],
  squares: number,
  diagnostics: Diagnostics,
): Board['colours'] {
  const cycle = written && 'cycle' in written ? written.cycle.value : [];
  const tags = [...(written && 'tags' in written ? written.tags : []), ...fromRows];
  const cycled = Array.from({ length: cycle.length > 0 && tags.length > 0 ? squares : 0 }, (_, index) => ({
    square: index + 1,
    value: cycle[index % cycle.length],
  }));
  const placed = placeTags('colour', [...cycled, ...tags], [1, squares], diagnostics);
  if (cycle.length > 0) return cycle;
  const byName = new Map<string, number[]>();
  for (const [square, name] of placed)
    byName
      .set(name, byName.get(name) ?? [])
      .get(name)
      ?.push(square);
  return placed.length > 0 ? Object.fromEntries(byName) : undefined;
}
