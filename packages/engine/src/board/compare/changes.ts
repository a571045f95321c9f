import type { Board, Rules } from '../model/board.ts';
import type { Placement } from '../model/effects.ts';
import { listPlacements } from '../model/placements.ts';

/** A preset only supplies the other options, so it is no change in itself. */
export type RuleOption = Exclude<keyof Rules, 'preset'>;

export type RuleChange = {
  [Option in RuleOption]: { type: 'rule'; option: Option; before: Rules[Option]; after: Rules[Option] };
}[RuleOption];

export type BoardChange =
  | { type: 'squares' | 'players'; before: number; after: number }
  | RuleChange
  | { type: 'added'; after: Placement }
  | { type: 'removed'; before: Placement }
  | { type: 'altered'; before: Placement; after: Placement };

/** What turns one board into the other: size, players and rules, then jumps and marks by rising square. */
export function boardChanges(before: Board, after: Board): BoardChange[] {
  const counts = (['squares', 'players'] as const)
    .filter((type) => before[type] !== after[type])
    .map((type) => ({ type, before: before[type], after: after[type] }));
  return [...counts, ...ruleChanges(before.rules, after.rules), ...placementChanges(before, after)];
}

export function ruleChanges(before: Rules, after: Rules): RuleChange[] {
  return (Object.keys({ ...before, ...after }) as (keyof Rules)[])
    .filter(
      (option) => option !== 'preset' && JSON.stringify(before[option]) !== JSON.stringify(after[option]),
    )
    .map((option) => ({ type: 'rule', option, before: before[option], after: after[option] }) as RuleChange);
}

function onlyIn(these: Placement[], those: Placement[]): Set<Placement> {
  const known = new Set(those.map((placement) => JSON.stringify(placement)));
  return new Set(these.filter((placement) => !known.has(JSON.stringify(placement))));
}

/** A file does not say which jump became which. These keys pair them, the most reliable first. */
const MATCH_KEYS: ((placement: Placement) => string)[] = [
  ({ type, square }) => `${type} ${square}`,
  (placement) => `${placement.type} ${'to' in placement ? placement.to : ''}`,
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
