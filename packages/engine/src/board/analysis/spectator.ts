// This runs for millions of rolls, so it drives the turn itself: `playGame` builds an object for every move.
import type { Random } from '../../core/random.ts';
import type { CompiledBoard } from '../play/compile.ts';
import { typeOfRoll } from '../play/game.ts';
import {
  applyRoll,
  beginTurn,
  OVER,
  startingPieces,
  WON,
  type Phase,
  type Pieces,
} from '../play/interpreter.ts';
import { groupDeadEnds } from '../play/reach.ts';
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
  readonly #table: CompiledBoard;
  readonly #random: Random;
  readonly #pieces: Pieces;
  /** By seat: the turns since it last moved. */
  readonly #waits: Int32Array;
  /** By square: its pit, counting from 1, or 0 if the finish can be reached from it. */
  readonly #pit: Int16Array;
  readonly #standings = new Standings();

  constructor(table: CompiledBoard, deadEnds: readonly number[], random: Random) {
    this.landings = new SquareCounts(table.squares);
    this.captures = new SquareCounts(table.squares);
    this.jumps = new SquareCounts(table.squares);
    this.#table = table;
    this.#random = random;
    this.#pieces = startingPieces(table);
    this.#waits = new Int32Array(table.players);
    this.#pit = new Int16Array(table.squares + 1);
    groupDeadEnds(table, deadEnds).forEach((pit, index) =>
      pit.forEach((square) => (this.#pit[square] = index + 1)),
    );
  }

  watch(maxRounds: number, maxRolls: number): WatchedGame {
    const { players, start } = this.#table;
    const { at, owesSkip } = this.#pieces;
    at.fill(start);
    owesSkip.fill(0);
    this.#waits.fill(0);
    this.#standings.reset();
    const game: WatchedGame = {
      end: 'unfinished',
      rolls: 0,
      counts: noCounts(),
      longestWaitOn: 0,
      comeback: null,
    };

    for (let round = 1; round <= maxRounds && !this.#isHopeless(); round++) {
      let seat = 0;
      while (seat < players && this.#turn(game, seat) !== WON) seat++;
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

  /** Every piece is in a pit, and no capture can send one back to the start. */
  #isHopeless(): boolean {
    const { at } = this.#pieces;
    const pit = this.#pit;
    for (let seat = 0; seat < at.length; seat++) if (pit[at[seat]] === 0) return false;
    if (this.#table.capture !== 'start') return true;
    for (let seat = 1; seat < at.length; seat++) {
      for (let other = 0; other < seat; other++) if (pit[at[seat]] === pit[at[other]]) return false;
    }
    return true;
  }

  #turn(game: WatchedGame, seat: number): Phase {
    const table = this.#table;
    const pieces = this.#pieces;
    const { counts } = game;
    let phase = beginTurn(table, pieces, seat);
    let moved = false;
    if (phase === OVER) counts.turnsLostToSkips++;
    for (; phase > OVER; game.rolls++) {
      const roll = table.cup.roll(this.#random);
      const type = typeOfRoll(table, pieces.at[seat], phase, roll);
      if (type === 'held') counts.turnsLostToTraps++;
      else if (type === 'walk' || type === 'restart') moved = true;
      phase =
        type === 'walk' ? this.#walk(game, seat, phase, roll) : applyRoll(table, pieces, seat, phase, roll);
    }
    if (moved) this.#waits[seat] = 0;
    else if (++this.#waits[seat] > counts.longestWait) {
      counts.longestWait = this.#waits[seat];
      game.longestWaitOn = pieces.at[seat];
    }
    return phase;
  }

  #walk(game: WatchedGame, seat: number, phase: Phase, roll: number): Phase {
    const table = this.#table;
    const { at } = this.#pieces;
    const landed = table.landing[at[seat] + roll];
    const to = table.rest[at[seat] + roll];
    this.landings.add(landed);
    for (let square = landed; square !== to; square = table.jump[square]) {
      if (table.jump[square] > square) game.counts.ladders++;
      else game.counts.slides++;
      if (square !== landed) game.rolls++;
      this.jumps.add(square);
      this.landings.add(table.jump[square]);
    }

    let rival = at.length - 1;
    while (rival >= 0 && (at[rival] !== to || rival === seat)) rival--;
    const next = applyRoll(table, this.#pieces, seat, phase, roll);
    if (rival >= 0 && at[rival] !== to) {
      game.counts.captures++;
      this.captures.add(to);
    }
    return next;
  }
}

function noCounts(): Counts {
  return {
    captures: 0,
    ladders: 0,
    slides: 0,
    turnsLostToSkips: 0,
    turnsLostToTraps: 0,
    longestWait: 0,
    leadChanges: 0,
  };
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
