// The keys of a designer's brief, which a board's own file may have as well as a brief that many boards share.
import {
  countOrRange,
  described,
  getText,
  mismatch,
  parseDecimal,
  refine,
  wholeNumber,
  type Field,
  type Range,
} from '../../../files/fields.ts';
import { section, type Values } from '../../../files/section.ts';
import type { DesignBrief } from '../../model/brief.ts';
import { EFFECT_TYPES, type EffectType } from '../../model/effects.ts';
import { DEFAULTS, LIMITS } from '../../model/limits.ts';

const secondsField: Field<number> = {
  schema: { type: 'number', minimum: LIMITS.secondsPerTurn.min, maximum: LIMITS.secondsPerTurn.max },
  read(node, name, diagnostics) {
    const { min, max } = LIMITS.secondsPerTurn;
    const seconds = parseDecimal(getText(node)) ?? NaN;
    return seconds >= min && seconds <= max
      ? seconds
      : mismatch(node, name, `a number of seconds from ${min} to ${max}, such as 12 or 7.5`, diagnostics);
  },
};

/** The key of `layout` that counts effects of this type. */
export function toLayoutKey(type: string): string {
  return type.endsWith('s') ? `${type}es` : `${type}s`;
}

const effectCount = countOrRange({ min: 0, max: LIMITS.squares.max });

export const LAYOUT = section<Record<string, Field<Range | number>>>(
  {
    ...Object.fromEntries(EFFECT_TYPES.map((type) => [toLayoutKey(type), effectCount])),
    longestJump: wholeNumber({ min: 1, max: LIMITS.squares.max }),
  },
  { aliases: { snakes: 'slides', chutes: 'slides' } },
);

const layoutField = refine(LAYOUT, (given): NonNullable<DesignBrief['layout']> => {
  const counts = EFFECT_TYPES.flatMap((type): [EffectType, Range][] => {
    const range = given[toLayoutKey(type)];
    return typeof range === 'object' ? [[type, range]] : [];
  });
  const { longestJump } = given;
  return { counts: Object.fromEntries(counts), ...(typeof longestJump === 'number' && { longestJump }) };
});

export const BRIEF_FIELDS = {
  players: described(
    countOrRange(LIMITS.players),
    `How many play, or a range such as 2-4; ${DEFAULTS.players} if left out.`,
  ),
  secondsPerTurn: described(secondsField, `How long a turn takes; ${DEFAULTS.secondsPerTurn} if left out.`),
  longWait: described(
    wholeNumber(LIMITS.longWait),
    `A wait is long from this many turns in a row on; ${DEFAULTS.longWait} if left out.`,
  ),
  layout: described(layoutField, 'How many effects of each kind the board may have, and the longest jump.'),
};

/** Each of `layers` beats those before it. */
export function resolveBrief(...layers: Values<typeof BRIEF_FIELDS>[]): {
  players: number;
  brief: DesignBrief;
} {
  const pick = <Key extends keyof typeof BRIEF_FIELDS>(key: Key): Values<typeof BRIEF_FIELDS>[Key] =>
    layers.findLast((layer) => layer[key] !== undefined)?.[key];
  const { min, max } = pick('players') ?? { min: DEFAULTS.players, max: DEFAULTS.players };
  const layout = pick('layout');
  const brief = {
    ...(min < max && { minPlayers: min }),
    secondsPerTurn: pick('secondsPerTurn') ?? DEFAULTS.secondsPerTurn,
    longWait: pick('longWait') ?? DEFAULTS.longWait,
    ...(layout && { layout }),
  };
  return { players: max, brief };
}
