// What each format would make of one field, before any draw or result.
import { exactly } from '../core/statistics/estimate.ts';
import { shareInterval } from '../core/statistics/intervals.ts';
import { titleRate } from './forecast.ts';
import { everybody } from './formats/pairings.ts';
import { shapeOf } from './formats/shape.ts';
import type { Odds } from './odds.ts';
import { FORMATS, mostEntrants, type Plan } from './plan.ts';
import type { ComparedFormat, FormatFigures } from './schema.ts';
import { simulate } from './simulation.ts';

export function favouritesOf({ entrants }: Plan): number[] {
  const best = Math.max(...entrants.map(({ rating }) => rating));
  return everybody(entrants.length).filter((entrant) => entrants[entrant].rating === best);
}

export function figuresOf(plan: Plan, odds: Odds): FormatFigures {
  const { format, entrants, byes, games } = plan;
  const shape = shapeOf(format, entrants.length, byes);
  const favourites = favouritesOf(plan);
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
    return { ...limit, figures: format === plan.format ? own : figuresOf({ ...plan, format }, odds) };
  });
}
