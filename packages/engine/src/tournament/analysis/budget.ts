// How many tournaments may be simulated. Costs are counts and not times, so that every machine decides alike.
import type { Diagnostics } from '../../core/diagnostics.ts';
import { formatInteger, pluralize } from '../../core/prose.ts';
import { roughly } from '../../core/statistics/rounding.ts';
import { countSwissRounds } from '../formats/swiss.ts';
import { DEFAULTS, FORMATS, isRoundRobin, mostEntrants, type Format, type Plan } from '../model.ts';

/** In games of a round robin. */
const COST = { tournament: 50, knockoutGame: 15, swissSeat: 30 };

/** A Swiss is compared with every other format, and gets no more than this share of the budget for one sample. */
const SWISS_SHARE = 0.2;

function estimateCost(format: Format, { entrants: { length: count }, legs = 1, rounds }: Plan): number {
  if (count > mostEntrants(format, legs)) return 0;
  if (format === 'swiss') return COST.tournament + COST.swissSeat * count * countSwissRounds(count, rounds);
  return (
    COST.tournament + (isRoundRobin(format) ? (legs * count * (count - 1)) / 2 : COST.knockoutGame * count)
  );
}

/** A large Swiss plays fewer tournaments than were asked for. */
export function countAffordableGames(plan: Plan): number {
  const { format, budget = DEFAULTS.budget } = plan;
  return format === 'swiss'
    ? roughly((SWISS_SHARE * budget) / estimateCost(format, plan), Math.floor)
    : Infinity;
}

/** How many tournaments to play. Refuses, before any is played, a sample that would cost too much whatever the results. */
export function checkBudget(plan: Plan, diagnostics: Diagnostics): number | undefined {
  const { entrants, budget = DEFAULTS.budget } = plan;
  const canLift = budget < DEFAULTS.budgetWithGamesFlag;
  const games = Math.min(plan.games, countAffordableGames(plan));
  const cost = [plan.format, ...FORMATS].reduce(
    (sum, format) => sum + (format === 'swiss' ? 0 : estimateCost(format, plan)),
    0,
  );
  if (games * cost > budget) {
    const lift = canLift ? ', or ask for them with --games, which allows more' : '';
    const message = `${pluralize(plan.games, 'tournament')} of ${formatInteger(entrants.length)} entrants, in every format, would take too long; about ${formatInteger(roughly(budget / cost, Math.floor))} would fit: ask for fewer${lift}`;
    return diagnostics.error('tournament-budget', message, plan.lines?.games);
  }
  if (games < plan.games) {
    const message = `the forecast plays ${pluralize(games, 'tournament')} and not ${formatInteger(plan.games)}, because a Swiss of this size is slow to simulate${canLift ? '; --games plays more' : ''}`;
    diagnostics.note('forecast-small', message, plan.lines?.games);
  }
  return games;
}
