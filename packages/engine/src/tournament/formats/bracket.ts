import type { Entrant } from '../model.ts';
import {
  halvings,
  NOBODY,
  sortByRating,
  splitField,
  type Decide,
  type Game,
  type Pairings,
} from './pairings.ts';

/** One place in a bracket where two lines join. Each entrant here is undefined until known, and `NOBODY` if none will come. */
export interface BracketPlace {
  upper?: number;
  lower?: number;
  /** Once both players are known. */
  game?: Game;
  winner?: number;
}

export interface Bracket {
  /** Entrants, top seed first. Late ones come last, so each takes the place of the lowest seed's bye. */
  seeds: number[];
  /** Each entrant's place in `seeds`. */
  seedByEntrant: number[];
  starterCount: number;
  /** Who starts on each line, from top to bottom. */
  lines: number[];
}

export interface BracketRun {
  rounds: BracketPlace[][];
  thirdPlace?: BracketPlace;
}

/** A late entrant for whom there is no bye is on no line. */
export function seedBracket(entrants: readonly Entrant[]): Bracket {
  const { starters, newcomers } = splitField(entrants);
  const seeds = [...sortByRating(starters, entrants), ...newcomers.map(({ entrant }) => entrant)];
  const seedByEntrant = seeds.map((_, seed) => seed).sort((a, b) => seeds[a] - seeds[b]);
  // Each doubling gives every seed the weakest new opponent that the better seeds have left.
  let order = [0];
  for (let round = 1; round <= halvings(starters.length); round++) {
    order = order.flatMap((seed) => [seed, 2 ** round - 1 - seed]);
  }
  return {
    seeds,
    seedByEntrant,
    starterCount: starters.length,
    lines: order.map((seed) => seeds.at(seed) ?? NOBODY),
  };
}

export function isBye({ upper, lower }: BracketPlace): boolean {
  return upper === NOBODY || lower === NOBODY;
}

/** Every round's places, filled in as far as games are decided. */
export function runBracket(
  { seedByEntrant, lines }: Bracket,
  decide: Decide,
  hasThirdPlace = false,
): BracketRun {
  function meet(upper: number | undefined, lower: number | undefined, round: number): BracketPlace {
    if (upper === NOBODY || lower === NOBODY)
      return { upper, lower, game: undefined, winner: upper === NOBODY ? lower : upper };
    if (upper === undefined || lower === undefined)
      return { upper, lower, game: undefined, winner: undefined };
    const game: Game = seedByEntrant[upper] < seedByEntrant[lower] ? [upper, lower] : [lower, upper];
    return { upper, lower, game, winner: decide(game[0], game[1], round) };
  }

  const rounds: BracketPlace[][] = [];
  let through: (number | undefined)[] = lines;
  while (through.length > 1) {
    const places: BracketPlace[] = [];
    for (let line = 0; line < through.length; line += 2)
      places.push(meet(through[line], through[line + 1], rounds.length));
    rounds.push(places);
    through = places.map(({ winner }) => winner);
  }
  const semiFinals = rounds.at(-2);
  if (!hasThirdPlace || !semiFinals) return { rounds };
  return { rounds, thirdPlace: meet(findLoser(semiFinals[0]), findLoser(semiFinals[1]), rounds.length - 1) };
}

function findLoser(place: BracketPlace): number | undefined {
  const { upper, lower, winner } = place;
  if (isBye(place) || winner === NOBODY) return NOBODY;
  return winner === undefined ? undefined : winner === upper ? lower : upper;
}

/** The rounds up to the last that has a game whose players are both known. A game's number comes from its place alone. */
export function bracketPairings(
  { seedByEntrant, starterCount }: Bracket,
  { rounds, thirdPlace }: BracketRun,
): Pairings[] {
  const measureLateness = ([, second]: Game): number => Math.max(0, seedByEntrant[second] + 1 - starterCount);
  const pairings = rounds.map((places, round): Pairings => {
    const byes = places.flatMap((place) =>
      isBye(place) && place.winner !== NOBODY ? (place.winner ?? []) : [],
    );
    const all = thirdPlace && round === rounds.length - 1 ? [...places, thirdPlace] : places;
    const games = all.flatMap(({ game }) => (game ? [game] : []));
    // Byes take no number in round 1, where every game is known from the start.
    if (round === 0) return { games: games.sort((a, b) => measureLateness(a) - measureLateness(b)), byes };
    const boards = all.flatMap(({ game }, index) => (game ? index + 1 : []));
    return { games, byes, ...(boards.some((board, index) => board !== index + 1) && { boards }) };
  });
  return pairings.slice(0, pairings.findLastIndex(({ games }) => games.length > 0) + 1);
}
