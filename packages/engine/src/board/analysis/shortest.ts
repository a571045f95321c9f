import type { CompiledBoard } from '../play/compile.ts';
import {
  applyRoll,
  beginTurn,
  FIRST_ROLL,
  OVER,
  startingPieces,
  WON,
  type Phase,
  type Pieces,
} from '../play/interpreter.ts';
import { findReach } from '../play/reach.ts';
import type { ShortestGame } from './schema.ts';
import { placeOf, soloOf, type Solo } from './solo.ts';

// Both searches count the rolls that they try, never time, so that every machine gives the same answer.
const DEPTH_FIRST = { rolls: 2e6, moments: 250_000 };
/** A roll counts once for each player, as that is what it costs to try. */
const BREADTH_FIRST_ROLLS = 600_000;

/** Above every rank, so that `turn * RANKS + rank` sorts by turn first. */
const RANKS = 2 ** 15;

interface Search {
  readonly table: CompiledBoard;
  readonly totals: readonly number[];
  readonly solo: Solo;
  readonly cursor: Cursor;
}

/** The game that is won in the fewest rounds. null if no game can be won, or the bounded search found none. */
export function findShortestGame(table: CompiledBoard): ShortestGame | null {
  const solo = soloOf(table);
  const search = { table, totals: [...table.totals.keys()], solo, cursor: new Cursor(table) };
  const alone = 1 + solo.turns[placeOf(table.start, FIRST_ROLL)];
  // Only a swap can put a piece anywhere sooner than its own rolls would.
  const swaps = table.capture === 'swap' && table.players > 1;
  if (alone === Infinity && !(swaps && findReach(table).canFinish)) return null;

  const found = depthFirst(search);
  if (found?.round === (swaps ? 1 : alone)) return toGame(search, found, true);
  const toBeat = found?.round ?? Infinity;
  const soonest = (): number => {
    const { round } = search.cursor;
    if (swaps) return round;
    // A piece goes on from where it is, or is sent back and starts afresh.
    return Math.min(Math.floor(heuristic(search) / RANKS / table.players), round + alone - 1);
  };
  const { better, complete } = breadthFirst(search, () => soonest() < toBeat);
  const best = better ?? found;
  return best && toGame(search, best, complete);
}

/** Lower is better: the turn in which the best-placed piece would finish if left alone, and then its rank. */
function heuristic({ table: { players }, solo, cursor }: Search): number {
  const { at, owesSkip } = cursor.pieces;
  let best = Infinity;
  for (let seat = 0; seat < players; seat++) {
    const rolling = seat === cursor.seat;
    const place = placeOf(at[seat], rolling ? cursor.phase : FIRST_ROLL);
    const round = cursor.round + (seat < cursor.seat ? 1 : 0) + owesSkip[seat] + solo.turns[place];
    best = Math.min(best, (round * players + seat) * RANKS + solo.rank[place]);
  }
  return best;
}

/** Depth first, the most promising roll first: the leader takes its quickest way, and the rest keep out of it. */
function depthFirst(search: Search): Moment | null {
  const { totals, cursor } = search;
  const seen = new Set([cursor.outset.state]);
  let moment: Moment | null = cursor.outset;
  for (let tried = 0; moment && tried < DEPTH_FIRST.rolls && seen.size < DEPTH_FIRST.moments;) {
    cursor.restore(moment);
    const { seat, round } = cursor;
    const standing = heuristic(search);
    const leads = Math.floor(standing / RANKS) % search.table.players === seat;
    const passed = (): boolean => cursor.seat !== seat || cursor.round !== round;
    let [next, least]: [Moment | null, number] = [null, Infinity];
    for (const roll of totals) {
      tried++;
      cursor.advance(moment, roll);
      if (cursor.phase === WON) return cursor.save(moment, roll);
      const promise = heuristic(search) + (passed() ? 0 : 0.5);
      if (next && promise >= least) continue;
      const candidate: Moment = cursor.save(moment, roll);
      if (seen.has(candidate.state)) continue;
      [next, least] = [candidate, promise];
      if (!leads && promise <= standing) break;
    }
    if (next) seen.add(next.state);
    moment = next ?? moment.before;
  }
  return null;
}

/** Breadth first, round by round, through every moment that `mayImprove`. So the first win is the soonest. */
function breadthFirst(
  search: Search,
  mayImprove: () => boolean,
): { better: Moment | null; complete: boolean } {
  const { totals, cursor } = search;
  const firstRound = new Map([[cursor.outset.state, 1]]);
  const queues: (Moment[] | undefined)[] = [[], [cursor.outset]];
  for (let round = 1, tried = 0; round < queues.length; round++) {
    for (const moment of queues[round] ?? []) {
      if (firstRound.get(moment.state) !== round) continue;
      if ((tried += totals.length * search.table.players) > BREADTH_FIRST_ROLLS)
        return { better: null, complete: false };
      for (const roll of totals) {
        cursor.advance(moment, roll);
        if (!mayImprove()) continue;
        const next = cursor.save(moment, roll);
        if (cursor.phase === WON) return { better: next, complete: true };
        if (next.round >= (firstRound.get(next.state) ?? Infinity)) continue;
        firstRound.set(next.state, next.round);
        (queues[next.round] ??= []).push(next);
      }
    }
  }
  return { better: null, complete: true };
}

function toGame({ cursor }: Search, win: Moment, proved: boolean): ShortestGame {
  const rolls: number[] = [];
  for (let moment = win; moment.before; moment = moment.before) rolls.push(moment.roll);
  cursor.restore(win);
  return { rounds: win.round, winner: cursor.seat + 1, rolls: rolls.reverse(), proved };
}

/** A moment at which a game wants a roll or has been won, and how it came about. */
export interface Moment {
  /** The seat, the phase and the pieces, packed into a string so that it can be a key. */
  readonly state: string;
  readonly round: number;
  /** null at the outset. */
  readonly before: Moment | null;
  /** The roll that led here from `before`. */
  readonly roll: number;
}

/** A game that can be put back to any moment, so that a search can try every roll from there. */
export class Cursor {
  readonly pieces: Pieces;
  round = 1;
  seat = 0;
  phase: Phase;
  readonly outset: Moment;
  readonly #table: CompiledBoard;

  constructor(table: CompiledBoard) {
    this.#table = table;
    this.pieces = startingPieces(table);
    this.phase = beginTurn(table, this.pieces, 0);
    this.outset = this.save(null, 0);
  }

  save(before: Moment | null, roll: number): Moment {
    const { at, owesSkip } = this.pieces;
    const codes = [this.seat, this.phase + 1];
    for (let seat = 0; seat < at.length; seat++) codes.push(2 * at[seat] + owesSkip[seat]);
    return { state: String.fromCharCode(...codes), round: this.round, before, roll };
  }

  restore({ state, round }: Moment): void {
    const { at, owesSkip } = this.pieces;
    this.round = round;
    this.seat = state.charCodeAt(0);
    this.phase = (state.charCodeAt(1) - 1) as Phase;
    for (let seat = 0; seat < at.length; seat++) {
      const code = state.charCodeAt(2 + seat);
      at[seat] = code >> 1;
      owesSkip[seat] = code & 1;
    }
  }

  /** Plays `roll` from `moment`, and then any turns that are missed. */
  advance(moment: Moment, roll: number): void {
    this.restore(moment);
    this.phase = applyRoll(this.#table, this.pieces, this.seat, this.phase, roll);
    while (this.phase === OVER) {
      this.seat = (this.seat + 1) % this.#table.players;
      if (this.seat === 0) this.round++;
      this.phase = beginTurn(this.#table, this.pieces, this.seat);
    }
  }
}
