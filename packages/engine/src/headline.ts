import { counted, grouped } from './prose.ts';
import type { Result } from './schema.ts';

/** A result in one line: a board's minimum, maximum and mean, or the first thing wrong with the file. */
export function headline(result: Result): string {
  if (result.status !== 'ok') {
    const [{ line, message }] = result.diagnostics;
    return `${result.status}: ${line ? `line ${line}: ` : ''}${message}`;
  }
  const { games, unfinished, maxRounds, rounds } = result.simulation;
  if (rounds.min === null || rounds.max === null || rounds.mean === null) {
    return `none of ${counted(games, 'game')} finished within ${counted(maxRounds, 'round')}`;
  }
  const mean = rounds.mean.toFixed(1).replace(/^\d+/, (whole) => grouped(Number(whole)));
  const left = unfinished > 0 ? ` (${grouped(unfinished)} of ${counted(games, 'game')} unfinished)` : '';
  return `min ${grouped(rounds.min)}, max ${grouped(rounds.max)}, mean ${mean} rounds${left}`;
}
