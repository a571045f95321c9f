// What can be on a square. Each kind is defined here once, and played in play/interpreter.ts.
import type { Board } from './board.ts';
import { explainImpossibleRoll, listTotals, parseDice } from './dice.ts';

export type Effect =
  | { type: 'ladder'; to: number }
  | { type: 'slide'; to: number }
  | { type: 'trap'; roll: number }
  | { type: 'skip' };
export type EffectType = Effect['type'];
export type Jump = Extract<Effect, { type: 'ladder' | 'slide' }>;

/** An effect on its square. Histories store these, so their fields are permanent. */
export type Placement = Effect & { square: number };

/** As much of a board as an effect must suit. */
export type EffectContext = Pick<Board, 'squares' | 'rules'>;

interface Definition<Own> {
  /** A move acts on a piece that lands there, and a mark on one that comes to rest. A square has one of each at most. */
  slot: 'move' | 'mark';
  noun: string;
  /** What it does, for the legend of a picture. */
  legend: string;
  /** Whether it lets one piece change what happens to another. */
  joinsPieces?: true;
  /** Reads a phrase, which is in lower case with single spaces. Gives undefined for another kind's. */
  parse(phrase: string, square: number): Own | undefined;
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
    parse: (phrase, square) => parseJump('ladder', phrase, square),
    write: ({ to }) => `to ${to}`,
    describe: ({ to }) => `up a ladder to ${to}`,
    sample: ({ squares }) => ({ type: 'ladder', to: squares }),
  },
  slide: {
    slot: 'move',
    noun: 'slide',
    legend: 'slide down it',
    parse: (phrase, square) => parseJump('slide', phrase, square),
    write: ({ to }) => `to ${to}`,
    describe: ({ to }) => `down a slide to ${to}`,
    sample: () => ({ type: 'slide', to: 1 }),
  },
  trap: {
    slot: 'mark',
    noun: 'trap',
    legend: 'stay until you roll its number',
    parse: (phrase) =>
      /^trap \d+$/.test(phrase) ? { type: 'trap', roll: Number(phrase.slice(5)) } : undefined,
    write: ({ roll }) => `trap ${roll}`,
    describe: ({ roll }) => `into a trap that needs ${roll}`,
    sample: ({ rules }) => ({ type: 'trap', roll: Math.max(...listTotals(parseDice(rules.dice)).keys()) }),
    findFault({ roll }, { rules }) {
      const reason = explainImpossibleRoll(rules.dice, roll);
      return reason && `needs a ${roll}, but ${reason}; change the trap or the dice`;
    },
  },
  skip: {
    slot: 'mark',
    noun: 'skip',
    legend: 'miss a turn',
    parse: (phrase) => (phrase === 'skip' || phrase === 'miss 1' ? { type: 'skip' } : undefined),
    write: () => 'skip',
    describe: () => 'and will miss a turn',
    sample: () => ({ type: 'skip' }),
  },
};

export const EFFECT_TYPES = Object.keys(EFFECTS) as [EffectType, ...EffectType[]];

function parseJump<Type extends Jump['type']>(
  type: Type,
  phrase: string,
  square: number,
): { type: Type; to: number } | undefined {
  const to = Number(/^to (\d+)$/.exec(phrase)?.[1]);
  return to >= 0 && jumpName(square, to) === type ? { type, to } : undefined;
}

export function lookUpEffect({ type }: Pick<Effect, 'type'>): Definition<Effect> {
  return EFFECTS[type];
}

export function parseEffect(written: string, square: number): Effect | undefined {
  const phrase = written.trim().toLowerCase().replace(/\s+/g, ' ');
  return EFFECT_TYPES.flatMap((type) => EFFECTS[type].parse(phrase, square) ?? []).at(0);
}

export const writeEffect = (effect: Effect): string => lookUpEffect(effect).write(effect);
export const describeEffect = (effect: Effect): string => lookUpEffect(effect).describe(effect);

export function isJump<Some extends Effect>(effect: Some): effect is Extract<Some, Jump> {
  return effect.type === 'ladder' || effect.type === 'slide';
}

export function jumpName(from: number, to: number): Jump['type'] {
  return to > from ? 'ladder' : 'slide';
}

export function placeJump(square: number, to: number): Jump & Placement {
  return { type: jumpName(square, to), square, to };
}

export function placeEffect(square: number, effect: Effect): Placement {
  return Object.assign({ type: effect.type, square }, effect);
}
