import { formatInteger } from '../../core/prose.ts';
import type { Torus } from '../model/plan.ts';
import { LifeLimitError } from '../model/universe.ts';

/** In a `Stepper`'s units: some 15 seconds. It is counted and not timed, so every machine gives the same answer. */
export const WORK_BUDGET = 2e9;

/** A run that can only end within its budget by settling gets this share of it to do so. */
export const SHARE_FOR_SETTLING = 1 / 3;

export function tooManyGenerations({ width, height }: Torus, reached: number): LifeLimitError {
  const count = formatInteger(reached);
  return new LifeLimitError(
    `This run is beyond the budget of work: the ${width}x${height} torus had not settled after ${count} generations. ` +
      `Ask for at most ${count}, or for a smaller world.`,
  );
}

export function tooManySoups({ width, height }: Torus, count: number, fitting: number): LifeLimitError {
  return new LifeLimitError(
    `${formatInteger(count)} soups of ${width}x${height} are beyond the budget of work. ` +
      `Ask for about ${formatInteger(Math.max(1, Math.floor(fitting)))} in simulation.games, ` +
      'for fewer generations, or for a smaller world.',
  );
}
