import type { Diagnostics } from '../core/diagnostics.ts';
import { formatInteger, pluralize } from '../core/prose.ts';
import { roughly } from '../core/statistics/rounding.ts';
import { DEFAULTS, FORMATS, isRoundRobin, mostEntrants, type Format, type Plan } from './plan.ts';

/** In games of a round robin. They are counts and not times, so that every machine decides alike. */
const COST = { tournament: 50, knockoutGame: 15 };

function costOf(format: Format, count: number): number {
  if (count > mostEntrants(format)) return 0;
  return COST.tournament + (isRoundRobin(format) ? (count * (count - 1)) / 2 : COST.knockoutGame * count);
}

/** Refuses, before any of it is played, a sample that would cost too much. Results make no difference to it. */
export function fitsBudget(plan: Plan, diagnostics: Diagnostics): boolean {
  const { entrants, games, budget = DEFAULTS.budget } = plan;
  const cost = [plan.format, ...FORMATS].reduce((sum, format) => sum + costOf(format, entrants.length), 0);
  if (games * cost <= budget) return true;
  const lift =
    budget < DEFAULTS.budgetWithGamesFlag ? ', or ask for them with --games, which allows more' : '';
  diagnostics.error(
    'tournament-budget',
    `${pluralize(games, 'tournament')} of ${formatInteger(entrants.length)} entrants, in every format, would take too long; about ${formatInteger(roughly(budget / cost, Math.floor))} would fit: ask for fewer${lift}`,
    plan.lines?.games,
  );
  return false;
}
