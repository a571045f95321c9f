// What can be on a square. Each kind is defined here once, and played in play/interpreter.ts.
import { formatList, quote } from '../../core/prose.ts';
import type { Board } from './board.ts';
import { normalizePhrase, parseCard, writeCard } from './cards.ts';
import { listTotals, parseDice } from './dice.ts';
import { LIMITS } from './limits.ts';
import { explainImpossibleThrow, parseThrow, type Throw } from './throws.ts';

export type Effect =
  | { type: 'ladder'; to: number }
  | { type: 'slide'; to: number }
  | { type: 'repeat' }
  | { type: 'draw'; deck: string }
  | { type: 'trap'; roll: Throw }
  | { type: 'skip' }
  | { type: 'miss'; turns: number }
  | { type: 'wait' }
  | { type: 'again' }
  | { type: 'swap'; with: 'leader' | 'last' }
  | { type: 'safe' }
  | { type: 'stop' };
export type EffectType = Effect['type'];
export type Jump = Extract<Effect, { type: 'ladder' | 'slide' }>;

/** An effect on its square. Histories store these, so their fields are permanent. */
export type Placement = Effect & { square: number };

/** As much of a board as an effect must suit. */
export type EffectContext = Pick<Board, 'squares' | 'rules' | 'decks'>;

/**
 * A square has at most one effect in each. A move acts on a piece that lands there, and a mark on one that comes to
 * rest; the other two go with anything.
 */
export const SLOTS = ['move', 'mark', 'safe', 'stop'] as const;
export type Slot = (typeof SLOTS)[number];

/** How a form asks for one of an effect's values. */
interface Detail {
  label: string;
  hint?: string;
  /** All that it can be, where that is a short list. */
  listChoices?(board: EffectContext): string[];
}

interface Definition<Own> {
  slot: Slot;
  noun: string;
  /** What it does, for the legend of a picture. */
  legend: string;
  /** Whether it lets one piece change what happens to another. */
  joinsPieces?: true;
  /** Whether square 0, where pieces wait off the board, may have it. */
  allowedOnZero?: true;
  /** By the name of the value. One that is left out is asked for by that name. */
  details?: Partial<Record<string, Detail>>;
  /** Reads a phrase, which is in lower case with single spaces. Gives undefined for another kind's. */
  parse(phrase: string, square: number, start: number): Own | undefined;
  write(effect: Own): string;
  /** What becomes of a piece there, to follow `rolls 3: 1 → 4, `. */
  describe(effect: Own): string;
  /** A typical one, for an editor to start from. */
  sample(board: EffectContext): Own;
  /** Why the board cannot have it, to follow `the trap on 4 `. */
  findFault?(effect: Own, board: EffectContext): string | undefined;
}

export const EFFECTS: { [Type in EffectType]: Definition<Extract<Effect, { type: Type }>> } = {
  ladder: {
    slot: 'move',
    noun: 'ladder',
    legend: 'climb it',
    parse: (phrase, square, start) => parseJump('ladder', phrase, square, start),
    write: ({ to }) => `to ${to}`,
    describe: ({ to }) => `up a ladder to ${to}`,
    sample: ({ squares }) => ({ type: 'ladder', to: squares }),
  },
  slide: {
    slot: 'move',
    noun: 'slide',
    legend: 'slide down it',
    parse: (phrase, square, start) => parseJump('slide', phrase, square, start),
    write: ({ to }) => `to ${to}`,
    describe: ({ to }) => `down a slide to ${to}`,
    sample: () => ({ type: 'slide', to: 1 }),
  },
  repeat: plain(
    'repeat',
    { slot: 'move', noun: 'repeat square', legend: 'move the same again' },
    'moves the same again',
  ),
  draw: {
    slot: 'move',
    noun: 'card square',
    legend: 'draw a card, and do what it says',
    details: { deck: { label: 'Draws from', listChoices: ({ decks = {} }) => Object.keys(decks) } },
    parse: (phrase) => (phrase.startsWith('draw ') ? { type: 'draw', deck: phrase.slice(5) } : undefined),
    write: ({ deck }) => `draw ${deck}`,
    describe: ({ deck }) => `draws from ${deck}`,
    sample: ({ decks = {} }) => ({ type: 'draw', deck: Object.keys(decks)[0] ?? 'chance' }),
    findFault: ({ deck }, { decks }) => explainMissingDeck(deck, decks),
  },
  trap: {
    slot: 'mark',
    noun: 'trap',
    allowedOnZero: true,
    details: {
      roll: {
        label: 'Throw that frees it',
        hint: 'A throw is a total (6), the dice (3+6), doubles, or several (1 or 6).',
      },
    },
    legend: 'stay until you roll its number',
    parse(phrase) {
      const roll = phrase.startsWith('trap ') ? parseThrow(phrase.slice(5)) : undefined;
      return roll === undefined ? undefined : { type: 'trap', roll };
    },
    write: ({ roll }) => `trap ${roll}`,
    describe: ({ roll }) => `into a trap that needs ${roll}`,
    sample: ({ rules }) => ({ type: 'trap', roll: Math.max(...listTotals(parseDice(rules.dice)).keys()) }),
    findFault({ roll }, { rules }) {
      const reason = explainImpossibleThrow(rules.dice, roll);
      return (
        reason &&
        `needs ${typeof roll === 'number' ? 'a ' : ''}${roll}, but ${reason}; change the trap or the dice`
      );
    },
  },
  skip: {
    ...plain('skip', { slot: 'mark', noun: 'skip', legend: 'miss a turn' }, 'and will miss a turn'),
    allowedOnZero: true,
    parse: (phrase) => (phrase === 'skip' || phrase === 'miss 1' ? { type: 'skip' } : undefined),
  },
  miss: {
    slot: 'mark',
    noun: 'long skip',
    legend: 'miss that many turns',
    allowedOnZero: true,
    details: { turns: { label: 'Turns to miss' } },
    parse(phrase) {
      const card = parseCard(phrase);
      return card?.type === 'miss' && card.turns > 1 ? card : undefined;
    },
    write: writeCard,
    describe: ({ turns }) => `and will miss ${turns} turns`,
    sample: () => ({ type: 'miss', turns: 2 }),
    findFault: ({ turns }) =>
      turns > LIMITS.missedTurns
        ? `costs ${turns} turns, but the most is ${LIMITS.missedTurns}; make it fewer`
        : undefined,
  },
  wait: plain(
    'wait',
    { slot: 'mark', noun: 'waiting square', legend: 'wait until another piece comes', joinsPieces: true },
    'where it waits while it is alone',
  ),
  again: plain('again', { slot: 'mark', noun: 'extra turn', legend: 'go again' }, 'onto an extra turn'),
  swap: {
    slot: 'mark',
    noun: 'swap square',
    legend: 'change places with another piece',
    joinsPieces: true,
    details: { with: { label: 'Swaps with', listChoices: () => ['leader', 'last'] } },
    parse(phrase) {
      const card = parseCard(phrase);
      return card?.type === 'swap' ? card : undefined;
    },
    write: writeCard,
    describe: (swap) => `onto a swap with whoever is ${swap.with === 'leader' ? 'first' : 'last'}`,
    sample: () => ({ type: 'swap', with: 'leader' }),
  },
  safe: plain(
    'safe',
    { slot: 'safe', noun: 'safe square', legend: 'nobody can bump you here' },
    'where it is safe',
  ),
  stop: plain(
    'stop',
    { slot: 'stop', noun: 'stop', legend: 'stop here, even if you rolled more' },
    'where it must stop',
  ),
};

/** An effect that is one word. */
function plain<Type extends EffectType>(
  type: Type,
  facts: Pick<Definition<unknown>, 'slot' | 'noun' | 'legend' | 'joinsPieces'>,
  description: string,
): Definition<{ type: Type }> {
  return {
    ...facts,
    parse: (phrase) => (phrase === type ? { type } : undefined),
    write: () => type,
    describe: () => description,
    sample: () => ({ type }),
  };
}

/** To follow `the card square on 4 `. */
export function explainMissingDeck(name: string, decks: Board['decks'] = {}): string | undefined {
  if (Object.hasOwn(decks, name)) return undefined;
  const known = Object.keys(decks);
  const remedy =
    known.length > 0
      ? `name ${formatList(known, 'or')}`
      : 'add it, as in "decks: { chance: { cards: { back 2: 3 } } }"';
  return `draws from ${quote(name)}, but there is no such deck; ${remedy}`;
}

export const EFFECT_TYPES = Object.keys(EFFECTS) as [EffectType, ...EffectType[]];

/** On a square, `forward 3` and `back 3` are jumps, counted from it. */
function parseJump<Type extends Jump['type']>(
  type: Type,
  phrase: string,
  square: number,
  start: number,
): { type: Type; to: number } | undefined {
  const card = parseCard(phrase);
  let to: number | undefined;
  if (card?.type === 'to') to = card.to === 'start' ? start : card.to;
  else if (card && 'steps' in card) to = square + (card.type === 'back' ? -card.steps : card.steps);
  return to !== undefined && jumpName(square, to) === type ? { type, to } : undefined;
}

export function lookUpEffect({ type }: Pick<Effect, 'type'>): Definition<Effect> {
  return EFFECTS[type];
}

/** `start` is the square that `to start` means. */
export function parseEffect(written: string, square: number, start: number): Effect | undefined {
  const phrase = normalizePhrase(written);
  for (const type of EFFECT_TYPES) {
    const effect = EFFECTS[type].parse(phrase, square, start);
    if (effect) return effect;
  }
  return undefined;
}

export const writeEffect = (effect: Effect): string => lookUpEffect(effect).write(effect);
export const describeEffect = (effect: Effect): string => lookUpEffect(effect).describe(effect);

export function isJump<Some extends Effect>(effect: Some): effect is Extract<Some, Jump> {
  return effect.type === 'ladder' || effect.type === 'slide';
}

/** Whether a document's `jumps`, `traps` or `skips` can hold it. */
export function hasShorthand(effect: Effect): boolean {
  return (
    isJump(effect) || effect.type === 'skip' || (effect.type === 'trap' && typeof effect.roll === 'number')
  );
}

export function jumpName(from: number, to: number): Jump['type'] {
  return to > from ? 'ladder' : 'slide';
}

export function placeJump(square: number, to: number): Jump & Placement {
  return { type: jumpName(square, to), square, to };
}

export function placeEffect(square: number, effect: Effect): Placement {
  // `effect` may itself be a placement, on another square.
  return Object.assign({ type: effect.type, square }, effect, { square });
}
