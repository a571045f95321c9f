import type { Random } from '../../core/random.ts';
import { Dealer } from '../play/chances.ts';
import type { CompiledBoard } from '../play/compile.ts';
import { applyOutcome, beginTurn, limitRolls, neededChance } from '../play/interpreter.ts';
import { createState, DEADLOCKED, OVER, resetState, WON, type GameState } from '../play/state.ts';

/** Whole-number counts over some games. They add up the same in any order, so blocks can be played anywhere. */
export interface Tally {
  games: number;
  /** The work that they took. See `countWork`. */
  rolls: number;
  /** By seat. */
  wins: number[];
  /** How many finished games took each number of rounds. */
  lengths: Map<number, number>;
  deadlocked: number;
  /** In how many of those games a piece was left waiting on each square. */
  deadlockSquares: Map<number, number>;
}

export function emptyTally(players: number): Tally {
  return {
    games: 0,
    rolls: 0,
    wins: new Array<number>(players).fill(0),
    lengths: new Map(),
    deadlocked: 0,
    deadlockSquares: new Map(),
  };
}

export function addTally(sum: Tally, part: Tally): void {
  sum.games += part.games;
  sum.rolls += part.rolls;
  part.wins.forEach((wins, seat) => (sum.wins[seat] += wins));
  sum.deadlocked += part.deadlocked;
  for (const [rounds, games] of part.lengths) addGames(sum.lengths, rounds, games);
  for (const [square, games] of part.deadlockSquares) addGames(sum.deadlockSquares, square, games);
}

export function addGames(counts: Map<number, number>, key: number, games: number): void {
  counts.set(key, (counts.get(key) ?? 0) + games);
}

/** Adds a kernel's counts, which are indexed by their key. */
export function addCounts(sparse: Map<number, number>, counts: Uint32Array): Map<number, number> {
  for (let key = 0; key < counts.length; key++) if (counts[key] > 0) addGames(sparse, key, counts[key]);
  return sparse;
}

/**
 * What a game costs, in rolls. A missed turn takes no roll but is not free, and `miss 100` can make nearly every turn
 * one. Skips alone never make the turns more than three times the rolls.
 */
export function countWork({ players }: CompiledBoard, rolls: number, rounds: number): number {
  return Math.max(rolls, Math.floor(((rounds - 1) * players) / 3));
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
  const dealer = new Dealer(compiled.chances, random);
  for (; tally.games < games && tally.rolls < maxRolls; tally.games++) {
    resetState(compiled, state);
    dealer.beginGame();
    const rollsBefore = tally.rolls;
    const lastRoll = rollsBefore + limitRolls(compiled, maxRounds);
    let round = 1;
    while (playRound(compiled, state, dealer, tally, lastRoll) && round < maxRounds) round++;
    tally.rolls = rollsBefore + countWork(compiled, tally.rolls - rollsBefore, round);
    if (state.phase === WON) {
      tally.wins[state.seat]++;
      addGames(tally.lengths, round, 1);
    } else if (state.phase === DEADLOCKED) {
      tally.deadlocked++;
      for (const square of state.at) addGames(tally.deadlockSquares, square, 1);
    }
  }
  return tally;
}

/** Says whether the game goes on. */
function playRound(
  compiled: CompiledBoard,
  state: GameState,
  dealer: Dealer,
  tally: Tally,
  lastRoll: number,
): boolean {
  for (let seat = 0; seat < compiled.players; seat++) {
    for (beginTurn(compiled, state, seat); state.phase > OVER && tally.rolls < lastRoll; tally.rolls++)
      applyOutcome(compiled, state, dealer.draw(neededChance(compiled, state)));
    if (state.phase !== OVER) return false;
  }
  return true;
}
