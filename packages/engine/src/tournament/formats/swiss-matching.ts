// Pairs an even number of Swiss entrants, by maximum-weight matching.
import blossom from 'edmonds-blossom-fixed';
import { everybody, type Game } from './pairings.ts';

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
 * One matching of 1,024 entrants would take most of a minute. So a large field is matched a block at a time, from the
 * top. The last few games of a block, and those that are not perfect, are drawn again with the next.
 */
const BLOCK = { size: 128, lastGames: 6, imperfectGames: 24 };

export interface Matching {
  games: Game[];
  /** Those who have met everybody who is free. */
  unpaired: number[];
}

/** `ranked` has the most points first, and equals by seed. `step` is a unit of which all points are multiples. */
export function matchEntrants(ranked: readonly SwissEntrant[], step: number, barred?: Game): Matching {
  const needs = ranked.map(measureSideNeed);
  const natural = listNaturalOpponents(ranked.map(({ points }) => points));

  function measureCost([a, b]: Game): number {
    const gap = (ranked[a].points - ranked[b].points) / step;
    const sides = needs[a] * needs[b] === 4 ? COST.sideRule : needs[a] * needs[b] > 0 ? COST.sideWish : 0;
    const distance = Math.abs(natural[a] - b) + Math.abs(natural[b] - a);
    return sides + COST.pointsSquared * Math.min(gap ** 2, WIDEST_GAP_SQUARED) + distance;
  }

  function mayMeet([a, b]: Game): boolean {
    const [{ entrant, met }, other] = [ranked[a], ranked[b].entrant];
    return !met.has(other) && !(barred?.includes(entrant) && barred.includes(other));
  }

  function match(places: readonly number[]): Matching {
    const edges = places.flatMap((a, from) =>
      places
        .slice(0, from)
        .flatMap((b, to): [number, number, number][] =>
          mayMeet([a, b]) ? [[from, to, 2 * COST.sideRule - measureCost([a, b])]] : [],
        ),
    );
    const mates = blossom(edges, true);
    return {
      games: places.flatMap((a, at): Game[] => (mates[at] > at ? [[a, places[mates[at]]]] : [])),
      unpaired: places.filter((_, at) => !(mates[at] >= 0)),
    };
  }

  /** A rough pairing, to cut blocks from. Those who must have one side choose first, so that each block has opponents for them. */
  function pairRoughly(): Game[] {
    const free = new Set(everybody(ranked.length));
    const games: Game[] = [];
    for (const a of [...free].sort(
      (x, y) => Number(Math.abs(needs[y]) === 2) - Number(Math.abs(needs[x]) === 2),
    )) {
      if (!free.delete(a)) continue;
      const weigh = (b: number): number => (mayMeet([a, b]) ? measureCost([a, b]) : Infinity);
      const b = [...free].reduce((best, other) => (weigh(other) < weigh(best) ? other : best));
      free.delete(b);
      games.push([a, b]);
    }
    return games.sort((x, y) => Math.min(...x) - Math.min(...y));
  }

  const waiting = ranked.length > BLOCK.size ? pairRoughly().flat() : everybody(ranked.length);
  const settled: Game[] = [];
  while (waiting.length > BLOCK.size) {
    const { games, unpaired } = match(waiting.splice(0, BLOCK.size));
    const last = games.splice(-BLOCK.lastGames);
    const imperfect = games
      .filter((game) => measureCost(game) >= COST.pointsSquared)
      .slice(-BLOCK.imperfectGames);
    settled.push(...games.filter((game) => !imperfect.includes(game)));
    waiting.unshift(...unpaired, ...imperfect.flat(), ...last.flat());
  }
  const { games, unpaired } = match(waiting);
  return {
    games: [...settled, ...games].map(([a, b]) => [ranked[a].entrant, ranked[b].entrant]),
    unpaired: unpaired.map((place) => ranked[place].entrant),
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
