// One game, move by move.
import { formatList, truncate } from '../../core/prose.ts';
import { Random } from '../../core/random.ts';
import type { Board } from '../model/board.ts';
import { parseCard, writeCard } from '../model/cards.ts';
import type { Effect } from '../model/effects.ts';
import { DEFAULTS } from '../model/limits.ts';
import { findRoll } from '../model/throws.ts';
import { Dealer, DICE, takeCard } from './chances.ts';
import { compile, type CompiledBoard } from './compile.ts';
import type { EventType, Listener } from './events.ts';
import { applyOutcome, beginTurn, limitRolls, neededChance } from './interpreter.ts';
import { createState, DEADLOCKED, DRAWING, OVER, WON, type GameState } from './state.ts';
import { forEachJump } from './travel.ts';

/** One thing that happened to one piece. Seats count from 1. */
export interface GameEvent {
  type: EventType;
  seat: number;
  from: number;
  to: number;
  /** What the square has that caused it. */
  effect?: Effect;
  /** The card of a `card` or `draw` event. */
  card?: string;
}

/** One roll or card, with any card that it leads to, or one missed turn; and what came of it. Seats count from 1. */
export interface Move {
  round: number;
  seat: number;
  /**
   * `skip`, `wait`: a missed turn. `held`, `freed`: a roll in a trap. `stay`: a roll too long to finish.
   * `forfeit`, `restart`, `cancel`: a third roll in a row. `card`: a card in place of a roll. `walk`: any other roll.
   */
  type: 'skip' | 'wait' | 'held' | 'freed' | 'stay' | 'forfeit' | 'restart' | 'cancel' | 'card' | 'walk';
  /** The total of the dice; null for a missed turn or a card. */
  roll: number | null;
  /** What a script has for this move: a total, the dice where the board tells them apart, and each card. */
  entries: (number | string)[];
  from: number;
  /** Where the piece got to before any jump. */
  landed: number;
  to: number;
  /** The piece that stood on `to`, and where it was put. */
  captured: { seat: number; to: number } | null;
  /** All of it, step by step. Each jump of a chain is an event of its own. */
  events: GameEvent[];
}

export interface Outcome {
  /** The rounds begun. */
  rounds: number;
  /** Counting from 1; null if the round cap came, the rolls ran out or the game is deadlocked. */
  winner: number | null;
  positions: number[];
  /** Every piece is waiting alone. */
  deadlocked?: true;
}

export type PlayOptions = ({ seed: number } | { rolls: readonly (number | string)[] }) & {
  maxRounds?: number;
  onMove?: (move: Move) => void;
};

/** Gives the next outcome of a chance, or undefined when there are no more. */
export type ChanceSource = (chance: number) => number | undefined;

/** Plays one game, with dice from a seed or from a script. Throws a RangeError for an entry that cannot be played. */
export function play(written: Board, options: PlayOptions): Outcome {
  const board = compile(written);
  const source =
    'rolls' in options
      ? followScript(board, options.rolls)
      : drawAtRandom(board, Random.stream(options.seed, 'play'));
  return playGame(board, source, options.maxRounds ?? DEFAULTS.maxRounds, options.onMove);
}

/** For one game. */
export function drawAtRandom({ chances }: CompiledBoard, random: Random): (chance: number) => number {
  const dealer = new Dealer(chances, random);
  return (chance) => dealer.draw(chance);
}

function followScript(
  { rules, rolls, chances }: CompiledBoard,
  script: readonly (number | string)[],
): ChanceSource {
  const left = chances.map(({ copies }) => copies);
  function read(chance: number, index: number): number {
    const found =
      chance === DICE ? findRoll(rules.dice, rolls, script[index]) : findCard(chance, String(script[index]));
    if (typeof found === 'number') return found;
    throw new RangeError(`roll ${index + 1} is ${truncate(String(script[index]), 40)}, but ${found}`);
  }
  function findCard(chance: number, written: string): number | string {
    const { name, labels, copies } = chances[chance];
    const card = parseCard(written);
    const outcome = card ? labels.indexOf(writeCard(card)) : -1;
    if (outcome < 0)
      return `the game needs a card of the deck ${name}: ${truncate(formatList(labels, 'or'), 200)}`;
    if (!copies) return outcome;
    left[chance] = takeCard(copies, left[chance] ?? copies, outcome);
    return left[chance] ? outcome : `that card is no longer in the deck ${name}`;
  }
  // With no deck every entry is a roll, and a wrong one is found before the first move is told.
  if (chances.length === 1) script.forEach((_, index) => read(DICE, index));
  let next = 0;
  return (chance) => (next < script.length ? read(chance, next++) : undefined);
}

export function playGame(
  board: CompiledBoard,
  source: ChanceSource,
  maxRounds: number,
  onMove?: (move: Move) => void,
): Outcome {
  const state = createState(board);
  const recorder = onMove && new Recorder(board, onMove);
  const end = (rounds: number, winner: number | null): Outcome => ({
    rounds,
    winner,
    positions: [...state.at],
  });
  let rollsLeft = limitRolls(board, maxRounds);

  for (let round = 1; round <= maxRounds; round++) {
    for (let seat = 0; seat < board.players; seat++) {
      beginTurn(board, state, seat, recorder?.listen);
      if (state.phase <= OVER) recorder?.endMove(round, state);
      while (state.phase > OVER) {
        const chance = neededChance(board, state);
        const outcome = rollsLeft-- > 0 ? source(chance) : undefined;
        if (outcome === undefined) return end(round, null);
        recorder?.noteOutcome(chance, outcome);
        applyOutcome(board, state, outcome, recorder?.listen);
        if (state.phase < DRAWING) recorder?.endMove(round, state);
      }
      if (state.phase === WON) return end(round, seat + 1);
      if (state.phase === DEADLOCKED) return { ...end(round, null), deadlocked: true };
    }
  }
  return end(maxRounds, null);
}

/** Gathers the interpreter's events into moves. */
class Recorder {
  readonly #board: CompiledBoard;
  readonly #onMove: (move: Move) => void;
  #events: GameEvent[] = [];
  #entries: Move['entries'] = [];
  #roll: number | null = null;

  constructor(board: CompiledBoard, onMove: (move: Move) => void) {
    this.#board = board;
    this.#onMove = onMove;
  }

  noteOutcome(chance: number, outcome: number): void {
    this.#entries.push(this.#board.chances[chance].labels[outcome]);
    if (chance === DICE) this.#roll = this.#board.rolls[outcome].total;
  }

  readonly listen: Listener = (type, index, from, to) => {
    const { moves, marks } = this.#board;
    const event: GameEvent = { type, seat: index + 1, from, to };
    if (type === 'jump')
      return forEachJump(this.#board, from, to, (from, to) =>
        this.#events.push({ ...event, from, to, effect: moves[from] }),
      );
    if (type === 'mark' || type === 'held' || type === 'freed') event.effect = marks[from];
    if (type === 'repeat' || type === 'draw') event.effect = moves[from];
    if (type === 'card' || type === 'draw') event.card = String(this.#entries.at(type === 'card' ? 0 : -1));
    this.#events.push(event);
  };

  endMove(round: number, { at, seat }: GameState): void {
    const [events, entries, roll] = [this.#events, this.#entries, this.#roll];
    [this.#events, this.#entries, this.#roll] = [[], [], null];
    const [first] = events;
    const type = first.type === 'leap' ? 'walk' : (first.type as Move['type']);
    const to = at[seat];
    const landed = events.find((event) => event.type === 'land')?.to ?? to;
    const capture = events.find((event) => event.type === 'capture');
    const captured = capture ? { seat: capture.seat, to: capture.to } : null;
    this.#onMove({
      round,
      seat: seat + 1,
      type,
      roll,
      entries,
      from: first.from,
      landed,
      to,
      captured,
      events,
    });
  }
}
