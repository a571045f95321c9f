import type { Random } from '../../core/random.ts';
import type { CompiledBoard } from '../play/compile.ts';
import { applyOutcome, beginTurn, neededChance } from '../play/interpreter.ts';
import { createState, OVER, resetState, WON, type GameState } from '../play/state.ts';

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

/** Plays games one after another, keeping only the counts. Past `maxRolls` it begins no new game. */
export function tallyGames(
  compiled: CompiledBoard,
  random: Random,
  games: number,
  maxRounds: number,
  maxRolls = Infinity,
): Tally {
  const tally = emptyTally(compiled.players);
  const state = createState(compiled);
  for (; tally.games < games && tally.rolls < maxRolls; tally.games++) {
    resetState(compiled, state);
    for (let round = 1; round <= maxRounds; round++) {
      if (!playRound(compiled, state, random, tally)) continue;
      tally.lengths.set(round, (tally.lengths.get(round) ?? 0) + 1);
      break;
    }
  }
  return tally;
}

/** Says whether somebody won. */
function playRound(compiled: CompiledBoard, state: GameState, random: Random, tally: Tally): boolean {
  for (let seat = 0; seat < compiled.players; seat++) {
    for (beginTurn(compiled, state, seat); state.phase > OVER; tally.rolls++)
      applyOutcome(compiled, state, compiled.chances[neededChance(compiled, state)].draw(random));
    if (state.phase === WON) {
      tally.wins[seat]++;
      return true;
    }
  }
  return false;
}
