// One shape for "how long and how fair", whether it was solved or sampled. Either way a game is finished if it
// ends within the round cap, since a sample can know of no other.
import { exactly, scaleEstimate } from '../../core/statistics/estimate.ts';
import { estimateMean, estimatePercentile } from '../../core/statistics/histogram.ts';
import { shareInterval, zAmong } from '../../core/statistics/intervals.ts';
import type { Estimate, Interval } from '../../core/statistics/schema.ts';
import type { DesignBrief } from '../model/brief.ts';
import { getScale, SCALED_METRICS, type ScaledMetric } from '../model/design.ts';
import { DEFAULTS } from '../model/limits.ts';
import type { Sample } from '../simulate/schema.ts';
import type { Exact } from '../solve/schema.ts';
import { estimateWaitRate } from './experience.ts';
import type { Deadlock, Experience, Figures, OutcomeFigures } from './schema.ts';

export function exactFigures(exact: Exact): OutcomeFigures {
  const ended = exact.withinCap ?? exact;
  const players = ended.winProbability.length;
  const orNull = (value: number | null): Estimate | null => (value === null ? null : exactly(value));
  const shares =
    ended.finishProbability > 0 ? ended.winProbability.map((wins) => wins / ended.finishProbability) : [];
  return {
    players,
    games: null,
    meanRounds: orNull(ended.meanRounds),
    medianRounds: orNull(ended.medianRounds),
    p90Rounds: orNull(ended.p90Rounds),
    p99Rounds: orNull(ended.p99Rounds),
    unfinishedRate: exactly(exact.unfinishedRate),
    seatEdge: orNull(
      shares.length > 0 ? Number(Math.max(0, Math.max(...shares) - 1 / players).toFixed(10)) : null,
    ),
    seatShares: shares.map(exactly),
  };
}

export function sampledFigures(sample: Sample): OutcomeFigures {
  const { games, finished, unfinished, rounds, seats, maxRounds } = sample;
  const range: Interval = [1, maxRounds];
  const percentile = (percent: number): Estimate | null =>
    finished > 0 ? estimatePercentile(rounds.histogram, percent, range) : null;
  const wins = finished > 0 ? seats.map((seat) => seat.wins) : [];
  return {
    players: seats.length,
    games,
    meanRounds: finished > 0 ? estimateMean(rounds.histogram, range) : null,
    medianRounds: percentile(50),
    p90Rounds: percentile(90),
    p99Rounds: percentile(99),
    unfinishedRate: { value: unfinished / games, interval: shareInterval(unfinished, games) },
    seatEdge: finished > 0 ? estimateSeatEdge(wins, finished) : null,
    seatShares: wins.map((won) => ({ value: won / finished, interval: shareInterval(won, finished) })),
  };
}

/** For a board whose games are too long for even one to be played. */
export function unknownFigures(players: number): OutcomeFigures {
  return {
    players,
    games: 0,
    meanRounds: null,
    medianRounds: null,
    p90Rounds: null,
    p99Rounds: null,
    unfinishedRate: { value: 0, interval: [0, 1] },
    seatEdge: null,
    seatShares: [],
  };
}

/** Adds the figures in a brief's terms. */
export function completeFigures(
  outcomes: OutcomeFigures,
  brief: DesignBrief,
  experience: Experience | null,
  deadlock?: Deadlock,
): Figures {
  const scale = (metric: ScaledMetric): Estimate | null =>
    scaleEstimate(outcomes[SCALED_METRICS[metric]], getScale(metric, outcomes.players, brief));
  return {
    ...outcomes,
    meanMinutes: scale('meanMinutes'),
    p90Minutes: scale('p90Minutes'),
    p99Minutes: scale('p99Minutes'),
    seatAdvantage: scale('seatAdvantage'),
    longWaitRate: experience && estimateWaitRate(experience, brief.longWait),
    ...(brief.longWait !== DEFAULTS.longWait && {
      standardWaitRate: experience && estimateWaitRate(experience, DEFAULTS.longWait),
    }),
    comebackRate: experience?.comebackRate ?? null,
    leadChanges: experience?.perGame.leadChanges ?? null,
    longestWait: experience?.perGame.longestWait ?? null,
    ...(deadlock && deadlock.rate.value > 0 && { deadlockRate: deadlock.rate }),
  };
}

/** Some seat is always luckiest, so the lower bound allows for having picked the best of them all. */
function estimateSeatEdge(wins: number[], finished: number): Estimate {
  if (wins.length === 1) return exactly(0);
  const best = Math.max(...wins);
  const fair = 1 / wins.length;
  const [low] = shareInterval(best, finished, zAmong(wins.length));
  const [, high] = shareInterval(best, finished);
  return { value: Math.max(0, best / finished - fair), interval: [Math.max(0, low - fair), high - fair] };
}
