import type { Random } from '../../core/random.ts';
import type { Board, Rules } from '../model/board.ts';
import { Cup, listTotals, parseDice } from '../model/dice.ts';
import { EFFECTS, isJump, type Effect, type EffectType } from '../model/effects.ts';
import { listPlacements } from '../model/placements.ts';

/** Something left to luck. Its outcomes are numbered from 0. */
export interface Chance {
  /** By outcome. */
  readonly odds: Float64Array;
  draw(random: Random): number;
}

/** The place of the dice among a board's chances. */
export const DICE = 0;

/** What a fast path or a search must know in order to take a board, or to decline it. */
export interface Traits {
  readonly effects: ReadonlySet<EffectType>;
  /** If not, each piece runs its own race, whatever the others do. */
  readonly piecesInteract: boolean;
  /** A piece can be put where another has stood, and so get there sooner than by its own rolls. */
  readonly piecesSwap: boolean;
}

/** A board laid out for play. `{ ...board, players }` is the same board for another count. */
export interface CompiledBoard {
  readonly squares: number;
  readonly players: number;
  readonly rules: Rules;
  /** By square. */
  readonly moves: readonly (Effect | undefined)[];
  readonly marks: readonly (Effect | undefined)[];
  /** By square: where its jump and any that follow it lead, or the square itself. */
  readonly jumpEnds: Int16Array;
  readonly chances: readonly Chance[];
  /** The one that moves a piece. */
  readonly turnChance: number;
  /** By outcome of the dice, rising. */
  readonly totals: readonly number[];
  /** By square and then outcome of the dice: where the piece ends. The interpreter fills it in as it goes. */
  readonly destinations: Int16Array;
  readonly traits: Traits;
}

export function compile(board: Board): CompiledBoard {
  const { squares, players, rules } = board;
  const slots = {
    move: new Array<Effect | undefined>(squares + 1),
    mark: new Array<Effect | undefined>(squares + 1),
  };
  let jumpEnds = Int16Array.from({ length: squares + 1 }, (_, square) => square);
  const effects = new Set<EffectType>();
  for (const placement of listPlacements(board)) {
    slots[EFFECTS[placement.type].slot][placement.square] = placement;
    if (isJump(placement)) jumpEnds[placement.square] = placement.to;
    effects.add(placement.type);
  }
  // Each pass doubles how far every chain has been followed.
  for (let followed = 1; rules.chain === 'follow' && followed <= squares; followed *= 2)
    jumpEnds = jumpEnds.map((to, _, all) => all[to]);

  const dice = parseDice(rules.dice);
  const odds = listTotals(dice);
  const totals = [...odds.keys()];
  const outcomes = new Uint8Array(Math.max(...totals) + 1);
  totals.forEach((total, outcome) => (outcomes[total] = outcome));
  const cup = new Cup(dice);
  const joinsPieces = [...effects].some((type) => EFFECTS[type].joinsPieces);
  return {
    squares,
    players,
    rules,
    moves: slots.move,
    marks: slots.mark,
    jumpEnds,
    chances: [{ odds: Float64Array.from(odds.values()), draw: (random) => outcomes[cup.roll(random)] }],
    turnChance: DICE,
    totals,
    destinations: new Int16Array(squares * totals.length),
    traits: {
      effects,
      piecesInteract: rules.capture !== 'none' || joinsPieces,
      piecesSwap: rules.capture === 'swap',
    },
  };
}

/** How likely one roll is to show this total. */
export function oddsOfTotal({ chances, totals }: CompiledBoard, total: number | null): number {
  return total === null ? 0 : (chances[DICE].odds[totals.indexOf(total)] ?? 0);
}
