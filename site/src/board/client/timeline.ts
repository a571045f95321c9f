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
      positions[move.seat - 1] = move.to;
      if (move.captured) positions[move.captured.seat - 1] = move.captured.to;
      frames.push({ move, positions: [...positions] });
    },
  });
  return frames;
}

export const tell = (move: Move, board: Board): string =>
  `Round ${move.round}: seat ${move.seat} ${narrate(move, board)}.`;

/** The squares that a piece steps on, and then those that it is carried to. */
export function routeOf(move: Move, { squares, jumps }: Board): { walk: number[]; ride: number[] } {
  const { type, from, roll, landed, to } = move;
  const walk: number[] = [];
  const ride: number[] = [];
  if (type !== 'walk') return { walk, ride: to === from ? [] : [to] };
  const farthest = Math.min(squares, from + (roll ?? 0));
  for (let square = from + 1; square <= farthest; square++) walk.push(square);
  for (let square = farthest - 1; square >= landed; square--) walk.push(square);
  for (let square = landed; square !== to; square = jumps[square]) ride.push(jumps[square]);
  return { walk, ride };
}
