// Draws the rounds of a Swiss, one after another.
import type { Entrant, Points } from '../model.ts';
import { everybody, halvings, seatNewcomers, sortByRating, type Game, type Pairings } from './pairings.ts';
import { matchEntrants, measureSideNeed, type SwissEntrant } from './swiss-matching.ts';

export function countSwissRounds(starters: number, asked?: number): number {
  return Math.min(asked ?? halvings(starters), mostSwissRounds(starters));
}

/** By then everybody has met everybody. */
export function mostSwissRounds(starters: number): number {
  return starters - 1 + (starters % 2);
}

export interface SwissRound {
  /** Those who are drawn, and the late entrants who are then seated. */
  playing: readonly number[];
  joining: readonly number[];
  /** Those who would be drawn if they had not withdrawn, in the order in which they did. */
  gone: readonly number[];
  /** The games that have a result, in the order in which they were entered. No entrant is in two. */
  played: readonly Game[];
  isLast: boolean;
}

/** After so many results that are not in the draw, the rest are all set aside at once, to bound the work. */
const MOST_REDRAWS = 4;
/** How many entrants are tried for the bye, and how many of a draw's games are tried without. */
const MOST_TRIES = 8;

export class Swiss {
  readonly entrants: readonly SwissEntrant[];
  readonly #points: Points;
  readonly #step: number;

  /** `points` are in hundredths. */
  constructor(entrants: readonly Entrant[], points: Points) {
    const byRating = sortByRating(everybody(entrants.length), entrants);
    this.entrants = byRating
      .map((entrant, seed) => ({ entrant, seed, points: 0, met: new Set<number>(), sides: [], byes: 0 }))
      .sort((a, b) => a.entrant - b.entrant);
    this.#points = points;
    this.#step = Object.values(points).reduce(greatestCommonDivisor);
  }

  /**
   * The next round. A game that has a result stands whether or not it would be drawn now, and the others are drawn
   * round it. Results that agree with the draw leave it as it is. `strays` are those that did not.
   */
  draw(round: SwissRound): Pairings & { strays: Game[] } {
    const { playing, joining, played } = round;
    const isComplete = playing.length + joining.length - 2 * played.length <= 1;
    const strays: Game[] = [];
    let pairings = this.#drawRound(round, isComplete ? played : []);
    for (const [index, game] of played.entries()) {
      if (pairings.games.some((each) => each.includes(game[0]) && each.includes(game[1]))) continue;
      strays.push(game);
      pairings = this.#drawRound(round, strays.length < MOST_REDRAWS ? played.slice(0, index + 1) : played);
    }
    return { games: this.#arrange(pairings.games, joining), byes: pairings.byes, strays };
  }

  /** Takes in a complete round. `earn` gives an entrant's points from the game with this index. */
  record({ games, byes }: Pairings, earn: (entrant: number, game: number) => number): void {
    for (const [index, game] of games.entries()) {
      for (const [side, entrant] of game.entries()) {
        const state = this.entrants[entrant];
        state.points += earn(entrant, index);
        state.met.add(game[1 - side]);
        state.sides.push(side === 0 ? 1 : -1);
      }
    }
    for (const entrant of byes) {
      this.entrants[entrant].points += this.#points.bye;
      this.entrants[entrant].byes++;
    }
  }

  #drawRound(round: SwissRound, fixed: readonly Game[]): Pairings {
    const { playing, joining, gone } = round;
    const taken = new Set(fixed.flat());
    // One who withdraws while they have the bye leaves no result behind. If opponents are scarce, the draw that was
    // shown may hang on their being there, so it is tried with the last to withdraw still in.
    let resting = fixed.length === 0 && this.#areOpponentsScarce(playing) ? gone.slice(-MOST_TRIES) : [];
    for (; ; resting = resting.slice(1)) {
      const { games, byes } = this.#drawAmong([...playing, ...resting], fixed, round.isLast);
      if (!resting.every((entrant) => byes.includes(entrant))) continue;
      const drawn = {
        games: [...fixed, ...games],
        byes: byes.filter((entrant) => !resting.includes(entrant)),
      };
      return seatNewcomers(
        drawn,
        joining.filter((entrant) => !taken.has(entrant)),
      );
    }
  }

  /** While everybody has met under half of the others, another round can always be paired (Dirac's theorem). */
  #areOpponentsScarce(playing: readonly number[]): boolean {
    return playing.some((entrant) => 2 * (this.entrants[entrant].met.size + 2) > playing.length);
  }

  #drawAmong(playing: readonly number[], fixed: readonly Game[], isLast: boolean): Pairings {
    const taken = new Set(fixed.flat());
    const all = playing.map((entrant) => this.entrants[entrant]).sort(compareRanks);
    const leavesNextRound = ({ games, byes }: Pairings): boolean =>
      this.#pair(suppose(all, { games: [...fixed, ...games], byes })).isClean;
    const looksAhead = !isLast && this.#areOpponentsScarce(playing);
    return this.#pair(
      all.filter(({ entrant }) => !taken.has(entrant)),
      looksAhead ? leavesNextRound : undefined,
    );
  }

  /** The best draw that pairs everybody, gives no second bye, and is `acceptable`; or failing that, the nearest. */
  #pair(
    ranked: readonly SwissEntrant[],
    acceptable?: (draw: Pairings) => boolean,
  ): Pairings & { isClean: boolean } {
    const isOdd = ranked.length % 2 === 1;
    const due = isOdd
      ? ranked
          .toReversed()
          .sort((a, b) => a.byes - b.byes)
          .slice(0, MOST_TRIES)
      : [undefined];
    const tryDraw = (resting: SwissEntrant | undefined, barred?: Game): Pairings & { isClean: boolean } => {
      const { games, unpaired } = matchEntrants(
        ranked.filter((each) => each !== resting),
        this.#step,
        barred,
      );
      const byes = resting ? [resting.entrant, ...unpaired] : unpaired;
      return { games, byes, isClean: unpaired.length === 0 && !resting?.byes };
    };

    const tried: (Pairings & { isClean: boolean })[] = [];
    for (const resting of due) {
      const best = tryDraw(resting);
      tried.push(best);
      if (!best.isClean) continue;
      if (acceptable?.(best) ?? true) return best;
      for (const barred of best.games.toReversed().slice(0, MOST_TRIES)) {
        const other = tryDraw(resting, barred);
        if (other.isClean && acceptable?.(other)) return other;
      }
    }
    return tried.find(({ isClean }) => isClean) ?? tried.sort((a, b) => a.byes.length - b.byes.length)[0];
  }

  /** Boards and sides follow from who meets whom alone, so a round read from its results is the round that was shown. */
  #arrange(games: readonly Game[], joining: readonly number[]): Game[] {
    const lateness = (game: readonly SwissEntrant[]): number =>
      Math.max(...game.map(({ entrant }) => joining.indexOf(entrant)));
    return games
      .map((game) => game.map((entrant) => this.entrants[entrant]).sort(compareRanks))
      .sort((a, b) => lateness(a) - lateness(b) || compareRanks(a[0], b[0]))
      .map((pair, board): Game => {
        const [better, worse] = pair.toSorted((a, b) => a.seed - b.seed);
        // With nothing else to go by, sides alternate down the boards.
        const lead =
          measureSideNeed(better) - measureSideNeed(worse) || measureSideNeed(better) || 0.5 - (board % 2);
        return lead > 0 ? [better.entrant, worse.entrant] : [worse.entrant, better.entrant];
      });
  }
}

function compareRanks(a: SwissEntrant, b: SwissEntrant): number {
  return b.points - a.points || a.seed - b.seed;
}

/** The entrants as they would be after a round, in who has met whom and had a bye. */
function suppose(entrants: readonly SwissEntrant[], { games, byes }: Pairings): SwissEntrant[] {
  return entrants.map((each) => ({
    ...each,
    met: new Set([...each.met, ...(games.find((game) => game.includes(each.entrant)) ?? [])]),
    byes: each.byes + Number(byes.includes(each.entrant)),
  }));
}

function greatestCommonDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestCommonDivisor(b, a % b);
}
