// Plays games and counts their events. It runs for millions of rolls, so it listens to the interpreter directly.
import type { Random } from '../../core/random.ts';
import { Dealer } from '../play/chances.ts';
import type { CompiledBoard } from '../play/compile.ts';
import type { Listener } from '../play/events.ts';
import { applyOutcome, beginTurn, limitRolls, neededChance } from '../play/interpreter.ts';
import { findDeadEnds, groupDeadEnds } from '../play/reach.ts';
import { createState, OVER, resetState, WON, type GameState } from '../play/state.ts';
import { forEachJump } from '../play/travel.ts';
import type { Experience } from './schema.ts';
import { Standings } from './standings.ts';

export type Counts = Record<keyof Experience['perGame'], number>;

export interface WatchedGame {
  /** `unfinished`: it reached the round cap or could no longer be won. `cut`: it ran out of rolls. */
  end: 'won' | 'unfinished' | 'cut';
  /** Each further jump of a chain counts as a roll, since it costs as much to follow. */
  rolls: number;
  counts: Counts;
  longestWaitOn: number;
  /** See `Standings.comebackOf`. */
  comeback: number | null;
}

/** Plays games and notes what happens in them. The counts by square are of the games that were won. */
export class Spectator {
  readonly landings: SquareCounts;
  readonly captures: SquareCounts;
  /** By the square where the jump begins. */
  readonly jumps: SquareCounts;
  readonly #compiled: CompiledBoard;
  readonly #dealer: Dealer;
  readonly #state: GameState;
  /** By seat: the turns since it last moved. */
  readonly #waits: Int32Array;
  /** By square: its group of dead ends, counting from 1, or 0 if the finish can be reached from it. */
  readonly #group: Int16Array;
  readonly #standings = new Standings();
  #game = beginWatching();
  #hasMoved = false;

  constructor(compiled: CompiledBoard, random: Random) {
    this.landings = new SquareCounts(compiled.squares);
    this.captures = new SquareCounts(compiled.squares);
    this.jumps = new SquareCounts(compiled.squares);
    this.#compiled = compiled;
    this.#dealer = new Dealer(compiled.chances, random);
    this.#state = createState(compiled);
    this.#waits = new Int32Array(compiled.players);
    this.#group = new Int16Array(compiled.squares + 1);
    groupDeadEnds(compiled, findDeadEnds(compiled)).forEach((pit, index) =>
      pit.forEach((square) => (this.#group[square] = index + 1)),
    );
  }

  watch(maxRounds: number, maxRolls: number): WatchedGame {
    const { players } = this.#compiled;
    const { at } = this.#state;
    resetState(this.#compiled, this.#state);
    this.#dealer.beginGame();
    this.#waits.fill(0);
    this.#standings.reset();
    const lastRoll = limitRolls(this.#compiled, maxRounds);
    const game = (this.#game = beginWatching());

    for (let round = 1; round <= maxRounds && !this.#isHopeless(); round++) {
      let seat = 0;
      while (seat < players && this.#playTurn(seat, lastRoll) === OVER) seat++;
      if (seat < players && this.#state.phase !== WON) break;
      this.#standings.record(at);
      if (seat < players) {
        game.end = 'won';
        game.counts.leadChanges = this.#standings.leadChanges;
        game.comeback = this.#standings.comebackOf(seat);
        break;
      }
      if (game.rolls > maxRolls) {
        game.end = 'cut';
        break;
      }
    }
    for (const counts of [this.landings, this.captures, this.jumps]) counts.closeGame(game.end === 'won');
    return game;
  }

  /** Every piece is at a dead end, and no capture can send one back to the start. */
  #isHopeless(): boolean {
    const { at } = this.#state;
    const group = this.#group;
    for (let seat = 0; seat < at.length; seat++) if (group[at[seat]] === 0) return false;
    if (this.#compiled.rules.capture !== 'start') return true;
    for (let seat = 1; seat < at.length; seat++) {
      for (let other = 0; other < seat; other++) if (group[at[seat]] === group[at[other]]) return false;
    }
    return true;
  }

  #playTurn(seat: number, lastRoll: number): number {
    const compiled = this.#compiled;
    const state = this.#state;
    const game = this.#game;
    this.#hasMoved = false;
    for (
      beginTurn(compiled, state, seat, this.#listen);
      state.phase > OVER && game.rolls < lastRoll;
      game.rolls++
    )
      applyOutcome(compiled, state, this.#dealer.draw(neededChance(compiled, state)), this.#listen);
    if (this.#hasMoved) this.#waits[seat] = 0;
    else if (++this.#waits[seat] > game.counts.longestWait) {
      game.counts.longestWait = this.#waits[seat];
      game.longestWaitOn = state.at[seat];
    }
    return state.phase;
  }

  readonly #listen: Listener = (type, _seat, from, to) => {
    const { counts } = this.#game;
    if (type === 'land' || type === 'restart') this.#hasMoved = true;
    if (type === 'land') this.landings.add(to);
    else if (type === 'skip') counts.turnsLostToSkips++;
    else if (type === 'held') counts.turnsLostToTraps++;
    else if (type === 'jump') {
      this.#game.rolls--;
      forEachJump(this.#compiled, from, to, this.#countJump);
    } else if (type === 'capture') {
      counts.captures++;
      this.captures.add(from);
    }
  };

  readonly #countJump = (from: number, to: number): void => {
    this.#game.counts[to > from ? 'ladders' : 'slides']++;
    this.#game.rolls++;
    this.jumps.add(from);
    this.landings.add(to);
  };
}

function beginWatching(): WatchedGame {
  const counts = {
    captures: 0,
    ladders: 0,
    slides: 0,
    turnsLostToSkips: 0,
    turnsLostToTraps: 0,
    longestWait: 0,
    leadChanges: 0,
  };
  return { end: 'unfinished', rolls: 0, counts, longestWaitOn: 0, comeback: null };
}

/** Counts by square. A game's counts are held apart until it is known whether the game is to be kept. */
export class SquareCounts {
  /** Over the games kept. */
  readonly times: Float64Array;
  /** The games kept in which the square was counted at all. */
  readonly games: Float64Array;
  readonly #pending: Uint32Array;
  // Listed so that closing a short game on a long board does not cost a pass over every square.
  readonly #touched: Int16Array;
  #touchedCount = 0;

  constructor(squares: number) {
    this.times = new Float64Array(squares + 1);
    this.games = new Float64Array(squares + 1);
    this.#pending = new Uint32Array(squares + 1);
    this.#touched = new Int16Array(squares + 1);
  }

  add(square: number): void {
    if (this.#pending[square]++ === 0) this.#touched[this.#touchedCount++] = square;
  }

  closeGame(keep: boolean): void {
    while (this.#touchedCount > 0) {
      const square = this.#touched[--this.#touchedCount];
      if (keep) {
        this.times[square] += this.#pending[square];
        this.games[square]++;
      }
      this.#pending[square] = 0;
    }
  }
}
