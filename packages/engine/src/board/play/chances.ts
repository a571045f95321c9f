// What a game leaves to luck: the dice, and each deck.
import type { Random } from '../../core/random.ts';
import type { Deck } from '../model/board.ts';
import { parseCard, type Card } from '../model/cards.ts';
import { Cup, parseDice, type DiceNotation } from '../model/dice.ts';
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
  /** Only for a deck whose cards stay drawn until it runs out. Its `odds` and `draw` are those of the whole deck. */
  readonly copies?: readonly number[];
  draw(random: Random): number;
}

/** The place of the dice among a board's chances. */
export const DICE = 0;

export function compileDice(notation: DiceNotation, rolls: readonly Roll[]): Chance {
  const cup = new Cup(parseDice(notation));
  const totalOdds = new Float64Array(rolls[rolls.length - 1].total + 1);
  const lastWithTotal = new Uint16Array(totalOdds.length);
  rolls.forEach(({ total, odds }, outcome) => {
    totalOdds[total] += odds;
    lastWithTotal[total] = outcome;
  });

  /** The total comes first, and then which of its rolls it was. */
  function drawApart(random: Random): number {
    const total = cup.roll(random);
    let outcome = lastWithTotal[total];
    if (rolls[outcome - 1]?.total !== total) return outcome;
    let left = (random.bits() >>> 0) * 2 ** -32 * totalOdds[total];
    while (rolls[outcome - 1]?.total === total && (left -= rolls[outcome].odds) >= 0) outcome--;
    return outcome;
  }

  return {
    odds: Float64Array.from(rolls, ({ odds }) => odds),
    actions: rolls.map(({ total }) => ({ type: 'forward', steps: total })),
    labels: rolls.map(({ total, dice }) => dice?.join('+') ?? total),
    draw: rolls[0].dice ? drawApart : (random) => lastWithTotal[cup.roll(random)],
  };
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
    draw: (random) => pile[random.below(pile.length)],
  };
}

function stack(copies: readonly number[]): Uint16Array {
  return Uint16Array.from(copies.flatMap((count, outcome) => new Array<number>(count).fill(outcome)));
}

/** Rolls and deals for game after game. */
export class Dealer {
  readonly #chances: readonly Chance[];
  readonly #random: Random;
  /** By chance. The first `left` of `cards` are still to be drawn. */
  readonly #piles: ({ fresh: Uint16Array; cards: Uint16Array; left: number } | undefined)[];

  constructor(chances: readonly Chance[], random: Random) {
    this.#chances = chances;
    this.#random = random;
    this.#piles = chances.map(
      ({ copies }) => copies && { fresh: stack(copies), cards: stack(copies), left: 0 },
    );
  }

  /** A game depends on nothing but the generator's state when it begins, so that it can be played again. */
  beginGame(): void {
    for (const pile of this.#piles) if (pile) pile.left = 0;
  }

  draw(chance: number): number {
    const pile = this.#piles[chance];
    if (!pile) return this.#chances[chance].draw(this.#random);
    const { cards } = pile;
    if (pile.left === 0) {
      cards.set(pile.fresh);
      pile.left = cards.length;
    }
    const place = this.#random.below(pile.left);
    const outcome = cards[place];
    cards[place] = cards[--pile.left];
    return outcome;
  }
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
