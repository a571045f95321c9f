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
