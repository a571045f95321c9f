// Everything in this folder knows entrants only by their index in the order of entry.
import type { Entrant } from '../model.ts';

/** The first mover, then the second. */
export type Game = readonly [number, number];

/** One round. */
export interface Pairings {
  games: Game[];
  byes: number[];
  /** The number of each game. Absent if they count from 1. */
  boards?: number[];
}

/** Who goes on when both players forfeit. */
export const NOBODY = -1;

/** Who wins a game of a round, counting from 0, or undefined while that is not known. */
export type Decide = (first: number, second: number, round: number) => number | undefined;

/** Those whom a schedule is made for, and those who are then fitted in, each in order of entry. */
export interface Field {
  starters: readonly number[];
  /** `round` counts from 0. */
  newcomers: readonly { entrant: number; round: number }[];
}

export function splitField(entrants: readonly Pick<Entrant, 'joins'>[]): Field {
  return {
    starters: entrants.flatMap(({ joins }, entrant) => (joins === undefined ? entrant : [])),
    newcomers: entrants.flatMap(({ joins }, entrant) =>
      joins === undefined ? [] : { entrant, round: joins - 1 },
    ),
  };
}

export function listJoining({ newcomers }: Field, round: number): number[] {
  return newcomers.flatMap((newcomer) => (newcomer.round === round ? newcomer.entrant : []));
}

/** Adds each newcomer to a drawn round: against whoever has the bye, or else with a bye. */
export function seatNewcomers({ games, byes }: Pairings, joining: readonly number[]): Pairings {
  const seated = { games: [...games], byes: [...byes] };
  for (const newcomer of joining) {
    const resting = seated.byes.shift();
    if (resting === undefined) seated.byes.push(newcomer);
    else seated.games.push([resting, newcomer]);
  }
  return seated;
}

/** The best rating first, and equals in order of entry. */
export function sortByRating(
  field: readonly number[],
  entrants: readonly Pick<Entrant, 'rating'>[],
): number[] {
  return field.toSorted((a, b) => entrants[b].rating - entrants[a].rating);
}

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
