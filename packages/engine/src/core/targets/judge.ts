import { Z95 } from '../statistics/intervals.ts';
import { roughly } from '../statistics/rounding.ts';
import type { Estimate, Interval } from '../statistics/schema.ts';
import type { Verdict } from './schema.ts';
import type { Target } from './target.ts';

/** A figure that sits on its limit could need any number of games, so the advice stops at this many times more. */
const MOST_TIMES_MORE = 10_000;

/** A smaller sample says too little of the figure to estimate from, so the advice is an ordinary sample at least. */
const FEWEST_TO_ESTIMATE = 30;
const USUAL_GAMES = 1000;

/** How many times more games would put the figure clearly on one side of a limit. */
export type GamesFactor = (limit: number, side: 'min' | 'max') => number;

/**
 * A target passes if the whole interval is within it, and fails if none of it is. `games` is the sample's size.
 * `gamesFactor` is for a figure whose interval does not narrow as a mean's does.
 */
export function judge(
  { metric, min, max, line, source }: Target,
  figure: Estimate | null,
  games: number | null,
  gamesFactor?: GamesFactor,
): Verdict {
  const conclude = (verdict: Verdict['verdict'], advice?: { gamesToSettle: number }): Verdict => ({
    metric,
    ...(min !== undefined && { min }),
    ...(max !== undefined && { max }),
    value: figure?.value ?? null,
    interval: figure?.interval ?? null,
    ...(figure?.openEnded && { openEnded: figure.openEnded }),
    verdict,
    ...advice,
    ...(source && { source }),
    ...(line !== undefined && { line }),
  });
  if (!figure) return conclude('fail');

  const [low, high] = figure.interval ?? [figure.value, figure.value];
  const [least, most] = [min ?? -Infinity, max ?? Infinity];
  if (low >= least && high <= most) return conclude('pass');
  if (high < least || low > most) return conclude('fail');

  const factor: GamesFactor =
    gamesFactor ?? ((limit) => gamesFactorForMean(figure.value, [low, high], limit));
  const needed = Math.max(low < least ? factor(least, 'min') : 0, high > most ? factor(most, 'max') : 0);
  // Doubling leaves room for the figure itself to move.
  const timesMore = Math.min(2 * Math.max(1, needed), MOST_TIMES_MORE);
  const fewest = games && games < FEWEST_TO_ESTIMATE ? USUAL_GAMES : 0;
  const gamesToSettle = roughly(Math.max(fewest, (games ?? 1) * timesMore), Math.ceil);
  return conclude('unclear', { gamesToSettle });
}

export function judgeWord({ metric, expected, line }: Target, found: string): Verdict {
  const verdict = found === expected ? 'pass' : 'fail';
  const place = line === undefined ? {} : { line };
  return { metric, expected, found, value: null, interval: null, verdict, ...place };
}

/** An interval narrows with the square root of the games. */
function gamesFactorForMean(value: number, [low, high]: Interval, limit: number): number {
  if (limit === value) return Infinity;
  const ratio = ((limit > value ? high : low) - value) / (limit - value);
  return ratio * ratio;
}

/** How many times more trials would tell the share that was seen from `share`, by the score test. */
export function gamesFactorForShare(hits: number, trials: number, share: number): number {
  // No sample shows that a thing never happens, or always does.
  if (share <= 0 || share >= 1) return Infinity;
  // A count is whole, so one that meets the share exactly may be half a trial from it.
  const gap = Math.max(0.5, Math.abs(hits - share * trials));
  return (Z95 * Z95 * share * (1 - share) * trials) / (gap * gap);
}

const WORST_FIRST = ['fail', 'unclear', 'pass'] as const;

/** null if there is no target. */
export function worstVerdict(targets: readonly Verdict[]): Verdict['verdict'] | null {
  return WORST_FIRST.find((worst) => targets.some(({ verdict }) => verdict === worst)) ?? null;
}
