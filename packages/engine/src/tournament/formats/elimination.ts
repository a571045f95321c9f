import type { Random } from '../../core/random.ts';
import type { ByeRule, Entrant } from '../model.ts';
import { everybody, halvings, type Decide, type Game, type Pairings } from './pairings.ts';

export interface Knockout {
  count: number;
  rule: ByeRule;
  /** Rounds that are already drawn. */
  drawn: readonly Pairings[];
  /** What draws each later round, counting from 0. */
  drawFor: (round: number) => Random;
}

/** Runs a knockout until it has a champion, or has drawn a round with an undecided game. */
export function runKnockout(
  { count, rule, drawn, drawFor }: Knockout,
  decide: Decide,
): { rounds: Pairings[]; champion?: number } {
  const rounds: Pairings[] = [];
  const pastByes: number[] = [];
  let survivors = everybody(count);
  while (survivors.length > 1) {
    const round =
      drawn.at(rounds.length) ?? draw(survivors, rule === 'spread' ? pastByes : [], drawFor(rounds.length));
    rounds.push(round);
    pastByes.push(...round.byes);
    survivors = [...round.byes];
    for (const [first, second] of round.games) {
      const winner = decide(first, second);
      if (winner === undefined) return { rounds };
      survivors.push(winner);
    }
  }
  return { rounds, champion: survivors[0] };
}

/** Any bye goes to one of those who appear least often in `pastByes`. */
function draw(survivors: readonly number[], pastByes: readonly number[], random: Random): Pairings {
  const hat = [...survivors];
  function pick(): number {
    const at = random.below(hat.length);
    const picked = hat[at];
    hat[at] = hat[hat.length - 1];
    hat.pop();
    return picked;
  }
  const byes: number[] = [];
  if (hat.length % 2 === 1) {
    const due = leastFavoured(hat, pastByes);
    byes.push(...hat.splice(hat.indexOf(due[random.below(due.length)]), 1));
  }
  const games: Game[] = [];
  while (hat.length > 0) games.push([pick(), pick()]);
  return { games, byes };
}

function leastFavoured(entrants: readonly number[], pastByes: readonly number[]): readonly number[] {
  if (pastByes.length === 0) return entrants;
  const had = entrants.map((entrant) => pastByes.reduce((sum, each) => sum + Number(each === entrant), 0));
  const fewest = Math.min(...had);
  return entrants.filter((_, at) => had[at] === fewest);
}

/** The byes of a knockout, and the most that can go to one entrant: when those who have had byes keep winning. */
export function knockoutByes(count: number, rule: ByeRule): { byeCount: number; mostByes: number } {
  let byeCount = 0;
  /** Each survivor's byes, most first. */
  let had = new Array<number>(count).fill(0);
  while (had.length > 1) {
    const resting = had.splice(rule === 'spread' ? -1 : 0, had.length % 2);
    byeCount += resting.length;
    had = [...had.slice(0, had.length / 2), ...resting.map((byes) => byes + 1)].sort((a, b) => b - a);
  }
  return { byeCount, mostByes: had[0] };
}

/** One place in a bracket where two lines join. */
export interface BracketPlace {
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
export function runBracket({ seedByEntrant, lines }: Bracket, decide: Decide): BracketPlace[][] {
  const rounds: BracketPlace[][] = [];
  let through = lines;
  while (through.length > 1) {
    const slots: BracketPlace[] = [];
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
export function bracketPairings(rounds: readonly BracketPlace[][]): Pairings[] {
  return rounds
    .map((slots) => ({
      games: slots.flatMap(({ game }) => (game ? [game] : [])),
      byes: slots.flatMap(({ bye, winner }) => (bye && winner !== undefined ? [winner] : [])),
    }))
    .filter(({ games }) => games.length > 0);
}
