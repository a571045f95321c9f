// Plays games and counts their events. It runs for millions of rolls, so it listens to the interpreter directly.
import type { Random } from '../../core/random.ts';
import { Dealer, DICE } from '../play/chances.ts';
import type { CompiledBoard } from '../play/compile.ts';
import type { EventType, Listener } from '../play/events.ts';
import { applyOutcome, beginTurn, limitRolls, neededChance } from '../play/interpreter.ts';
import { findDeadEnds, groupDeadEnds } from '../play/reach.ts';
import { createState, OVER, resetState, TRAPPED, WON, type GameState } from '../play/state.ts';
import { forEachJump } from '../play/travel.ts';
import type { Experience } from './schema.ts';
import { Standings } from './standings.ts';

export type Counts = Record<keyof Experience['perGame'], number>;

export interface WatchedGame {
  /** `unfinished`: it reached the round cap, was deadlocked or could no longer be won. `cut`: it ran out of rolls. */
  end: 'won' | 'unfinished' | 'cut';
  rolls: number;
  turns: number;
  /** The rolls, and what costs as much to follow: a chain's further jumps, repeats, and long runs of missed turns. */
  work: number;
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
  /** By kind of card, deck after deck. */
  readonly cards: SquareCounts;
  /** For each of the board's chances: where its cards begin in `cards`. */
  readonly #firstCard: number[] = [];
  readonly #compiled: CompiledBoard;
  readonly #dealer: Dealer;
  readonly #state: GameState;
  /** By seat: the turns since it last moved. */
  readonly #waits: Int32Array;
  /** By square: its group of dead ends, counting from 1, or 0 if the finish can be reached from it. */
  readonly #group: Int16Array;
  readonly #standings = new Standings();
  /** Under `capture: block`, the events of a travel are held until it is known that the move is made. */
  readonly #held = { types: [] as EventType[], squares: [] as number[], count: 0 };
  readonly #canBeBlocked: boolean;
  readonly #hasLongSkips: boolean;
  #game = beginWatching();
  #hasMoved = false;

  constructor(compiled: CompiledBoard, random: Random) {
    this.landings = new SquareCounts(compiled.squares);
    this.captures = new SquareCounts(compiled.squares);
    this.jumps = new SquareCounts(compiled.squares);
    let kinds = 0;
    compiled.chances.forEach(({ labels }, chance) => {
      this.#firstCard.push(kinds);
      if (chance !== DICE) kinds += labels.length;
    });
    this.cards = new SquareCounts(kinds);
    this.#canBeBlocked = compiled.rules.capture === 'block';
    this.#hasLongSkips = compiled.traits.effects.has('miss') || compiled.traits.cards.has('miss');
    this.#compiled = compiled;
    this.#dealer = new Dealer(compiled.chances, random);
    this.#state = createState(compiled);
    this.#waits = new Int32Array(compiled.players);
    this.#group = new Int16Array(compiled.squares + 1);
    if (canRescue(compiled)) return;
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
    // One turn with many extra rolls, each through a run of repeats, can take many times the allowance.
    const lastWork = lastRoll + maxRolls;
    const game = (this.#game = beginWatching());

    for (let round = 1; round <= maxRounds && !this.#isHopeless(); round++) {
      let seat = 0;
      while (seat < players && this.#playTurn(seat, lastRoll, lastWork) === OVER) seat++;
      if (game.work > lastWork) game.end = 'cut';
      if (seat < players && this.#state.phase !== WON) break;
      this.#standings.record(at);
      if (seat < players) {
        game.end = 'won';
        game.counts.leadChanges = this.#standings.leadChanges;
        game.comeback = this.#standings.comebackOf(seat);
        break;
      }
      if (game.work > maxRolls) {
        game.end = 'cut';
        break;
      }
    }
    for (const counts of [this.landings, this.captures, this.jumps, this.cards])
      counts.closeGame(game.end === 'won');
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

  #playTurn(seat: number, lastRoll: number, lastWork: number): number {
    const compiled = this.#compiled;
    const state = this.#state;
    const game = this.#game;
    this.#hasMoved = false;
    game.turns++;
    for (
      beginTurn(compiled, state, seat, this.#listen);
      state.phase > OVER && game.rolls < lastRoll && game.work <= lastWork;
    ) {
      const chance = neededChance(compiled, state);
      const outcome = this.#dealer.draw(chance);
      const isOnlyForTrap = state.phase === TRAPPED && compiled.rules.trapRoll !== 'walk';
      if (chance !== DICE) {
        game.counts.cardsDrawn++;
        this.cards.add(this.#firstCard[chance] + outcome);
      }
      applyOutcome(compiled, state, outcome, this.#listen);
      if (this.#held.count > 0) this.#releaseTravel();
      if (state.phase > OVER && state.phase < TRAPPED && !isOnlyForTrap) game.counts.extraRolls++;
      game.rolls++;
      game.work++;
    }
    if (this.#hasMoved) this.#waits[seat] = 0;
    else if (++this.#waits[seat] > game.counts.longestWait) {
      game.counts.longestWait = this.#waits[seat];
      game.longestWaitOn = state.at[seat];
    }
    return state.phase;
  }

  readonly #listen: Listener = (type, seat, from, to) => {
    const game = this.#game;
    const { counts } = game;
    switch (type) {
      case 'walk':
      case 'leap':
      case 'land':
      case 'jump':
      case 'repeat': {
        if (type === 'repeat') game.work++;
        if (!this.#canBeBlocked) return this.#countTravel(type, from, to);
        const held = this.#held;
        held.types[held.count] = type;
        held.squares[2 * held.count] = from;
        held.squares[2 * held.count++ + 1] = to;
        break;
      }
      case 'block':
        counts.blockedMoves++;
        // The move is not made, so its landings, jumps and repeats do not count. Its card was still drawn.
        this.#held.count = 0;
        break;
      case 'skip':
        counts.turnsLostToSkips++;
        if (this.#hasLongSkips) game.work++;
        break;
      case 'wait':
        counts.turnsLostWaiting++;
        game.work++;
        break;
      case 'held':
        counts.turnsLostToTraps++;
        break;
      case 'capture':
        counts.captures++;
        this.captures.add(from);
        break;
      case 'swap':
        if (seat === this.#state.seat) counts.swaps++;
        this.#hasMoved = true;
        break;
      case 'restart':
      case 'cancel':
        this.#hasMoved = type === 'restart';
        break;
      default:
    }
  };

  #releaseTravel(): void {
    const { types, squares, count } = this.#held;
    for (let index = 0; index < count; index++)
      this.#countTravel(types[index], squares[2 * index], squares[2 * index + 1]);
    this.#held.count = 0;
  }

  #countTravel(type: EventType, from: number, to: number): void {
    // A walk back from the start goes nowhere, and so does a card for the square that the piece is on.
    if (from !== to) this.#hasMoved = true;
    if (type === 'land') this.landings.add(to);
    else if (type === 'repeat') this.#game.counts.repeats++;
    else if (type === 'jump') {
      this.#game.work--;
      forEachJump(this.#compiled, from, to, this.#countJump);
    }
  }

  readonly #countJump = (from: number, to: number): void => {
    this.#game.counts[to > from ? 'ladders' : 'slides']++;
    this.#game.work++;
    this.jumps.add(from);
    this.landings.add(to);
  };
}

/**
 * Whether other pieces can get one out of a dead end, captures apart. Swaps and blocks only move pieces among squares
 * that they could reach anyway, but where a turn counts its rolls, they also change the count with which a piece is there.
 */
function canRescue({ players, rules, traits: { effects, cards } }: CompiledBoard): boolean {
  const interferes = rules.capture === 'block' || effects.has('swap') || cards.has('swap');
  return players > 1 && interferes && rules.rollAgainOn !== null && rules.thirdInARow !== 'move';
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
    cardsDrawn: 0,
    extraRolls: 0,
    swaps: 0,
    repeats: 0,
    blockedMoves: 0,
    turnsLostWaiting: 0,
  };
  return { end: 'unfinished', rolls: 0, turns: 0, work: 0, counts, longestWaitOn: 0, comeback: null };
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
