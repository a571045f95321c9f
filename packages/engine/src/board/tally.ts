import type { Random } from '../random/random.ts';
import type { Table } from './table.ts';
import { applyRoll, beginTurn, OVER, startingPieces, WON } from './turn.ts';

/** Whole-number counts over some games. They add up the same in any order, so blocks can be played anywhere. */
export interface Tally {
  games: number;
  rolls: number;
  /** By seat. */
  wins: number[];
  /** How many finished games took each number of rounds. */
  lengths: Map<number, number>;
}

export function emptyTally(players: number): Tally {
  return { games: 0, rolls: 0, wins: new Array<number>(players).fill(0), lengths: new Map() };
}

export function addTally(sum: Tally, part: Tally): void {
  sum.games += part.games;
  sum.rolls += part.rolls;
  part.wins.forEach((wins, seat) => (sum.wins[seat] += wins));
  for (const [rounds, games] of part.lengths) sum.lengths.set(rounds, (sum.lengths.get(rounds) ?? 0) + games);
}

/** Plays games one after another, keeping only the counts. */
export function tallyGames(table: Table, random: Random, games: number, maxRounds: number): Tally {
  const { players, start, cup } = table;
  const tally = emptyTally(players);
  const pieces = startingPieces(table);

  function playOne(): number {
    let rolls = 0;
    for (let round = 1; round <= maxRounds; round++) {
      for (let seat = 0; seat < players; seat++) {
        let phase = beginTurn(table, pieces, seat);
        for (; phase > OVER; rolls++) phase = applyRoll(table, pieces, seat, phase, cup.roll(random));
        if (phase === WON) {
          tally.wins[seat]++;
          tally.lengths.set(round, (tally.lengths.get(round) ?? 0) + 1);
          return rolls;
        }
      }
    }
    return rolls;
  }

  for (; tally.games < games; tally.games++) {
    pieces.at.fill(start);
    pieces.owesSkip.fill(0);
    tally.rolls += playOne();
  }
  return tally;
}
