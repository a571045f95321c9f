import { roughly } from '../statistics/rounding.ts';
import type { Estimate, Interval } from '../statistics/schema.ts';
import type { Verdict } from './schema.ts';
import type { Target } from './target.ts';

/** A figure that sits on its limit could need any number of games, so the advice stops at this many times more. */
const MOST_TIMES_MORE = 10_000;

/** A target passes if the whole interval is within it, and fails if none of it is. `games` is the sample's size. */
export function judge(
  { metric, min, max, line }: Target,
  figure: Estimate | null,
  games: number | null,
): Verdict {
  const head = {
    metric,
    ...(min !== undefined && { min }),
    ...(max !== undefined && { max }),
    value: figure?.value ?? null,
    interval: figure?.interval ?? null,
  };
  const tail = line === undefined ? {} : { line };
  if (!figure) return { ...head, verdict: 'fail', ...tail };

  const [low, high] = figure.interval ?? [figure.value, figure.value];
  const [least, most] = [min ?? -Infinity, max ?? Infinity];
  if (low >= least && high <= most) return { ...head, verdict: 'pass', ...tail };
  if (high < least || low > most) return { ...head, verdict: 'fail', ...tail };

  const straddled = [least, most].filter((limit) => low <= limit && limit <= high);
  const timesMore = Math.max(...straddled.map((limit) => timesMoreGames(figure.value, [low, high], limit)));
  return {
    ...head,
    verdict: 'unclear',
    gamesToSettle: roughly((games ?? 1) * timesMore, Math.ceil),
    ...tail,
  };
}

export function judgeWord({ metric, expected, line }: Target, found: string): Verdict {
  const verdict = found === expected ? 'pass' : 'fail';
  return {
    metric,
    expected,
    found,
    value: null,
    interval: null,
    verdict,
    ...(line !== undefined && { line }),
  };
}

/** An interval narrows with the square root of the games. Doubling leaves room for the figure itself to move. */
function timesMoreGames(value: number, [low, high]: Interval, limit: number): number {
  if (limit === value) return MOST_TIMES_MORE;
  const ratio = ((limit > value ? high : low) - value) / (limit - value);
  return Math.min(2 * ratio * ratio, MOST_TIMES_MORE);
}

const WORST_FIRST = ['fail', 'unclear', 'pass'] as const;

/** null if there is no target. */
export function worstVerdict(targets: readonly Verdict[]): Verdict['verdict'] | null {
  return WORST_FIRST.find((worst) => targets.some(({ verdict }) => verdict === worst)) ?? null;
}
