import { exactly } from '../core/statistics/estimate.ts';
import { shareInterval } from '../core/statistics/intervals.ts';
import type { Interval } from '../core/statistics/schema.ts';
import type { Odds } from './odds.ts';
import type { Plan } from './plan.ts';
import type { Progress } from './progress.ts';
import type { Chance, Tournament } from './schema.ts';
import { simulate } from './simulation.ts';
import { contendersOf } from './standings.ts';

/** The share of `games` titles that so many entrants take each. Split titles vary less than Wilson's interval allows for. */
export function titleRate(
  titles: number,
  games: number,
  entrants = 1,
): { value: number; interval: Interval } {
  // Thirds of a title do not add up exactly, and must not come to more than were played for.
  const won = Math.min(games, exactly(titles).value);
  const each = (rate: number): number => exactly(rate / entrants).value;
  const [low, high] = shareInterval(won, games);
  return { value: each(won / games), interval: [each(low), each(high)] };
}

export function forecastOf(
  plan: Plan,
  progress: Progress,
  odds: Odds,
): Pick<Tournament, 'champions' | 'forecast'> {
  const { contenders, decided } = contendersOf(plan, progress);
  const titles = decided ? undefined : simulate(plan, odds, progress).titles;
  const forecast = plan.entrants.map(({ name }, entrant): Chance => {
    const contends = contenders.includes(entrant);
    if (titles && contends) {
      const { value, interval } = titleRate(titles[entrant], plan.games);
      return { name, titleRate: value, titleRateInterval: interval };
    }
    const { value } = exactly(contends ? 1 / contenders.length : 0);
    return { name, titleRate: value, titleRateInterval: [value, value] };
  });
  return { champions: decided ? contenders.map((entrant) => plan.entrants[entrant].name) : [], forecast };
}
