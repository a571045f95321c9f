import type { RoundRobinFormat } from '../model.ts';
import { everybody, pairKey, type Field, type Game, type Pairings } from './pairings.ts';

/** Every round of a round robin, with its legs and its late entrants. */
export function scheduleRoundRobin(
  format: RoundRobinFormat,
  { starters, newcomers }: Field,
  legs = 1,
): Pairings[] {
  const leg = roundRobin(format, starters.length);
  const rounds = everybody(legs).flatMap((index) =>
    leg.map(({ games, byes }) => ({
      games: games.map(([a, b]): Game =>
        index % 2 === 0 ? [starters[a], starters[b]] : [starters[b], starters[a]],
      ),
      byes: byes.map((seat) => starters[seat]),
    })),
  );
  const present = [...starters];
  for (const { entrant, round } of newcomers) {
    fitIn(entrant, round, present, legs, rounds);
    present.push(entrant);
  }
  return rounds;
}

/** Games are only ever added at the end of a round, and rounds at the end of the schedule, so none moves. */
function fitIn(
  newcomer: number,
  firstRound: number,
  opponents: readonly number[],
  legs: number,
  rounds: Pairings[],
): void {
  const owed = new Map(opponents.map((opponent) => [opponent, legs]));
  const lastMovedFirst = new Map<number, boolean>();
  let movedFirst = true;
  // The opponent who is owed the most comes first, so that one leg is over before the next begins.
  const pick = (resting: readonly number[]): number | undefined =>
    resting.reduce<number | undefined>(
      (best, each) => ((owed.get(each) ?? 0) > (owed.get(best ?? -1) ?? 0) ? each : best),
      undefined,
    );

  for (
    let index = Math.min(firstRound, rounds.length);
    index < rounds.length || pick(opponents) !== undefined;
    index++
  ) {
    const { games, byes } = (rounds[index] ??= { games: [], byes: [...opponents] });
    const opponent = pick(byes);
    if (opponent === undefined) {
      byes.push(newcomer);
      continue;
    }
    movedFirst = !(lastMovedFirst.get(opponent) ?? movedFirst);
    lastMovedFirst.set(opponent, movedFirst);
    owed.set(opponent, (owed.get(opponent) ?? 0) - 1);
    byes.splice(byes.indexOf(opponent), 1);
    games.push(movedFirst ? [newcomer, opponent] : [opponent, newcomer]);
  }
}

/** One leg, for entrants numbered from 0. */
export function roundRobin(format: RoundRobinFormat, count: number): Pairings[] {
  if (format === 'berger') return berger(count);
  if (count % 2 === 1) return rotation(count, count, 0);
  // Half way round an even table, everybody faces their first opponent again.
  return format === 'table' ? rotation(count, count / 2, 0) : rotation(count, count - 1, 1);
}

/** Who starts where, clockwise: the resting seat if there is one, the top row, then back along the bottom row. */
function startingSeats(count: number): number[] {
  const entrants = everybody(count);
  const corner = Math.ceil(count / 2);
  return [...entrants.slice(0, corner), ...entrants.slice(corner).reverse()];
}

/** All but those in the first `anchored` seats move one seat clockwise after each round. */
function rotation(count: number, roundCount: number, anchored: number): Pairings[] {
  const seats = startingSeats(count);
  const resting = count % 2;
  return Array.from({ length: roundCount }, () => {
    const games = everybody(count >> 1).map((column): Game => [
      seats[resting + column],
      seats[count - 1 - column],
    ]);
    const byes = seats.slice(0, resting);
    seats.splice(anchored, 0, ...seats.splice(-1));
    return { games, byes };
  });
}

/** Those in alternate seats of an even table. Opposite seats are unlike, and a move swaps every seat's colour. */
export function tableColours(count: number): [number[], number[]] {
  const seats = startingSeats(count);
  const coloured = (colour: number): number[] =>
    seats.filter((_, seat) => seat % 2 === colour).sort((a, b) => a - b);
  return [coloured(0), coloured(1)];
}

/** The last entrant meets a pivot, and the others pair off by their distance from it round a circle. */
function berger(count: number): Pairings[] {
  const last = count + (count % 2) - 1;
  const half = (last + 1) / 2;
  return everybody(last).map((round) => {
    const pivot = (round * half) % last;
    const games: Game[] = [];
    if (last < count) games.push(round % 2 === 0 ? [pivot, last] : [last, pivot]);
    for (let step = 1; step < half; step++) games.push([(pivot + step) % last, (pivot - step + last) % last]);
    return { games, byes: last < count ? [] : [pivot] };
  });
}

export function neverMeet(rounds: readonly Pairings[], count: number): Game[] {
  const meet = new Uint8Array(count * count);
  for (const { games } of rounds) for (const game of games) meet[pairKey(game, count)] = 1;
  const pairs: Game[] = [];
  for (let a = 0; a < count; a++) {
    for (let b = a + 1; b < count; b++) if (!meet[pairKey([a, b], count)]) pairs.push([a, b]);
  }
  return pairs;
}

/** How evenly first moves are shared. The result's schema defines both figures. */
export function measureBalance(
  rounds: readonly Pairings[],
  count: number,
): { firstMoveGap: number; sideRepeats: number } {
  const gaps = new Int32Array(count);
  const lastSide = new Int8Array(count);
  let sideRepeats = 0;
  function take(entrant: number, side: 1 | -1): void {
    if (lastSide[entrant] === side) sideRepeats++;
    lastSide[entrant] = side;
    gaps[entrant] += side;
  }
  for (const { games, byes } of rounds) {
    for (const [first, second] of games) {
      take(first, 1);
      take(second, -1);
    }
    for (const entrant of byes) lastSide[entrant] = 0;
  }
  return { firstMoveGap: Math.max(...gaps.map(Math.abs)), sideRepeats };
}
