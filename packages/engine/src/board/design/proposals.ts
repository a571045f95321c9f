// The edits that a designer might make next.
import type { Random } from '../../core/random.ts';
import type { Board } from '../model/board.ts';
import { isJump, placeEffect, placeJump, type Effect, type Placement } from '../model/effects.ts';
import { listPlacements } from '../model/placements.ts';
import { applyToPlacements, editCost, farEnd, placedBy, takenBy, type Edit } from './edits.ts';
import { LayoutFaults, type Layout } from './layout-faults.ts';
import { SHORTEST_JUMP, type Taste } from './taste.ts';

/** On a crowded or a long board, each round of proposals draws on no more than these. */
const MOST = { placements: 60, newJumps: 300, newMarks: 120 };

export class Proposals {
  readonly #squares: number;
  readonly #layout: Layout;
  readonly #taste: Taste;
  readonly #random: Random;
  readonly #placements: Placement[];

  constructor(board: Board, layout: Layout, taste: Taste, random: Random) {
    this.#squares = board.squares;
    this.#layout = layout;
    this.#taste = taste;
    this.#random = random;
    this.#placements = listPlacements(board);
  }

  /** A wide choice of edits that can join `made`, in random order. While the layout is not kept, they all mend it, if any can. */
  after(made: readonly Edit[]): Edit[] {
    const faults = this.#findFaults(made);
    const taken = new Set(made.map(takenBy));
    const free = this.#placements.filter((each) => !taken.has(each) && !this.#taste.isLocked(each));
    const isAtFault = (before: Placement): number =>
      Number(faults.measureChange({ type: 'removed', before }) < 0);
    const changes = this.#random
      .shuffle(free)
      .sort((a, b) => isAtFault(b) - isAtFault(a))
      .slice(0, MOST.placements)
      .flatMap((before): Edit[] => {
        const others = [...this.#shift(before), ...this.#reword(before)];
        const alterations = others.map((after) => ({ type: 'altered' as const, before, after }));
        // A label keeps its effect, unless the layout forbids that or it can hold a game up for ever.
        const isKept = this.#taste.isLabelled(before) && !isAtFault(before) && before.type !== 'wait';
        return isKept ? alterations : [{ type: 'removed', before }, ...alterations];
      });
    const additions = this.#drawPlacements().map((after) => ({ type: 'added' as const, after }));
    const edits = this.#random.shuffle([...changes, ...additions].filter(this.#fitting(made)));
    const mending = edits.filter((edit) => faults.measureChange(edit) < 0);
    return mending.length > 0 ? mending : edits;
  }

  /** Edits that can join `made`, and that differ from `edit` only in how far they go. */
  like(edit: Edit, made: readonly Edit[], reach = this.#squares): Edit[] {
    const placed = placedBy(edit);
    if (!placed) return [];
    const variants = this.#shift(placed, reach).map((after) => ({ ...edit, after }));
    return this.#random.shuffle(variants.filter(this.#fitting(made)));
  }

  /** As `like`, but within a tenth of the board. */
  near(edit: Edit, made: readonly Edit[]): Edit[] {
    return this.like(edit, made, this.#squares / 10);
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
    return this.#random.shuffle(pairs.filter((edits) => editCost(...edits) < editCost(...made)));
  }

  #findFaults(made: readonly Edit[]): LayoutFaults {
    return new LayoutFaults(applyToPlacements(this.#placements, made), this.#layout);
  }

  /** An edit keeps clear of the first board as well as of the other edits, so any of them can be made without the rest. */
  #fitting(made: readonly Edit[]): (edit: Edit) => boolean {
    const fits = this.#taste.fitAmong([...this.#placements, ...made.flatMap((edit) => placedBy(edit) ?? [])]);
    const faults = this.#findFaults(made);
    return (edit) => {
      const [taken, placed] = [takenBy(edit), placedBy(edit)];
      if (taken && placed && !isOneChange(taken, placed)) return false;
      return (!placed || fits(placed, taken)) && faults.measureChange(edit) <= 0;
    };
  }

  /** Every short move of either end, and ever fewer of the longer ones. */
  #shift(placement: Placement, reach = this.#squares): Placement[] {
    const shifted: Placement[] = [];
    for (let far = 1; far < reach; far += 1 + this.#random.below(1 + (far >> 2))) {
      for (const by of [far, -far]) {
        shifted.push({ ...placement, square: placement.square + by });
        if (isJump(placement)) shifted.push({ ...placement, to: placement.to + by });
      }
    }
    return shifted;
  }

  /** A square that holds a piece up can cost another number of turns. */
  #reword(placement: Placement): Placement[] {
    if (!['skip', 'miss', 'wait'].includes(placement.type)) return [];
    const allowed = new Set(this.#taste.marks.map(({ type }) => type));
    const turns = countTurns(placement);
    const others = turns === undefined ? [1, 2, 3] : [turns - 1, turns + 1].filter((each) => each > 0);
    return others
      .map((each): Effect => (each > 1 ? { type: 'miss', turns: each } : { type: 'skip' }))
      .filter(({ type }) => allowed.has(type))
      .map((effect) => placeEffect(placement.square, effect));
  }

  #drawPlacements(): Placement[] {
    const { marks, longestJump } = this.#taste;
    const drawSquare = (): number => this.#random.below(this.#squares);
    const longest = Math.max(SHORTEST_JUMP, Math.min(longestJump, this.#squares));
    const drawn = [
      ...Array.from({ length: marks.length && MOST.newMarks }, (_, index) =>
        placeEffect(drawSquare(), marks[index % marks.length]),
      ),
      ...Array.from({ length: MOST.newJumps }, (_, index) => {
        const [square, length] = [drawSquare(), this.#random.between(SHORTEST_JUMP, longest)];
        return placeJump(square, index % 2 === 0 ? square + length : square - length);
      }),
    ];
    return [...new Map(drawn.map((placement) => [JSON.stringify(placement), placement])).values()];
  }
}

function countTurns(effect: Effect): number | undefined {
  return effect.type === 'miss' ? effect.turns : effect.type === 'skip' ? 1 : undefined;
}

/** One end of a jump moves, or a mark moves, or it is reworded where it is. */
function isOneChange(before: Placement, after: Placement): boolean {
  const isMoved = before.square !== after.square;
  if (isJump(before)) return isMoved !== (before.to !== farEnd(after));
  return isMoved !== (before.type !== after.type || countTurns(before) !== countTurns(after));
}
