// Pairs an even number of Swiss entrants, as one maximum-weight matching.
import blossom from 'edmonds-blossom-fixed';
import { pairKey, type Game } from './pairings.ts';

/** What pairing a round needs to know of an entrant. */
export interface SwissEntrant {
  entrant: number;
  /** Their place by rating, from 0. */
  seed: number;
  /** In hundredths. */
  points: number;
  met: Set<number>;
  /** For each game so far: 1 as first mover, and -1 as second. */
  sides: number[];
  byes: number;
}

/** Above 0 if they should move first next. At ±2 they must, or have one side three times running or three times more. */
export function measureSideNeed({ sides }: Pick<SwissEntrant, 'sides'>): number {
  const balance = sides.reduce((sum, side) => sum + side, 0);
  const [last = 0, before] = [sides.at(-1), sides.at(-2)];
  if (Math.abs(balance) > 1) return -2 * Math.sign(balance);
  if (last === before) return -2 * last;
  return balance === 0 ? -last / 2 : -balance;
}

/** Each kind of cost outweighs those below it. They are whole numbers, and their sums stay exact. */
const COST = { sideRule: 2 ** 44, pointsSquared: 2 ** 22, sideWish: 2 ** 11 };
const WIDEST_GAP_SQUARED = 2 ** 20;

/**
 * All pairs of 1,024 entrants would take the matching most of a minute. So each may meet only those within `reach`
 * places of themselves or of their natural opponent, and the reach grows while that leaves a fault.
 */
const REACHES = [16, 64, 256];
const ALL_PAIRS_UP_TO = 64;

export interface Matching {
  games: Game[];
  /** Those who have met everybody who is free. */
  unpaired: number[];
}

/** `ranked` has the most points first, and equals by seed. `step` is a unit of which all points are multiples. */
export function matchEntrants(ranked: readonly SwissEntrant[], step: number, barred?: Game): Matching {
  const count = ranked.length;
  const needs = ranked.map(measureSideNeed);
  const natural = listNaturalOpponents(ranked.map(({ points }) => points));
  const breaksSideRule = (a: number, b: number): boolean => needs[a] * needs[b] === 4;

  function measureCost(a: number, b: number): number {
    const gap = (ranked[a].points - ranked[b].points) / step;
    const sides = breaksSideRule(a, b) ? COST.sideRule : needs[a] * needs[b] > 0 ? COST.sideWish : 0;
    return (
      sides +
      COST.pointsSquared * Math.min(gap ** 2, WIDEST_GAP_SQUARED) +
      Math.abs(natural[a] - b) +
      Math.abs(natural[b] - a)
    );
  }

  function match(reach: number): number[] {
    const edges = new Map<number, [number, number, number]>();
    for (let a = 0; a < count; a++) {
      const { entrant, met } = ranked[a];
      for (const centre of [a, natural[a]]) {
        for (let b = Math.max(0, centre - reach); b <= Math.min(count - 1, centre + reach); b++) {
          const other = ranked[b].entrant;
          if (a === b || met.has(other) || (barred?.includes(entrant) && barred.includes(other))) continue;
          edges.set(pairKey([a, b], count), [a, b, 2 * COST.sideRule - measureCost(a, b)]);
        }
      }
    }
    const mates = blossom([...edges.values()], true);
    return ranked.map((_, a) => mates[a] ?? -1);
  }

  let mates: number[] = [];
  for (const reach of count > ALL_PAIRS_UP_TO ? REACHES : [count]) {
    mates = match(reach);
    const isWide = reach >= ALL_PAIRS_UP_TO;
    if (reach >= count || mates.every((b, a) => b >= 0 && (isWide || !breaksSideRule(a, b)))) break;
  }
  return {
    games: mates.flatMap((b, a): Game[] => (a < b ? [[ranked[a].entrant, ranked[b].entrant]] : [])),
    unpaired: mates.flatMap((b, a) => (b < 0 ? ranked[a].entrant : [])),
  };
}

/** Gives a place for each place. Among those on equal points, the top half meets the bottom half. One left over goes down to the next group. */
export function listNaturalOpponents(points: readonly number[]): number[] {
  const opponents = points.map((_, place) => place);
  for (let first = 0; first + 1 < points.length;) {
    let end = first + 2;
    if (points[first] === points[first + 1])
      while (end + 1 < points.length && points[end + 1] === points[first]) end += 2;
    const half = (end - first) / 2;
    for (let place = first; place < first + half; place++)
      [opponents[place], opponents[place + half]] = [place + half, place];
    first = end;
  }
  return opponents;
}
