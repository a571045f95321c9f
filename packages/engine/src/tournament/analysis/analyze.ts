import type { Diagnostics } from '../../core/diagnostics.ts';
import { formatInteger, pluralize } from '../../core/prose.ts';
import { exactly } from '../../core/statistics/estimate.ts';
import { judge } from '../../core/targets/judge.ts';
import type { Verdict } from '../../core/targets/schema.ts';
import type { Target } from '../../core/targets/target.ts';
import type { Plan } from '../model.ts';
import type { FormatFigures, Tournament } from '../schema.ts';
import { checkBudget } from './budget.ts';
import { checkProgress } from './check.ts';
import { compareFormats, computeOdds, findFavourites, forecastTitles, measureFormat } from './forecast.ts';
import { buildSchedule } from './schedule.ts';
import { rankEntrants } from './standings.ts';

/** Gives undefined after reporting results that do not fit, a board that decides nothing, or too large a sample. */
export function analyzeTournament(asked: Plan, diagnostics: Diagnostics): Tournament | undefined {
  const progress = checkProgress(asked, diagnostics);
  const games = checkBudget(asked, diagnostics);
  const odds = computeOdds(asked, diagnostics);
  if (!progress || !games || !odds) return undefined;

  const plan = { ...asked, games };
  const figures = measureFormat(plan, odds);
  const { champions, forecast } = forecastTitles(plan, progress, odds);
  warnOfLuckyByes(plan, figures, diagnostics);
  return {
    ...buildSchedule(plan, progress, diagnostics),
    standings: rankEntrants(plan, progress),
    champions,
    simulation: { games, seed: plan.seed, ...(games < asked.games && { asked: asked.games }) },
    firstMoverShare: odds.firstMoverShare,
    favourites: findFavourites(plan).map((entrant) => plan.entrants[entrant].name),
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
  // Once a game is played, the advice can no longer be taken.
  if (plan.format !== 'knockout' || mostByes < 2 || plan.byes === 'spread' || plan.results.length > 0) return;
  const times = formatInteger(Math.round(severalByesRate.value * plan.games));
  const message = `luck can give one entrant ${mostByes} byes, and somebody had more than one in ${times} of ${pluralize(plan.games, 'simulated tournament')}; byes: spread, set before the draw, gives each bye to someone who has had the fewest`;
  diagnostics.warning('several-byes', message, plan.lines?.format);
}

/** The figures that a tournament's targets can name. */
export const TOURNAMENT_METRICS = [
  'roundCount',
  'gameCount',
  'byeCount',
  'mostByes',
  'firstMoveGap',
  'favouriteTitleRate',
] as const;
export type TournamentMetric = (typeof TOURNAMENT_METRICS)[number];

/** Targets judge the format for this field, so entering a result never changes a verdict. */
export function judgeTournament(
  targets: readonly Target<TournamentMetric>[],
  { format, formats, simulation }: Tournament,
): Verdict[] {
  const figures = formats.find((each) => each.format === format)?.figures;
  return targets.map((target) => {
    const figure = figures?.[target.metric] ?? null;
    return judge(target, typeof figure === 'number' ? exactly(figure) : figure, simulation.games);
  });
}
