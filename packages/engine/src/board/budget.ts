import type { Diagnostics } from '../diagnostics.ts';
import { counted, grouped } from '../prose.ts';
import { Random } from '../random/random.ts';
import { roughly } from '../statistics/rounding.ts';
import { reachOf } from './reach.ts';
import type { SamplePlan } from './sample.ts';
import type { Table } from './table.ts';
import { tallyGames } from './tally.ts';

const BUDGET_PILOT = { rolls: 3e6, games: 2000 };

/** The most rolls that one round takes on average: a roll to leave a trap, then a run of rolls that earn another. */
function mostRollsInARound({ players, totals, rollAgainOn, thirdInARow }: Table): number {
  const run = 1 / (1 - (totals.get(rollAgainOn) ?? 0));
  return players * (1 + (thirdInARow === 'move' ? run : Math.min(run, 3)));
}

/**
 * What a game costs, from a short pilot on dice of its own. It counts rolls and never time, so that every machine
 * decides alike. A game that outlasts the pilot is taken to run to the round cap.
 */
export function rollsPerGame(
  table: Table,
  { seed, maxRounds }: SamplePlan,
  pilot: { rolls: number; games: number },
): number {
  const random = Random.stream(seed, 'pilot');
  const cap = Math.min(maxRounds, Math.ceil(pilot.rolls / mostRollsInARound(table)));
  let [games, played, projected] = [0, 0, 0];
  for (; played < pilot.rolls && games < pilot.games; games++) {
    const { rolls, lengths } = tallyGames(table, random, 1, cap);
    played += rolls;
    projected += lengths.size > 0 ? rolls : (rolls * maxRounds) / cap;
  }
  return projected / games;
}

/** Refuses, before any of it is played, a sample that would take more than `maxRolls`. */
export function fitsBudget(
  table: Table,
  plan: SamplePlan,
  maxRolls: number,
  diagnostics: Diagnostics,
): boolean {
  const { games, maxRounds } = plan;
  if (games * maxRounds * mostRollsInARound(table) <= maxRolls || !reachOf(table).canFinish) return true;
  const cost = rollsPerGame(table, plan, BUDGET_PILOT);
  if (games * cost <= maxRolls) return true;

  const fitting = roughly(maxRolls / cost, Math.floor);
  const remedy =
    fitting > 0
      ? `about ${counted(fitting, 'game')} would fit: ask for fewer, lower maxRounds`
      : 'not one would fit: lower maxRounds';
  diagnostics.error(
    'roll-budget',
    `${counted(games, 'game')} would take about ${grouped(roughly(games * cost, Math.ceil))} rolls, but the budget is ` +
      `${grouped(maxRolls)}; ${remedy}, or lift the budget with --max-rolls`,
  );
  return false;
}
