import type { Board, Rules } from '../model/board.ts';
import type { Card } from '../model/cards.ts';
import { EFFECTS, isJump, SLOTS, type Effect, type EffectType } from '../model/effects.ts';
import { listColours, listPlacements } from '../model/placements.ts';
import { createThrowMatcher, listRolls, type Roll } from '../model/throws.ts';
import { compileDeck, compileDice, DICE, type Chance } from './chances.ts';

/** What a fast path or a search must know in order to take a board, or to decline it. */
export interface Traits {
  readonly effects: ReadonlySet<EffectType>;
  /** Of the decks that are drawn from. */
  readonly cards: ReadonlySet<Card['type']>;
  /** If not, each piece runs its own race, whatever the others do. */
  readonly piecesInteract: boolean;
  /** A piece can be put where another has stood, and so get there sooner than by its own rolls. */
  readonly piecesSwap: boolean;
  readonly diceToldApart: boolean;
  /** The odds of a card depend on those drawn before it. */
  readonly deckHasMemory: boolean;
  /** A turn can be undone, so a game remembers how it began. */
  readonly turnHasMemory: boolean;
  /** A square or a card can earn another roll, so nothing bounds a turn. */
  readonly hasAgain: boolean;
  readonly canDeadlock: boolean;
}

/** Where travels end. `lookUpTravel` fills it in as it goes. */
interface TravelTable {
  /** By square, and then outcome of the turn's chance. */
  readonly ends: Int16Array;
  /** Likewise, for a travel that draws a card: where its row, of an end for each card, begins in `endsByCard`. */
  readonly cardRows: Int32Array;
  endsByCard: Int16Array;
  /** Where its next row will begin. Never 0, which in `cardRows` means none. */
  nextRow: number;
  /** Of all the travels that have been followed so far, as a measure of work. */
  landings: number;
}

/** A board laid out for play. `{ ...board, players }` is the same board for another count. */
export interface CompiledBoard {
  readonly squares: number;
  readonly players: number;
  readonly rules: Rules;

  // By square.
  readonly moves: readonly (Effect | undefined)[];
  readonly marks: readonly (Effect | undefined)[];
  /** The turns that it costs to be put there. */
  readonly missedTurns: Uint8Array;
  /** 1 where a piece that arrives captures another, or is blocked by it. */
  readonly isExclusive: Uint8Array;
  /** The first `stop` beyond it, or more than any walk can reach. */
  readonly nextStop: Int32Array;
  /** Where its jump and any that follow it lead, or the square itself. */
  readonly jumpEnds: Int16Array;
  /** For a trap: 1 for each outcome of the dice that opens it. */
  readonly trapKeys: readonly (Uint8Array | undefined)[];
  /** Each colour's squares, rising. */
  readonly colours: ReadonlyMap<string, readonly number[]>;

  /** The dice, and then the decks that are drawn from. */
  readonly chances: readonly Chance[];
  /** A deck's place among the chances. */
  readonly decks: ReadonlyMap<string, number>;
  /** The outcomes of the dice. */
  readonly rolls: readonly Roll[];
  /** The chance that moves a piece: the dice, or the rules' `deck`. */
  readonly turnChance: number;

  // By outcome of that chance.
  readonly earnsAnother: Uint8Array;
  /** What it does from the start square, if it is an opening. */
  readonly openings: readonly (Card | undefined)[];

  readonly travels: TravelTable;
  readonly traits: Traits;
}

export function compile(board: Board): CompiledBoard {
  const { squares, players, rules } = board;
  const placements = listPlacements(board);
  const [moves, marks, safes, stops] = SLOTS.map((slot) => {
    const bySquare = new Array<Effect | undefined>(squares + 1).fill(undefined);
    for (const placement of placements)
      if (EFFECTS[placement.type].slot === slot) bySquare[placement.square] = placement;
    return bySquare;
  });

  const opening = Object.entries(rules.opening ?? {});
  const trapThrows = new Set(placements.flatMap((each) => (each.type === 'trap' ? [each.roll] : [])));
  const rolls = listRolls(rules.dice, [
    ...trapThrows,
    ...opening.map(([thrown]) => thrown),
    rules.rollAgainOn ?? 0,
  ]);
  const match = createThrowMatcher(rolls);
  const keys = new Map([...trapThrows].map((wanted) => [wanted, match(wanted)]));

  const openings = opening.map(([wanted, to]) => ({
    outcomes: match(wanted),
    card: { type: 'to', to } as const,
  }));

  const drawn = new Set([rules.deck, ...placements.map((each) => each.type === 'draw' && each.deck)]);
  const decks = Object.entries(board.decks ?? {}).flatMap(([name, deck]) =>
    drawn.has(name) ? compileDeck(name, deck) : [],
  );
  const chances = [compileDice(rules.dice, rolls), ...decks];
  const turnChance = chances.findIndex(({ name }) => name === rules.deck);
  const outcomes = chances[turnChance].odds.length;

  const effects = new Set(placements.map(({ type }) => type));
  const cards = new Set(decks.flatMap(({ actions }) => actions.map(({ type }) => type)));
  const piecesSwap = rules.capture === 'swap' || effects.has('swap') || cards.has('swap');
  return {
    squares,
    players,
    rules,
    moves,
    marks,
    missedTurns: new Uint8Array(
      marks.map((mark) => (mark?.type === 'miss' ? mark.turns : Number(mark?.type === 'skip'))),
    ),
    isExclusive: new Uint8Array(squares + 1).map((_, square) => {
      if (rules.capture === 'none' || (square === rules.start && rules.capture !== 'block')) return 0;
      return Number(marks[square]?.type !== 'wait' && !safes[square]);
    }),
    nextStop: findNextStops(stops),
    jumpEnds: findJumpEnds(moves, rules),
    trapKeys: marks.map((mark) => (mark?.type === 'trap' ? keys.get(mark.roll) : undefined)),
    colours: listColours(board),
    chances,
    decks: new Map(decks.map(({ name = '' }, index) => [name, index + 1])),
    rolls,
    turnChance,
    earnsAnother: rules.rollAgainOn === null ? new Uint8Array(outcomes) : match(rules.rollAgainOn),
    openings: rolls.map((_, outcome) => openings.find(({ outcomes }) => outcomes[outcome])?.card),
    travels: {
      ends: new Int16Array(squares * outcomes),
      cardRows: new Int32Array(effects.has('draw') ? squares * outcomes : 0),
      endsByCard: new Int16Array(),
      nextRow: 1,
      landings: 0,
    },
    traits: {
      effects,
      cards,
      piecesInteract:
        rules.capture !== 'none' || piecesSwap || [...effects].some((type) => EFFECTS[type].joinsPieces),
      piecesSwap,
      diceToldApart: rolls[0].dice !== undefined,
      deckHasMemory: decks.some(({ copies }) => copies),
      turnHasMemory: rules.thirdInARow === 'cancel' && rules.rollAgainOn !== null,
      hasAgain: effects.has('again') || cards.has('again'),
      canDeadlock: effects.has('wait'),
    },
  };
}

function findNextStops(stops: readonly unknown[]): Int32Array {
  const next = new Int32Array(stops.length).fill(2 ** 31 - 1);
  for (let square = stops.length - 2; square >= 0; square--)
    next[square] = stops[square + 1] ? square + 1 : next[square + 1];
  return next;
}

function findJumpEnds(moves: CompiledBoard['moves'], { chain }: Rules): Int16Array {
  let ends = new Int16Array(moves.map((move, square) => (move && isJump(move) ? move.to : square)));
  // Each pass doubles how far every chain has been followed.
  for (let followed = 1; chain === 'follow' && followed < moves.length; followed *= 2)
    ends = ends.map((to, _, all) => all[to]);
  return ends;
}

/** How likely the dice are to give one of these outcomes, such as `earnsAnother` or a trap's keys. */
export function sumOdds({ chances }: CompiledBoard, outcomes: Uint8Array): number {
  return chances[DICE].odds.reduce((sum, odds, outcome) => sum + (outcomes[outcome] ? odds : 0), 0);
}

/** Each square is reached by about one travel for each outcome, and for each card that is drawn there. */
export function estimateTravels({ moves, chances, decks, earnsAnother }: CompiledBoard): number {
  const countCards = (deck: string): number => chances[decks.get(deck) ?? 0].odds.length;
  const landings = moves.reduce(
    (sum, move) => sum + 1 + (move?.type === 'draw' ? countCards(move.deck) : 0),
    0,
  );
  return earnsAnother.length * landings;
}
