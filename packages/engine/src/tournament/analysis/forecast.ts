import { exactly } from '../../core/statistics/estimate.ts';
import { shareInterval } from '../../core/statistics/intervals.ts';
import type { Interval } from '../../core/statistics/schema.ts';
import { everybody } from '../formats/pairings.ts';
import { measureShape } from '../formats/shape.ts';
import { FORMATS, mostEntrants, type Plan } from '../model.ts';
import type { Chance, ComparedFormat, FormatFigures, Tournament } from '../schema.ts';
import type { Odds } from './odds.ts';
import type { Progress } from './progress.ts';
import { simulate } from './simulation.ts';
import { findContenders } from './standings.ts';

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

export function forecastTitles(
  plan: Plan,
  progress: Progress,
  odds: Odds,
): Pick<Tournament, 'champions' | 'forecast'> {
  const { contenders, decided } = findContenders(plan, progress);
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

// What each format would make of one field, before any draw or result.

export function findFavourites({ entrants }: Plan): number[] {
  const best = Math.max(...entrants.map(({ rating }) => rating));
  return everybody(entrants.length).filter((entrant) => entrants[entrant].rating === best);
}

export function measureFormat(plan: Plan, odds: Odds): FormatFigures {
  const { format, entrants, byes, games } = plan;
  const shape = measureShape(format, entrants.length, byes);
  const favourites = findFavourites(plan);
  const { titles, severalByes } = simulate(plan, odds);
  const won = favourites.reduce((sum, entrant) => sum + titles[entrant], 0);
  return {
    ...shape,
    severalByesRate:
      shape.mostByes > 1
        ? { value: severalByes / games, interval: shareInterval(severalByes, games) }
        : exactly(0),
    // Where everybody is a favourite, one of them always wins.
    favouriteTitleRate:
      favourites.length === entrants.length
        ? exactly(1 / entrants.length)
        : titleRate(won, games, favourites.length),
  };
}

/** `own` are the figures of the plan's own format. */
export function compareFormats(plan: Plan, odds: Odds, own: FormatFigures): ComparedFormat[] {
  return FORMATS.map((format) => {
    const limit = { format, mostEntrants: mostEntrants(format) };
    if (plan.entrants.length > limit.mostEntrants) return { ...limit, figures: null };
    return { ...limit, figures: format === plan.format ? own : measureFormat({ ...plan, format }, odds) };
  });
}
