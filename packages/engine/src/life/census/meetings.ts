// Whether groups on the plane leave each other alone, for all time. Times count from the generation that was surveyed.
import type { Cell } from '../model/pattern.ts';
import { stepCells, toCell, toKey } from './orbit.ts';
import { placeGroup, type Group, type Surveyor } from './surveyor.ts';

/** Cells this near share a neighbour. */
const NEAR = 2;

/** Along each axis, the group stays between `low` and `high`, plus `speed` times the time. */
interface Path {
  group: Group;
  axes: { low: number; high: number; speed: number }[];
}

function tracePath(group: Group): Path {
  const { origin, orbit } = group;
  const axes = toCell(orbit.shift).map((distance, axis) => {
    const speed = distance / orbit.phases.length;
    let [low, high] = [Infinity, -Infinity];
    for (const [time, cells] of orbit.phases.entries()) {
      for (const cell of cells) {
        const position = origin[axis] + toCell(cell)[axis] - speed * time;
        [low, high] = [Math.min(low, position), Math.max(high, position)];
      }
    }
    return { low, high, speed };
  });
  return { group, axes };
}

/** The first and last times at which two paths may be near. Both are infinite for neighbours that keep pace. */
function findWindow(a: Path, b: Path): [first: number, last: number] | null {
  let [first, last] = [-Infinity, Infinity];
  for (const axis of [0, 1]) {
    const [ours, theirs] = [a.axes[axis], b.axes[axis]];
    // Half a cell more allows for rounding.
    const [least, most] = [theirs.low - ours.high - NEAR - 0.5, theirs.high - ours.low + NEAR + 0.5];
    const closing = ours.speed - theirs.speed;
    if (closing === 0 && (least > 0 || most < 0)) return null;
    if (closing === 0) continue;
    first = Math.max(first, Math.ceil(Math.min(least / closing, most / closing)));
    last = Math.min(last, Math.floor(Math.max(least / closing, most / closing)));
  }
  return first <= last ? [first, last] : null;
}

interface Approach {
  groups: [Group, Group];
  first: number;
  last: number;
}

function listApproaches(groups: readonly Group[], { budget }: Surveyor): Approach[] {
  const paths = groups.map(tracePath).sort((a, b) => a.axes[0].low - b.axes[0].low);
  const [ships, still] = [true, false].map((moves) =>
    paths.filter(({ group }) => (group.orbit.shift !== 0) === moves),
  );
  const approaches: Approach[] = [];
  function compare(a: Path, b: Path): void {
    budget.spend(0.05);
    const window = findWindow(a, b);
    if (window) approaches.push({ groups: [a.group, b.group], first: window[0], last: window[1] });
  }
  for (const [index, a] of still.entries())
    for (
      let other = index + 1;
      other < still.length && still[other].axes[0].low <= a.axes[0].high + NEAR;
      other++
    )
      compare(a, still[other]);
  for (const [index, a] of ships.entries())
    for (const b of [...ships.slice(0, index), ...still]) compare(a, b);
  return approaches;
}

function areNear([a, b]: Approach['groups'], time: number, { budget }: Surveyor): boolean {
  const [ours, theirs] = [placeGroup(a, time), placeGroup(b, time)];
  budget.spend(1 + (ours.length * theirs.length) / 40);
  return ours.some(([row, column]) =>
    theirs.some(([y, x]) => Math.abs(row - y) <= NEAR && Math.abs(column - x) <= NEAR),
  );
}

/** Joins groups that keep pace and are ever near, so that they are run together. Null if they then do not come back. */
function joinNeighbours(groups: Group[], surveyor: Surveyor): { groups: Group[]; passes: Approach[] } | null {
  const approaches = listApproaches(groups, surveyor);
  const left = new Set(groups);
  for (const { groups: pair } of approaches.filter(({ last }) => last === Infinity)) {
    if (!pair.every((group) => left.has(group))) continue;
    const [ours, theirs] = pair.map(({ orbit }) => orbit.phases.length);
    let time = 0;
    let isNear: boolean;
    do isNear = areNear(pair, time++, surveyor);
    while (!isNear && (time % ours > 0 || time % theirs > 0));
    if (!isNear) continue;
    const joined = surveyor.toGroup(pair.flatMap((group) => placeGroup(group, 0)));
    if (!joined) return null;
    for (const group of pair) left.delete(group);
    left.add(joined);
  }
  if (left.size < groups.length) return joinNeighbours([...left], surveyor);
  return { groups, passes: approaches.filter(({ last }) => last < Infinity) };
}

/** Whether these groups, run together for a generation, give what each would alone. They lie near each other. */
function goOnAlone(groups: readonly Group[], time: number, { rule, budget }: Surveyor): boolean {
  const [[top, left]] = placeGroup(groups[0], time);
  const [now, next] = [time, time + 1].map((when) =>
    groups
      .flatMap((group) => placeGroup(group, when))
      .map(([row, column]: Cell) => toKey(row - top, column - left))
      .sort((a, b) => a - b),
  );
  budget.spend(now.length);
  return new Set(now).size === now.length && stepCells(now, rule).join() === next.join();
}

/**
 * The groups, joined where they must be, and the last time at which any would disturb another if they had always been
 * there: -Infinity for none after `earliest`. Null if one is yet to. Ships may pass close by without harm.
 */
export function findLastMeeting(
  separated: Group[],
  earliest: number,
  surveyor: Surveyor,
): { groups: Group[]; time: number } | null {
  const joined = joinNeighbours(separated, surveyor);
  if (!joined) return null;
  const { groups, passes } = joined;
  const waiting = passes.filter(({ last }) => last > earliest).sort((a, b) => a.last - b.last);
  let open: Approach[] = [];
  for (let time = Infinity; waiting.length + open.length > 0 && time > earliest; time--) {
    if (open.length === 0) time = waiting[waiting.length - 1].last;
    while (waiting.at(-1)?.last === time) open.push(...waiting.splice(-1));
    let crowds: Group[][] = [];
    for (const { groups: pair } of open.filter((each) => areNear(each.groups, time, surveyor))) {
      const touched = crowds.filter((crowd) => pair.some((group) => crowd.includes(group)));
      crowds = [
        ...crowds.filter((crowd) => !touched.includes(crowd)),
        [...new Set([...pair, ...touched.flat()])],
      ];
    }
    if (!crowds.every((crowd) => goOnAlone(crowd, time, surveyor))) return time < 0 ? { groups, time } : null;
    open = open.filter(({ first }) => first < time);
  }
  return { groups, time: -Infinity };
}
