import type { Diagnostics } from '../../core/diagnostics.ts';
import { formatInteger, pluralize } from '../../core/prose.ts';
import { Random } from '../../core/random.ts';
import { roughly } from '../../core/statistics/rounding.ts';
import type { SamplePlan } from '../model/design.ts';
import { EFFORT } from '../model/limits.ts';
import { estimateTravels, sumOdds, type CompiledBoard } from '../play/compile.ts';
import { MOST_ROLLS_IN_A_TURN } from '../play/interpreter.ts';
import { canFinish } from '../play/reach.ts';
import { simdKernelAccepts } from './simd-kernel.ts';
import { tallyGames } from './tally.ts';

const BUDGET_PILOT = { rolls: 3e6, games: 2000 };

/** The part of an allowance that this board may spend in the same time. See `EFFORT.slowRoll`. */
export function scaleAllowance(compiled: CompiledBoard, allowance: number): number {
  if (simdKernelAccepts(compiled)) return allowance;
  const { cost, travelsForOneMore } = EFFORT.slowRoll;
  return Math.ceil(allowance / (cost + Math.floor(estimateTravels(compiled) / travelsForOneMore)));
}

/** The most rolls that one round takes on average: a roll to leave a trap, then a run of rolls that earn another. */
function mostRollsInARound(compiled: CompiledBoard): number {
  if (compiled.traits.hasAgain) return compiled.players * MOST_ROLLS_IN_A_TURN;
  const run = 1 / (1 - sumOdds(compiled, compiled.earnsAnother));
  const draws = compiled.traits.effects.has('draw') ? 2 : 1;
  return compiled.players * (1 + draws * (compiled.rules.thirdInARow === 'move' ? run : Math.min(run, 3)));
}

/**
 * What a game costs, from a short pilot on dice of its own. It counts rolls and never time, so that every machine
 * decides alike. A game that outlasts the pilot is taken to run to the round cap.
 */
export function rollsPerGame(
  compiled: CompiledBoard,
  { seed, maxRounds }: SamplePlan,
  pilot: { rolls: number; games: number },
): number {
  const random = Random.stream(seed, 'pilot');
  const cap = Math.min(maxRounds, Math.ceil(pilot.rolls / mostRollsInARound(compiled)));
  let [games, played, projected] = [0, 0, 0];
  for (; played < pilot.rolls && games < pilot.games; games++) {
    const { rolls, lengths, deadlocked } = tallyGames(compiled, random, 1, cap);
    played += rolls;
    projected += lengths.size + deadlocked > 0 ? rolls : (rolls * maxRounds) / cap;
  }
  return projected / games;
}

/** Refuses, before any of it is played, a sample that would take more than its allowance of rolls. */
export function fitsBudget(
  compiled: CompiledBoard,
  plan: SamplePlan,
  allowance: number,
  diagnostics: Diagnostics,
): boolean {
  const { games, maxRounds } = plan;
  const maxRolls = scaleAllowance(compiled, allowance);
  if (games * maxRounds * mostRollsInARound(compiled) <= maxRolls || !canFinish(compiled)) return true;
  const cost = rollsPerGame(compiled, plan, BUDGET_PILOT);
  if (games * cost <= maxRolls) return true;

  const fitting = roughly(maxRolls / cost, Math.floor);
  const remedy =
    fitting > 0
      ? `about ${pluralize(fitting, 'game')} would fit: ask for fewer, lower maxRounds`
      : 'not one would fit: lower maxRounds';
  diagnostics.error(
    'roll-budget',
    `${pluralize(games, 'game')} would take about ${formatInteger(roughly(games * cost, Math.ceil))} rolls, but the budget is ` +
      `${formatInteger(maxRolls)}${maxRolls < allowance ? ' on a board with these effects' : ''}; ${remedy}, or lift the budget with --max-rolls`,
  );
  return false;
}
