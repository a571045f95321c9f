// The edits that a designer might make next.
import type { Random } from '../../core/random.ts';
import type { Board } from '../model/board.ts';
import { parseCard } from '../model/cards.ts';
import { listTotals, parseDice } from '../model/dice.ts';
import { hasShorthand, jumpName, type Placement } from '../model/effects.ts';
import { listPlacements } from '../model/placements.ts';
import { editCost, farEnd, placedBy, span, takenBy, type Edit } from './edits.ts';

const SHORTEST_JUMP = 3;
/** As shares of the board. A ladder into the home stretch is as good as one to the finish. */
const LONGEST_JUMP = 0.5;
const HOME_STRETCH = 0.95;
/** On a crowded or a long board, each round of proposals draws on no more than these. */
const MOST = { placements: 60, newJumps: 300, newMarks: 60 };

export class Proposals {
  readonly #board: Board;
  readonly #locked: ReadonlySet<number>;
  readonly #random: Random;
  readonly #placements: Placement[];
  /** Squares with an effect that is kept as it is. No jump is led there. */
  readonly #kept: ReadonlySet<number>;
  /** Squares that a card or an opening names. Nothing is put there, since that would change what it does. */
  readonly #named: ReadonlySet<number>;

  constructor(board: Board, locked: readonly number[], random: Random) {
    this.#board = board;
    this.#locked = new Set(locked);
    this.#random = random;
    this.#placements = listPlacements(board);
    this.#kept = new Set(this.#placements.filter((each) => !hasShorthand(each)).map(({ square }) => square));
    const cards = Object.values(board.decks ?? {}).flatMap((deck) => Object.keys(deck.cards).map(parseCard));
    this.#named = new Set([
      ...cards.flatMap((card) => (card?.type === 'to' && card.to !== 'start' ? card.to : [])),
      ...Object.values(board.rules.opening ?? {}),
    ]);
  }

  /** A wide choice of edits that can join `made`, in random order. */
  after(made: readonly Edit[]): Edit[] {
    const taken = new Set(made.map(takenBy));
    const free = this.#placements.filter(
      (each) => hasShorthand(each) && !taken.has(each) && !this.#isLocked(each),
    );
    const changes = this.#shuffled(free)
      .slice(0, MOST.placements)
      .flatMap((before): Edit[] => [
        { type: 'removed', before },
        ...this.#shifts(before).map((after) => ({ type: 'altered' as const, before, after })),
      ]);
    const additions = this.#newPlacements().map((after) => ({ type: 'added' as const, after }));
    return this.#shuffled([...changes, ...additions].filter(this.#fitting(made)));
  }

  /** Edits that can join `made`, and that differ from `edit` only in how far they go. */
  like(edit: Edit, made: readonly Edit[], reach = this.#board.squares): Edit[] {
    const placed = placedBy(edit);
    if (!placed) return [];
    const variants = this.#shifts(placed, reach).map((after) => ({ ...edit, after }));
    return this.#shuffled(variants.filter(this.#fitting(made)));
  }

  /** As `like`, but within a tenth of the board. */
  near(edit: Edit, made: readonly Edit[]): Edit[] {
    return this.like(edit, made, this.#board.squares / 10);
  }

  /** Ways to make one of `made` smaller by changing how far another goes. */
  trades(made: readonly Edit[]): Edit[][] {
    const variants = made.map((edit, index) => this.like(edit, made.toSpliced(index, 1)));
    const pairs = variants.flatMap((firsts, first) =>
      firsts
        .filter((edit) => editCost(edit) < editCost(made[first]))
        .flatMap((edit) => {
          const eased = made.with(first, edit);
          const second = (first + 1 + this.#random.below(made.length - 1)) % made.length;
          const fits = this.#fitting(eased.toSpliced(second, 1));
          return variants[second].filter(fits).map((other) => eased.with(second, other));
        }),
    );
    return this.#shuffled(pairs.filter((edits) => editCost(...edits) < editCost(...made)));
  }

  #isLocked(placement: Placement): boolean {
    return this.#locked.has(placement.square) || this.#locked.has(farEnd(placement));
  }

  /** An edit keeps clear of the first board as well as of the other edits, so any of them can be made without the rest. */
  #fitting(made: readonly Edit[]): (edit: Edit) => boolean {
    const standing = [...this.#placements, ...made.flatMap((edit) => placedBy(edit) ?? [])];
    const on = countOccurrences(standing.map(({ square }) => square));
    const jumps = standing.filter((each) => 'to' in each);
    const [starts, ends] = [new Set(jumps.map(({ square }) => square)), new Set(jumps.map(farEnd))];
    return (edit) => {
      const [taken, placed] = [takenBy(edit), placedBy(edit)];
      if (!this.#keepsMeaning(taken, placed)) return false;
      if (!placed) return true;
      const own = taken?.square === placed.square ? 1 : 0;
      if (!this.#isSensible(placed, taken) || (on.get(placed.square) ?? 0) > own) return false;
      if (!('to' in placed)) return own === 0;
      const movesOneEnd = !taken || (own === 1) !== (farEnd(taken) === placed.to);
      return movesOneEnd && !starts.has(placed.to) && !ends.has(placed.square);
    };
  }

  /** A label stays with its effect: the far end of a labelled jump may move, but nothing comes to the square or leaves it. */
  #keepsMeaning(taken: Placement | undefined, placed: Placement | undefined): boolean {
    const { labels = {} } = this.#board;
    if (placed && farEnd(placed) !== (taken && farEnd(taken)) && this.#kept.has(farEnd(placed))) return false;
    if (taken?.square === placed?.square) return true;
    if (taken && taken.square in labels) return false;
    return !placed || !(placed.square in labels || this.#named.has(placed.square));
  }

  #isSensible(placed: Placement, taken: Placement | undefined): boolean {
    const { squares, rules } = this.#board;
    const isInside = [placed.square, farEnd(placed)].every((at) => at > rules.start && at < squares);
    if (!isInside || this.#isLocked(placed)) return false;
    if (!('to' in placed)) return true;
    const length = span(placed);
    if (placed.type !== jumpName(placed.square, placed.to) || length < SHORTEST_JUMP) return false;
    const isBold =
      length > LONGEST_JUMP * squares || (placed.type === 'ladder' && placed.to > HOME_STRETCH * squares);
    // A designer's own bold jump can still be toned down.
    return !isBold || (taken !== undefined && length < span(taken));
  }

  /** Every short move of either end, and ever fewer of the longer ones. */
  #shifts(placement: Placement, reach = this.#board.squares): Placement[] {
    const shifted: Placement[] = [];
    for (let far = 1; far < reach; far += 1 + this.#random.below(1 + (far >> 2))) {
      for (const by of [far, -far]) {
        shifted.push({ ...placement, square: placement.square + by });
        if ('to' in placement) shifted.push({ ...placement, to: placement.to + by });
      }
    }
    return shifted;
  }

  #newPlacements(): Placement[] {
    const { squares, rules } = this.#board;
    const all = Array.from({ length: squares }, (_, square) => square);
    const roll = likeliestRoll(this.#board);
    const marks = this.#shuffled(all)
      .slice(0, MOST.newMarks)
      .flatMap((square): Placement[] => [
        { type: 'skip', square },
        { type: 'trap', square, roll },
      ])
      .filter(({ type }) => type === 'skip' || (rules.preset !== 'basic' && rules.deck === undefined));
    const pairs = new Set(Array.from({ length: MOST.newJumps }, () => this.#randomPair()));
    const jumps = [...pairs].map((pair) => {
      const [square, to] = [Math.floor(pair / squares), pair % squares];
      return { type: jumpName(square, to), square, to };
    });
    return [...marks, ...jumps];
  }

  #randomPair(): number {
    const { squares } = this.#board;
    return this.#random.below(squares) * squares + this.#random.below(squares);
  }

  #shuffled<Item>(items: Item[]): Item[] {
    for (let last = items.length - 1; last > 0; last--) {
      const other = this.#random.below(last + 1);
      [items[last], items[other]] = [items[other], items[last]];
    }
    return items;
  }
}

function countOccurrences(squares: number[]): Map<number, number> {
  const counts = new Map<number, number>();
  for (const square of squares) counts.set(square, (counts.get(square) ?? 0) + 1);
  return counts;
}

/** The highest of them, so that a new trap asks for a six. */
function likeliestRoll({ rules }: Board): number {
  return [...listTotals(parseDice(rules.dice))].reduce((best, each) => (each[1] >= best[1] ? each : best))[0];
}
