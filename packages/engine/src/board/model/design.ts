import type { Target } from '../../core/targets/target.ts';
import type { Board } from './board.ts';

/** The figures that a board's targets can name. */
export const BOARD_METRICS = [
  'meanRounds',
  'medianRounds',
  'p90Rounds',
  'p99Rounds',
  'unfinishedRate',
  'seatEdge',
] as const;
export type BoardMetric = (typeof BOARD_METRICS)[number];

export interface SamplePlan {
  games: number;
  seed: number;
  maxRounds: number;
}

/** A sound board, and how its file and the flags ask for it to be analysed. */
export interface Design {
  board: Board;
  simulation: SamplePlan;
  maxRolls: number;
  exact: 'auto' | 'always' | 'never';
  /** Only `simulation` is wanted. */
  quick: boolean;
  /** Those that the file and the flags set. */
  targets: Target<BoardMetric>[];
}
