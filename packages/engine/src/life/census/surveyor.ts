// Cuts one generation into groups of cells that each come back by themselves, and counts the objects in them.
import { encodeApgcode } from '../model/apgcode.ts';
import type { Cell } from '../model/pattern.ts';
import type { Rule, Torus } from '../model/plan.ts';
import { isConway } from '../model/rule.ts';
import { WorkBudget } from '../plane/nodes.ts';
import type { CensusObject } from '../schema.ts';
import { OBJECT_NAMES } from './names.ts';
import {
  describeShape,
  findOrbit,
  REACH,
  splitOrbit,
  toCell,
  toColumn,
  toKey,
  toRow,
  type Orbit,
} from './orbit.ts';

/** No generation with more cells is looked at. */
export const MOST_CELLS = 150_000;

/** In cells stepped or compared: a second or two. */
export const SURVEY_WORK = 3e6;

/** Cells that share a neighbour begin in one group. One that does not come back takes in the groups within each of these in turn. */
const TOUCHING = 2;
const WIDER = [3, 5, 9, 14, 22];

/** Cells that come back, where they were in the generation that was surveyed. */
export interface Group {
  origin: Cell;
  orbit: Orbit;
}

/** Visits its cells so many generations later, or earlier. */
export function visitGroup(
  { origin, orbit }: Group,
  generations: number,
  visit: (row: number, column: number) => void,
): void {
  const { phases, shift } = orbit;
  const laps = Math.floor(generations / phases.length);
  const top = origin[0] + laps * toRow(shift);
  const left = origin[1] + laps * toColumn(shift);
  for (const key of phases[generations - laps * phases.length]) visit(top + toRow(key), left + toColumn(key));
}

export function placeGroup(group: Group, generations: number): Cell[] {
  const cells: Cell[] = [];
  visitGroup(group, generations, (row, column) => cells.push([row, column]));
  return cells;
}

export function wrap(position: number, size: number): number {
  return position >= 0 && position < size ? position : ((position % size) + size) % size;
}

/** On a torus, the members of one cluster may lie beyond its edges, so as to be next to each other. */
interface Member {
  row: number;
  column: number;
  cluster?: Member[];
}

type FindMember = (row: number, column: number) => Member | undefined;

function indexPlane(members: readonly Member[]): FindMember {
  const rows = new Map<number, Map<number, Member>>();
  for (const member of members)
    rows.set(member.row, (rows.get(member.row) ?? new Map()).set(member.column, member));
  return (row, column) => rows.get(row)?.get(column);
}

function indexTorus(members: readonly Member[], { width, height }: Torus): FindMember {
  const numbers = new Int32Array(width * height);
  members.forEach(({ row, column }, index) => (numbers[row * width + column] = index + 1));
  return (row, column) => {
    const number = numbers[wrap(row, height) * width + wrap(column, width)];
    return number > 0 ? members[number - 1] : undefined;
  };
}

/** It remembers each shape, so the same one should serve for many generations under one rule. */
export class Surveyor {
  readonly budget: WorkBudget;
  readonly rule: Rule;
  readonly #orbits = new Map<string, Orbit | null>();
  readonly #codes = new Map<Orbit, string[]>();

  constructor(rule: Rule, work = SURVEY_WORK) {
    this.budget = new WorkBudget(work);
    this.rule = rule;
  }

  /** All the cells as one group, or null if they do not come back. */
  toGroup(cells: readonly Cell[]): Group | null {
    const origin = cells.reduce((first, cell) =>
      (cell[0] - first[0] || cell[1] - first[1]) < 0 ? cell : first,
    );
    if (cells.some((cell) => cell[0] - origin[0] > REACH || Math.abs(cell[1] - origin[1]) > REACH))
      return null;
    const keys = cells.map((cell) => toKey(cell[0] - origin[0], cell[1] - origin[1])).sort((a, b) => a - b);
    const orbit = this.#findOrbit(keys);
    return orbit && { origin, orbit };
  }

  /** Null if some cells do not come back, even with those around them. Whether groups leave each other alone is not checked. */
  separate(cells: readonly Cell[], torus?: Torus, touching = TOUCHING): Group[] | null {
    const members = cells.map((cell): Member => ({ row: cell[0], column: cell[1], cluster: undefined }));
    const findMember = torus ? indexTorus(members, torus) : indexPlane(members);

    const absorb = (cluster: Member[], { row, column }: Member, radius: number): void => {
      this.budget.spend((radius * radius) / 4);
      for (let y = row - radius; y <= row + radius; y++) {
        for (let x = column - radius; x <= column + radius; x++) {
          const other = findMember(y, x);
          if (!other || other.cluster === cluster) continue;
          const down = y - other.row;
          const right = x - other.column;
          for (const each of other.cluster?.splice(0) ?? [other]) {
            each.row += down;
            each.column += right;
            each.cluster = cluster;
            cluster.push(each);
          }
        }
      }
    };

    const clusters: Member[][] = [];
    for (const first of members) {
      if (first.cluster) continue;
      const cluster = (first.cluster = [first]);
      // The loop goes on to the members that it adds.
      for (const member of cluster) absorb(cluster, member, touching);
      clusters.push(cluster);
    }

    const groups = new Map<Member[], Group>();
    const toGroup = (cluster: Member[]): Group | null =>
      this.toGroup(cluster.map(({ row, column }) => [row, column]));
    for (const cluster of clusters) {
      if (cluster.length === 0) continue;
      let group = toGroup(cluster);
      for (const radius of group ? [] : WIDER) {
        for (const member of [...cluster]) absorb(cluster, member, radius);
        if ((group = toGroup(cluster))) break;
      }
      if (!group) return null;
      groups.set(cluster, group);
    }
    return [...groups].flatMap(([cluster, group]) => (cluster.length > 0 ? group : []));
  }

  /** An apgcode for each object in these groups. */
  listApgcodes(groups: readonly Group[]): string[] {
    return groups.flatMap(({ orbit }) => this.#listCodes(orbit));
  }

  /** The commonest first. */
  tally(counts: ReadonlyMap<string, number>): CensusObject[] {
    const toLabel = ({ apgcode, name }: CensusObject): string => name ?? apgcode;
    return [...counts]
      .map(([apgcode, count]) => ({
        apgcode,
        count,
        ...(isConway(this.rule) && OBJECT_NAMES[apgcode] && { name: OBJECT_NAMES[apgcode] }),
      }))
      .sort((a, b) => b.count - a.count || (toLabel(a) < toLabel(b) ? -1 : 1));
  }

  #findOrbit(keys: number[]): Orbit | null {
    const shape = describeShape(keys);
    if (!this.#orbits.has(shape)) this.#orbits.set(shape, findOrbit(keys, this.rule, this.budget));
    return this.#orbits.get(shape) ?? null;
  }

  #listCodes(orbit: Orbit): string[] {
    const codes = this.#codes.get(orbit) ?? this.#identify(orbit);
    this.#codes.set(orbit, codes);
    return codes;
  }

  #identify(orbit: Orbit): string[] {
    this.budget.spend(4 * orbit.phases.reduce((sum, { length }) => sum + length, 0));
    const parts = splitOrbit(orbit, this.rule).map((cells) =>
      this.#findOrbit(cells.map((cell) => cell - cells[0])),
    );
    // Parts that trade places, or swell far more than the whole does, are one object.
    const objects = parts.every((part) => part !== null) ? parts : [orbit];
    if (objects.length > 1) return objects.flatMap((part) => this.#listCodes(part));
    return [
      encodeApgcode(
        objects[0].phases.map((cells) => cells.map(toCell)),
        orbit.shift !== 0,
      ),
    ];
  }
}

export function countApgcodes(
  apgcodes: readonly string[],
  counts = new Map<string, number>(),
): Map<string, number> {
  for (const apgcode of apgcodes) counts.set(apgcode, (counts.get(apgcode) ?? 0) + 1);
  return counts;
}
