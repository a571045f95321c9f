// One game, move by move.
import { Random } from '../../core/random.ts';
import type { Board } from '../model/board.ts';
import { explainImpossibleRoll } from '../model/dice.ts';
import type { Effect } from '../model/effects.ts';
import { DEFAULTS } from '../model/limits.ts';
import { compile, type CompiledBoard } from './compile.ts';
import {
  applyOutcome,
  beginTurn,
  forEachJump,
  neededChance,
  type EventType,
  type Listener,
} from './interpreter.ts';
import { createState, OVER, WON } from './state.ts';

/** One thing that happened to one piece. Seats count from 1. */
export interface GameEvent {
  type: EventType;
  seat: number;
  from: number;
  to: number;
  /** What the square has that caused it. */
  effect?: Effect;
}

/** One roll, or one missed turn, and what came of it. Seats count from 1. */
export interface Move {
  round: number;
  seat: number;
  /**
   * `skip`: a missed turn. `held`, `freed`: a roll in a trap. `stay`: a roll too long to finish.
   * `forfeit`, `restart`: a third roll in a row. `walk`: any other roll, the winning one too.
   */
  type: 'skip' | 'held' | 'freed' | 'stay' | 'forfeit' | 'restart' | 'walk';
  /** null for a missed turn. */
  roll: number | null;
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
  /** Counting from 1; null if the round cap came or the rolls ran out. */
  winner: number | null;
  positions: number[];
}

export type PlayOptions = ({ seed: number } | { rolls: readonly number[] }) & {
  maxRounds?: number;
  onMove?: (move: Move) => void;
};

/** Gives the next outcome of a chance, or undefined when there are no more. */
export type ChanceSource = (chance: number) => number | undefined;

/** Plays one game, with dice from a seed or with the given totals. Throws a RangeError for an impossible total. */
export function play(written: Board, options: PlayOptions): Outcome {
  const board = compile(written);
  const source =
    'rolls' in options
      ? followScript(board, options.rolls)
      : drawAtRandom(board, Random.stream(options.seed, 'play'));
  return playGame(board, source, options.maxRounds ?? DEFAULTS.maxRounds, options.onMove);
}

export function drawAtRandom({ chances }: CompiledBoard, random: Random): (chance: number) => number {
  return (chance) => chances[chance].draw(random);
}

function followScript({ rules, totals }: CompiledBoard, rolls: readonly number[]): ChanceSource {
  const outcomes = rolls.map((roll) => totals.indexOf(roll));
  const wrong = outcomes.indexOf(-1);
  if (wrong >= 0)
    throw new RangeError(
      `roll ${wrong + 1} is ${rolls[wrong]}, but ${explainImpossibleRoll(rules.dice, rolls[wrong])}`,
    );
  let next = 0;
  return () => outcomes[next++];
}

export function playGame(
  board: CompiledBoard,
  source: ChanceSource,
  maxRounds: number,
  onMove?: (move: Move) => void,
): Outcome {
  const state = createState(board);
  const events: GameEvent[] = [];
  const emit = onMove && recordInto(events, board);
  const end = (rounds: number, winner: number | null): Outcome => ({
    rounds,
    winner,
    positions: [...state.at],
  });
  const tell = (round: number, roll: number | null): void =>
    onMove?.(toMove(events.splice(0), round, roll, state.at[state.seat]));

  for (let round = 1; round <= maxRounds; round++) {
    for (let seat = 0; seat < board.players; seat++) {
      beginTurn(board, state, seat, emit);
      if (state.phase === OVER) tell(round, null);
      while (state.phase > OVER) {
        const outcome = source(neededChance(board, state));
        if (outcome === undefined) return end(round, null);
        applyOutcome(board, state, outcome, emit);
        tell(round, board.totals[outcome]);
      }
      if (state.phase === WON) return end(round, seat + 1);
    }
  }
  return end(maxRounds, null);
}

function recordInto(events: GameEvent[], board: CompiledBoard): Listener {
  return (type, index, from, to) => {
    const seat = index + 1;
    if (type === 'jump')
      return forEachJump(board, from, to, (from, to) =>
        events.push({ type, seat, from, to, effect: board.moves[from] }),
      );
    const isOfMark = type === 'mark' || type === 'held' || type === 'freed';
    events.push({ type, seat, from, to, ...(isOfMark && { effect: board.marks[from] }) });
  };
}

function toMove(events: GameEvent[], round: number, roll: number | null, to: number): Move {
  const [{ type, seat, from }] = events;
  const landed = events.find((event) => event.type === 'land')?.to ?? to;
  const capture = events.find((event) => event.type === 'capture');
  const captured = capture ? { seat: capture.seat, to: capture.to } : null;
  return { round, seat, type: type as Move['type'], roll, from, landed, to, captured, events };
}
