// Runs a few cells by themselves, to find whether they come back, and which objects they are made of.
import type { Cell } from '../model/pattern.ts';
import type { Rule } from '../model/plan.ts';
import type { WorkBudget } from '../plane/nodes.ts';

/** A cell is one number here, row × `STRIDE` + column, so that a shift is a sum. */
const STRIDE = 2 ** 14;
/** How far from the first cell any other may lie. */
export const REACH = STRIDE / 4;

export const toKey = (row: number, column: number): number => row * STRIDE + column;

export const toRow = (key: number): number => Math.floor(key / STRIDE + 0.5);
export const toColumn = (key: number): number => key - toRow(key) * STRIDE;
export const toCell = (key: number): Cell => [toRow(key), toColumn(key)];

const BLOCK = [-1, 0, 1].flatMap((row) => [-1, 0, 1].map((column) => toKey(row, column)));
const MIDDLE = BLOCK.indexOf(0);

const LONGEST_PERIOD = 512;
/** In one phase of an orbit, and in all of them, to bound memory. */
const MOST_HELD = { inPhase: 20_000, inOrbit: 7e5 };
/** Cells that grow past this are taken not to come back. */
const MOST_SWELLING = { times: 6, plus: 60 };

/** Cells that come back. */
export interface Orbit {
  /** One period of generations, each rising. The first is as it was given. */
  phases: number[][];
  /** How far they have moved by then. */
  shift: number;
}

/** `cells` are rising, and so is the answer. Nine copies of them, each shifted to one place in a block, are merged. */
export function stepCells(cells: readonly number[], { birth, survival }: Rule): number[] {
  const taken = BLOCK.map(() => 0);
  const heads = BLOCK.map((offset) => (cells[0] ?? Infinity) + offset);
  const next: number[] = [];
  for (let cell = heads[0]; cell < Infinity;) {
    const fates = heads[MIDDLE] === cell ? survival << 1 : birth;
    let total = 0;
    let following = Infinity;
    for (let copy = 0; copy < BLOCK.length; copy++) {
      if (heads[copy] === cell) {
        total++;
        heads[copy] = ++taken[copy] < cells.length ? cells[taken[copy]] + BLOCK[copy] : Infinity;
      }
      if (heads[copy] < following) following = heads[copy];
    }
    if ((fates >> total) & 1) next.push(cell);
    cell = following;
  }
  return next;
}

/** Equal for rising cells that differ only by a shift. */
export function describeShape(cells: readonly number[]): string {
  return cells.map((cell) => cell - cells[0]).join();
}

/** `cells` are rising. Null if they die, swell, settle into something else, or take too long. */
export function findOrbit(cells: number[], rule: Rule, budget: WorkBudget): Orbit | null {
  const phases = [cells];
  const seen = new Map([[describeShape(cells), 0]]);
  const largest = Math.min(MOST_HELD.inPhase, MOST_SWELLING.times * cells.length + MOST_SWELLING.plus);
  if (cells.length > largest) return null;
  for (let held = cells.length; phases.length <= LONGEST_PERIOD && held <= MOST_HELD.inOrbit;) {
    const next = stepCells(phases[phases.length - 1], rule);
    budget.spend(next.length + 1);
    if (next.length === 0 || next.length > largest) return null;
    held += next.length;
    const shape = describeShape(next);
    const earlier = seen.get(shape);
    if (earlier !== undefined) return earlier === 0 ? { phases, shift: next[0] - cells[0] } : null;
    seen.set(shape, phases.length);
    phases.push(next);
  }
  return null;
}

/**
 * The first phase of each object in an orbit. Cells that touch, in one generation or from one to the next, are of one
 * object. Cells further apart can act on each other only by keeping a cell between them from being born.
 */
export function splitOrbit({ phases, shift }: Orbit, { birth }: Rule): number[][] {
  const parents: number[] = [];
  const ids = phases.map((cells) => new Map(cells.map((cell) => [cell, parents.push(parents.length) - 1])));
  function find(id: number): number {
    while (parents[id] !== id) id = parents[id] = parents[parents[id]];
    return id;
  }
  const join = (a: number, b: number): void => void (parents[find(a)] = find(b));

  /** For each cell that stays dead among several live ones: those neighbours. */
  const crowds: number[][] = [];
  for (const [phase, live] of ids.entries()) {
    const [next, moved] = phase + 1 < ids.length ? [ids[phase + 1], 0] : [ids[0], shift];
    const around = new Map<number, number[]>();
    for (const [cell, id] of live) {
      for (const offset of BLOCK) {
        const near = cell + offset;
        const now = live.get(near);
        const later = next.get(near - moved);
        if (now !== undefined) join(id, now);
        if (later !== undefined) join(id, later);
        if (now === undefined && later === undefined) around.set(near, [...(around.get(near) ?? []), id]);
      }
    }
    for (const crowd of around.values()) if (crowd.length > 1) crowds.push(crowd);
  }

  /** A part that would give birth there by itself, and then the other parts that could stop it. */
  function findDependence(crowd: number[]): number[] {
    const parts = crowd.map(find);
    const fertile = parts.find((part) => (birth >> parts.filter((each) => each === part).length) & 1);
    return fertile === undefined ? [] : [...new Set([fertile, ...parts])];
  }
  for (;;) {
    const dependences = crowds.map(findDependence).filter(({ length }) => length > 1);
    if (dependences.length === 0) break;
    // Joins that leave no choice come first, since they may settle the others.
    const forced = dependences.filter(({ length }) => length === 2);
    for (const [a, b] of forced.length > 0 ? forced : dependences.slice(0, 1)) join(a, b);
  }

  const objects = new Map<number, number[]>();
  for (const [cell, id] of ids[0]) {
    const cells = objects.get(find(id)) ?? [];
    objects.set(find(id), cells);
    cells.push(cell);
  }
  return [...objects.values()];
}
