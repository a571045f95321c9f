// What a game leaves to luck: the dice, and each deck.
import type { Random } from '../../core/random.ts';
import type { Deck } from '../model/board.ts';
import { parseCard, type Card } from '../model/cards.ts';
import { listResults, parseDice, type DiceNotation } from '../model/dice.ts';
import type { Roll } from '../model/throws.ts';

/** Its outcomes are numbered from 0, and each list here is by outcome. */
export interface Chance {
  /** A deck's name. */
  readonly name?: string;
  readonly odds: Float64Array;
  /** What each does. A roll is a walk forward. */
  readonly actions: readonly Card[];
  /** Each as a script has it: `9`, `4+5` or `back 2`. */
  readonly labels: readonly (number | string)[];
  /** Only for a deck whose cards stay drawn until it runs out. Its `odds` and `pile` are those of the whole deck. */
  readonly copies?: readonly number[];
  /** An outcome for each card, or each way for the dice to fall. Empty if there are `halves`. */
  readonly pile: Uint16Array;
  readonly halves?: Halves;
}

/** Dice that can fall in too many ways to list. The total comes first, and then which of its rolls it was. */
interface Halves {
  /** The totals of each half of the dice. */
  readonly first: Uint8Array;
  readonly second: Uint8Array;
  readonly lastWithTotal: Uint16Array;
  /** By outcome: the share of its total that earlier outcomes have, out of 2^32. */
  readonly thresholds: Uint32Array;
}

/** The place of the dice among a board's chances. */
export const DICE = 0;

export function compileDice(notation: DiceNotation, rolls: readonly Roll[]): Chance {
  const [first, second] = listResults(parseDice(notation));
  const totalOdds = new Float64Array(rolls[rolls.length - 1].total + 1);
  const lastWithTotal = new Uint16Array(totalOdds.length);
  const earlierOdds = rolls.map(({ total, odds }, outcome) => {
    const earlier = totalOdds[total];
    totalOdds[total] += odds;
    lastWithTotal[total] = outcome;
    return earlier;
  });
  const outcomes = {
    odds: Float64Array.from(rolls, ({ odds }) => odds),
    actions: rolls.map(({ total }): Card => ({ type: 'forward', steps: total })),
    labels: rolls.map(({ total, dice }) => dice?.join('+') ?? total),
  };
  if (second) {
    const thresholds = Uint32Array.from(
      rolls,
      ({ total }, outcome) => (2 ** 32 * earlierOdds[outcome]) / totalOdds[total],
    );
    return { ...outcomes, pile: new Uint16Array(), halves: { first, second, lastWithTotal, thresholds } };
  }
  const pile = rolls[0].dice
    ? stack(rolls.map(({ odds }) => Math.round(odds * first.length)))
    : new Uint16Array(first).map((total) => lastWithTotal[total]);
  return { ...outcomes, pile };
}

function drawHalves({ first, second, lastWithTotal, thresholds }: Halves, random: Random): number {
  let outcome = lastWithTotal[first[random.below(first.length)] + second[random.below(second.length)]];
  if (thresholds[outcome] === 0) return outcome;
  for (const drawn = random.bits() >>> 0; drawn < thresholds[outcome];) outcome--;
  return outcome;
}

export function compileDeck(name: string, { cards, shuffle }: Deck): Chance {
  const [labels, copies] = [Object.keys(cards), Object.values(cards)];
  const pile = stack(copies);
  return {
    name,
    odds: Float64Array.from(copies, (count) => count / pile.length),
    actions: labels.flatMap((label) => parseCard(label) ?? []),
    labels,
    // A deck of one kind of card has nothing to remember.
    copies: shuffle === 'empty' && labels.length > 1 ? copies : undefined,
    pile,
  };
}

function stack(copies: readonly number[]): Uint16Array {
  const pile = new Uint16Array(copies.reduce((sum, count) => sum + count));
  let top = 0;
  copies.forEach((count, outcome) => pile.fill(outcome, top, (top += count)));
  return pile;
}

/** The first `left` of `cards` are still to be drawn. */
interface DeckInPlay {
  readonly cards: Uint16Array;
  left: number;
}

/** Rolls and deals for game after game. */
export class Dealer {
  readonly #chances: readonly Chance[];
  readonly #random: Random;
  /** For each of the board's chances. */
  readonly #decks: (DeckInPlay | undefined)[];

  constructor(chances: readonly Chance[], random: Random) {
    this.#chances = chances;
    this.#random = random;
    this.#decks = chances.map(({ copies, pile }) => copies && { cards: pile.slice(), left: 0 });
  }

  /** A game depends on nothing but the generator's state when it begins, so that it can be played again. */
  beginGame(): void {
    for (const deck of this.#decks) if (deck) deck.left = 0;
  }

  draw(chance: number): number {
    const { pile, halves } = this.#chances[chance];
    const deck = this.#decks[chance];
    if (deck) return deal(deck, pile, this.#random);
    return halves ? drawHalves(halves, this.#random) : pile[this.#random.below(pile.length)];
  }
}

function deal(deck: DeckInPlay, whole: Uint16Array, random: Random): number {
  const { cards } = deck;
  if (deck.left === 0) {
    cards.set(whole);
    deck.left = cards.length;
  }
  const place = random.below(deck.left);
  const outcome = cards[place];
  cards[place] = cards[--deck.left];
  return outcome;
}

/** What is left of a deck after a card is taken from `left`, or undefined if that card is not there. */
export function takeCard(
  copies: readonly number[],
  left: readonly number[],
  outcome: number,
): readonly number[] | undefined {
  if (left[outcome] === 0) return undefined;
  const rest = left.with(outcome, left[outcome] - 1);
  return rest.some(Boolean) ? rest : copies;
}
