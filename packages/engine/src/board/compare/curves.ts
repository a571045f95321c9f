import type { BoardAnalysis } from '../analysis/schema.ts';
import { toMinutes } from '../model/design.ts';

type Analysed = Pick<BoardAnalysis, 'exact' | 'refined' | 'simulation' | 'figures' | 'brief'>;

export interface LengthCurves {
  /** How many minutes each point stands for: those since the point before. */
  step: number;
  /** For each board, at the same times from 0 on. Shares are of all games, finished or not. */
  curves: { minutes: number; ending: number; finished: number }[][];
}

const MOST_POINTS = 150;
/** Steps in minutes for short games. Longer ones get any whole number. */
const SHORT_STEPS = [0.1, 0.25, 0.5];

/** The best-known distributions of playing time on one scale, which holds 99% of each board's finished games. */
export function lengthCurves(boards: Analysed[]): LengthCurves {
  const timed = boards.map((board) => ({
    byRound: finishedBy(board),
    round: toMinutes(1, board.figures.players, board.brief.secondsPerTurn),
    longest: board.figures.p99Rounds?.value ?? 0,
  }));
  const last = Math.max(...timed.map(({ round, longest }) => round * (longest + 1)));
  // A step shorter than a round would draw each round as a stair.
  const least = Math.max(last / MOST_POINTS, ...timed.map(({ round }) => round));
  const step = SHORT_STEPS.find((each) => each >= least) ?? Math.ceil(least);
  const times = Array.from({ length: Math.ceil(last / step) + 1 }, (_, index) => index * step);
  const curves = timed.map(({ byRound, round }) => {
    const finished = times.map((minutes) => byRound(minutes / round));
    return times.map((minutes, index) => ({
      minutes,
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
