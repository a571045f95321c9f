import type { Diagnostics } from '../core/diagnostics.ts';
import { formatInteger, pluralize } from '../core/prose.ts';
import { fitsBudget } from './budget.ts';
import { compareFormats, favouritesOf, figuresOf } from './comparison.ts';
import { forecastOf } from './forecast.ts';
import { oddsOf } from './odds.ts';
import type { Plan } from './plan.ts';
import { progressOf } from './progress.ts';
import { describeSchedule } from './schedule.ts';
import type { FormatFigures, Tournament } from './schema.ts';
import { standingsOf } from './standings.ts';

export { scheduleOf } from './schedule.ts';

/** Gives undefined after reporting results that do not fit, a board that decides nothing, or too large a sample. */
export function analyzeTournament(plan: Plan, diagnostics: Diagnostics): Tournament | undefined {
  const progress = progressOf(plan, diagnostics);
  const affordable = fitsBudget(plan, diagnostics);
  const odds = oddsOf(plan, diagnostics);
  if (!progress || !affordable || !odds) return undefined;

  const figures = figuresOf(plan, odds);
  const { champions, forecast } = forecastOf(plan, progress, odds);
  warnOfLuckyByes(plan, figures, diagnostics);
  return {
    ...describeSchedule(plan, progress, diagnostics),
    standings: standingsOf(plan, progress),
    champions,
    simulation: { games: plan.games, seed: plan.seed },
    firstMoverShare: odds.firstMoverShare,
    favourites: favouritesOf(plan).map((entrant) => plan.entrants[entrant].name),
    favouriteTitleRate: figures.favouriteTitleRate.value,
    forecast,
    formats: compareFormats(plan, odds, figures),
  };
}

function warnOfLuckyByes(
  plan: Plan,
  { mostByes, severalByesRate }: FormatFigures,
  diagnostics: Diagnostics,
): void {
  if (mostByes < 2 || plan.byes === 'spread') return;
  const times = formatInteger(Math.round(severalByesRate.value * plan.games));
  diagnostics.warning(
    'several-byes',
    `luck can give one entrant ${mostByes} byes, and somebody had more than one in ${times} of ${pluralize(plan.games, 'simulated tournament')}; byes: spread, set before the draw, gives each bye to someone who has had the fewest`,
    plan.lines?.format,
  );
}
