import { Random } from '../../core/random.ts';
import { cannotRoll } from '../files/read/layout.ts';
import type { Board } from '../model/board.ts';
import { DEFAULTS } from '../model/limits.ts';
import { compile, STAYS, type CompiledBoard } from './compile.ts';
import {
  applyRoll,
  beginTurn,
  OVER,
  startingPieces,
  THIRD_ROLL,
  TRAPPED,
  WON,
  type Phase,
  type Pieces,
} from './interpreter.ts';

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
}

export interface Outcome {
  /** The rounds begun. */
  rounds: number;
  /** Counting from 1; null if the round cap came or the rolls ran out. */
  winner: number | null;
  positions: number[];
}

/** Gives the next roll, or undefined when there are no more. */
export type Rolls = () => number | undefined;

/** Plays one game, and tells `onMove` of everything that happens in it. */
export function playGame(
  table: CompiledBoard,
  rolls: Rolls,
  maxRounds: number,
  onMove?: (move: Move, pieces: Pieces) => void,
): Outcome {
  const pieces = startingPieces(table);
  const before = pieces.at.slice();
  const outcome = (rounds: number, winner: number | null): Outcome => ({
    rounds,
    winner,
    positions: [...pieces.at],
  });

  function describe(round: number, seat: number, type: Move['type'], roll: number | null): Move {
    const from = before[seat];
    const to = pieces.at[seat];
    const landed = type === 'walk' && roll !== null ? table.landing[from + roll] : to;
    let captured: Move['captured'] = null;
    for (let other = 0; other < before.length; other++) {
      if (other !== seat && before[other] !== pieces.at[other])
        captured = { seat: other + 1, to: pieces.at[other] };
      before[other] = pieces.at[other];
    }
    return { round, seat: seat + 1, type, roll, from, landed, to, captured };
  }

  for (let round = 1; round <= maxRounds; round++) {
    for (let seat = 0; seat < table.players; seat++) {
      let phase = beginTurn(table, pieces, seat);
      if (phase === OVER) onMove?.(describe(round, seat, 'skip', null), pieces);
      while (phase > OVER) {
        const roll = rolls();
        if (roll === undefined) return outcome(round, null);
        const type = typeOfRoll(table, pieces.at[seat], phase, roll);
        phase = applyRoll(table, pieces, seat, phase, roll);
        onMove?.(describe(round, seat, type, roll), pieces);
      }
      if (phase === WON) return outcome(round, seat + 1);
    }
  }
  return outcome(maxRounds, null);
}

export function typeOfRoll(table: CompiledBoard, from: number, phase: Phase, roll: number): Move['type'] {
  if (phase === TRAPPED) return roll === table.mark[from] ? 'freed' : 'held';
  if (phase === THIRD_ROLL && roll === table.rollAgainOn)
    return table.thirdInARow === 'restart' ? 'restart' : 'forfeit';
  return table.rest[from + roll] === STAYS ? 'stay' : 'walk';
}

export type PlayOptions = ({ seed: number } | { rolls: readonly number[] }) & {
  maxRounds?: number;
  onMove?: (move: Move) => void;
};

/** Plays one game, with dice from a seed or with the given totals. Throws a RangeError for an impossible total. */
export function play(board: Board, options: PlayOptions): Outcome {
  const table = compile(board);
  const rolls = 'rolls' in options ? scripted(board, options.rolls) : seeded(table, options.seed);
  const { maxRounds = DEFAULTS.maxRounds, onMove } = options;
  return playGame(table, rolls, maxRounds, onMove && ((move) => onMove(move)));
}

function seeded({ cup }: CompiledBoard, seed: number): Rolls {
  const random = Random.stream(seed, 'play');
  return () => cup.roll(random);
}

function scripted({ rules }: Board, totals: readonly number[]): Rolls {
  const whyNot = cannotRoll(rules.dice);
  totals.forEach((total, index) => {
    const reason = whyNot(total);
    if (reason) throw new RangeError(`roll ${index + 1} is ${total}, but ${reason}`);
  });
  let next = 0;
  return () => totals[next++];
}
