import { counted, decimal, grouped } from '../prose.ts';
import type { BoardResult } from '../schema.ts';

/** The minimum, maximum and mean. */
export function headline(result: BoardResult): string {
  const { games, unfinished, maxRounds, rounds } = result.simulation;
  if (rounds.min === null || rounds.max === null || rounds.mean === null) {
    return `none of ${counted(games, 'game')} finished within ${counted(maxRounds, 'round')}`;
  }
  const mean = decimal(rounds.mean, 1);
  const left = unfinished > 0 ? ` (${grouped(unfinished)} of ${counted(games, 'game')} unfinished)` : '';
  return `min ${grouped(rounds.min)}, max ${grouped(rounds.max)}, mean ${mean} rounds${left}`;
}
