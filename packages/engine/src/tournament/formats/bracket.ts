import type { Entrant } from '../model.ts';
import { everybody, halvings, type Decide, type Game, type Pairings } from './pairings.ts';

/** One place in a bracket where two lines join. */
export interface Slot {
  upper?: number;
  lower?: number;
  bye: boolean;
  /** Once both players are known. */
  game?: Game;
  winner?: number;
}

export interface Bracket {
  /** Entrants, top seed first. */
  seeds: number[];
  /** Each entrant's place in `seeds`. */
  seedByEntrant: number[];
  /** Who starts on each line, from top to bottom. Nobody does opposite a bye. */
  lines: (number | undefined)[];
}

export function seedBracket(entrants: readonly Entrant[]): Bracket {
  const seeds = everybody(entrants.length).sort((a, b) => entrants[b].rating - entrants[a].rating);
  const seedByEntrant = everybody(entrants.length).sort((a, b) => seeds[a] - seeds[b]);
  // Each doubling gives every seed the weakest new opponent that the better seeds have left.
  let order = [0];
  for (let round = 1; round <= halvings(entrants.length); round++) {
    order = order.flatMap((seed) => [seed, 2 ** round - 1 - seed]);
  }
  return { seeds, seedByEntrant, lines: order.map((seed) => seeds.at(seed)) };
}

/** Every round's slots, filled in as far as games are decided. */
export function runBracket({ seedByEntrant, lines }: Bracket, decide: Decide): Slot[][] {
  const rounds: Slot[][] = [];
  let through = lines;
  while (through.length > 1) {
    const slots: Slot[] = [];
    for (let line = 0; line < through.length; line += 2) {
      const upper = through[line];
      const lower = through[line + 1];
      if (upper === undefined || lower === undefined) {
        const bye = rounds.length === 0;
        slots.push({ upper, lower, bye, game: undefined, winner: bye ? upper : undefined });
      } else {
        const game: Game = seedByEntrant[upper] < seedByEntrant[lower] ? [upper, lower] : [lower, upper];
        slots.push({ upper, lower, bye: false, game, winner: decide(game[0], game[1]) });
      }
    }
    rounds.push(slots);
    through = slots.map(({ winner }) => winner);
  }
  return rounds;
}

/** The rounds that have a game whose players are both known. */
export function bracketPairings(rounds: readonly Slot[][]): Pairings[] {
  return rounds
    .map((slots) => ({
      games: slots.flatMap(({ game }) => (game ? [game] : [])),
      byes: slots.flatMap(({ bye, winner }) => (bye && winner !== undefined ? [winner] : [])),
    }))
    .filter(({ games }) => games.length > 0);
}
