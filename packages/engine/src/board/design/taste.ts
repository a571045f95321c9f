// What a search may put on a board, and where. These are rules; looks.ts chooses among what they allow.
import type { Board } from '../model/board.ts';
import { parseCard } from '../model/cards.ts';
import { listTotals, parseDice } from '../model/dice.ts';
import {
  EFFECT_TYPES,
  EFFECTS,
  isJump,
  jumpName,
  lookUpEffect,
  writeEffect,
  type Effect,
  type EffectType,
  type Placement,
} from '../model/effects.ts';
import { listPlacements } from '../model/placements.ts';
import { farEnd, span } from './edits.ts';
import type { Layout } from './layout-faults.ts';

export const SHORTEST_JUMP = 3;
/** As shares of the board. A ladder into the home stretch is as good as one to the finish. */
const LONGEST_JUMP = 0.5;
const HOME_STRETCH = 0.95;

/** Tells whether an effect may be placed, perhaps in place of `taken`. */
export type Fit = (placed: Placement, taken?: Placement) => boolean;

export class Taste {
  /** What may be added besides ladders and slides: more of what the board has, and what the layout names. */
  readonly marks: readonly Effect[];
  readonly longestJump: number;
  readonly #board: Board;
  readonly #locked: ReadonlySet<number>;
  /** Squares that have a label, or that a card or an opening names. An effect there would change their meaning. */
  readonly #named: ReadonlySet<number>;

  constructor(board: Board, layout: Layout, locked: readonly number[] = []) {
    this.#board = board;
    this.#locked = new Set(locked);
    this.marks = listAllowedMarks(board, layout);
    this.longestJump = layout.longestJump ?? Math.floor(LONGEST_JUMP * board.squares);
    const cards = Object.values(board.decks ?? {}).flatMap((deck) => Object.keys(deck.cards).map(parseCard));
    this.#named = new Set([
      ...Object.keys(board.labels ?? {}).map(Number),
      ...cards.flatMap((card) => (card?.type === 'to' && card.to !== 'start' ? card.to : [])),
      ...Object.values(board.rules.opening ?? {}),
    ]);
  }

  isLocked(placement: Placement): boolean {
    return this.#locked.has(placement.square) || this.#locked.has(farEnd(placement));
  }

  isLabelled({ square }: Placement): boolean {
    return this.#board.labels?.[square] !== undefined;
  }

  /** `standing` is all that is on the board, `taken` included. */
  fitAmong(standing: readonly Placement[]): Fit {
    const jumps = standing.filter(isJump);
    const occupied = new Set(standing.map(({ square }) => square));
    const starts = new Set(jumps.map(({ square }) => square));
    const arrivals = new Map<number, number>();
    for (const { to } of jumps) arrivals.set(to, (arrivals.get(to) ?? 0) + 1);
    return (placed, taken) => {
      const { square } = placed;
      if (!this.#isSensible(placed, taken)) return false;
      const isFree = !occupied.has(square) && !arrivals.has(square) && !this.#named.has(square);
      if (square !== taken?.square && (!isFree || (taken && this.isLabelled(taken)))) return false;
      if (!isJump(placed)) return true;
      if ([square - 1, square + 1].some((at) => at !== taken?.square && starts.has(at))) return false;
      const keepsEnd = taken !== undefined && farEnd(taken) === placed.to;
      return keepsEnd ? arrivals.get(placed.to) === 1 : !arrivals.has(placed.to) && !occupied.has(placed.to);
    };
  }

  #isSensible(placed: Placement, taken: Placement | undefined): boolean {
    const { squares, rules } = this.#board;
    // The end of a designer's own jump may stay on the start or the finish.
    const newEnds = [placed.square, farEnd(placed)].filter(
      (at) => at !== (taken && isJump(taken) && taken.to),
    );
    if (!newEnds.every((at) => at > rules.start && at < squares) || this.isLocked(placed)) return false;
    if (!isJump(placed)) return true;
    const length = span(placed);
    if (placed.type !== jumpName(placed.square, placed.to) || length < SHORTEST_JUMP) return false;
    const isBold =
      length > this.longestJump || (placed.type === 'ladder' && placed.to > HOME_STRETCH * squares);
    // A designer's own bold jump can still be toned down.
    return !isBold || (taken !== undefined && length < span(taken));
  }
}

function listAllowedMarks(board: Board, { counts }: Layout): Effect[] {
  const present = listPlacements(board);
  const named = EFFECT_TYPES.filter((type) => counts[type] && present.every((each) => each.type !== type));
  const allowed = [...present, ...named.map((type) => makeSample(type, board))].filter(
    (effect) => !isJump(effect) && counts[effect.type]?.max !== 0 && !explainUnplayable(effect, board),
  );
  return [...new Map(allowed.map((effect) => [writeEffect(effect), effect])).values()];
}

/** A trap asks for the highest of the likeliest rolls, which on one die is a six. */
function makeSample(type: EffectType, board: Board): Effect {
  if (type !== 'trap') return EFFECTS[type].sample(board);
  const totals = [...listTotals(parseDice(board.rules.dice))];
  return { type, roll: totals.reduce((best, each) => (each[1] >= best[1] ? each : best))[0] };
}

/** A sentence for each thing that the layout asks for, and that could never be added. */
export function explainImpossibleLayout(board: Board, { counts, longestJump = Infinity }: Layout): string[] {
  const wanted = EFFECT_TYPES.filter((type) => counts[type]?.min > 0);
  const unplayable = wanted.flatMap((type) => {
    const reason = explainUnplayable(makeSample(type, board), board);
    return reason ? `No ${EFFECTS[type].noun} can be added, because ${reason}.` : [];
  });
  const tooShort = `No jump can be added, because a new one spans at least ${SHORTEST_JUMP} squares, and the layout allows only ${longestJump}.`;
  return longestJump < SHORTEST_JUMP ? [...unplayable, tooShort] : unplayable;
}

/** Why the rules leave no use for such an effect, to follow `because `. */
function explainUnplayable(effect: Effect, board: Board): string | undefined {
  const { preset, deck, capture } = board.rules;
  if (effect.type === 'trap' && preset === 'basic') return 'the basic rules have skips in place of traps';
  if (effect.type === 'trap' && deck !== undefined) return 'turns use no dice';
  if (effect.type === 'safe' && capture === 'none') return 'no piece is ever bumped';
  return (
    lookUpEffect(effect).findFault?.(effect, board) &&
    'it needs a deck, which a brief cannot hold; put the deck on a board, and tune that or open it in the editor'
  );
}
