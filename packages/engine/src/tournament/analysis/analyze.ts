import type { Diagnostics } from '../../core/diagnostics.ts';
import { formatInteger, pluralize } from '../../core/prose.ts';
import { exactly } from '../../core/statistics/estimate.ts';
import { roughly } from '../../core/statistics/rounding.ts';
import { judge } from '../../core/targets/judge.ts';
import type { Verdict } from '../../core/targets/schema.ts';
import type { Target } from '../../core/targets/target.ts';
import { DEFAULTS, FORMATS, isRoundRobin, mostEntrants, type Format, type Plan } from '../model.ts';
import type { FormatFigures, Tournament } from '../schema.ts';
import { compareFormats, computeOdds, findFavourites, forecastTitles, measureFormat } from './forecast.ts';
import { buildSchedule, trackProgress } from './schedule.ts';
import { rankEntrants } from './standings.ts';

/** Gives undefined after reporting results that do not fit, a board that decides nothing, or too large a sample. */
export function analyzeTournament(plan: Plan, diagnostics: Diagnostics): Tournament | undefined {
  const progress = trackProgress(plan, diagnostics);
  const affordable = fitsBudget(plan, diagnostics);
  const odds = computeOdds(plan, diagnostics);
  if (!progress || !affordable || !odds) return undefined;

  const figures = measureFormat(plan, odds);
  const { champions, forecast } = forecastTitles(plan, progress, odds);
  warnOfLuckyByes(plan, figures, diagnostics);
  return {
    ...buildSchedule(plan, progress, diagnostics),
    standings: rankEntrants(plan, progress),
    champions,
    simulation: { games: plan.games, seed: plan.seed },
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
  if (mostByes < 2 || plan.byes === 'spread') return;
  const times = formatInteger(Math.round(severalByesRate.value * plan.games));
  const message = `luck can give one entrant ${mostByes} byes, and somebody had more than one in ${times} of ${pluralize(plan.games, 'simulated tournament')}; byes: spread, set before the draw, gives each bye to someone who has had the fewest`;
  diagnostics.warning('several-byes', message, plan.lines?.format);
}

/** In games of a round robin. They are counts and not times, so that every machine decides alike. */
const COST = { tournament: 50, knockoutGame: 15 };

function estimateCost(format: Format, count: number): number {
  if (count > mostEntrants(format)) return 0;
  return COST.tournament + (isRoundRobin(format) ? (count * (count - 1)) / 2 : COST.knockoutGame * count);
}

/** Refuses, before any of it is played, a sample that would cost too much. Results make no difference to it. */
function fitsBudget(plan: Plan, diagnostics: Diagnostics): boolean {
  const { entrants, games, budget = DEFAULTS.budget } = plan;
  const costs = [plan.format, ...FORMATS].map((format) => estimateCost(format, entrants.length));
  const cost = costs.reduce((sum, each) => sum + each);
  if (games * cost <= budget) return true;
  const lift =
    budget < DEFAULTS.budgetWithGamesFlag ? ', or ask for them with --games, which allows more' : '';
  const message = `${pluralize(games, 'tournament')} of ${formatInteger(entrants.length)} entrants, in every format, would take too long; about ${formatInteger(roughly(budget / cost, Math.floor))} would fit: ask for fewer${lift}`;
  diagnostics.error('tournament-budget', message, plan.lines?.games);
  return false;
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
