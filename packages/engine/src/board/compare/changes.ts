import type { Board, Deck, Rules } from '../model/board.ts';
import { writeEffect, type Placement } from '../model/effects.ts';
import { listColours, listPlacements } from '../model/placements.ts';

/** A preset only supplies the other options, so it is no change in itself. */
export type RuleOption = Exclude<keyof Rules, 'preset'>;

export type RuleChange = {
  [Option in RuleOption]: { type: 'rule'; option: Option; before: Rules[Option]; after: Rules[Option] };
}[RuleOption];

export type BoardChange =
  | { type: 'squares' | 'players'; before: number; after: number }
  /** Null where the file leaves them to be chosen. */
  | { type: 'columns'; before: number | null; after: number | null }
  | RuleChange
  | { type: 'added'; after: Placement }
  | { type: 'removed'; before: Placement }
  | { type: 'altered'; before: Placement; after: Placement }
  /** A deck was added or removed. The numbers count its cards, and 0 is no deck. */
  | { type: 'deck'; deck: string; before: number; after: number }
  | { type: 'shuffle'; deck: string; before: Deck['shuffle']; after: Deck['shuffle'] }
  /** The numbers count its copies. */
  | { type: 'card'; deck: string; card: string; before: number; after: number }
  /** The colours that repeat along the track. Empty for none. */
  | { type: 'colours'; before: string[]; after: string[] }
  | { type: 'colour' | 'label'; squares: number[]; before: string | null; after: string | null };

/** What turns one board into the other: size, players and rules, then effects by rising square, then decks, colours, labels and columns. */
export function boardChanges(before: Board, after: Board): BoardChange[] {
  const counts = (['squares', 'players'] as const)
    .filter((type) => before[type] !== after[type])
    .map((type) => ({ type, before: before[type], after: after[type] }));
  return [
    ...counts,
    ...ruleChanges(before.rules, after.rules),
    ...placementChanges(before, after),
    ...deckChanges(before, after),
    ...colourChanges(before, after),
    ...tagChanges('label', before.labels ?? {}, after.labels ?? {}),
    ...columnChanges(before, after),
  ];
}

function columnChanges(from: Board, to: Board): BoardChange[] {
  const [before, after] = [from.columns ?? null, to.columns ?? null];
  return before === after ? [] : [{ type: 'columns', before, after }];
}

export function ruleChanges(before: Rules, after: Rules): RuleChange[] {
  return (Object.keys({ ...before, ...after }) as (keyof Rules)[])
    .filter((option) => option !== 'preset' && toComparable(before[option]) !== toComparable(after[option]))
    .map((option) => ({ type: 'rule', option, before: before[option], after: after[option] }) as RuleChange);
}

/** The order of the openings means nothing. */
function toComparable(value: Rules[RuleOption]): string {
  const isMap = typeof value === 'object' && value !== null && !Array.isArray(value);
  return JSON.stringify(isMap ? Object.entries(value).sort() : value);
}

/** Each key of either record, with its value in both. The keys are users' words, such as `constructor`. */
function pairUp<Value>(
  before: Record<string, Value> = {},
  after: Record<string, Value> = {},
): [key: string, before?: Value, after?: Value][] {
  const [old, fresh] = [new Map(Object.entries(before)), new Map(Object.entries(after))];
  return Object.keys({ ...before, ...after }).map((key) => [key, old.get(key), fresh.get(key)]);
}

function deckChanges(from: Board, to: Board): BoardChange[] {
  const countCards = (deck?: Deck): number => Object.values(deck?.cards ?? {}).reduce((a, b) => a + b, 0);
  return pairUp(from.decks, to.decks).flatMap(([deck, old, fresh]): BoardChange[] => {
    if (!old || !fresh) return [{ type: 'deck', deck, before: countCards(old), after: countCards(fresh) }];
    return [
      { type: 'shuffle' as const, deck, before: old.shuffle, after: fresh.shuffle },
      ...pairUp(old.cards, fresh.cards).map(([card, before = 0, after = 0]) => ({
        type: 'card' as const,
        deck,
        card,
        before,
        after,
      })),
    ].filter(({ before, after }) => before !== after);
  });
}

function colourChanges(from: Board, to: Board): BoardChange[] {
  const [before, after] = [from.colours ?? [], to.colours ?? []];
  // A cycle that runs on over a longer board has not changed.
  const squares = Math.min(from.squares, to.squares);
  const bySquare = (colours: Board['colours']): Record<string, string> =>
    Object.fromEntries(
      [...listColours({ colours, squares })].flatMap(([name, all]) => all.map((square) => [square, name])),
    );
  const changes = tagChanges('colour', bySquare(from.colours), bySquare(to.colours));
  return changes.length > 0 && Array.isArray(before) && Array.isArray(after)
    ? [{ type: 'colours', before, after }]
    : changes;
}

/** Squares that changed in the same way share a change. */
function tagChanges(
  type: 'colour' | 'label',
  from: Record<string, string>,
  to: Record<string, string>,
): BoardChange[] {
  const changes = new Map<string, Extract<BoardChange, { squares: number[] }>>();
  for (const [square, before = null, after = null] of pairUp(from, to)) {
    if (before === after) continue;
    const key = JSON.stringify([before, after]);
    const change = changes.get(key) ?? { type, squares: [], before, after };
    changes.set(key, change);
    change.squares.push(Number(square));
  }
  return [...changes.values()];
}

function onlyIn(these: Placement[], those: Placement[]): Set<Placement> {
  const known = new Set(those.map((placement) => JSON.stringify(placement)));
  return new Set(these.filter((placement) => !known.has(JSON.stringify(placement))));
}

/** A file does not say which jump became which. These keys pair them, the most reliable first. */
const MATCH_KEYS: ((placement: Placement) => string)[] = [
  ({ type, square }) => `${type === 'skip' ? 'miss' : type} ${square}`,
  (placement) => (placement.type === 'trap' ? 'trap' : `${placement.type} ${writeEffect(placement)}`),
];

function placementChanges(from: Board, to: Board): BoardChange[] {
  const [old, fresh] = [listPlacements(from), listPlacements(to)];
  const [removed, added] = [onlyIn(old, fresh), onlyIn(fresh, old)];
  const changes: [square: number, BoardChange][] = [];
  for (const matchKey of MATCH_KEYS) {
    const arrivals = groupBy(added, matchKey);
    for (const [sign, [before, ...rivals]] of groupBy(removed, matchKey)) {
      const [after, ...others] = arrivals.get(sign) ?? [];
      // With more than one candidate on either side, any pairing would be a guess.
      if (!after || rivals.length + others.length > 0) continue;
      removed.delete(before);
      added.delete(after);
      changes.push([before.square, { type: 'altered', before, after }]);
    }
  }
  for (const before of removed) changes.push([before.square, { type: 'removed', before }]);
  for (const after of added) changes.push([after.square, { type: 'added', after }]);
  return changes.sort(([a], [b]) => a - b).map(([, change]) => change);
}

function groupBy(placements: Set<Placement>, toKey: (each: Placement) => string): Map<string, Placement[]> {
  const groups = new Map<string, Placement[]>();
  for (const placement of placements) {
    const group = groups.get(toKey(placement)) ?? [];
    group.push(placement);
    groups.set(toKey(placement), group);
  }
  return groups;
}
