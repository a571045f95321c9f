// A stored game, move by move. The engine plays it; this only notes what there is to show.
import { narrate, play, type Board, type Move, type Replay } from '@boardwright/engine';

export interface Frame {
  /** The move that led here. The first frame has none. */
  move?: Move;
  /** Each seat's square. */
  positions: number[];
}

export function buildFrames(board: Board, { rolls, rounds }: Replay): Frame[] {
  const positions = Array<number>(board.players).fill(board.rules.start);
  const frames: Frame[] = [{ positions: [...positions] }];
  play(board, {
    rolls,
    maxRounds: rounds,
    onMove(move) {
      for (const { seat, to } of move.events) positions[seat - 1] = to;
      frames.push({ move, positions: [...positions] });
    },
  });
  return frames;
}

export const describeMove = (move: Move, board: Board): string =>
  `Round ${move.round}: seat ${move.seat} ${narrate(move, board)}.`;

/** The squares that a piece steps on, and then those that it is carried to. */
export function traceRoute(move: Move): { walk: number[]; ride: number[] } {
  const walk: number[] = [];
  const ride: number[] = [];
  for (const { type, seat, from, to } of move.events) {
    if (seat !== move.seat || from === to) continue;
    if (type !== 'walk' && type !== 'bounce') ride.push(to);
    else for (let square = from; square !== to;) walk.push((square += Math.sign(to - from)));
  }
  return { walk, ride };
}
