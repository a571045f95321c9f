import type { BoardAnalysis } from '../analysis/schema.ts';

type Analysed = Pick<BoardAnalysis, 'exact' | 'refined' | 'simulation' | 'figures'>;

export interface LengthCurves {
  /** How many rounds each point stands for: the one at `round`, and those since the point before. */
  step: number;
  /** For each board, at the same rounds from 0 on. Shares are of all games, finished or not. */
  curves: { round: number; ending: number; finished: number }[][];
}

const MOST_POINTS = 150;

/** The best-known distributions of length on one scale, which holds 99% of each board's finished games. */
export function lengthCurves(boards: Analysed[]): LengthCurves {
  const last = Math.max(1, ...boards.map(({ figures }) => figures.p99Rounds?.value ?? 0)) + 1;
  const step = Math.ceil(last / MOST_POINTS);
  const rounds = Array.from({ length: Math.ceil(last / step) + 1 }, (_, index) => index * step);
  const curves = boards.map((board) => {
    const finished = rounds.map(finishedBy(board));
    return rounds.map((round, index) => ({
      round,
      ending: finished[index] - (finished[index - 1] ?? 0),
      finished: finished[index],
    }));
  });
  return { step, curves };
}

/** Gives the share of all games that are over by a round, as well as it is known. */
export function finishedBy(board: Analysed): (round: number) => number {
  const spans = listSpans(board);
  return (round) => shareBy(spans, round);
}

/** This share of all games ends after one round, and by another. */
type Span = [after: number, by: number, share: number];

function listSpans({ exact, refined, simulation }: Analysed): Span[] {
  if (!exact) {
    const { rounds, games } = refined ?? simulation;
    return rounds.histogram.map(([round, count]) => [round - 1, round, count / games]);
  }
  const { distribution, minRounds } = exact.withinCap ?? exact;
  return distribution.map(([round, share], index) => [
    distribution[index - 1]?.[0] ?? (minRounds ?? round) - 1,
    round,
    share,
  ]);
}

/** A span of several rounds is spread evenly, to avoid aliasing with the points. */
function shareBy(spans: Span[], round: number): number {
  return spans.reduce(
    (sum, [after, by, share]) => sum + share * Math.min(1, Math.max(0, (round - after) / (by - after))),
    0,
  );
}
