// Everything in this folder knows entrants only by their index in the order of entry.

/** The first mover, then the second. */
export type Game = readonly [number, number];

/** One round. */
export interface Pairings {
  games: Game[];
  byes: number[];
}

/** Who wins a game, or undefined while that is not known. */
export type Decide = (first: number, second: number) => number | undefined;

export function everybody(count: number): number[] {
  return Array.from({ length: count }, (_, entrant) => entrant);
}

/** The same number for a pair in either order. Keys sort by the earlier entrant, then the later. */
export function pairKey([a, b]: Game, count: number): number {
  return Math.min(a, b) * count + Math.max(a, b);
}

/** ⌈log2 count⌉: the rounds that it takes to halve a field down to one. */
export function halvings(count: number): number {
  return 32 - Math.clz32(count - 1);
}
